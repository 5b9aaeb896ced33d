"""The guesses played so far in the exact search, and which next guesses are worth trying after them."""

from dataclasses import dataclass
from functools import cached_property

from game.coach.codes import Codes, Flags
from game.coach.relabelling import Relabelling, narrow, reorderings
from game.coach.symmetry import lowest_spellings


@dataclass(frozen=True, eq=False)
class Line:
    """A relabelling that leaves every guess as it was leaves the secrets as they were, too.

    So two guesses that it turns into each other are equally good, and only the lower need be tried.
    """

    codes: Codes
    symmetries: list[Relabelling]

    @classmethod
    def start(cls, codes: Codes) -> "Line":
        return cls(codes, reorderings(codes.rules.digits))

    def then(self, guess: str) -> "Line":
        return Line(self.codes, narrow(self.symmetries, guess, into=guess))

    @cached_property
    def new_digits_in_order(self) -> Flags:
        """A quick first sieve over all the codes."""
        guessed = self.symmetries[0].names
        new = [int(digit) for digit in self.codes.rules.alphabet if digit not in guessed]
        return lowest_spellings(self.codes, [new])

    def is_lowest(self, guess: str) -> bool:
        return all(guess <= symmetry.apply(guess) for symmetry in self.symmetries[1:])
