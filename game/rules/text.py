"""Reading what people type, on any keyboard and in any script."""

import re
import unicodedata
from collections.abc import Iterable
from functools import reduce
from typing import Any, TypeVar

from game.i18n import Number, lazy
from game.rules.base import Refusal

Choice = TypeVar("Choice", bound=str)

# Unicode files these under marks and letters, yet they draw nothing.
_BLANK_GLYPH = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")
_PLAIN_PUNCTUATION = str.maketrans(
    {
        **dict.fromkeys("，、،٬", ","),
        **dict.fromkeys("‐‑‒–—−－", "-"),
        **dict.fromkeys("．。٫", "."),
        "＋": "+",
    }
)
_BETWEEN_DIGITS = re.compile(r"(?<=[0-9])[,-]+(?=[0-9])")
_WHOLE_NUMBER = re.compile(
    r"""[+-]? (?: [0-9]+
                | [1-9][0-9]{0,2} (?: [,'’] [0-9]{3} )+        # 1,000 and the Swiss 1'000
                | [1-9][0-9]? (?: , [0-9]{2} )+ , [0-9]{3}     # the Indian 1,00,000
                | [1-9][0-9]{0,2} (?: \. [0-9]{3} ){2,} )      # 1.000.000
    """,
    re.VERBOSE,
)
_DECIMAL_OR_THOUSANDS = re.compile(r"\+?([1-9][0-9]{0,2})\.([0-9]{3})")
_ANSWERS = {
    **dict.fromkeys(["y", "yes", "si", "sí", "是", "是的"], True),
    **dict.fromkeys(["n", "no", "否", "不", "不是"], False),
}


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or _BLANK_GLYPH.match(character) is not None


def tidy(text: str) -> str:
    """Drop spaces and invisible marks, and write the digits of any script as 0 to 9."""
    seen = (character for character in text if not character.isspace() and not is_invisible(character))
    plain = "".join(str(unicodedata.decimal(character, character)) for character in seen)
    return plain.translate(_PLAIN_PUNCTUATION)


def is_blank(text: str) -> bool:
    return not tidy(text)


def limit_length(text: str, most: int, field: str = "") -> str:
    if len(text) > most:
        advice = lazy("Type at most %(most)s characters.", most=Number(most))
        raise Refusal(lazy("That is too long."), advice, field=field)
    return text


def read_code(text: str) -> str:
    """Return the characters meant as a code. Whether they make a legal guess is for the rules to say."""
    return _BETWEEN_DIGITS.sub("", tidy(text))


def read_whole_number(text: str, lowest: int, highest: int) -> int:
    """Return the number meant, or refuse text that is no whole number in the range."""
    text = tidy(text)
    if ambiguous := _DECIMAL_OR_THOUSANDS.fullmatch(text):
        decimal = f"{ambiguous[1]}.{ambiguous[2]}".rstrip("0").rstrip(".")
        whole = ambiguous[1] + ambiguous[2]
        if text.removeprefix("+") == str(Number(int(whole))):  # The reader's own way to write thousands.
            return read_whole_number(whole, lowest, highest)
        raise Refusal(
            lazy("%(typed)s could be %(decimal)s or %(whole)s.", typed=text, decimal=decimal, whole=whole),
            lazy("Type it without the dot."),
        )
    if not _WHOLE_NUMBER.fullmatch(text):
        raise Refusal(lazy("Must be a whole number from %(low)s to %(high)s.", low=lowest, high=highest))
    digits = re.sub("[^0-9]", "", text).lstrip("0") or "0"
    # The length goes first because int() raises on thousands of digits.
    if len(digits) <= len(str(highest)):
        number = -int(digits) if text.startswith("-") else int(digits)
        if lowest <= number <= highest:
            return number
    raise Refusal(lazy("Must be from %(low)s to %(high)s.", low=lowest, high=highest))


def read_yes_or_no(text: str) -> bool:
    answer = _ANSWERS.get(unicodedata.normalize("NFKC", tidy(text)).lower())
    if answer is None:
        raise Refusal(lazy("Please answer y or n."))
    return answer


def read_checkbox(text: str) -> bool:
    return not is_blank(text) and read_yes_or_no(text)


def read_choice(text: str, choices: Iterable[Choice]) -> Choice:
    """Return the choice that `text` names, in any case or spacing."""
    by_name = {str(choice): choice for choice in choices}
    name = tidy(text).lower()
    if name not in by_name:
        raise Refusal(lazy("Must be %(choices)s.", choices=reduce(_either, by_name)))
    return by_name[name]


def _either(first: Any, second: object) -> Any:
    return lazy("%(first)s or %(second)s", first=first, second=second)
