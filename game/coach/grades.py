"""The words for a guess's skill and its luck."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "Best"
    GOOD = "Good"
    LOOSE = "Loose"
    WEAK = "Weak"
    WASTED = "Wasted"


# The least skill, as a share of the best guess's information, that earns each grade.
THRESHOLDS = {Grade.BEST: 0.99, Grade.GOOD: 0.90, Grade.LOOSE: 0.70, Grade.WEAK: 1e-9, Grade.WASTED: 0.0}

# Luck is worth a word at one bit: half as many secrets left as usual, or twice as many.
NOTABLE_LUCK = 1.0


def grade_of(skill: float) -> Grade:
    return next(grade for grade, least in THRESHOLDS.items() if skill >= least)
