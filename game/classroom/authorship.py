"""What in a program is its author's own: their name, and words that nobody gave them.

`given` is the text that the exercise puts before every pupil, in every language.
"""

import builtins
import keyword
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from game.classroom.work import STRING_OR_COMMENT, Work

FEWEST_OWN_BYTES = 30  # About six English words, or ten Chinese characters.

_WORD = re.compile(r"[^\W\d_]+")
_BY = re.compile(r"\b(by|por|de|name|author|autora?|nombre)\W{1,3}$")


def same_texts(works: Sequence[Work], given: str) -> dict[int, list[str]]:
    """Return, by seat, the names of the others whose program has the very same own words and comments."""
    plain, writers = _phrase(given), defaultdict(list)
    for work in works:
        if words := _own_words(work.code, work.seat.name, plain):
            writers[words].append(work.seat)
    return {
        seat.id: [other.name for other in seats if other is not seat]
        for seats in writers.values()
        if len(seats) > 1
        for seat in seats
    }


def _own_words(code: str, name: str, given: str) -> frozenset[str]:
    """Return the phrases in strings and comments, unless they are so few that two pupils could share them."""
    texts = (re.sub(r"\\[nt]", " ", match[0]) for match in STRING_OR_COMMENT.finditer(code))
    phrases = {_phrase(part) for text in texts for part in re.split(r"\{[^{}]*\}|\n", text)}
    signature = set(_phrase(name).split())
    own = {each for each in phrases if each not in given and not signature & set(each.split())}
    return frozenset(own if len("".join(own).encode()) >= FEWEST_OWN_BYTES else ())


def _phrase(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))


def without_name(program: str, name: str, given: str = "") -> str:
    """Blank a signature, with or without capitals and accents. Max's `max()` stays, and Low's hint."""
    plain, ordinary = _plain_letters(program), _ordinary_words(given)
    words = [word for word in _WORD.findall(_plain_letters(name)) if len(word) > 1]
    comments = [match.span() for match in STRING_OR_COMMENT.finditer(program) if not match["string"]]
    pieces, done = [], 0
    for match in re.finditer("|".join(sorted(words, key=len, reverse=True)), plain) if words else ():
        start, end = match.span()
        found, before = program[start:end], plain[max(0, start - 50) : start]
        is_code = hasattr(builtins, found) or keyword.iskeyword(found) or re.fullmatch("[a-z]{2}", found)
        is_signature = (
            _BY.search(before)
            or any(before.rstrip(" ,").endswith(word) for word in words)
            or plain[end : end + 50].lstrip(" ,").startswith(tuple(words))
            or (found[0].isupper() and any(first <= start < last for first, last in comments))
        )
        is_whole = _is_gap(program, start) and (_is_gap(program, end) or _is_plural(program, end))
        if is_whole and not is_code and (is_signature or match[0] not in ordinary):
            pieces += [program[done:start], "•••"]
            done = end
    return "".join(pieces) + program[done:]


@cache  # The host's page asks again at every change.
def _ordinary_words(given: str) -> frozenset[str]:
    return frozenset(_WORD.findall(_plain_letters(given)))


def _is_gap(text: str, place: int) -> bool:
    """Say whether one word ends here, as it does inside JoseGame. Chinese can be parted anywhere."""
    before, after = text[place - 1 : place], text[place : place + 1]
    return not all(each.isupper() or each.islower() for each in (before, after)) or (
        before.islower() and after.isupper()
    )


def _is_plural(text: str, place: int) -> bool:
    return text[place : place + 1] in ("s", "S") and _is_gap(text, place + 1)


def _plain_letters(text: str) -> str:
    """Return a text of the same length, in lower case and without accents. Hangul must not be split."""
    return "".join(
        each if ord(each) > 0x2000 else unicodedata.normalize("NFD", each.lower())[0] for each in text
    )
