"""A player's statistics, as counters of a fixed size."""

import struct
from dataclasses import astuple, dataclass, replace
from datetime import date
from enum import StrEnum
from operator import add
from typing import Any

from game.play import Game, Mode, Origin, State, saves

VERSION = 1
MOST_TRIES = 12
"""Longer wins are counted with these."""

# A record holds the tallies in this order, so add new ones at the end only.
NAMES = ("bulls", "number", "daily")
_TALLY = struct.Struct(f">8I{MOST_TRIES}I")


@dataclass(frozen=True)
class Tally:
    """Games with help are counted in `played_apart` and `won_apart`, and leave the streak as it was."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    tries_in_wins: int = 0
    played_apart: int = 0
    won_apart: int = 0
    last_daily: int = 0
    wins_by_tries: tuple[int, ...] = (0,) * MOST_TRIES

    @property
    def histogram(self) -> dict[int, int]:
        return {tries: wins for tries, wins in enumerate(self.wins_by_tries, start=1) if wins}

    @property
    def mean_tries(self) -> float | None:
        return self.tries_in_wins / self.won if self.won else None

    def has_counted(self, puzzle: Game) -> bool:
        """It may have been played on the phone that these statistics came from."""
        return puzzle.id <= self.last_daily

    def streak_on(self, day: date, days_lost: int = 0) -> int:
        """A daily streak lapses once a whole day has been missed, unless that day was lost to travel."""
        return 0 if self.last_daily and day.toordinal() > self.last_daily + 1 + days_lost else self.streak


class Counting(StrEnum):
    """How a game is counted: in full, apart from the rest, or not at all."""

    FULL = "full"
    APART = "apart"
    NONE = "none"


Stats = dict[str, Tally]


def no_stats() -> Stats:
    return dict.fromkeys(NAMES, Tally())


def is_counted(game: Game) -> bool:
    """Only games with the default settings can be compared."""
    return game.rules.canonical() == type(game.rules)() and game.mode is Mode.NORMAL


def counting(game: Game, secret_shown: bool = False) -> Counting:
    if not is_counted(game):
        return Counting.NONE
    helped = secret_shown or game.hints > 0 or game.origin in (Origin.CHOSEN, Origin.CHALLENGE)
    return Counting.APART if helped else Counting.FULL


def tally_name(game: Game) -> str:
    return "daily" if game.origin is Origin.DAILY else game.rules.kind


def after_move(
    stats: Stats, before: Game, after: Game, secret_shown: bool = False, days_lost: int = 0
) -> Stats:
    """Count the game if this move ended it."""
    if before.over or not after.over or not is_counted(after):
        return stats
    tally = stats[tally_name(after)]
    if after.origin is Origin.DAILY:
        if tally.has_counted(after):
            return stats
        tally = replace(
            tally, streak=tally.streak_on(date.fromordinal(after.id), days_lost), last_daily=after.id
        )
    count = _count if counting(after, secret_shown) is Counting.FULL else _count_apart
    return {**stats, tally_name(after): count(tally, after)}


def with_later_puzzles(arriving: Stats, here: Stats, latest: Game | None) -> Stats:
    """Return statistics from another browser, with the daily puzzles played here since their last one.

    The streak runs on through all of them. They are all counted if they are one run of wins, and all that
    was played here. Otherwise only the `latest` can be told from earlier ones.
    """
    theirs, ours = arriving["daily"], here["daily"]
    days = ours.last_daily - theirs.last_daily
    if days <= 0:
        return arriving
    if (ours.played, ours.streak) == (theirs.played + days, theirs.streak + days):  # Moved here before.
        return {**arriving, "daily": ours}
    tally = theirs
    if ours.played == ours.streak <= days - ours.played_apart:
        tally = _add_games(theirs, ours)
    elif latest:
        tally = after_move(arriving, replace(latest, guesses=(), gave_up=False), latest)["daily"]
    streak = max(ours.streak, tally.streak_on(date.fromordinal(ours.last_daily)))
    if ours.streak == days:  # It began here on the day after their last.
        streak = theirs.streak + days
    best = max(tally.best_streak, streak)
    return {**arriving, "daily": replace(tally, streak=streak, best_streak=best, last_daily=ours.last_daily)}


def _add_games(tally: Tally, more: Tally) -> Tally:
    names = ("played", "won", "tries_in_wins", "played_apart", "won_apart")
    totals = {name: getattr(tally, name) + getattr(more, name) for name in names}
    return replace(tally, wins_by_tries=tuple(map(add, tally.wins_by_tries, more.wins_by_tries)), **totals)


def _count_apart(tally: Tally, game: Game) -> Tally:
    won = game.state is State.WON
    return replace(tally, played_apart=tally.played_apart + 1, won_apart=tally.won_apart + won)


def _count(tally: Tally, game: Game) -> Tally:
    if game.state is not State.WON:
        return replace(tally, played=tally.played + 1, streak=0)
    wins_by_tries = list(tally.wins_by_tries)
    wins_by_tries[min(game.tries, MOST_TRIES) - 1] += 1
    return replace(
        tally,
        played=tally.played + 1,
        won=tally.won + 1,
        streak=tally.streak + 1,
        best_streak=max(tally.best_streak, tally.streak + 1),
        tries_in_wins=tally.tries_in_wins + game.tries,
        wins_by_tries=tuple(wins_by_tries),
    )


def pack_stats(stats: Stats) -> bytes:
    tallies = (astuple(stats[name]) for name in NAMES)
    return bytes([VERSION]) + b"".join(_TALLY.pack(*totals, *by_tries) for *totals, by_tries in tallies)


def unpack_stats(record: bytes) -> Stats:
    with saves.reading():
        saves.require_version(record[0], VERSION)
        tallies = list(map(_as_tally, _TALLY.iter_unpack(record[1:])))
        # An older record has fewer tallies. One with more is from a later release.
        return no_stats() | dict(zip(NAMES[: len(tallies)], tallies, strict=True))


def _as_tally(counters: tuple[int, ...]) -> Tally:
    totals: tuple[Any, ...] = (*counters[:-MOST_TRIES], counters[-MOST_TRIES:])
    return Tally(*totals)
