"""The goal puzzle."""

from game.checker.exercises.goal import check_chains

REQUIREMENTS = check_chains.REQUIREMENTS
