"""Turns a terminal's colour codes into the names of styles: the eight colours, and bold."""

import re
from collections.abc import Iterable

from game.sandbox.runs import TERMINAL_CODE

_CODE = re.compile(r"\x1b\[([0-9;]*)m")
# One of 256 colours, or one given as red, green and blue. Its numbers are no codes of their own.
_EXACT_COLOUR = re.compile(r"\b[34]8;(5;\d+|2(;\d+){3})")
_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_BY_NUMBER = {str(first + place): name for first in (30, 90) for place, name in enumerate(_COLOURS)}

# Some text, and its styles. A line that was typed has the style "typed".
Piece = tuple[str, str]


class Pen:
    """Splits output into styled pieces. A colour lasts until the next code, so one pen writes a whole run."""

    def __init__(self) -> None:
        self.colour = self.weight = ""

    def write(self, exchanges: Iterable[tuple[str, str | None]]) -> list[Piece]:
        pieces = []
        for printed, typed in exchanges:
            for place, part in enumerate(_CODE.split(printed)):
                if place % 2:
                    self._obey(part)
                elif text := TERMINAL_CODE.sub("", part):
                    pieces.append((text, f"{self.colour} {self.weight}".strip()))
            if typed is not None:
                pieces.append((typed + "\n", "typed"))
        return pieces

    def _obey(self, numbers: str) -> None:
        for number in _EXACT_COLOUR.sub("38", numbers).split(";"):
            match number.lstrip("0"):
                case "":
                    self.colour = self.weight = ""
                case "1":
                    self.weight = "bold"
                case "22":
                    self.weight = ""
                case "39":
                    self.colour = ""
                case other:
                    self.colour = _BY_NUMBER.get(other, self.colour)
