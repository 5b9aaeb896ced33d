"""The classroom's tables. A change here needs a migration, and a test compares the two."""

import sqlalchemy as sa

from game.classroom.models import Departure, Naming, Phase, Style
from game.lab.tables import CRITERIA
from game.play import Mode, State, saves
from game.storage.schema import PackedBytes, metadata, numbered, part_of, required, word

rooms = numbered(
    "rooms",
    required("code", sa.Text),
    required("title", sa.Text),
    required("host_key", sa.Text),
    required("naming", word(Naming)),
    required("locked", sa.Boolean, False),
    required("hints", sa.Boolean, True),
    required("ranked", sa.Boolean, True),
    sa.Column("address", sa.Text),
    required("created", sa.Double),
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
    required("number", sa.Integer),
    required("style", word(Style)),
    required("rules", PackedBytes(saves.pack_rules, saves.unpack_rules)),
    required("mode", word(Mode)),
    sa.Column("secret", sa.Text),
    required("phase", word(Phase), Phase.WAITING),
    required("elapsed", sa.Double, 0),
    sa.Column("running_since", sa.Double),
    required("splits_turn", sa.Integer, 0),
    required("closed_turn", sa.Integer, 0),
    sa.Column("exercise", sa.Text),
    sa.Column("criteria", CRITERIA),
    sa.Column("shown_program", sa.Text),
    required("started_at", sa.Double, 0),
    required("ended_at", sa.Double, 0),
    required("kept_open", sa.Boolean, False),
    sa.Index("rounds_by_number", "room_id", "number", unique=True),
)
seats = numbered(
    "seats",
    part_of("rooms", "room_id", nullable=False),
    required("name", sa.Text),
    required("name_key", sa.Text),
    required("personal_code", sa.Text),
    sa.Column("browser", sa.Text),
    required("absent", sa.Boolean, False),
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
    required("state", word(State), State.PLAYING),
    required("tries", sa.Integer, 0),
    required("hints", sa.Integer, 0),
    required("hints_this_turn", sa.Integer, 0),
    required("ignored", sa.Integer, 0),
    required("began", sa.Double),
    required("last_move", sa.Double),
    required("graded", sa.Boolean, False),
    sa.Column("skill", sa.Double),
    sa.Column("luck", sa.Double),
    sa.Column("lucky_turn", sa.Integer),
    sa.Column("lucky_bits", sa.Double),
    sa.Column("place", sa.Integer),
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
