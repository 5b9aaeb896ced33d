"""Which levels are solved, and the three bytes that record it."""

import struct
from dataclasses import dataclass

from game.goal.levels import LEVELS, Level

VERSION = 1

# The version, then a bit for each of up to 16 levels.
_RECORD = struct.Struct(">BH")


@dataclass(frozen=True)
class Progress:
    solved: frozenset[int] = frozenset()

    def __contains__(self, level: Level) -> bool:
        return level.number in self.solved

    def after_solving(self, level: Level) -> "Progress":
        return Progress(self.solved | {level.number})

    def next_level(self, after: int = 0) -> Level | None:
        """The first unsolved level beyond number `after`, or else the first that was skipped."""
        return next((level for level in LEVELS[after:] + LEVELS[:after] if level not in self), None)


def pack_progress(progress: Progress) -> bytes:
    return _RECORD.pack(VERSION, sum(1 << (number - 1) for number in progress.solved))


def unpack_progress(record: bytes) -> Progress:
    version, bits = _RECORD.unpack(record)
    if version != VERSION:
        raise ValueError(f"Unknown version {version}")
    return Progress(frozenset(level.number for level in LEVELS if bits & 1 << (level.number - 1)))
