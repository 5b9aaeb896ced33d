"""Many codes at once, as numpy arrays, and the clues between them.

Here a digit is its index in the game's alphabet, and only `Codes.read` and `Codes.text` know its
character. A clue is one small number: bulls * (digits + 1) + cows.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules import BullsRules, Score, Scoring

ByteArray = NDArray[np.uint8]
BoolArray = NDArray[np.bool_]
IntArray = NDArray[np.integer[Any]]
FloatArray = NDArray[np.float64]


def clue_number(rules: BullsRules, clue: Score) -> int:
    return clue.bulls * (rules.digits + 1) + clue.cows


def clue_of(rules: BullsRules, number: int) -> Score:
    return Score(*divmod(number, rules.digits + 1))


def all_clues(rules: BullsRules) -> list[Score]:
    """Every clue that adds up, with the win last. Some of them may never occur."""
    most = rules.digits
    return [Score(bulls, cows) for bulls in range(most + 1) for cows in range(most - bulls + 1)]


def found(rules: BullsRules, in_secret: ByteArray, in_guess: ByteArray) -> ByteArray:
    """The bulls and cows that one digit earns together, given how often each code holds it."""
    matched: ByteArray = np.minimum(in_secret, in_guess)
    return matched if rules.scoring is Scoring.MASTERMIND else (in_secret > 0) * in_guess


def tally(digits: ByteArray, symbols: int) -> ByteArray:
    """How often each code holds each digit: [digit, code]."""
    holds = digits == np.arange(symbols, dtype=np.uint8)[:, None, None]
    counts: ByteArray = holds.view(np.uint8).sum(axis=1, dtype=np.uint8)
    return counts


def all_digits(length: int, symbols: int, repeats: bool) -> ByteArray:
    """The digits of every code of this length, lowest code first: [place, code]."""
    digits = np.zeros((0, 1), dtype=np.uint8)
    for _ in range(length):
        may_follow = (tally(digits, symbols) == 0) | repeats
        start, last = np.nonzero(may_follow.T)
        digits = np.vstack([digits.take(start, axis=1), last.astype(np.uint8)])
    return digits


@dataclass(frozen=True, eq=False)
class Codes:
    """A list of codes. `digits[place, code]` is one digit of one code."""

    rules: BullsRules
    digits: ByteArray

    @classmethod
    def read(cls, rules: BullsRules, texts: Iterable[str]) -> "Codes":
        digits = np.fromiter(map(rules.alphabet.index, "".join(texts)), dtype=np.uint8)
        return cls(rules, digits.reshape(-1, rules.digits).T.copy())

    def __len__(self) -> int:
        return int(self.digits.shape[1])

    def __add__(self, other: "Codes") -> "Codes":
        return Codes(self.rules, np.hstack([self.digits, other.digits]))

    def at(self, indexes: IntArray) -> "Codes":
        return Codes(self.rules, self.digits.take(indexes, axis=1))

    def where(self, keep: BoolArray) -> "Codes":
        return self.at(np.flatnonzero(keep))

    def in_order(self) -> "Codes":
        return self.at(np.lexsort(self.digits[::-1]))

    def text(self, index: int) -> str:
        alphabet = self.rules.alphabet
        return "".join(alphabet[digit] for digit in self.digits[:, index].tolist())

    def texts(self) -> list[str]:
        return [self.text(index) for index in range(len(self))]

    @cached_property
    def tallies(self) -> ByteArray:
        return tally(self.digits, len(self.rules.alphabet))

    @cached_property
    def first_places(self) -> ByteArray:
        """Where each digit first appears, or the code's length if it does not: [digit, code]."""
        first = np.full((len(self.rules.alphabet), len(self)), self.rules.digits, dtype=np.uint8)
        for place in reversed(range(self.rules.digits)):
            first[self.digits[place], np.arange(len(self))] = place
        return first

    @cached_property
    def copies(self) -> ByteArray:
        """How often the same digit came earlier in its code: [place, code]."""
        earlier = np.zeros_like(self.digits)
        if self.rules.repeats:
            for place in range(1, self.rules.digits):
                earlier[place:] += self.digits[place:] == self.digits[:-place]
        return earlier


@lru_cache(maxsize=8)
def every_code(rules: BullsRules) -> Codes:
    return Codes(rules, all_digits(rules.digits, len(rules.alphabet), rules.repeats))
