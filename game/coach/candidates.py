"""The candidates in Bulls and Cows: listed when they are few, and held in halves when they are many."""

from functools import lru_cache

import numpy as np

from game.coach.codes import Codes, every_code
from game.coach.counting import secret_count
from game.coach.halves import Halves, every_pair
from game.coach.listed import Listed
from game.rules import BullsRules

LIST_LIMIT = 10_000

Candidates = Listed | Halves


def every_candidate(rules: BullsRules) -> Candidates:
    return Listed(every_code(rules)) if secret_count(rules) <= LIST_LIMIT else every_pair(rules)


def listed_if_few(candidates: Candidates) -> Candidates:
    if isinstance(candidates, Listed) or candidates.size > LIST_LIMIT:
        return candidates
    return Listed(candidates.pick(np.arange(candidates.size)).in_order())


def sample(candidates: Candidates, most: int) -> Codes:
    """A fair sample. The seed is fixed, so the same game always gets the same advice."""
    if candidates.size <= most:
        return candidates.pick(np.arange(candidates.size))
    ranks = np.random.default_rng(0).choice(candidates.size, most, replace=False)
    return candidates.pick(np.sort(ranks))


@lru_cache(maxsize=16)
def assorted_codes(rules: BullsRules, most: int) -> Codes:
    """A sample of all the legal guesses."""
    return sample(every_candidate(rules), most)
