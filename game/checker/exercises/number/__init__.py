"""What the number guessing sheet asks for. A program is judged by playing it.

`opening` finds the question that takes a guess, `games` plays one run with a chosen secret, and `player`
learns the program's hints and secrets. `replies` and `questions` read its words. The rest are checks.
"""

from collections.abc import Iterator

from game.checker.criteria import Extension
from game.checker.exercises.definition import Exercise, Option, Stage, comment
from game.checker.exercises.number import check_hints, check_secret, check_win
from game.checker.requirement import valid_python, written_in
from game.i18n import _, lazy


def _starter() -> Iterator[str]:
    yield "import random\n"
    yield comment(_("Stage 1: draw the secret, a whole number from 1 to 100.")) + "\n\n"
    yield comment(_("Stage 1: put the lines below in a while loop."))
    yield 'text = input("{}: ")'.format(_("Enter your guess (1-%(top)s)", top=100))
    yield comment(_("Stage 2: if it is the secret, say so and leave the loop."))
    yield comment(_("Stage 3: if it is not, say too high or too low.")) + "\n"
    yield comment(_("Stage 4: say how many tries it took."))


EXERCISE = Exercise(
    name="number",
    title=lazy("Number guessing"),
    filename="guess_the_number.py",
    requirements=(valid_python, *written_in(check_hints, check_win, check_secret)),
    write_starter=_starter,
    # Check can see the secret only in a game that asks again, so the first stage has both.
    stages=(
        Stage("python", "asks", "no-limit", "random", "range", "hidden"),
        Stage("win"),
        Stage("hints", "direction", "consistent"),
        Stage("tries"),
    ),
    sample_call='"50" == 50',
    options=tuple(Option("allow", each, each.label) for each in Extension),
)
