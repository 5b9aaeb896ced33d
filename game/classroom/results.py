"""Grading finished games, and ranking them and the class's guessers."""

import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game import coach
from game.checker.exercises.guesser.referee import CODES
from game.classroom.access import transaction
from game.classroom.models import Progress, Room, Round
from game.classroom.work import Work
from game.coach import CLASSIC_TOTALS, Strategy
from game.i18n import Message, lazy
from game.play import Game, State, referee
from game.storage import StorageError, Store

RANKING_RULE = lazy(
    "Those who solved it are ranked by fewest tries, with each hint counted as a try, and then by skill. "
    "Speed plays no part."
)
PODIUM_SIZE = 5
# A page grades for this long and shows what it has. Its next refresh carries on.
PAGE_TIMEOUT_SECONDS = 2.0


class Standing(NamedTuple):
    """Only a solved game has a place. Equal games share one."""

    place: int | None
    game: Progress


def standings(games: Sequence[Progress]) -> list[Standing]:
    """Games that rank alike stay in the order given."""
    places: dict[tuple[int, int], int] = {}
    ranked = [
        Standing(places.setdefault(_merit(game), position), game)
        for position, game in enumerate(sorted((game for game in games if game.solved), key=_merit), start=1)
    ]
    unsolved = sorted((game for game in games if not game.solved), key=lambda game: not game.took_part)
    return ranked + [Standing(None, game) for game in unsolved]


def _merit(game: Progress) -> tuple[int, int]:
    # Skill is compared as it is shown, so that two rows that read the same share a place.
    return game.tries + game.hints, -(percent(game.skill) or 0)


def percent(skill: float | None) -> int | None:
    return None if skill is None else coach.percent(skill)


def outcome(round: Round, game: Progress) -> Message:
    if game.state is State.PLAYING and not round.ended:
        return lazy("Playing") if game.took_part else lazy("Not started")
    if not game.took_part:
        return lazy("Did not play")
    return {State.WON: lazy("Solved"), State.GAVE_UP: lazy("Gave up")}.get(game.state, lazy("Not solved"))


def tries_of_winners(games: Sequence[Progress]) -> Counter[int]:
    return Counter(game.tries for game in games if game.solved)


class Honours(NamedTuple):
    """The games that the screen celebrates. `tied` counts the winners, if they are too many to show."""

    podium: list[Standing]
    tied: int
    best_reasoning: list[Progress]
    luckiest: list[Progress]


def podium_places(places: Sequence[int | None]) -> set[int]:
    """Given everyone's place, return those shown: the winners' or the top half's, with no tie split."""
    sizes = Counter(places)
    most = min(PODIUM_SIZE, max(sizes[1], len(places) // 2))
    return {place for place, size in sizes.items() if place and place + size - 1 <= most}


def honours(games: Sequence[Progress]) -> Honours:
    """Return the podium and the awards. Whoever came last gets no award."""
    ranked = standings([game for game in games if game.took_part])
    places = [place for place, _ in ranked]
    shown = podium_places(places)
    podium = [each for each in ranked if each.place in shown]
    others = [game for place, game in ranked if place == 1 or place not in (None, ranked[-1].place)]
    # One guess is all luck, and a hint is the coach's reasoning.
    reasoned = [game for game in others if game.skill and game.tries > 1 and not game.hints]
    lucky = [game for game in others if game.lucky_bits]
    return Honours(
        podium,
        tied=0 if podium else places.count(1),
        best_reasoning=_all_the_best(reasoned, lambda game: (percent(game.skill) or 0, game.tries)),
        luckiest=_all_the_best(lucky, lambda game: (round(game.lucky_bits or 0, 6),)),
    )


def _all_the_best(games: list[Progress], merit: Callable[[Progress], tuple[float, ...]]) -> list[Progress]:
    best = max(map(merit, games), default=None)
    return [game for game in games if merit(game) == best]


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


def graded(
    store: Store, room: Room, round: Round, games: Sequence[Progress], timeout: float = math.inf
) -> list[Progress]:
    """Add skill and luck to the games that are over, and then their places. All of it is kept."""
    deadline = time.monotonic() + timeout
    after = list(games)
    for index, progress in enumerate(games):
        if awaits_grading(round, progress):
            with transaction(store) as records:
                game = records.games.of_seat(round, progress.seat_id)
            if game:  # Unless its player has just been removed.
                after[index] = _with_grades(progress, game)
            if time.monotonic() >= deadline:
                break
    final = round.ended and not any(awaits_grading(round, game) for game in after)
    if final:
        places = {game.game_id: place for place, game in standings(after)}
        after = [replace(game, place=places[game.game_id]) for game in after]
    if changed := [new for new, old in zip(after, games, strict=True) if new != old]:
        # Results can still be read from a database that is too full to keep the grades.
        with suppress(StorageError), transaction(store, writing=True) as records:
            records.rooms.lock(room.code)
            records.games.save_grades(changed)
            if final:
                records.rooms.tell_pupils(room)
    return after


def awaits_grading(round: Round, game: Progress) -> bool:
    return game.tries > 0 and not game.graded and (round.ended or game.state is not State.PLAYING)


def _with_grades(progress: Progress, game: Game) -> Progress:
    if referee.skill(game) is None:
        return replace(progress, graded=True)
    review = referee.review(game)
    progress = replace(
        progress, graded=True, skill=review.skill, luck=sum(step.luck for step in review.steps)
    )
    if step := review.luckiest:
        return replace(progress, lucky_turn=step.row.turn, lucky_bits=step.luck)
    return progress
