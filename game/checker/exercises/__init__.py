"""The exercises, easiest first. Each has its code here, and its words in `templates/exercises/`."""

from game.checker.exercises import bulls, goal, guesser, number
from game.checker.exercises.definition import Exercise

__all__ = ["EXERCISES", "Exercise", "exercises_with"]

EXERCISES = {each.name: each for each in (number.EXERCISE, bulls.EXERCISE, goal.EXERCISE, guesser.EXERCISE)}


def exercises_with(field: str) -> list[str]:
    """Return the names of the exercises that have an option in this field."""
    return [name for name, each in EXERCISES.items() if any(option.field == field for option in each.options)]
