"""The coach: counts, hints, reviews and strategies for both guessing games.

It is given rules and rows, never a secret, so it cannot leak one. Importing it does not load numpy.
"""

from game.coach.analysis import Suggestion, percent
from game.coach.conflicts import conflict
from game.coach.hints import HINT_STEPS, Hint, hint
from game.coach.opponent import (
    ADVERSARY_LIMIT,
    Strength,
    adversary_secret,
    computer_guess,
    require_adversary_size,
)
from game.coach.position import NoSecretFits, count, counts, ruled_out_by, secret_count
from game.coach.reviews import Review, mean_skill, review
from game.coach.solver.results import CLASSIC_TOTALS, Result, Strategy, compare_strategies
from game.coach.steps import THRESHOLDS, Grade, Step
from game.coach.turn import Split, best_guess, perfect_average, perfect_play, split

__all__ = [
    "ADVERSARY_LIMIT",
    "CLASSIC_TOTALS",
    "HINT_STEPS",
    "THRESHOLDS",
    "Grade",
    "Hint",
    "NoSecretFits",
    "Result",
    "Review",
    "Split",
    "Step",
    "Strategy",
    "Strength",
    "Suggestion",
    "adversary_secret",
    "best_guess",
    "compare_strategies",
    "computer_guess",
    "conflict",
    "count",
    "counts",
    "hint",
    "mean_skill",
    "percent",
    "perfect_average",
    "perfect_play",
    "require_adversary_size",
    "review",
    "ruled_out_by",
    "secret_count",
    "split",
]
