"""Bulls and Cows, as five functions."""

from game.checker.exercises.bulls import check_dialogue, check_functions
from game.checker.exercises.definition import Exercise, Option, comment, heading, wrap
from game.i18n import _, lazy
from game.rules import Scoring


def _starter(command: str) -> str:
    about = _("Bulls and Cows. A code is a list of one-character strings, such as ['0', '5', '8', '2'].")
    description = _("Return a new secret of numdigits digits. A digit may come twice only if repeat is true.")
    preconditions = _("Preconditions: numdigits is at least 1, and at most 10 unless repeat is true.")
    turn = _("Play one turn. Return 'c' to go on, or the player's 'y' or 'n' once the game has ended.")
    signature = _("Type: %(type)s", type="(int, bool) -> list of str")
    advice = _("Give the other four functions a docstring like this one.")
    score = _("Return the tuple (bulls, cows).")
    check = _("Return True for a legal guess. For any other, print the reason and return False.")
    play = _("Ask for the settings and play games, until the player asks for 0 digits.")
    return f'''\
{heading(about, command)}

import random


def make_secret(numdigits, repeat):
    """{wrap(description, "    ").lstrip()}

    {signature}
{wrap(preconditions, "    ")}
    """
{comment(advice, 4)}


def score(secret, guess):
{comment(score, 4)}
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
    sample_call="score(list('1234'), list('1325'))",
    options=(Option("scoring", Scoring.MASTERMIND, lazy("It counts cows as Mastermind does")),),
)
