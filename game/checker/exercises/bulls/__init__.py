"""Bulls and Cows, as five functions."""

from collections.abc import Iterator

from game.checker.exercises.bulls import check_dialogue, check_functions
from game.checker.exercises.definition import Exercise, Option, Stage, comment, stub, wrap
from game.checker.requirement import loads, main_guard, valid_python, written_in
from game.i18n import _, lazy
from game.rules import Scoring


def _starter() -> Iterator[str]:
    yield comment(
        _("Bulls and Cows. A code is a list of one-character strings, such as ['0', '5', '8', '2'].")
    )
    yield "\nimport random"
    docstring = '    """{}\n\n{}\n{}\n    """\n'.format(
        _("Return the tuple (bulls, cows)."),
        wrap(_("Type: %(type)s", type="(list of str, list of str) -> (int, int)"), "    "),
        wrap(_("Preconditions: the two codes have the same length."), "    "),
    )
    yield stub("score(secret, guess)", _("Stage 1: count the bulls and the cows."), docstring=docstring)
    task = _(
        "Stage 2: return a new secret of numdigits digits. A digit may come twice only if repeat is True."
    )
    yield stub("make_secret(numdigits, repeat)", task)
    task = _("Stage 3: return True for a legal guess. For any other, print the reason and return False.")
    yield stub("check_guess(numdigits, repeat, guess)", task)
    task = _("Stages 4 and 5: play one turn. Return 'c' to go on, or the player's 'y' or 'n' at the end.")
    yield stub("make_guess(numdigits, repeats, secret)", task)
    task = _("Stage 6: ask for the settings and play games, until the player asks for 0 digits.")
    yield stub("bulls_and_cows()", task)
    yield '\n\nif __name__ == "__main__":\n    bulls_and_cows()'


EXERCISE = Exercise(
    name="bulls",
    title=lazy("Bulls and Cows"),
    filename="bulls_and_cows.py",
    requirements=(valid_python, loads, *written_in(check_functions, check_dialogue), main_guard),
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
