"""The keyboard and screen under `input` and `print`."""

import io
import sys
from collections.abc import Callable
from typing import Any


class Terminal(io.RawIOBase):
    name = "<terminal>"

    def __init__(self, read_line: Callable[[], str], show: Callable[[bytes], None]) -> None:
        self._read_line = read_line
        self._show = show
        self._unread = b""

    def install(self) -> None:
        screen = io.TextIOWrapper(self, "utf-8", "replace", newline="\n", write_through=True)
        keyboard = io.TextIOWrapper(self, "utf-8", newline="\n")
        vars(sys).update(stdin=keyboard, stdout=screen, stderr=screen)
        vars(sys).update(__stdin__=keyboard, __stdout__=screen, __stderr__=screen)

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        """colorama removes its colours from anything else."""
        return True

    def readinto(self, buffer: Any) -> int:
        line = self._unread or (self._read_line() + "\n").encode(errors="replace")
        size = min(len(buffer), len(line))
        buffer[:size], self._unread = line[:size], line[size:]
        return size

    def write(self, data: Any) -> int:
        self._show(bytes(data))
        return len(data)

    def close(self) -> None:
        """Stay open: a program that wraps `sys.stdout.buffer` anew closes the old wrapper in passing."""
