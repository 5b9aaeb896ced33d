"""The secrets still possible, when they are too many to list.

Ten digits make ten billion codes, but only 100,000 left halves and as many right ones. Two halves make
a possible secret when both of these hold:

- Their bulls add up to every clue's. Such halves are given the same *key*.
- Between them they hold the right digits. That depends only on each half's *kind*: which digits it
  holds, in any order. There are at most 2,002 kinds, so a table says which kinds fit together.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from game.coach.bulls.codes import BoolArray, ByteArray, Codes, IntArray, all_digits, found, tally
from game.rules import BullsRules, Score, Scoring

# Trying one pair costs about as much as this many cells of a matrix product.
PAIR_COST = 256
# Pairs are tried in batches of about this many, to bound memory.
BATCH = 2**17


@dataclass(frozen=True, eq=False)
class Side:
    """All the left halves, or all the right ones."""

    places: range
    digits: ByteArray  # [place, half]
    keys: IntArray  # [half]
    kinds: IntArray  # [half]
    tallies: ByteArray  # [digit, kind]

    def bulls(self, guess: ByteArray) -> ByteArray:
        matches = self.digits == guess[self.places]
        bulls: ByteArray = matches.view(np.uint8).sum(axis=0, dtype=np.uint8)
        return bulls

    def where(self, keep: BoolArray) -> "Side":
        if keep.all():
            return self
        kept = np.flatnonzero(keep)
        return replace(
            self, digits=self.digits.take(kept, axis=1), keys=self.keys[kept], kinds=self.kinds[kept]
        )

    def without(self, digit: int, places: Sequence[int]) -> "Side":
        own = [place - self.places.start for place in places if place in self.places]
        return self.where((self.digits[own] != digit).all(axis=0))

    def with_keys(self, kept: BoolArray) -> "Side":
        """Drop the halves with other keys, and number the keys from 0 again."""
        side = self.where(kept[self.keys])
        return replace(side, keys=_renumbering(kept)[side.keys])

    def with_kinds(self, kept: BoolArray) -> "Side":
        if kept.all():
            return self
        side = self.where(kept[self.kinds])
        return replace(side, kinds=_renumbering(kept)[side.kinds], tallies=side.tallies[:, kept])


@dataclass(frozen=True, eq=False)
class Halves:
    rules: BullsRules
    left: Side
    right: Side
    fits: BoolArray  # [left kind, right kind]
    key_count: int

    @cached_property
    def _pairing(self) -> "Pairing":
        return Pairing(self.left, self.right, self.fits, self.key_count)

    @property
    def size(self) -> int:
        return self._pairing.size

    def pick(self, ranks: IntArray) -> Codes:
        """The secrets at these ranks, which ascend, in an order that depends only on the clues."""
        lefts, rights = self._pairing.pairs(ranks)
        return Codes(self.rules, np.vstack([self.left.digits[:, lefts], self.right.digits[:, rights]]))

    def after(self, guess: str, clue: Score) -> "Halves":
        code = Codes.read(self.rules, [guess])
        fits = self.fits & (self._found(code.tallies) == clue.bulls + clue.cows)
        has = self.left.bulls(code.digits)
        lacks = clue.bulls - self.right.bulls(code.digits).astype(np.int8)
        # Keeping `self` keeps its count, so a clue that says nothing new costs next to nothing.
        if _all_the_same(has, lacks) and np.array_equal(fits, self.fits):
            return self
        # A key grows by one figure: the bulls that the left half has, or that the right half lacks.
        base = self.rules.digits + 1
        left = replace(self.left, keys=self.left.keys * base + has)
        right = replace(self.right, keys=self.right.keys * base + lacks).where(lacks >= 0)
        narrowed = Halves(self.rules, left, right, fits, self.key_count * base)._pruned()
        return self if narrowed._extent == self._extent else narrowed

    def without(self, digit: int, places: Sequence[int]) -> "Halves":
        """Keep the secrets that have this digit in none of these places."""
        left, right = self.left.without(digit, places), self.right.without(digit, places)
        return replace(self, left=left, right=right)._pruned()

    @cached_property
    def _extent(self) -> tuple[int, ...]:
        return len(self.left.keys), len(self.right.keys), self.key_count, int(np.count_nonzero(self.fits))

    def _found(self, in_guess: ByteArray) -> ByteArray:
        """Bulls and cows together, for each pair of kinds."""
        total = np.zeros(self.fits.shape, dtype=np.uint8)
        in_left = np.arange(len(self.left.places) + 1, dtype=np.uint8)[:, None]
        for digit in np.flatnonzero(in_guess):
            shares = found(self.rules, in_left + self.right.tallies[digit], in_guess[digit])
            total += shares.take(self.left.tallies[digit], axis=0)
        return total

    def _pruned(self) -> "Halves":
        """Drop the halves that plainly have no partner, so that later clues have less to do."""
        keys = _seen(self.left.keys, self.key_count) & _seen(self.right.keys, self.key_count)
        left, right = self.left.with_keys(keys), self.right.with_keys(keys)
        left_kinds = _seen(left.kinds, self.fits.shape[0]) & self.fits.any(axis=1)
        right_kinds = _seen(right.kinds, self.fits.shape[1]) & self.fits.any(axis=0)
        fits = self.fits if left_kinds.all() else self.fits[left_kinds]
        fits = fits if right_kinds.all() else fits.compress(right_kinds, axis=1)
        return Halves(
            self.rules, left.with_kinds(left_kinds), right.with_kinds(right_kinds), fits, int(keys.sum())
        )


@lru_cache(maxsize=2)
def every_pair(rules: BullsRules) -> Halves:
    middle = rules.digits // 2
    left, right = _side(rules, range(middle)), _side(rules, range(middle, rules.digits))
    fits = np.ones((left.tallies.shape[1], right.tallies.shape[1]), dtype=np.bool_)
    if not rules.repeats:
        fits = left.tallies.T @ right.tallies == 0
    return Halves(rules, left, right, fits, key_count=1)


def _side(rules: BullsRules, places: range) -> Side:
    digits = all_digits(len(places), len(rules.alphabet), rules.repeats)
    tallies = tally(digits, len(rules.alphabet))
    if rules.scoring is Scoring.ANYWHERE:
        # This scoring asks only whether a digit is there, which makes for fewer kinds.
        tallies = np.minimum(tallies, 1)
    names = (len(places) + 1) ** np.arange(len(rules.alphabet)) @ tallies
    _, examples, kinds = np.unique(names, return_index=True, return_inverse=True)
    return Side(places, digits, np.zeros_like(kinds), kinds, tallies[:, examples])


def _all_the_same(some: IntArray, others: IntArray) -> bool:
    values = np.concatenate([some, others])
    return bool((values == values[:1]).all())


def _seen(values: IntArray, count: int) -> BoolArray:
    seen = np.zeros(count, dtype=np.bool_)
    seen[values] = True
    return seen


def _renumbering(kept: BoolArray) -> IntArray:
    return np.cumsum(kept) - 1


class Pairing:
    """Counts and picks the pairs of halves whose keys are equal and whose kinds fit.

    Right halves with the same key and kind are alike, so they are counted as one *run*.
    """

    def __init__(self, left: Side, right: Side, fits: BoolArray, key_count: int) -> None:
        self._left_keys, self._left_kinds, self._fits = left.keys, left.kinds, fits
        kind_count = max(1, fits.shape[1])
        labels = right.keys * kind_count + right.kinds
        # With each half's index as its last figure, a plain sort is a stable one, and far quicker.
        labels, self._rights = np.divmod(
            np.sort(labels * len(labels) + np.arange(len(labels))), max(1, len(labels))
        )
        self._run_starts = np.flatnonzero(np.diff(labels, prepend=-1))
        self._run_sizes = np.diff(self._run_starts, append=len(labels))
        self._run_keys, self._run_kinds = np.divmod(labels[self._run_starts], kind_count)
        self._runs_by_key = np.bincount(self._run_keys, minlength=key_count)
        self._first_run_by_key = np.cumsum(self._runs_by_key) - self._runs_by_key
        self._partners = self._count_partners()
        self.size = int(self._partners.sum())

    def pairs(self, ranks: IntArray) -> tuple[IntArray, IntArray]:
        """The left and the right half of the pairs at these ascending ranks."""
        lefts, offsets = _locate(self._partners, ranks)
        needed, which = np.unique(lefts, return_inverse=True)
        runs = np.concatenate([runs for _, runs in self._fitting_runs(needed)])
        skipped = np.cumsum(self._partners[needed]) - self._partners[needed]
        chosen, offsets = _locate(self._run_sizes[runs], skipped[which] + offsets)
        return lefts, self._rights[self._run_starts[runs[chosen]] + offsets]

    def _count_partners(self) -> IntArray:
        """How many right halves suit each left half. Each key takes the cheaper of two ways."""
        pairs_by_key = np.bincount(self._left_keys, minlength=len(self._runs_by_key)) * self._runs_by_key
        crowded = pairs_by_key * PAIR_COST > self._fits.size
        in_crowd = crowded[self._left_keys]
        partners = np.zeros(len(self._left_keys), dtype=np.int64)
        if crowded.any():
            partners[in_crowd] = self._count_by_matrix(crowded, in_crowd)
        for lefts, runs in self._fitting_runs(np.flatnonzero(~in_crowd)):
            np.add.at(partners, lefts, self._run_sizes[runs])
        return partners

    def _count_by_matrix(self, keys: BoolArray, lefts: BoolArray) -> IntArray:
        row_of_key = np.cumsum(keys) - 1
        runs = keys[self._run_keys]
        # float32 is exact here: no sum passes the 100,000 halves of a side.
        rights = np.zeros((int(keys.sum()), self._fits.shape[1]), dtype=np.float32)
        rights[row_of_key[self._run_keys[runs]], self._run_kinds[runs]] = self._run_sizes[runs]
        suited = rights @ self._fits.astype(np.float32).T
        partners: IntArray = suited[row_of_key[self._left_keys[lefts]], self._left_kinds[lefts]]
        return partners.astype(np.int64)

    def _fitting_runs(self, lefts: IntArray) -> Iterator[tuple[IntArray, IntArray]]:
        """Batches of each left half beside each run that suits it, in order."""
        tries = np.cumsum(self._runs_by_key[self._left_keys[lefts]])
        for batch in np.split(lefts, np.flatnonzero(np.diff(tries // BATCH)) + 1):
            keys = self._left_keys[batch]
            lengths = self._runs_by_key[keys]
            shifts = self._first_run_by_key[keys] - (np.cumsum(lengths) - lengths)
            runs = np.repeat(shifts, lengths) + np.arange(lengths.sum())
            cells = np.repeat(self._left_kinds[batch] * self._fits.shape[1], lengths) + self._run_kinds[runs]
            fitting = np.flatnonzero(self._fits.take(cells))
            yield np.repeat(batch, lengths)[fitting], runs[fitting]


def _locate(sizes: IntArray, ranks: IntArray) -> tuple[IntArray, IntArray]:
    """Lay groups of these sizes end to end: in which group is each rank, and how far into it?"""
    ends = np.cumsum(sizes)
    groups = np.searchsorted(ends, ranks, side="right")
    return groups, ranks - (ends[groups] - sizes[groups])
