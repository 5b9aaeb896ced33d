"""The three exercises: what each requires, and its starter file."""

from collections.abc import Callable
from typing import NamedTuple

from game.checker import starters
from game.checker.exercises import bulls, goal, number
from game.checker.requirement import Requirement
from game.i18n import Message, lazy


class Exercise(NamedTuple):
    name: str
    title: Message
    filename: str
    requirements: tuple[Requirement, ...]
    write_starter: Callable[[str], str]

    @property
    def on_sheet(self) -> list[Requirement]:
        return [requirement for requirement in self.requirements if not requirement.extra]

    @property
    def command(self) -> str:
        """The command that checks the starter, typed in the folder that holds run.py."""
        return f"python3 run.py check {self.name} {self.filename}"

    @property
    def starter(self) -> str:
        return self.write_starter(self.command)


# No starter is called game.py, number.py or the like, which would hide a module of that name.
EXERCISES = {
    exercise.name: exercise
    for exercise in (
        Exercise(
            "number", lazy("Number guessing"), "guess_the_number.py", number.REQUIREMENTS, starters.number
        ),
        Exercise("bulls", lazy("Bulls and Cows"), "bulls_and_cows.py", bulls.REQUIREMENTS, starters.bulls),
        Exercise("goal", lazy("The goal puzzle"), "goal_puzzle.py", goal.REQUIREMENTS, starters.goal),
    )
}
