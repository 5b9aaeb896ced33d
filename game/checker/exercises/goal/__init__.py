"""The goal puzzle."""

from game.checker.exercises.definition import Exercise, Stage, comment
from game.checker.exercises.goal import check_chains
from game.i18n import _, lazy


def _starter() -> str:
    about = _("The goal puzzle: g('al') returns 'gal', g()('al') returns 'goal', and each () adds an o.")
    ending = _("Given a string, return the finished word.")
    no_ending = _("Given nothing, return something that can be called again.")
    next_step = _("When that works, try g()('al') and g()()('al').")
    return f"""\
{comment(about)}


def g(ending=None):
{comment(ending, 4)}
{comment(no_ending, 4)}
    pass


if __name__ == "__main__":
    print(g("al"))
{comment(next_step, 4)}
"""


EXERCISE = Exercise(
    name="goal",
    title=lazy("The goal puzzle"),
    filename="goal_puzzle.py",
    requirements=check_chains.REQUIREMENTS,
    write_starter=_starter,
    stages=(
        Stage("python", "loads", "defined", "basic"),
        Stage("any-length"),
        Stage("twice", "abandoned", "saved"),
    ),
    sample_call="g()('al')",
)
