"""The goal puzzle."""

from collections.abc import Iterator

from game.checker.exercises.definition import Exercise, Stage, comment, stub
from game.checker.exercises.goal import check_chains
from game.checker.requirement import loads, main_guard, valid_python, written_in
from game.i18n import _, lazy


def _starter() -> Iterator[str]:
    yield comment(
        _("The goal puzzle: g('al') returns 'gal', g()('al') returns 'goal', and each () adds an o.")
    )
    no_ending = _("Given nothing, return something that can be called again.")
    yield stub("g(ending=None)", _("Given a string, return the finished word."), no_ending)
    yield '\n\nif __name__ == "__main__":\n    print(g("al"))'
    yield comment(_("When that works, try g()('al') and g()()('al')."), 4)


EXERCISE = Exercise(
    name="goal",
    title=lazy("The goal puzzle"),
    filename="goal_puzzle.py",
    requirements=(valid_python, loads, *written_in(check_chains), main_guard),
    write_starter=_starter,
    stages=(
        Stage("python", "loads", "defined", "basic"),
        Stage("any-length"),
        Stage("twice", "abandoned", "saved"),
    ),
    sample_call="g()('al')",
)
