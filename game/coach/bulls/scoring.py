"""Scoring many guesses against many secrets."""

from collections.abc import Iterator

import numpy as np

from game.coach.bulls.codes import ByteArray, Codes, FloatArray, IntArray, all_clues, clue_number, found
from game.rules import BullsRules

# Scoring goes in blocks of about this many clues, which stay in the processor's cache.
BLOCK = 2**17
# One pass over the table for each clue beats np.bincount while clues are few and rows are long.
FEW_CLUES = 28
MANY_GUESSES = 200
BYTE_LIMIT = 255
# With at most 256 clue numbers, the bins of this many guesses can be numbered in 16 bits.
STRIP = 256
# No table has more secrets or guesses than this, which bounds its memory.
TILE = 2_048


def clue_table(secrets: Codes, guesses: Codes) -> ByteArray:
    """The clue numbers: [secret, guess].

    Each digit of a secret adds its own share to a clue. The shares are worked out once for all the
    guesses, so scoring a secret is only adding up rows of bytes.
    """
    for_bulls, for_finds = _shares(guesses)
    table = np.zeros((len(secrets), len(guesses)), dtype=np.uint8)
    find_rows = secrets.copies * np.uint8(len(secrets.rules.alphabet)) + secrets.digits
    height = max(1, BLOCK // len(guesses))
    for top in range(0, len(secrets), height):
        block = slice(top, top + height)
        for place in range(secrets.rules.digits):
            table[block] += for_bulls[place].take(secrets.digits[place, block], axis=0)
            table[block] += for_finds.take(find_rows[place, block], axis=0)
    return table


def _shares(guesses: Codes) -> tuple[ByteArray, ByteArray]:
    """What a secret's digit adds as a bull, [place, digit, guess], and by being found at all.

    The second has a row for each digit's first copy in the secret, then for its second, and so on.
    """
    rules = guesses.rules
    is_bull = guesses.digits[:, None, :] == np.arange(len(rules.alphabet), dtype=np.uint8)[:, None]
    most_copies = rules.digits if rules.repeats else 1
    held = np.arange(most_copies + 1, dtype=np.uint8)[:, None, None]
    totals = found(rules, held, guesses.tallies)
    return is_bull * np.uint8(rules.digits), (totals[1:] - totals[:-1]).reshape(-1, len(guesses))


def clues_for(secrets: Codes, guess: str) -> ByteArray:
    """The clue number that each secret gives this guess."""
    rules, code = secrets.rules, Codes.read(secrets.rules, [guess])
    bulls = (secrets.digits == code.digits).view(np.uint8).sum(axis=0, dtype=np.uint8)
    in_all = found(rules, secrets.tallies, code.tallies).sum(axis=0, dtype=np.uint8)
    numbers: ByteArray = bulls * np.uint8(rules.digits) + in_all
    return numbers


def clue_numbers(rules: BullsRules) -> ByteArray:
    return np.array([clue_number(rules, clue) for clue in all_clues(rules)], dtype=np.uint8)


def group_sizes(secrets: Codes, guesses: Codes) -> IntArray:
    """How many secrets give each clue: [clue, guess], with the win as the last clue."""
    clues = clue_numbers(secrets.rules)
    sizes = np.zeros((len(clues), len(guesses)), dtype=np.int32)
    for columns, some_guesses in _tiles(guesses):
        for _, some_secrets in _tiles(secrets):
            sizes[:, columns] += count_clues(clue_table(some_secrets, some_guesses), clues)
    return sizes


def _tiles(codes: Codes) -> Iterator[tuple[slice, Codes]]:
    for start in range(0, len(codes), TILE):
        part = slice(start, start + TILE)
        yield part, Codes(codes.rules, codes.digits[:, part])


def count_clues(table: ByteArray, clues: ByteArray) -> IntArray:
    """How often each clue appears in each column of a table: [clue, guess]."""
    if len(clues) <= FEW_CLUES and table.shape[1] >= MANY_GUESSES:
        return _count_by_comparing(table, clues)
    return _count_in_bins(table, clues)


def _count_by_comparing(table: ByteArray, clues: ByteArray) -> IntArray:
    sizes = np.zeros((len(clues), table.shape[1]), dtype=np.int32)
    # Sums of bytes are the fastest, so a block is too low to overflow one.
    height = min(BYTE_LIMIT, max(32, BLOCK // table.shape[1]))
    for top in range(0, len(table), height):
        matches = table[top : top + height] == clues[:, None, None]
        sizes += matches.view(np.uint8).sum(axis=1, dtype=np.uint8)
    return sizes


def _count_in_bins(table: ByteArray, clues: ByteArray) -> IntArray:
    sizes = np.empty((len(clues), table.shape[1]), dtype=np.int32)
    bins = int(clues[-1]) + 1
    # A strip of columns at a time, so that its bins stay in the processor's cache.
    for start in range(0, table.shape[1], STRIP):
        strip = table[:, start : start + STRIP]
        cells = strip + np.arange(strip.shape[1], dtype=np.uint16) * np.uint16(bins)
        counts = np.bincount(cells.ravel(), minlength=strip.shape[1] * bins)
        sizes[:, start : start + STRIP] = counts.reshape(-1, bins).T[clues]
    return sizes


def information(sizes: IntArray) -> FloatArray:
    """The bits that each guess can be expected to give: the entropy of its groups."""
    total = int(sizes[:, 0].sum())
    possible_sizes = np.arange(total + 1)
    weights = possible_sizes * np.log2(np.maximum(possible_sizes, 1))
    bits: FloatArray = np.log2(total) - weights.take(sizes).sum(axis=0) / total
    return bits


def winner(merit: FloatArray | IntArray, sizes: IntArray) -> int:
    """The guess of most merit. By Knuth's rule, a tie goes to a possible secret, then to the first."""
    tied = merit >= merit.max() - 1e-9  # equal sums of logarithms may differ in their last bit
    return int(np.argmax(tied * (1 + sizes[-1])))
