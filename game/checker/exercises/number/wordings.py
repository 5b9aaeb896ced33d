"""The wordings of a hint that have one meaning. Any other is left unread, never guessed at.

Each is written once, for a guess that is too high. Exchanging the opposite words gives its twin.
"""

import re
from typing import NamedTuple

from game.checker.exercises.number.replies import HIGH, LOW, NEGATION, whole_words
from game.rules import Direction


class Sense(NamedTuple):
    """The words for one end of the scale, as in "high", "higher" and "go up". `chinese` serves for all."""

    plain: str
    compared: str
    move: str
    chinese: str
    missed: str


_UP = Sense(
    r"high|hight|hi|big|large|great|much|alt[oa]|grande?|elevado|haut|hoch|gross|hoog|groot|много|большое",
    r"higher|bigger|larger|greater|more|above|over|mayor|superior|(?:mas|mais) (?:alt[oa]|grande|arriba)|"
    r"por (?:encima|arriba)|maior|plus grand|grosser|hoher|hoger|groter|больше",
    r"up|increase|raise|sube|subir|aumenta|arriba|c'est plus",
    "[大高多]",
    r"overshot|te (?:has )?pasa(?:ste|do)",
)
_DOWN = Sense(
    r"low|small|little|baj[oa]|pequen[oa]|chic[oa]|baixo|petit|bas|niedrig|klein|tief|laag|мало|маленькое",
    r"lower|smaller|lesser|less|below|under|menor|inferior|(?:mas|mais) (?:bai?[jx][oa]|pequen[oa]|chic[oa]|"
    r"abajo)|por (?:debajo|abajo)|plus petit|kleiner|niedriger|lager|меньше",
    r"down|decrease|reduce|baja|bajar|disminuye|abajo|c'est moins",
    "[小低少]",
    r"undershot|te (?:has )?qued\w+ cort[oa]",
)

_GUESS = (
    r"(?:your|(?:the )?(?:guessed|entered)) (?:guess|number|answer|input)(?: of)?(?: #)?|yours|"
    r"(?:the|that) guess|(?:the number|what) (?:that )?you(?: have|'ve)? (?:guessed|entered|typed|chose|"
    r"picked)|[ts]u (?:numero|intento|respuesta|suposicion)|el tuyo|deine zahl|seu (?:chute|palpite)|"
    r"el numero (?:ingresado|introducido|que (?:ingresaste|escribiste|elegiste|has (?:escrito|introducido)))"
)
_SECRET = (
    r"my (?:secret )?number|mine|(?:the )?(?:secret|hidden|target|actual|correct|right|random|mystery|magic)"
    r"(?: number| answer)?|(?:the )?answer|(?:the number|what) (?:that )?(?:i(?:'m| am) thinking(?: of)?|"
    r"i (?:chose|picked|have in mind)|you(?:'re| are) (?:looking for|trying to guess)|to guess)|"
    r"mi numero(?: secreto)?|(?:el )?(?:mio|secreto)|die gesuchte zahl|(?:el )?numero (?:secreto|oculto|"
    r"buscado|correcto|aleatorio|a adivinar|que (?:busco|buscas|pense|pienso|estoy pensando))"
)
_IT = r"it|(?:the )?number|el numero|die zahl"
_THAT = r"that|this|eso|ese|(?:el )?#"
_IS = r"(?:'s| is| was| es| esta| ist| e)"
_YOU = r"you(?:'re| are| were| went|(?: have|'ve)? (?:guessed|typed|entered|picked))"
_THAN = r"(?: than| then| que| a| al| del?| als)?"
_MUST = r"(?:should|must|needs? to|ha(?:s|ve) to|debes?|tienes? que)"
_TRY = (
    r"go|try|aim|think|guess|guessing|pick|choose|enter|you need|prueba|intenta|busca|elige|ingresa|introduce"
)
_A = r"(?:with |con )?(?:an? |something |uno? |algo )?(?:numero )?"
_ZH_GUESS = "[你您]?(?:猜测?|输入)的(?:数字?|值)?|[你您]的(?:数字?|猜测|答案)|这个数字?|#"
_ZH_BIT = "(?:一?[点些]儿?)"
_ZH_SECRET = "(?:正确|目标|秘密|神秘|随机)的?(?:答案|数字?|值)?|答案|谜底|我(?:心里)?想?的(?:数字?)?"

# These change no hint's meaning. The checker gives its name as Ada.
_PADDING = whole_words(
    r"sorry|nope|^no(?= [^et])|wrong|incorrect|oops|please|ada|hint|(?:try|guess) again|next time|still|even|"
    r"a (?:little )?bit|a little|a lot|slightly|much(?= \w)|way|far|un poco|mucho|aun|[请还哦啦呀]"
)
_SIMPLIFIED = str.maketrans("過測輸數這個確標隨機謎裡點於請還應該", "过测输数这个确标随机谜里点于请还应该")


def _anywhere(this: Sense) -> re.Pattern[str]:
    """Compile the phrases that say so wherever they stand, unless they are denied or said of the secret."""
    return whole_words(
        rf"(?:too?|demasiado|muy|muito|trop|zu|te|слишком) (?:{this.plain})(?! \w*er\b| time)|{this.missed}|"
        rf"[太过偏]{this.chinese}(?!次)|猜得?{this.chinese}了"
    )


def _whole_clause(this: Sense, other: Sense) -> re.Pattern[str]:
    """Compile the clauses that say so only if there is nothing else in them."""
    more, less = f"(?:{this.compared})", f"(?:{other.compared})"
    forms = (
        # Of the guess.
        rf"(?:(?:{_GUESS}|{_THAT}|guess){_IS} |{_YOU} )?(?:very )?(?!hi$|great$|baja$)(?:{this.plain})",
        rf"(?:(?:{_GUESS}|guess|#){_IS}|{_YOU}) {_A}{more}(?: number)?(?:{_THAN} (?:{_SECRET}|{_IT}))?",
        rf"(?:(?:{_IT}|{_THAT}){_IS} |es )?{more}{_THAN} (?:{_SECRET})",
        rf"(?:{_THAT}){_IS} {more}{_THAN} (?:{_IT})",
        rf"(?:(?:{_GUESS}|{_THAT}){_IS} )?not (?:{other.plain}) enough",
        # Of the secret. A bare "number is lower" is said of the guess too.
        rf"(?!number \w+ \w+$)(?:(?:{_SECRET}|{_IT}){_IS}|es) {less}(?:{_THAN} (?:{_GUESS}|{_THAT}))?",
        rf"{less}{_THAN} (?:{_GUESS}|{_THAT})",
        rf"(?:(?:(?:{_SECRET}|it){_IS} )?not|don't (?:go|guess|aim)|no) (?:that|so|tan) (?:{this.plain})",
        # Advice. Alone, "over" or "mayor" could be said of either number.
        rf"(?:(?:you {_MUST} )?(?:(?:{_TRY}) )+|(?=with |an? )){_A}{less}"
        rf"(?: number| one| guess| value)?(?: than (?:{_THAT}))?",
        rf"(?:{_GUESS}|{_IT}) {_MUST} (?:be|ser) {less}",
        rf"(?=\w+er\b|less|more|mas|больше|меньше)(?!over|under){less}(?: number)?",
        rf"(?:go )?(?:{other.move})(?: (?:{_GUESS}|{_IT}))?",
        # The same in Chinese.
        rf"(?:{_ZH_GUESS})?(?:有点{this.chinese}了?|{this.chinese}了|比(?:{_ZH_SECRET})[要更]?{this.chinese}了?){_ZH_BIT}?",
        rf"(?:{_ZH_GUESS}){this.chinese}于(?:{_ZH_SECRET})",
        rf"(?:{_ZH_SECRET})(?:比(?:{_ZH_GUESS}|这个?))?[要更]*{other.chinese}{_ZH_BIT}?",
        rf"(?:应该|[再往猜试更])*{other.chinese}(?:{_ZH_BIT}(?:的数字?)?(?:猜|试试)?|[了里]?猜)",
    )
    return re.compile("|".join(forms))


_WORDINGS = {
    HIGH: (_anywhere(_UP), _whole_clause(_UP, _DOWN)),
    LOW: (_anywhere(_DOWN), _whole_clause(_DOWN, _UP)),
}
_OF_THE_SECRET = re.compile(rf"(?:{_SECRET}){_IS}|(?:{_ZH_SECRET})[太过偏]|^if\b")


def direction_in(phrases: list[str]) -> Direction | None:
    """Return what the phrases say of the guess, if all that can be read of them says the same."""
    clauses = [clause for phrase in phrases for clause in re.split(r"[,;:()]| - | but | pero ", phrase)]
    found = {direction for clause in clauses if (direction := _read(clause))}
    return found.pop() if len(found) == 1 else None


def _read(clause: str) -> Direction | None:
    clause = " ".join(re.findall(r"[\w#']+", clause.translate(_SIMPLIFIED)))
    bare = " ".join(_PADDING.sub("", clause).split())
    bare = bare if bare.isascii() else re.sub(r"(?<![a-zа-я]) (?![a-zа-я])", "", bare)
    asserted = not NEGATION.search(clause) and not _OF_THE_SECRET.match(bare)
    found = [
        direction
        for direction, (anywhere, whole) in _WORDINGS.items()
        if (asserted and anywhere.search(clause)) or whole.fullmatch(bare)
    ]
    return found[0] if len(found) == 1 else None
