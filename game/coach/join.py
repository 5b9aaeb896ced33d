"""Counting and picking the pairs of halves whose keys are equal and whose kinds fit (see `halves`)."""

from collections.abc import Iterator

import numpy as np

from game.coach.codes import Flags, Whole

# Trying one pair costs about as much as this many cells of a matrix product.
PAIR_COST = 256
# Pairs are tried in batches of about this many, to bound memory.
BATCH = 2**17


class Join:
    """Right halves with the same key and kind are alike, so they are counted as one *run*."""

    def __init__(
        self,
        left_keys: Whole,
        left_kinds: Whole,
        right_keys: Whole,
        right_kinds: Whole,
        fits: Flags,
        key_count: int,
    ) -> None:
        self._left_keys, self._left_kinds, self._fits = left_keys, left_kinds, fits
        kind_count = max(1, fits.shape[1])
        labels = right_keys * kind_count + right_kinds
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

    def pairs(self, ranks: Whole) -> tuple[Whole, Whole]:
        """The left and the right half of the pairs at these ascending ranks."""
        lefts, offsets = _locate(self._partners, ranks)
        needed, which = np.unique(lefts, return_inverse=True)
        runs = np.concatenate([runs for _, runs in self._fitting_runs(needed)])
        skipped = np.cumsum(self._partners[needed]) - self._partners[needed]
        chosen, offsets = _locate(self._run_sizes[runs], skipped[which] + offsets)
        return lefts, self._rights[self._run_starts[runs[chosen]] + offsets]

    def _count_partners(self) -> Whole:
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

    def _count_by_matrix(self, keys: Flags, lefts: Flags) -> Whole:
        row_of_key = np.cumsum(keys) - 1
        runs = keys[self._run_keys]
        # float32 is exact here: no sum passes the 100,000 halves of a side.
        rights = np.zeros((int(keys.sum()), self._fits.shape[1]), dtype=np.float32)
        rights[row_of_key[self._run_keys[runs]], self._run_kinds[runs]] = self._run_sizes[runs]
        suited = rights @ self._fits.astype(np.float32).T
        partners: Whole = suited[row_of_key[self._left_keys[lefts]], self._left_kinds[lefts]].astype(np.int64)
        return partners

    def _fitting_runs(self, lefts: Whole) -> Iterator[tuple[Whole, Whole]]:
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


def _locate(sizes: Whole, ranks: Whole) -> tuple[Whole, Whole]:
    """Lay groups of these sizes end to end: in which group is each rank, and how far into it?"""
    ends = np.cumsum(sizes)
    groups = np.searchsorted(ends, ranks, side="right")
    return groups, ranks - (ends[groups] - sizes[groups])
