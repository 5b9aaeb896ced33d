"""Bulls and Cows, as five functions."""

from game.checker.exercises.bulls import check_dialogue, check_functions
from game.checker.exercises.definition import Exercise, Option, Stage, comment, wrap
from game.i18n import _, lazy
from game.rules import Scoring


def _starter() -> str:
    about = _("Bulls and Cows. A code is a list of one-character strings, such as ['0', '5', '8', '2'].")
    score = _("Return the tuple (bulls, cows).")
    signature = _("Type: %(type)s", type="(list of str, list of str) -> (int, int)")
    preconditions = _("Preconditions: the two codes have the same length.")
    first = _("Stage 1: count the bulls and the cows.")
    draw = _(
        "Stage 2: return a new secret of numdigits digits. A digit may come twice only if repeat is True."
    )
    check = _("Stage 3: return True for a legal guess. For any other, print the reason and return False.")
    turn = _("Stages 4 and 5: play one turn. Return 'c' to go on, or the player's 'y' or 'n' at the end.")
    play = _("Stage 6: ask for the settings and play games, until the player asks for 0 digits.")
    return f'''\
{comment(about)}

import random


def score(secret, guess):
    """{score}

{wrap(signature, "    ")}
{wrap(preconditions, "    ")}
    """
{comment(first, 4)}
    pass


def make_secret(numdigits, repeat):
{comment(draw, 4)}
    pass


def check_guess(numdigits, repeat, guess):
{comment(check, 4)}
    pass


def make_guess(numdigits, repeats, secret):
{comment(turn, 4)}
    pass


def bulls_and_cows():
{comment(play, 4)}
    pass


if __name__ == "__main__":
    bulls_and_cows()
'''


EXERCISE = Exercise(
    name="bulls",
    title=lazy("Bulls and Cows"),
    filename="bulls_and_cows.py",
    requirements=(*check_functions.REQUIREMENTS, *check_dialogue.REQUIREMENTS),
    write_starter=_starter,
    stages=(
        Stage("python", "loads", "functions", "score"),
        Stage("secret", "leading-zero"),
        Stage("legal-guess", "wrong-length", "not-digits", "repeated"),
        Stage("turn"),
        Stage("win", "give-up"),
        Stage("dialogue"),
        Stage("docstrings"),
    ),
    sample_call="score(list('12'), list('13'))",
    options=(Option("scoring", Scoring.MASTERMIND, lazy("It counts cows as Mastermind does")),),
)
