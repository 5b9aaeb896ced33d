"""Challenges: a game sealed into a link, with the result to beat."""

import ipaddress
import struct
from base64 import urlsafe_b64decode
from enum import StrEnum
from typing import NamedTuple

from game.play import Game, Origin, State, links, number, saves

LINK_VERSION = 3
SOURCE_VERSION = 2
RECENT_VERSION = 1
MOST_REMEMBERED = 20
MARK_SIZE = 4

# A record holds positions in this list, so its order is fixed.
_STATES = (State.PLAYING, State.WON, State.LOST, State.GAVE_UP)
_RESULT = struct.Struct(">BH?I")
_SOURCE = struct.Struct(f">{_RESULT.size}s{MARK_SIZE}s{_RESULT.size}s?")
_OLD_SOURCE = struct.Struct(">BI?Q")  # Only the sender's result.
# Every field has one width, so all links are equally long. The id makes two links to one secret differ.
_LAYOUTS = {
    version: struct.Struct(f">I{saves.RULES_SIZES[rules]}sB5s{source.size}s")
    for version, rules, source in ((1, 1, _OLD_SOURCE), (2, 2, _OLD_SOURCE), (3, 2, _SOURCE))
}


class Outcome(NamedTuple):
    """How a game went. One that the sender never played is still `PLAYING`."""

    state: State = State.PLAYING
    tries: int = 0
    hinted: bool = False
    points: int = 0

    @classmethod
    def of(cls, game: Game) -> "Outcome":
        return cls(game.state, game.tries, game.hints > 0, number.points(game) if game.rules.points else 0)


class Source(NamedTuple):
    """Where a challenge came from. It is `passed_on` if its sender was challenged to it too.

    `author` marks the browser that first sent it, which knows the secret.
    """

    to_beat: Outcome = Outcome()
    author: bytes = bytes(MARK_SIZE)
    authors_result: Outcome = Outcome()
    passed_on: bool = False


class Challenge(NamedTuple):
    game: Game
    source: Source

    def came_back_to(self, mark: bytes) -> bool:
        return self.source.passed_on and self.source.author == mark


class Audience(StrEnum):
    """Who can open an address."""

    THIS_COMPUTER = "computer"
    THIS_NETWORK = "network"
    ANYONE = "anyone"


def seal(key: bytes, game: Game, mark: bytes, came_from: Source) -> str:
    """Return the token that offers this game's secret and settings, with its result so far.

    `mark` is the sender's. If the game was a challenge, the author that it `came_from` is kept instead.
    """
    result = Outcome.of(game)
    source = Source(result, mark, result)
    if game.origin is Origin.CHALLENGE:
        source = came_from._replace(to_beat=result, passed_on=True)
    record = _LAYOUTS[LINK_VERSION].pack(
        game.id,
        saves.pack_rules(game.rules),
        saves.MODES.index(game.mode),
        int(game.secret).to_bytes(5),
        _pack_source(source),
    )
    return links.seal(key, LINK_VERSION, record)


def unseal(key: bytes, token: str) -> Challenge:
    """Return a fresh game and its source. Raises UnreadableSave for any token but a whole one."""
    version, record = links.unseal(key, token)
    with saves.reading():
        game_id, settings, mode, secret, packed_source = _LAYOUTS[version].unpack(record)
        rules, source = saves.unpack_rules(settings), _unpack_source(packed_source)
        # The first link gives the id, so opening it or one passed on from it finds the game that it began.
        if not source.passed_on:
            game_id = int.from_bytes(urlsafe_b64decode(token)[1:5])
        game = Game(game_id, rules, rules.unpack_guess(secret), saves.MODES[mode], Origin.CHALLENGE)
        return Challenge(game, source)


def compare(yours: Outcome, theirs: Outcome) -> int:
    """1 if yours is the better, -1 if theirs is, else 0. A win comes first, then points, then tries."""

    def cost(result: Outcome) -> tuple[int, ...]:
        return (0, result.points, result.tries) if result.state is State.WON else (1,)

    return (cost(yours) < cost(theirs)) - (cost(yours) > cost(theirs))


def audience(hostname: str) -> Audience:
    try:
        address = ipaddress.ip_address(hostname)
    except ValueError:
        if hostname.rpartition(".")[2] == "localhost":
            return Audience.THIS_COMPUTER
        local = "." not in hostname or hostname.endswith((".local", ".lan", ".internal", ".home.arpa"))
        return Audience.THIS_NETWORK if local else Audience.ANYONE
    if address.is_loopback or address.is_unspecified:
        return Audience.THIS_COMPUTER
    return Audience.ANYONE if address.is_global else Audience.THIS_NETWORK


def pack_source(source: Source) -> bytes:
    return bytes([SOURCE_VERSION]) + _pack_source(source)


def unpack_source(record: bytes) -> Source:
    with saves.reading():
        saves.require_version(record[0], 1, SOURCE_VERSION)
        return _unpack_source(record[1:])


def remember(recent: tuple[int, ...], game: Game) -> tuple[int, ...]:
    """Add a challenge that has been begun to the ids of the latest ones."""
    begun = game.origin is Origin.CHALLENGE and (game.tries or game.hints or game.over)
    return (*recent, game.id)[-MOST_REMEMBERED:] if begun and game.id not in recent else recent


def pack_recent(recent: tuple[int, ...]) -> bytes:
    return struct.pack(f">B{len(recent)}I", RECENT_VERSION, *recent)


def unpack_recent(record: bytes) -> tuple[int, ...]:
    with saves.reading():
        saves.require_version(record[0], RECENT_VERSION)
        return tuple(id for (id,) in struct.iter_unpack(">I", record[1:]))


def _pack_source(source: Source) -> bytes:
    results = _pack_result(source.to_beat), _pack_result(source.authors_result)
    return _SOURCE.pack(results[0], source.author, results[1], source.passed_on)


def _unpack_source(record: bytes) -> Source:
    if len(record) == _OLD_SOURCE.size:
        return Source(_unpack_result(record, _OLD_SOURCE))
    to_beat, author, authors_result, passed_on = _SOURCE.unpack(record)
    return Source(_unpack_result(to_beat), author, _unpack_result(authors_result), passed_on)


def _pack_result(result: Outcome) -> bytes:
    tries, points = min(result.tries, 0xFFFF), min(result.points, 0xFFFF_FFFF)
    return _RESULT.pack(_STATES.index(result.state), tries, result.hinted, points)


def _unpack_result(record: bytes, layout: struct.Struct = _RESULT) -> Outcome:
    state, *totals = layout.unpack(record)
    return Outcome(_STATES[state], *totals)
