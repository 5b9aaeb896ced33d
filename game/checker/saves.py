"""Stores a mark as JSON. Its messages stay untranslated, so each reader gets their own language."""

import json
from typing import Any

from game.checker.criteria import Extension
from game.checker.findings import Fault, Finding, Mark, Race, Replay, Status
from game.i18n import Message, Number
from game.sandbox import Error, Exchange, Remark
from game.sandbox.steps import read_error

VERSION = 2

_CLASSES = {kind.__name__: kind for kind in (Finding, Fault, Error, Race, Message, Number)}


def pack_mark(mark: Mark) -> str:
    stored = {"version": VERSION, "findings": mark.findings, "warnings": mark.warnings}
    return json.dumps(stored, default=_pack_object)


def unpack_mark(text: str) -> Mark:
    stored = json.loads(text, object_hook=_unpack_object)
    if stored["version"] > VERSION:
        raise ValueError(f"A mark of version {stored['version']} needs a newer Bulls and Cows.")
    return Mark(stored["findings"], warnings=tuple(Remark(*each) for each in stored.get("warnings", ())))


def _pack_object(value: object) -> dict[str, Any]:
    return {"class": type(value).__name__, **vars(value)}


def _unpack_object(fields: dict[str, Any]) -> object:
    kind = _CLASSES.get(fields.pop("class", ""))
    if kind is Error:
        return read_error(fields)
    if kind is Finding:
        fields["status"] = Status(fields["status"])
        if fields.get("extension"):
            fields["extension"] = Extension(fields["extension"])
    if kind is Race:
        fields["counts"] = {int(guesses): secrets for guesses, secrets in fields["counts"].items()}
        fields["longest"] = tuple(fields["longest"])
    if kind is Fault:
        fields["transcript"] = tuple(Exchange(*exchange) for exchange in fields["transcript"])
        if fields.get("option"):
            fields["option"] = tuple(fields["option"])
        if fields["replay"]:
            fields["replay"] = Replay.from_json(*fields["replay"])
    return kind(**fields) if kind else fields
