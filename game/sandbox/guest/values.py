"""Puts the program's values into JSON for the host. What is not plain data is only described."""

import inspect
from collections.abc import Container
from contextlib import suppress

from .reprs import show

MOST_ITEMS = 20_000
LONGEST_TEXT = 2_000
DEEPEST = 6


def encode(value: object) -> object:
    room = MOST_ITEMS

    def encoded(value: object, depth: int) -> object:
        nonlocal room
        match value:
            case None | float():
                return value
            case int() if value.bit_length() <= LONGEST_TEXT:
                return value
            case str() if len(value) <= LONGEST_TEXT and len(value) // 10 <= room:
                room -= len(value) // 10
                return value
            case list() | tuple() if depth and len(value) <= room:
                room -= len(value)
                items = [encoded(item, depth - 1) for item in value]
                return items if isinstance(value, list) else {"tuple": items}
        return {"text": show(value), "callable": callable(value)}

    return encoded(value, DEEPEST)


def describe(value: object, files: Container[str]) -> dict[str, object]:
    """Return what a checker may want to know about one of the names in the program's `files`."""
    parameters, required, doc = None, 0, ""
    if callable(value):
        doc = str(value.__doc__ or "")[:LONGEST_TEXT]
        with suppress(Exception):  # Some have no signature, and asking may run the program's own code.
            every = inspect.signature(value).parameters.values()
            positional = [each for each in every if each.kind <= each.VAR_POSITIONAL]
            parameters = ["*" * (each.kind is each.VAR_POSITIONAL) + each.name for each in positional]
            required = sum(each.default is each.empty and each.kind < each.VAR_POSITIONAL for each in every)
    own = inspect.isfunction(value) and value.__code__.co_filename in files
    return {
        "callable": callable(value),
        "own": own,
        "doc": doc,
        "parameters": parameters,
        "required": required,
    }
