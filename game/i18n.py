"""Translates messages into the current reader's language.

A message is a whole sentence, with its English as its id and `%(name)s` for each value. `_` and
`ngettext` translate at once. `lazy` and `lazy_plural` are for a message that is made before its reader
is known, and translate when it is shown.
"""

import gettext
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "es": "Español", "zh": "中文"}
SEPARATORS = {"es": (".", ",")}  # Before thousands and decimals, in a language that may not write 1,000.5.
FOLDER = Path(__file__).with_name("locales")

language: ContextVar[str] = ContextVar("language", default=ENGLISH)
separators: ContextVar[Mapping[str, tuple[str, str]]] = ContextVar("separators", default=SEPARATORS)
"""They depend on the reader's country too: Spain writes 5,2 and Mexico 5.2."""


@contextmanager
def using(code: str) -> Iterator[None]:
    """Use another language inside a `with` block."""
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("messages", FOLDER, [code], fallback=True)


def translate(text: str) -> str:
    return catalogue(language.get()).gettext(text)


def translate_plural(singular: str, plural: str, count: int) -> str:
    return catalogue(language.get()).ngettext(singular, plural, count)


def translate_in(context: str, text: str) -> str:
    """For a template's `pgettext`, which tells apart English that has two senses."""
    return catalogue(language.get()).pgettext(context, text)


def _(text: str, /, **values: object) -> str:
    return translate(text) % values


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Choose the sentence that suits `count`, which is its `%(num)s`."""
    return translate_plural(singular, plural, count) % {"num": Number(count), **values}


@dataclass(frozen=True)
class Number:
    """A number that is shown with its reader's separators, as in 1,260 or 5.2."""

    value: float
    decimals: int = 0

    def __str__(self) -> str:
        thousands, decimal = readers_separators()
        return f"{self.value:z,.{self.decimals}f}".translate({ord(","): thousands, ord("."): decimal})


def readers_separators() -> tuple[str, str]:
    return separators.get().get(language.get(), (",", "."))


@dataclass(frozen=True)
class Message:
    """A sentence that `str()` translates. Its values may be messages and numbers too."""

    text: str
    values: dict[str, object] = field(default_factory=dict, hash=False)
    plural: str | None = None
    count: int = 1

    def __str__(self) -> str:
        if self.plural is None:
            return _(self.text, **self.values)
        return ngettext(self.text, self.plural, self.count, **self.values)

    @property
    def english(self) -> str:
        with using(ENGLISH):
            return str(self)


def lazy(text: str, /, **values: object) -> Message:
    return Message(text, values)


def lazy_plural(singular: str, plural: str, count: int, /, **values: object) -> Message:
    return Message(singular, values, plural, count)
