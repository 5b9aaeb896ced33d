"""The best guessers in a round of writing, as the screen shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.checker.exercises.guesser.referee import CODES
from game.classroom.results import podium_places
from game.classroom.work import Work
from game.coach import CLASSIC_TOTALS, Strategy

PERFECT = CLASSIC_TOTALS[Strategy.OPTIMAL] / len(CODES)


class Leader(NamedTuple):
    place: int
    name: str
    mean: float


class Leaders(NamedTuple):
    """`tied` counts those in first place, if they are too many to show."""

    podium: list[Leader]
    tied: int
    perfect: float = PERFECT


def leaders(pupils: Sequence[Work]) -> Leaders | None:
    """Rank those who took part by their best totals. Return None until someone has finished a race."""
    took_part = [work for work in pupils if work.draft]
    bests = sorted((best, work.seat.name) for work in took_part if (best := _best_of(work)))
    if not bests:
        return None
    totals = [total for total, _ in bests]
    ranked = [Leader(totals.index(total) + 1, name, total / len(CODES)) for total, name in bests]
    shown = podium_places([each.place for each in ranked] + [None] * (len(took_part) - len(ranked)))
    podium = [each for each in ranked if each.place in shown]
    return Leaders(podium, tied=0 if podium else totals.count(totals[0]))


def _best_of(work: Work) -> int | None:
    """Return the pupil's lowest total. It may come from the draft that End took, and not from a check."""
    totals = (work.draft.best if work.draft else None, work.mark.total if work.mark else None)
    return min(filter(None, totals), default=None)
