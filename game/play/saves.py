"""A game as a compact, versioned record, and back.

A record's length depends only on what the player already knows (the settings and the number of
guesses), so the size of a cookie says nothing about the secret or the points.
"""

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from game.play import Folded, Game, Origin, number
from game.rules import GAMES, BullsRules, Mode, NumberRules, Rules

VERSION = 2
KEEP_FIRST = 100
KEEP_LAST = 20

# The bytes that a game's settings take, in each version. Those that a game does not use are 0.
RULES_SIZES = {1: 7, 2: 13}

# A record holds positions in these lists, so add new entries at the end only.
MODES = (Mode.NORMAL, Mode.HARD, Mode.ADVERSARY)
_ORIGINS = (Origin.DRAWN, Origin.CHOSEN, Origin.DAILY, Origin.CHALLENGE)

_BY_TAG = {rules.tag: rules for rules in GAMES.values()}
# id, mode, origin, hints, hints this turn, gave up, and the five folded totals
_GAME = struct.Struct(">IBBIBBBIQII")


class UnreadableSave(ValueError):
    """The bytes are no record that this release knows."""


@contextmanager
def reading(*other_errors: type[Exception]) -> Iterator[None]:
    """Turn whatever goes wrong in reading a record into UnreadableSave."""
    errors: tuple[type[Exception], ...] = (struct.error, LookupError, TypeError, ValueError, *other_errors)
    try:
        yield
    except errors as error:
        raise UnreadableSave(str(error)) from error


def require_version(found: int, *known: int) -> None:
    if found not in known:
        raise UnreadableSave(f"Unknown version {found}")


def pack_rules(rules: Rules) -> bytes:
    return (rules.tag + rules.pack()).ljust(RULES_SIZES[VERSION], b"\0")


@lru_cache(maxsize=256)
def unpack_rules(record: bytes) -> Rules:
    """Read settings of any version. One that this release does not know is refused, never dropped."""
    with reading():
        if len(record) == RULES_SIZES[1]:
            record = _upgrade_rules(record)
        rules = _BY_TAG[record[:1]].unpack(record[1:])
    if pack_rules(rules) != record:
        raise UnreadableSave("Unknown settings")
    return rules


def _upgrade_rules(record: bytes) -> bytes:
    if record.startswith(BullsRules.tag) and any(record[5:]):
        raise UnreadableSave("Version 1 has no such settings")
    return record.ljust(RULES_SIZES[VERSION], b"\0")


def start_record(rules: Rules) -> bytes:
    """Return the version and the settings, which start the record of any kind of game."""
    return bytes([VERSION]) + pack_rules(rules)


def split_record(record: bytes) -> tuple[Rules, bytes]:
    """Return the settings that a record starts with, and the rest of it."""
    end = 1 + RULES_SIZES[record[0]]
    return unpack_rules(record[1:end]), record[end:]


def pack_guesses(rules: Rules, guesses: Iterable[str]) -> bytes:
    return b"".join(map(rules.pack_guess, guesses))


def unpack_guesses(rules: Rules, record: bytes) -> list[str]:
    return [rules.unpack_guess(packed) for (packed,) in struct.iter_unpack(f"{rules.guess_size}s", record)]


def fold(game: Game) -> Game:
    """Keep the first and the last guesses, and turn those between into totals."""
    surplus = len(game.guesses) - KEEP_FIRST - KEEP_LAST
    if surplus <= 0:
        return game
    folded = Folded(after=KEEP_FIRST, tries=game.folded.tries + surplus)
    if isinstance(game.rules, NumberRules):
        up_to_the_last = replace(game, guesses=game.guesses[:-KEEP_LAST])
        between = replace(game, guesses=game.guesses[KEEP_FIRST:-KEEP_LAST])
        low, high = number.bounds(up_to_the_last)
        folded = folded._replace(points=number.points(between), low=low, high=high)
    return replace(game, guesses=game.guesses[:KEEP_FIRST] + game.guesses[-KEEP_LAST:], folded=folded)


def pack_game(game: Game) -> bytes:
    game = fold(game)
    mode, origin = MODES.index(game.mode), _ORIGINS.index(game.origin)
    state = _GAME.pack(game.id, mode, origin, game.hints, game.hints_this_turn, game.gave_up, *game.folded)
    return start_record(game.rules) + state + pack_guesses(game.rules, (game.secret, *game.guesses))


def unpack_game(record: bytes) -> Game:
    with reading():
        rules, body = split_record(record)
        id, mode, origin, hints, hints_this_turn, gave_up, *folded = _GAME.unpack_from(body)
        secret, *guesses = unpack_guesses(rules, body[_GAME.size :])
        return Game(
            id,
            rules,
            secret,
            mode=MODES[mode],
            origin=_ORIGINS[origin],
            guesses=tuple(guesses),
            hints=hints,
            hints_this_turn=hints_this_turn,
            gave_up=(False, True)[gave_up],
            folded=Folded(*folded),
        )
