"""The tables as they are today. A change here needs a migration, and a test compares the two."""

from collections.abc import Sequence
from dataclasses import fields
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from game import saves
from game.classroom.model import Naming, Phase, Style
from game.play import Mode, State
from game.rules import Rules

metadata = sa.MetaData()


class PackedRules(sa.TypeDecorator[Rules]):
    impl = sa.LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Rules | None, dialect: sa.Dialect) -> bytes | None:
        return saves.pack_rules(value) if value else None

    def process_result_value(self, value: bytes | None, dialect: sa.Dialect) -> Rules | None:
        return saves.unpack_rules(value) if value else None


def _word(kind: type[StrEnum]) -> sa.Enum:
    return sa.Enum(kind, native_enum=False, length=16, values_callable=lambda words: list(map(str, words)))


def _required(name: str, kind: Any, default: object = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, default=default)


def _part_of(table: str, name: str, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def _numbered(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    """Forms name rows by id, so the id of a deleted row is never given to another."""
    id = sa.Column("id", sa.Integer, primary_key=True)
    return sa.Table(name, metadata, id, *parts, sqlite_autoincrement=True)


rooms = _numbered(
    "rooms",
    _required("code", sa.Text),
    _required("title", sa.Text),
    _required("host_key", sa.Text),
    _required("naming", _word(Naming)),
    _required("locked", sa.Boolean, False),
    _required("hints", sa.Boolean, True),
    sa.Column("address", sa.Text),
    _required("created", sa.Double),
    _required("changes", sa.BigInteger, 0),
    _required("host_changes", sa.BigInteger, 0),
    sa.Index("rooms_by_code", "code", unique=True),
)
hosts = sa.Table(
    "hosts",
    metadata,
    _part_of("rooms", "room_id", primary_key=True),
    sa.Column("browser", sa.Text, primary_key=True),
    sa.Index("hosts_by_browser", "browser"),
)
rounds = _numbered(
    "rounds",
    _part_of("rooms", "room_id", nullable=False),
    _required("number", sa.Integer),
    _required("style", _word(Style)),
    _required("rules", PackedRules),
    _required("mode", _word(Mode)),
    sa.Column("secret", sa.Text),
    _required("phase", _word(Phase), Phase.WAITING),
    _required("elapsed", sa.Double, 0),
    sa.Column("running_since", sa.Double),
    _required("splits_turn", sa.Integer, 0),
    sa.Index("rounds_by_number", "room_id", "number", unique=True),
)
seats = _numbered(
    "seats",
    _part_of("rooms", "room_id", nullable=False),
    _required("name", sa.Text),
    _required("name_key", sa.Text),
    _required("personal_code", sa.Text),
    sa.Column("browser", sa.Text),
    sa.Index("seats_by_name", "room_id", "name_key", unique=True),
    sa.Index("seats_by_browser", "browser", "room_id", unique=True),
    sa.Index("seats_by_personal_code", "personal_code", unique=True),
)
# The guesses are in `moves`. Their totals are here too, so that watching a class reads one row a pupil.
games = _numbered(
    "games",
    _part_of("rounds", "round_id", nullable=False),
    _part_of("seats", "seat_id"),
    _required("secret", sa.Text),
    _required("state", _word(State), State.PLAYING),
    _required("tries", sa.Integer, 0),
    _required("hints", sa.Integer, 0),
    _required("hints_this_turn", sa.Integer, 0),
    _required("ignored", sa.Integer, 0),
    _required("began", sa.Double),
    _required("last_move", sa.Double),
    _required("graded", sa.Boolean, False),
    sa.Column("skill", sa.Double),
    sa.Column("luck", sa.Double),
    sa.Index("games_by_round", "round_id", "seat_id", unique=True),
    sa.Index("games_by_seat", "seat_id"),
)
moves = sa.Table(
    "moves",
    metadata,
    _part_of("games", "game_id", primary_key=True),
    sa.Column("turn", sa.Integer, primary_key=True),
    _required("guess", sa.Text),
)
proposals = _numbered(
    "proposals",
    _part_of("games", "game_id", nullable=False),
    _required("turn", sa.Integer),
    _part_of("seats", "seat_id"),
    _required("guess", sa.Text),
    sa.Index("proposals_by_turn", "game_id", "turn", "seat_id", unique=True),
    sa.Index("proposals_by_seat", "seat_id"),
)
attempts = sa.Table(
    "attempts",
    metadata,
    _required("kind", sa.Text),
    _required("who", sa.Text),
    _required("expires", sa.Double),
    sa.Index("attempts_by_who", "kind", "who"),
    sa.Index("attempts_by_expiry", "expires"),
)


def columns_for(value_type: Any, table: sa.Table) -> Sequence[sa.Column[Any]]:
    """The table's columns that a dataclass has fields for, in the order of those fields."""
    return [table.c[field.name] for field in fields(value_type) if field.name in table.c]
