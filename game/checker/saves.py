"""Stores a mark as JSON. Its messages stay untranslated, so each reader gets their own language."""

import json
from typing import Any

from msgspec import convert

from game.checker.findings import Mark
from game.i18n import Message, Number

VERSION = 2
# A message's values may be of either class, so each object is stored with the name of its own.
_IN_MESSAGES = {"Message": Message, "Number": Number}


def pack_mark(mark: Mark) -> str:
    stored = {"version": VERSION, "findings": mark.findings, "warnings": mark.warnings}
    return json.dumps(stored, default=lambda value: {"class": type(value).__name__, **vars(value)})


def unpack_mark(text: str) -> Mark:
    stored = json.loads(text, object_hook=_read_message)
    if stored["version"] > VERSION:
        raise ValueError(f"A mark of version {stored['version']} needs a newer Bulls and Cows.")
    return convert(stored, Mark, str_keys=True)


def _read_message(fields: dict[str, Any]) -> object:
    kind = _IN_MESSAGES.get(fields.pop("class", ""))
    return kind(**fields) if kind else fields
