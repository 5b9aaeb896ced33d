"""The path through the exercises, and how far one browser has come along it."""

from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from game.checker.exercises import EXERCISES, Exercise
from game.lab.drafts import Owner
from game.storage import StorageError, Store


class Progress(NamedTuple):
    """The best that a browser has reached in an exercise, so trying an extension never takes a pass away."""

    exercise: Exercise
    begun: bool = False
    stages_met: int = 0
    passed: bool = False


def following(name: str) -> Exercise | None:
    return next((EXERCISES[later] for earlier, later in pairwise(EXERCISES) if earlier == name), None)


def path_of(store: Store, browser: str) -> list[Progress]:
    """Return the browser's progress in each exercise. Learn opens even if the database does not."""
    path = {name: Progress(exercise) for name, exercise in EXERCISES.items()}
    if not store.is_unused():
        from game.lab.queries import Drafts  # SQLAlchemy is slow to import, and solo play needs none.

        with suppress(StorageError), store.transaction() as connection:
            drafts, owner = Drafts(connection), Owner(browser=browser)
            for name, exercise in EXERCISES.items():
                if drafts.find(owner, name):
                    marks = [each.mark for each in drafts.versions(owner, name) if each.mark]
                    most = max(map(exercise.stages_met, marks), default=0)
                    path[name] = Progress(exercise, True, most, any(mark.passed for mark in marks))
    return list(path.values())
