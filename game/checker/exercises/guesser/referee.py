"""Plays a learner's guesser. This runs beside their program, so it imports nothing of ours."""

import builtins
import io
import random
import reprlib
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from itertools import permutations
from typing import Any

MOST_GUESSES = 15
MOST_LINES_SHOWN = 20
CODES = ["".join(digits) for digits in permutations("0123456789", 4)]

# What `play` says. The lab puts in the learner's language.
WORDS: dict[str, str] = {}


class Screen(io.TextIOBase):
    """Shows only the first lines printed: a `print` in `score` may run thousands of times."""

    def __init__(self, lines: float) -> None:
        self.lines = lines
        self.real = sys.stdout

    def write(self, text: str) -> int:
        if self.lines > 0:
            self.real.write(text)
            self.lines -= max(text.count("\n"), len(text) / 80)
            if self.lines <= 0:
                self.real.write("...\n" if text.endswith("\n") else " ...\n")
        return len(text)


def is_code(value: object) -> bool:
    return isinstance(value, str) and len(value) == 4 == len(set(value) & set("0123456789"))


def clue_for(secret: str, guess: str) -> tuple[int, int]:
    bulls = sum(map(str.__eq__, secret, guess))
    return bulls, sum(map(secret.__contains__, guess)) - bulls


def offer(codes: Sequence[str]) -> list[str]:
    """Return a copy for `next_guess`, and seed `random` from it, so that one list gets one guess."""
    random.seed(" ".join(codes))
    return list(codes)


def possible_after(*rows: str) -> list[str]:
    """Offer the codes that fit rows such as '0123 1B 2C'."""
    codes = CODES
    for guess, bulls, cows in map(str.split, rows):
        codes = [code for code in codes if clue_for(code, guess) == (int(bulls[0]), int(cows[0]))]
    return offer(codes)


def ask(next_guess: Callable[[list[str]], Any], groups: list[str]) -> object:
    """Write a guess for each group of codes, and return the first answer that is not one.

    They are written, not returned, so that the host knows which call crashed or had to be stopped.
    """
    answers = sys.stdout
    # The limit on a loop's passes is for one call, not for all of these together.
    reset_limits = vars(builtins)["__loop__"].__self__.reset_limits
    with redirect_stdout(Screen(0)), redirect_stderr(sys.stdout):
        for group in groups:
            reset_limits()
            guess = next_guess(offer(group.split()))
            if not is_code(guess):
                return guess
            answers.write(guess + " ")
    return None


def play(
    score: Callable[..., Any], still_possible: Callable[..., Any], next_guess: Callable[..., Any]
) -> str:
    """Play the learner's three functions against a secret that they type. Say how it ended."""
    while not is_code(secret := _as_digits(input(WORDS["secret"] + " "))):
        print(WORDS["not a code"])
    possible = CODES
    for turn in range(1, MOST_GUESSES + 1):
        if not is_code(guess := _briefly(next_guess, offer(possible))):
            return _complaint("next_guess(possible)", guess)
        if (clue := _briefly(score, secret, guess)) != clue_for(secret, guess):
            return _complaint(f"score({secret!r}, {guess!r})", clue)
        row = f"{turn}. {guess}  {clue[0]}B {clue[1]}C"
        if guess == secret:
            return row + "\n" + WORDS["cracked"].format(turn=turn)
        left = _briefly(still_possible, list(possible), guess, clue)
        possible = [code for code in possible if clue_for(code, guess) == clue]
        if not isinstance(left, list) or sorted(map(repr, left)) != list(map(repr, possible)):
            return _complaint(f"still_possible(codes, {guess!r}, {clue})", left)
        print(row, WORDS["left"].format(count=len(possible)), sep="  ")
    return WORDS["too long"].format(most=MOST_GUESSES)


def _as_digits(typed: str) -> str:
    """Drop spaces and punctuation, and read the digits of any script."""
    return "".join(str(int(each)) if each.isdecimal() else each for each in typed if each.isalnum())


def _briefly(function: Callable[..., Any], *arguments: object) -> Any:
    with redirect_stdout(Screen(MOST_LINES_SHOWN)):
        return function(*arguments)


def _complaint(call: str, value: object) -> str:
    return WORDS["wrong"].format(call=call, value=reprlib.repr(value))
