"""Learners' programs made from parts. Each is right, or has one planted fault, so its label is known."""

import random
from typing import NamedTuple

from game.checker.criteria import Criteria, Extension
from game.checker.findings import Mark, Verdict
from tests.support.made_programs import bulls, goal, number

_MAKERS = {"number": number, "bulls": bulls, "goal": goal}


class Made(NamedTuple):
    """`planted` is None in a right program. `headlines` are those that name the planted fault."""

    exercise: str
    seed: int
    source: str
    criteria: Criteria
    planted: str | None
    headlines: tuple[str, ...]

    def error_in(self, mark: Mark) -> str | None:
        """Say what is wrong with a mark for this program. To be unsure is no error."""
        if mark.verdict is Verdict.UNSURE:
            return None
        if (mark.verdict is Verdict.FAIL) != bool(self.planted):
            return "wrong verdict"
        if self.planted and str(mark.first_problem.headline) not in self.headlines:
            return "wrong first failure"
        return None


def make(exercise: str, seed: int) -> Made:
    """Return the same program for the same seed. One in three is right, and the faults take turns."""
    maker = _MAKERS[exercise]
    faults = list(maker.FAULTS)
    planted = faults[(seed - seed // 3 - 1) % len(faults)] if seed % 3 else None
    source, allow = maker.write(random.Random(seed), planted)
    criteria = Criteria(allow=frozenset(map(Extension, allow)))
    return Made(exercise, seed, source, criteria, planted, maker.FAULTS.get(planted, ()))
