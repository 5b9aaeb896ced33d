"""Finding a fact about the secret, to give as a hint.

The best fact is certain, became certain only with the newest clue, and is not what that clue says. So it
was never given before, and no single clue states it. Failing that, the hint says what became more likely.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.coach.bulls.candidates import LIST_LIMIT, Candidates, Listed, sample
from game.coach.bulls.codes import Codes, FloatArray, IntArray
from game.i18n import Message, Number, lazy, lazy_plural
from game.rules import BullsRules

SAMPLE_SIZE = 500
MOST_CHECKS = 2
LARGEST_SET = 6
# Translators: these go in sentences such as "7 is the third digit."
ORDINALS = (
    lazy("first"),
    lazy("second"),
    lazy("third"),
    lazy("fourth"),
    lazy("fifth"),
    lazy("sixth"),
    lazy("seventh"),
    lazy("eighth"),
    lazy("ninth"),
    lazy("tenth"),
)


class Claim(NamedTuple):
    """That a digit is in a place. The place just past the last one means anywhere in the secret."""

    rules: BullsRules
    place: int
    digit: int

    @property
    def anywhere(self) -> bool:
        return self.place == self.rules.digits

    def count_in(self, candidates: Candidates) -> int:
        """Count the secrets that it is true of."""
        places = range(self.rules.digits) if self.anywhere else [self.place]
        return candidates.size - candidates.without(self.digit, places).size

    def as_certain(self, is_true: bool) -> Message:
        digit = self.rules.alphabet[self.digit]
        if self.anywhere and is_true:
            return lazy("%(digit)s is in the secret.", digit=digit)
        if self.anywhere:
            return lazy("%(digit)s is not in the secret.", digit=digit)
        if is_true:
            return lazy("%(digit)s is the %(nth)s digit.", digit=digit, nth=ORDINALS[self.place])
        return lazy("%(digit)s is not the %(nth)s digit.", digit=digit, nth=ORDINALS[self.place])

    def as_likely(self, candidates: Candidates) -> Message:
        values = {
            "digit": self.rules.alphabet[self.digit],
            "some": Number(self.count_in(candidates)),
            "left": Number(candidates.size),
        }
        if self.anywhere:
            return lazy("%(digit)s is in the secret for %(some)s of the %(left)s secrets left.", **values)
        values["nth"] = ORDINALS[self.place]
        return lazy("%(digit)s is the %(nth)s digit for %(some)s of the %(left)s secrets left.", **values)


def find_fact(
    now: Candidates, before: Candidates, newest_clue_alone: Candidates, guesses: Sequence[str], rank: int
) -> Message | None:
    """Return a fact that the last of these guesses brought.

    `rank` counts the guesses since then, which told nothing. Each gets another fact, while there are any.
    """
    seen, seen_before, seen_alone = map(_some_of, (now, before, newest_clue_alone))
    shares = _shares(seen)
    gains = shares - _shares(seen_before)
    if now.size == 1:
        certain = _most_useful_first(seen.rules, np.where(gains != 0, shares, np.nan))
        return next((claim.as_certain(is_true) for claim, is_true in certain[rank:]), None)
    if rank == 0:
        is_new = (gains != 0) & (shares != _shares(seen_alone))
        # A sample only proposes that a claim is certain. An exact count has to confirm it.
        for claim, is_true in _most_useful_first(seen.rules, np.where(is_new, shares, np.nan))[:MOST_CHECKS]:
            if claim.count_in(now) == (now.size if is_true else 0):
                return claim.as_certain(is_true)
        # A first clue is all there is to go on, so what follows from it alone will do.
        known = [seen_before, seen_alone] if len(guesses) > 1 else [seen_before]
        if len(seen) == now.size and (fact := _fact_about_a_set(seen, known, guesses[-1])):
            return fact
    uncertain = np.argwhere((shares > 0) & (shares < 1)).tolist()
    uncertain.sort(key=lambda cell: -gains[cell[0], cell[1]])
    return next((Claim(seen.rules, *cell).as_likely(now) for cell in uncertain[rank:]), None)


def _fact_about_a_set(now: Codes, known: Sequence[Codes], newest_guess: str) -> Message | None:
    """Find the smallest set of undecided digits of which every secret holds the same number.

    That must not be so already in any of the `known` lists of codes.
    """
    alphabet = now.rules.alphabet
    sets_now, sets_known = _digit_sets(now), [_digit_sets(codes) for codes in known]
    undecided = [digit for digit in range(len(alphabet)) if len(_held(sets_now, [digit])) > 1]
    for size in range(2, LARGEST_SET + 1):
        for digits in combinations(undecided, size):
            held, *other_counts = _held(sets_now, digits)
            names = [alphabet[digit] for digit in digits]
            is_plain = held == now.rules.digits or set(names) == set(newest_guess)
            if not other_counts and not is_plain and all(len(_held(sets, digits)) > 1 for sets in sets_known):
                return lazy_plural(
                    "Exactly %(num)s of these digits is in the secret: %(digits)s.",
                    "Exactly %(num)s of these digits are in the secret: %(digits)s.",
                    held,
                    digits=", ".join(names),
                )
    return None


def _digit_sets(codes: Codes) -> IntArray:
    """Return the different sets of digits that the codes hold, with one bit for each digit."""
    sets: IntArray = np.unique((1 << np.arange(len(codes.rules.alphabet))) @ (codes.tallies > 0))
    return sets


def _held(digit_sets: IntArray, digits: Sequence[int]) -> set[int]:
    """Return the different numbers of these digits that the sets hold."""
    return set(np.bitwise_count(digit_sets & sum(1 << digit for digit in digits)).tolist())


def _some_of(candidates: Candidates) -> Codes:
    return sample(candidates, LIST_LIMIT if isinstance(candidates, Listed) else SAMPLE_SIZE)


def _shares(codes: Codes) -> FloatArray:
    """Return the share of the codes that each claim is true of: [place, digit]."""
    by_place = [np.bincount(place, minlength=len(codes.rules.alphabet)) for place in codes.digits]
    return np.array([*by_place, np.count_nonzero(codes.tallies, axis=1)], dtype=np.float64) / len(codes)


def _most_useful_first(rules: BullsRules, shares: FloatArray) -> list[tuple[Claim, bool]]:
    """List the claims that are true of every code or of none, each with which of the two it is."""
    true, false = (
        [Claim(rules, *cell) for cell in np.argwhere(shares == share).tolist()] for share in (1, 0)
    )
    # Where a digit is says more than that it is there, but where it is not says less than that it is absent.
    false.sort(key=lambda claim: not claim.anywhere)
    return [(claim, True) for claim in true] + [(claim, False) for claim in false]
