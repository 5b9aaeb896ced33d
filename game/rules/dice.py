"""Randomness is passed in, so that a test can repeat it."""

from typing import Protocol


class Dice(Protocol):
    """A `random.Random`, or the `random` module itself."""

    def randint(self, a: int, b: int) -> int: ...
