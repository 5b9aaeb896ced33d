"""Bulls and Cows."""

import math
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from game.i18n import Message, lazy, lazy_plural
from game.rules.base import Dice, Mode, Refusal, Rules
from game.rules.text import read_code

MOST_TRIES = 99


class Scoring(StrEnum):
    """The two ways to count cows. They agree whenever the guess has no repeated digit."""

    # Saved games hold a position in this list, so keep the order.
    ANYWHERE = "anywhere"
    MASTERMIND = "mastermind"


class Score(NamedTuple):
    """The clue for one guess."""

    bulls: int
    cows: int

    def __str__(self) -> str:
        return f"{self.bulls}B {self.cows}C"

    @property
    def label(self) -> Message:
        return lazy("%(bulls)sB %(cows)sC", bulls=self.bulls, cows=self.cows)


def score(secret: Sequence[str], guess: Sequence[str], scoring: Scoring = Scoring.ANYWHERE) -> Score:
    if len(secret) != len(guess):
        raise ValueError("The secret and the guess must have the same length")
    bulls = sum(wanted == guessed for wanted, guessed in zip(secret, guess, strict=True))
    if scoring == Scoring.ANYWHERE:
        # The course exercise's rule: one digit of the secret may answer for several of the guess.
        found = sum(digit in secret for digit in guess)
    else:
        found = (Counter(secret) & Counter(guess)).total()
    return Score(bulls, cows=found - bulls)


@dataclass(frozen=True)
class BullsRules(Rules):
    """A code of `digits` digits. Each is one of `symbols` digits, counted from 0 or from 1."""

    kind: ClassVar[str] = "bulls"
    tag: ClassVar[bytes] = b"B"
    modes: ClassVar[tuple[Mode, ...]] = tuple(Mode)
    refuses_repeats: ClassVar[bool] = True

    digits: int = 4
    repeats: bool = False
    scoring: Scoring = Scoring.ANYWHERE
    symbols: int = 10
    from_one: bool = False
    max_tries: int | None = None

    def __post_init__(self) -> None:
        if self.digits < 1:
            raise Refusal(lazy("A code needs at least 1 digit."), field="digits")
        if not 2 <= self.symbols <= len(string.digits):
            raise Refusal(lazy("A code is made from 2 to 10 symbols."), field="symbols")
        if self.digits > len(self.alphabet) and not self.repeats:
            raise Refusal(
                lazy("Without repeats a code has at most %(most)s digits.", most=len(self.alphabet)),
                lazy("Choose fewer digits, or allow repeats."),
                field="digits",
            )
        if self.max_tries is not None and not 1 <= self.max_tries <= MOST_TRIES:
            raise Refusal(lazy("Allow from 1 to %(most)s guesses.", most=MOST_TRIES), field="max_tries")

    @property
    def alphabet(self) -> str:
        lowest = 1 if self.from_one else 0
        return string.digits[lowest : lowest + self.symbols]

    @property
    def secret_count(self) -> int:
        choices = len(self.alphabet)
        return int(choices**self.digits) if self.repeats else math.perm(choices, self.digits)

    def draw(self, dice: Dice) -> str:
        unused = list(self.alphabet)
        secret = ""
        for _ in range(self.digits):
            place = dice.randint(0, len(unused) - 1)
            secret += unused[place] if self.repeats else unused.pop(place)
        return secret

    def read(self, text: str) -> str:
        code = read_code(text)
        self.check(code)
        return code

    def check(self, guess: Sequence[str]) -> None:
        """Refuse an illegal guess, with the first reason that applies."""
        if len(guess) != self.digits:
            advice = lazy_plural(
                "The code has %(num)s digit, and you typed %(typed)s.",
                "The code has %(num)s digits, and you typed %(typed)s.",
                self.digits,
                typed=len(guess),
            )
            if 0 < len(guess) < self.digits and not self.repeats:  # The keypad may have left a repeat out.
                advice = lazy("%(advice)s No digit may be repeated.", advice=advice)
            raise Refusal(lazy("Wrong number of digits."), advice)
        if not set(guess) <= set(self.alphabet):
            advice = lazy("Use only %(first)s to %(last)s.", first=self.alphabet[0], last=self.alphabet[-1])
            raise Refusal(lazy("Must be digits."), advice)
        digit, times = Counter(guess).most_common(1)[0]
        if times > 1 and not self.repeats:
            advice = lazy("You used %(digit)s more than once, and this game has no repeats.", digit=digit)
            raise Refusal(lazy("Repeated digits."), advice)

    def clue(self, secret: str, guess: str) -> Score:
        return score(secret, guess, self.scoring)

    def check_clue(self, clue: Score) -> None:
        """Refuse a clue, given by a person, that does not add up."""
        if sum(clue) > self.digits:
            advice = lazy_plural(
                "The code has only %(num)s digit.", "The code has only %(num)s digits.", self.digits
            )
            raise Refusal(lazy("Too many bulls and cows."), advice)

    def canonical(self) -> Self:
        scoring = self.scoring if self.repeats else Scoring.ANYWHERE
        return replace(self, scoring=scoring, symbols=len(self.alphabet))

    def pack(self) -> bytes:
        scoring = list(Scoring).index(self.scoring)
        return bytes([self.digits, self.repeats, scoring, self.symbols, self.from_one, self.max_tries or 0])

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        digits, repeats, scoring, symbols, from_one, max_tries, *_spare = packed
        return cls(digits, bool(repeats), list(Scoring)[scoring], symbols, bool(from_one), max_tries or None)

    @cached_property
    def guess_size(self) -> int:
        return math.ceil(int("9" * self.digits).bit_length() / 8)

    def unpack_guess(self, packed: bytes) -> str:
        return str(int.from_bytes(packed)).zfill(self.digits)

    def pack_clue(self, clue: object) -> int:
        assert isinstance(clue, Score)
        return clue.bulls * 16 + clue.cows

    def unpack_clue(self, packed: int) -> Score:
        clue = Score(*divmod(packed, 16))
        self.check_clue(clue)
        return clue
