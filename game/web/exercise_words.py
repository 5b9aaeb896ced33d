"""Reads an exercise's words from its template in `templates/exercises/`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from flask import current_app

from game import i18n
from game.checker.exercises import Exercise


class StageWords(NamedTuple):
    title: str
    text: str
    hints: tuple[str, ...]


def words_for(exercise: Exercise) -> Any:
    """Return the macros that hold an exercise's words."""
    return current_app.jinja_env.get_template(f"exercises/{exercise.name}.html").module


def stage_words(exercise: Exercise) -> list[StageWords]:
    return _collect(words_for(exercise).stages, i18n.language.get())


@lru_cache  # Colouring the examples again would slow every page of the lab.
def _collect(stages_macro: Callable[..., str], language: str) -> list[StageWords]:
    """Run the macro with a `stage` and a `hint` that keep their blocks instead of drawing them."""
    stages: list[StageWords] = []
    hints: list[str] = []

    def hint(caller: Callable[[], str]) -> str:
        hints.append(caller())
        return ""

    def stage(title: str, caller: Callable[[], str]) -> str:
        hints.clear()
        text = caller()
        stages.append(StageWords(title, text, tuple(hints)))
        return ""

    stages_macro(stage, hint)
    return stages
