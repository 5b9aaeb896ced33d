"""Looking one guess ahead: how a guess sorts the possible secrets, and how well.

A guess sorts the secrets into *groups*, one for each clue that it could get. Its *entropy* is the
information that the clue can be expected to give, in bits. One bit halves the secrets.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.i18n import Message

# A gap between two guesses counts only beyond this many standard errors, if it comes from a sample.
NOISE_MARGIN = 3.5


class Suggestion(NamedTuple):
    """A guess to try. `about` is set when it is the best of a sample, and a better one may exist."""

    guess: str
    about: bool = False


class Effort(NamedTuple):
    """A limit on the search for a best guess. It is a count, so that an answer never depends on a clock."""

    exact_scores: int
    sample_size: int


FULL_EFFORT = Effort(exact_scores=12_000_000, sample_size=1_500)
LIGHT_EFFORT = Effort(exact_scores=1_000_000, sample_size=200)


class Measure(Enum):
    """What makes a guess good."""

    ENTROPY = auto()
    GROUP_COUNT = auto()
    """For the last guess but one. The two guesses left can find just one secret in each group."""


@dataclass(frozen=True)
class Analysis:
    """The best guess in a position, and the sizes of any guess's groups.

    `sampled` says that the groups hold only a sample of the secrets. `praise` is what to say of a guess
    that equals the best, where the game has a better remark than that.
    """

    best: Suggestion
    groups: Callable[[str], list[int]]
    measure: Measure = Measure.ENTROPY
    sampled: bool = False
    praise: Message | None = None

    def skill(self, guess: str) -> float:
        """A guess's merit as a share of the best's. With one secret left, only naming it counts."""
        merit, most = self._merit(guess), self._merit(self.best.guess)
        if most == 0:
            return float(guess == self.best.guess)
        if merit == 0:
            return 0.0
        if self.sampled:
            errors = standard_error(self.groups(guess)), standard_error(self.groups(self.best.guess))
            most -= NOISE_MARGIN * math.hypot(*errors)
        return 1.0 if merit >= most else round(merit / most, 9)

    def _merit(self, guess: str) -> float:
        sizes = self.groups(guess)
        return len(sizes) - 1 if self.measure is Measure.GROUP_COUNT else entropy(sizes)


def entropy(sizes: Sequence[int]) -> float:
    total = sum(sizes)
    return sum(size / total * math.log2(total / size) for size in sizes)


def standard_error(sizes: Sequence[int]) -> float:
    """The typical error in an entropy that is worked out from a sample's groups."""
    total, mean = sum(sizes), entropy(sizes)
    variance = sum(size / total * (math.log2(total / size) - mean) ** 2 for size in sizes)
    return math.sqrt(variance / total)


def percent(skill: float) -> int:
    """Round a skill for showing. Every page and file uses this, so that they agree. Only nothing is 0."""
    return max(1, round(100 * skill)) if skill else 0
