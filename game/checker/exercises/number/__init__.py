"""What the number guessing sheet asks for. A program is judged by playing it.

`opening` finds the question that takes a guess, `games` plays one run with a chosen secret, and `player`
learns the program's hints and secrets. `replies` and `questions` read its words. The rest are checks.
"""

from game.checker.criteria import Extension
from game.checker.exercises.definition import Exercise, Option, comment, heading
from game.checker.exercises.number import check_hints, check_secret, check_win
from game.checker.requirement import valid_python
from game.i18n import _, lazy


def _starter(command: str) -> str:
    about = _("Number guessing.")
    draw = _("1. Draw the secret, a whole number from 1 to 100.")
    count = _("2. Start counting the tries.")
    loop = _("3. Put the next lines in a loop that goes on until the guess is right.")
    compare = _("Make a number of the text, count the try, and print a hint.")
    finish = _("4. Say what the number was, and how many tries it took.")
    return f"""\
{heading(about, command)}

import random

{comment(draw)}

{comment(count)}

{comment(loop)}
text = input("Enter your guess (1-100): ")
{comment(compare)}

{comment(finish)}
"""


EXERCISE = Exercise(
    name="number",
    title=lazy("Number guessing"),
    filename="guess_the_number.py",
    requirements=(
        valid_python,
        *check_hints.REQUIREMENTS,
        *check_win.REQUIREMENTS,
        *check_secret.REQUIREMENTS,
    ),
    write_starter=_starter,
    sample_call='"50" == 50',
    options=tuple(Option("allow", each, each.label) for each in Extension),
)
