"""Leaving out guesses that are only another guess under different names."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from game.coach.codes import Codes, Flags


def interchangeable(secrets: Codes, guessed: Iterable[str]) -> list[list[int]]:
    """Sets of digits that the clues cannot tell apart: those in no secret left, and those never guessed."""
    absent = np.flatnonzero(~secrets.tallies.any(axis=1)).tolist()
    known = {int(digit) for guess in guessed for digit in guess}.union(absent)
    return [absent, [digit for digit in range(secrets.rules.symbols) if digit not in known]]


def lowest_spellings(guesses: Codes, digit_sets: Iterable[list[int]]) -> Flags:
    """Mark the guesses that bring in each set's digits in rising order.

    Any other guess is as good as a lower one of these, so no tie-break would choose it.
    """
    keep = np.ones(len(guesses), dtype=np.bool_)
    for digits in digit_sets:
        for lower, higher in pairwise(digits):
            keep &= guesses.first_places[lower] <= guesses.first_places[higher]
    return keep
