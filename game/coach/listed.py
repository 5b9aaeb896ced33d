"""The secrets still possible, when they are few enough to list."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.coach.codes import Codes, Whole, clue_number
from game.coach.scoring import clues_for
from game.rules import Score


@dataclass(frozen=True, eq=False)
class Listed:
    codes: Codes

    @property
    def size(self) -> int:
        return len(self.codes)

    def after(self, guess: str, clue: Score) -> "Listed":
        return Listed(self.codes.where(clues_for(self.codes, guess) == clue_number(self.codes.rules, clue)))

    def without(self, digit: int, places: Sequence[int]) -> "Listed":
        """Those that have this digit in none of these places."""
        return Listed(self.codes.where((self.codes.digits[list(places)] != digit).all(axis=0)))

    def pick(self, ranks: Whole) -> Codes:
        return self.codes.at(ranks)
