"""The classroom's tables. A change here or to a model's fields needs a migration, as a test checks."""

import sqlalchemy as sa

from game.classroom.models import Departure, Progress, Room, Round, Seat
from game.lab.tables import CRITERIA
from game.play import saves
from game.storage.schema import PackedBytes, columns_from, metadata, numbered, part_of, required, word

rooms = numbered(
    "rooms",
    *columns_from(Room, "round", "changes", "host_changes"),
    required("changes", sa.BigInteger, 0),
    required("host_changes", sa.BigInteger, 0),
    sa.Index("rooms_by_code", "code", unique=True),
)
hosts = sa.Table(
    "hosts",
    metadata,
    part_of("rooms", "room_id", primary_key=True),
    sa.Column("browser", sa.Text, primary_key=True),
    sa.Index("hosts_by_browser", "browser"),
)
rounds = numbered(
    "rounds",
    part_of("rooms", "room_id", nullable=False),
    *columns_from(Round, "rules", "criteria"),
    required("rules", PackedBytes(saves.pack_rules, saves.unpack_rules)),
    sa.Column("criteria", CRITERIA),
    sa.Index("rounds_by_number", "room_id", "number", unique=True),
)
seats = numbered(
    "seats",
    part_of("rooms", "room_id", nullable=False),
    *columns_from(Seat),
    required("name_key", sa.Text),
    sa.Index("seats_by_name", "room_id", "name_key", unique=True),
    sa.Index("seats_by_browser", "browser", "room_id", unique=True),
    sa.Index("seats_by_personal_code", "personal_code", unique=True),
)
# Its seat_id is no foreign key, since a removed seat's departure is kept.
departures = numbered(
    "departures",
    part_of("rooms", "room_id", nullable=False),
    required("round_number", sa.Integer),
    required("seat_id", sa.Integer),
    required("browser", sa.Text),
    required("reason", word(Departure)),
    sa.Index("departures_by_browser", "browser", "room_id"),
    sa.Index("departures_by_round", "room_id", "round_number"),
)
# The guesses are in `moves`. Their totals are here too, so that watching a class reads one row a pupil.
games = numbered(
    "games",
    part_of("rounds", "round_id", nullable=False),
    part_of("seats", "seat_id"),
    required("secret", sa.Text),
    required("hints_this_turn", sa.Integer, 0),
    *columns_from(Progress, "game_id", "seat_id", "name"),
    sa.Index("games_by_round", "round_id", "seat_id", unique=True),
    sa.Index("games_by_seat", "seat_id"),
)
moves = sa.Table(
    "moves",
    metadata,
    part_of("games", "game_id", primary_key=True),
    sa.Column("turn", sa.Integer, primary_key=True),
    required("guess", sa.Text),
)
proposals = numbered(
    "proposals",
    part_of("games", "game_id", nullable=False),
    required("turn", sa.Integer),
    part_of("seats", "seat_id"),
    required("guess", sa.Text),
    sa.Index("proposals_by_turn", "game_id", "turn", "seat_id", unique=True),
    sa.Index("proposals_by_seat", "seat_id"),
)
attempts = sa.Table(
    "attempts",
    metadata,
    required("kind", sa.Text),
    required("who", sa.Text),
    required("expires", sa.Double),
    sa.Index("attempts_by_who", "kind", "who"),
    sa.Index("attempts_by_expiry", "expires"),
)
