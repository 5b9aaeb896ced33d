"""Reads a program's questions, and lists the answers worth trying."""

import re
from functools import lru_cache

from game.checker.exercises.number.replies import plain, shape
from game.rules import Bounds

NAME = "Ada"
BOTTOM, TOP = "1", "100"
BOTH_ENDS = [BOTTOM + between + TOP for between in " ,-"]

# All patterns are for text from `plain`: small letters, and no accents on Latin ones.
_RANGE = re.compile(
    r"((?<![^\s(\[])-\d{1,7}|(?<![\d.])\d{1,7}) ?(?:-+|–|~|\.\.+|to|and|&|y|a|al|hasta|et|e|und|bis|en|tot|"
    r"до|到|至|和) ?(?:el )?(\d{1,7})(?!\d)"
)
_GUESS = re.compile(r"guess|number|adivin|numero|intento|猜|数字|數字|整数")
_TOP = re.compile(
    r"\b(?:highest|max\w*|upper|top|largest|biggest|how (?:high|big|far)|up to what|range(?!.*\d)|"
    r"end\w* (?:of|num)|"
    r"superior|hasta (?:que|cual)|mas alto)\b|最大|上限"
)
_BOTTOM = re.compile(
    r"\b(?:lowest|min|minim\w+|lower|smallest|bottom|start\w* (?:of|num)|from what|inferior|desde|"
    r"players|rounds)\b|最小|下限"
)
_SETTING = re.compile(
    r"how many|number of|cuant[oa]s|\b(?:name|nombre\b(?! entre)|age|level|difficulty|nivel|"
    r"dificultad)\b|名字|难度"
)
_PAUSE = re.compile(
    r"(?:press|hit|pulsa|presiona) (?:the |la tecla )?\W?(?:enter|return|intro|any|a key)|"
    r"按.{0,3}(?:回车|enter|任意)"
)
_YES_OR_NO = re.compile(
    r"play again|another (?:game|round)|(?:do|would) you (?:want|like|wish|need|give)|are you ready|"
    r"quieres|deseas|吗|嗎|是否"
)
_BETTER_REFUSED = re.compile(
    r"\b(?:limit|points|secret|rules|instructions|hint|clue|give up|a break|a rest|quit|exit|stop|"
    r"cheat|debug|"
    r"pista|reglas|rendir\w*|rindes|salir)\b|放弃|提示|退出"
)
_ROLES_REVERSED = re.compile(
    r"(?:^|[.!,] |you )(?:please )?think of an? |in your head|my guess|is (?:it|your number) \d|"
    r"(?:computer(?: to| will)?|for me to|i(?: will|'ll| am going to|'m going to| can))(?: try to)? "
    r"(?:guess|find)|\bis \d+ (?:too|your|correct)|piensa (?:en )?un numero|(?:voy a|intentare) adivinar|"
    r"你.{0,4}想一个|我来猜",
    re.M,
)
_PLAYS = re.compile(r"play|start|new game|jugar|empezar|开始|(?<!\d)100(?!\d)|unlimited|no limit")
YES = ("y", "yes", "s", "si", "sí", "是", "o", "oui", "j", "ja", "sim", "да", "д", "t", "tak")
NO = ("n", "no", "否", "non", "nein", "nee", "não", "nao", "нет", "н", "nie")

# These are for the text as printed, since an answer may have to match it exactly.
_MENU_ITEM = re.compile(
    r"(?:^|(?<=[\s,(]))[\[(]?(\d|[A-Za-z])(?:[.)\]、]| ?[-:=] | (?:for|to|para) )\s*(?!\d)(?=([^\n]{1,40}))",
    re.M,
)
_CHOICES = re.compile(
    r"(?<!\w)\w{1,12}(?:(?:, ?\w{1,12})* (?:or|o|ou|oder|of|или) \w{1,12}|(?: ?[/|] ?\w{1,12})+)"
)
_NAMED = re.compile(
    r"""(?<!\w)['"`“‘\[(](\w{1,12})['"`”’\])]|\b(?i:type|escribe) (?!a\b|an\b|the\b|your\b|in\b|"
    r"un\b|tu\b)(\w+)"""
)


def question_in(output: str) -> str:
    """Return the last line that has words, with any bare prompt below it."""
    lines = output[-1000:].strip().split("\n")
    start = max((place for place, line in enumerate(lines) if re.search(r"[^\W\d]", line)), default=0)
    return "\n".join(lines[start:])


@lru_cache(maxsize=256)
def question_shape(output: str) -> str:
    return shape(plain(question_in(output)))


def stated_range(text: str, smallest: int = 5) -> Bounds | None:
    """Return the widest range that the text states."""
    joined = re.sub(r"(?<=\d)[,.](?=\d{3}\b)", "", plain(text))
    ranges = [Bounds(int(low), int(high)) for low, high in _RANGE.findall(joined)]
    return max(
        (bounds for bounds in ranges if bounds.size >= smallest), key=lambda bounds: bounds.size, default=None
    )


def asks_for_the_top(output: str) -> bool:
    return _TOP.search(plain(question_in(output))) is not None


def sounds_like_a_guess(output: str) -> bool:
    question = plain(question_in(output))
    if is_a_choice(output) or _SETTING.search(question) or len(_menu(output)) > 1:
        return False
    if _TOP.search(question) or _BOTTOM.search(question):
        return bool(re.search(r"^guess|\b(?:your|a) guess", question))
    return bool(_GUESS.search(question) or stated_range(output))


def offers_to_guess(output: str) -> bool:
    return _ROLES_REVERSED.search(plain(output)) is not None


def asks_yes_or_no(output: str) -> bool:
    question = plain(question_in(output))
    offered = {word.casefold() for word in _offered(output)}
    if offered & {*YES} and offered & {*NO}:
        return True
    return bool(_YES_OR_NO.search(question)) and not re.search("guess|猜", question)


@lru_cache(maxsize=256)
def is_a_choice(output: str) -> bool:
    """Say whether the question wants yes, no or just Enter."""
    return asks_yes_or_no(output) or _PAUSE.search(plain(question_in(output))) is not None


def is_better_refused(output: str) -> bool:
    question = plain(question_in(output))
    return bool(_BETTER_REFUSED.search(question)) and not re.search(r"again|continue|rematch|otra", question)


def refusal(output: str) -> str | None:
    """Return the word for no that the question offers."""
    return next((word for word in _offered(output) if word.casefold() in NO), None)


def offered_answers(output: str) -> list[str]:
    """Return what the question offers, with the answer most likely to lead to a plain game first."""
    items = _menu(output)
    ranked = sorted(
        items, key=lambda key: (not _PLAYS.search(items[key]), bool(_BETTER_REFUSED.search(items[key])))
    )
    words = sorted(_offered(output), key=lambda word: word.casefold() not in YES)
    if _PAUSE.search(plain(question_in(output))):
        words.insert(0, "")
    elif is_a_choice(output):
        words = sorted(words or ["y", "yes", "n"], key=lambda word: word.casefold() not in YES)
        if is_better_refused(output):
            words.sort(key=lambda word: word.casefold() not in NO)
        return _with_small_letters(words)
    return _with_small_letters([*ranked, *words] if len(items) > 1 else [*words, *ranked])


def other_answers(output: str) -> list[str]:
    """Return answers to a question that offers none, or refuses those that it offers."""
    question = plain(question_in(output))
    if _TOP.search(question):
        return [TOP, *BOTH_ENDS, NAME]
    if _BOTTOM.search(question):
        return [BOTTOM, NAME, TOP]
    return [NAME, TOP, BOTTOM, "y", "yes", "", "si", "easy", "10", *BOTH_ENDS]


def _menu(output: str) -> dict[str, str]:
    """Return each item's key and its own words."""
    found = list(_MENU_ITEM.finditer(output[-1000:]))
    ends = [item.start() for item in found[1:]] + [len(output)]
    return {item[1]: plain(item[2][: end - item.end()]) for item, end in zip(found, ends, strict=False)}


def _offered(output: str) -> list[str]:
    question = question_in(output)
    choices = [
        word
        for group in _CHOICES.findall(question)
        for word in re.split(r" (?:or|o|ou|oder|of|или) |\W+", group)
        if word
    ]
    return [quoted or typed for quoted, typed in _NAMED.findall(question)] + choices


def _with_small_letters(words: list[str]) -> list[str]:
    """A prompt may show "Y/N" though the program wants "y"."""
    return list(dict.fromkeys(form for word in words[:6] for form in (word, word.lower())))
