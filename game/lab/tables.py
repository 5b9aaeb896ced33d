"""The lab's tables. A change here or to a draft's fields needs a migration, as a test checks."""

import json

import sqlalchemy as sa

from game.checker.criteria import pack_criteria, unpack_criteria
from game.checker.saves import pack_mark, unpack_mark
from game.lab.console import pack_console, unpack_console
from game.lab.drafts import Draft, Version
from game.storage.schema import Packed, columns_from, numbered, part_of, required

CRITERIA = Packed(pack_criteria, unpack_criteria)
MARK = Packed(pack_mark, unpack_mark)
HINTS = Packed(lambda hints: json.dumps(list(hints.items())), lambda text: dict(json.loads(text)))

drafts = numbered(
    "drafts",
    sa.Column("browser", sa.Text),
    part_of("seats", "seat_id"),
    required("exercise", sa.Text),
    required("touched", sa.Double),
    required("criteria", CRITERIA),
    sa.Column("mark", MARK),
    sa.Column("console", Packed(pack_console, unpack_console)),
    required("hints", HINTS),
    *columns_from(Draft, "touched", "criteria", "mark", "console", "hints"),
    sa.Index("drafts_by_browser", "browser", "exercise", unique=True),
    sa.Index("drafts_by_seat", "seat_id", "exercise", unique=True),
)
# A version names its owner and not its draft, since a teacher can comment before there is one.
versions = numbered(
    "versions",
    sa.Column("browser", sa.Text),
    part_of("seats", "seat_id"),
    required("exercise", sa.Text),
    sa.Column("criteria", CRITERIA),
    sa.Column("mark", MARK),
    *columns_from(Version, "criteria", "mark"),
    sa.Index("versions_by_browser", "browser", "exercise"),
    sa.Index("versions_by_seat", "seat_id", "exercise"),
)
