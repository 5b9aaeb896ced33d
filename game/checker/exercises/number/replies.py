"""Reads what a program says after a guess: a win, a loss, a count. `wordings` reads the hints."""

import re
import unicodedata
from functools import lru_cache

from game.rules import Direction

HIGH, LOW = Direction.HIGH, Direction.LOW
OPPOSITE = {HIGH: LOW, LOW: HIGH}

# No game needs more, and a limit keeps the patterns quick on any output.
LONGEST_READ = 3000
LONGEST_PHRASE = 200


def whole_words(pattern: str) -> re.Pattern[str]:
    """Compile a pattern of whole words. Chinese has no spaces, so its words match anywhere."""
    return re.compile(rf"(?<![a-zа-я])(?:{pattern})(?![a-zа-я])|(?=[^\x00-\u052f])(?:{pattern})")


# All patterns are for text from `phrases`: small letters, no accents on Latin ones, and # for a number.
# With a number after them, the words for a win or a loss are a score: "Games you lost: 0".
_NO_SCORE = r"(?![^\w,]*(?:#|(?:a|one|una?)\b|次数))"
_WIN = whole_words(
    r"got it(?! wrong)|(?<!the )correct(?:ly)?(?! \w+ (?:is|was))|congrat\w*|well done|good job|"
    r"you (?:guessed|found) (?:it|my)(?! already| before| wrong)|(?:that's|you're|you are) right|"
    r"felici\w+|enhorabuena|acertaste|adivinaste|has (?:acertado|adivinado)|(?<!numero )correcto|"
    rf"恭喜|[猜答][对對中]|(?:you (?:win|won)|ganaste|has ganado){_NO_SCORE}"
)
_LOSS = whole_words(
    r"(?<!# )(?:(?:out of|no more) (?:guesses|tries|attempts|turns|lives|chances)|"
    r"you (?:lose|loose|lost|failed)|better luck|perdiste|has perdido|sin intentos|agotaron|acabaron|"
    rf"hast verloren|(?:as|avez) perdu|用完|用[尽盡]|你[输輸]了|失[败敗]){_NO_SCORE}"
)
_FAREWELL = whole_words(
    r"game over|thank\w*|\w*bye|was|again|gracias|adios|fin|era|otra|结束|再见|谢谢|答案|再玩"
)
_DENIAL = whole_words(
    r"(?:wrong|incorrect[oa]?)(?! guesses| tries| attempts|: #$)|nope|try again|猜[错錯]了(?! ?#)"
)
_FILLER = whole_words(
    r"no|not|sorry|that|is|it|that's|guess|again|please|number|answer|your|intenta|de|nuevo|otra|vez"
)
NEGATION = whole_words(
    r"not|\w+n't|dont|didnt|never|no (?:es|lo|la|has|te|esta|fue|\w+ste)|nicht|pas|[不没沒未别別]"
)

_NUMBER_WORDS = [
    "one first once uno un primer primero 一",
    "two second twice dos segundo 二 两 兩",
    "three third tres tercer tercero 三",
    "four fourth cuatro cuarto 四",
    "five fifth cinco quinto 五",
]
_SPELLED = [whole_words(words.replace(" ", "|")) for words in _NUMBER_WORDS]


@lru_cache(maxsize=256)  # A game says the same few things again and again.
def plain(text: str) -> str:
    """Return the text in small letters, with plain quotes, single spaces and no accents on Latin letters."""
    decomposed = unicodedata.normalize("NFKD", text[-LONGEST_READ:].casefold().replace("’", "'"))
    unaccented = re.sub(r"(?<=[a-zе])[\u0300-\u036f]+", "", decomposed).replace("ł", "l").replace("ø", "o")
    return re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFC", unaccented))


def sentences(text: str) -> list[str]:
    parts = (part.strip(" ¡¿") for part in re.split(r"[\n\r!?。]|\.(?!\d)", plain(text)))
    return [part[:LONGEST_PHRASE] for part in parts if part]


def shape(sentence: str) -> str:
    """Return the sentence with # for each number, or list of numbers."""
    return re.sub(r"\d+(?:(?:\.|, )\d+)*", "#", sentence)


def phrases(text: str) -> list[str]:
    return [shape(sentence) for sentence in sentences(text)]


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"(?<!\d)\d{1,9}(?!\d)", text[-LONGEST_READ:])]


def spelled_numbers_in(sentence: str) -> list[int]:
    return [number for number, words in enumerate(_SPELLED, start=1) if words.search(sentence)]


def tells_of_a_win(text: str) -> bool:
    return any(_WIN.search(phrase) and not NEGATION.search(phrase) for phrase in phrases(text))


def tells_of_a_loss(text: str) -> bool:
    return any(_LOSS.search(phrase) and not tells_of_a_win(phrase) for phrase in phrases(text))


def suits_any_ending(phrase: str) -> bool:
    return _FAREWELL.search(phrase) is not None or not re.search(r"\w", phrase)


def says_wrong(phrase: str) -> bool:
    return _DENIAL.search(phrase) is not None


def says_only_wrong(phrase: str) -> bool:
    return not re.search(r"[^\s,:#]", _FILLER.sub("", _DENIAL.sub("", phrase)))
