"""Bulls and Cows, as five functions."""

from game.checker.exercises.bulls import check_dialogue, check_functions

REQUIREMENTS = (*check_functions.REQUIREMENTS, *check_dialogue.REQUIREMENTS)
