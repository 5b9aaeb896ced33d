"""Turns a learner's bytes into text."""

import codecs
from contextlib import suppress
from importlib.util import decode_source


def decode_program(data: bytes) -> str:
    """Read the file as Python would, or failing that as an editor on Windows saved it."""
    try:
        text = decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16", errors="replace") if utf16 else decode_undeclared(data, "cp1252")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_undeclared(data: bytes, last_resort: str) -> str:
    """The strictest encodings go first. A wrong guess spoils only the letters beyond ASCII."""
    for encoding in ("utf-8-sig", "gbk"):
        with suppress(UnicodeError):
            return data.decode(encoding)
    return data.decode(last_resort, errors="replace")
