"""The lab's tables. A change here needs a migration, and a test compares the two."""

import json

import sqlalchemy as sa

from game.checker.criteria import pack_criteria, unpack_criteria
from game.checker.findings import Verdict
from game.checker.saves import pack_mark, unpack_mark
from game.lab.console import pack_console, unpack_console
from game.lab.drafts import Reason
from game.storage.schema import Packed, numbered, part_of, required, word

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
    sa.Column("marked", sa.Text),
    required("code", sa.Text),
    sa.Column("mark", MARK),
    sa.Column("console", Packed(pack_console, unpack_console)),
    sa.Column("previous", sa.Text),
    required("tab", sa.Text),
    required("count", sa.Integer),
    required("fullest", sa.Text),
    required("error", sa.Text),
    required("repeats", sa.Integer),
    required("hints", HINTS),
    sa.Column("best", sa.Integer),
    sa.Index("drafts_by_browser", "browser", "exercise", unique=True),
    sa.Index("drafts_by_seat", "seat_id", "exercise", unique=True),
)
# A version names its owner and not its draft, since a teacher can comment before there is one.
versions = numbered(
    "versions",
    sa.Column("browser", sa.Text),
    part_of("seats", "seat_id"),
    required("exercise", sa.Text),
    required("serial", sa.Integer),
    required("kept", sa.Double),
    required("reason", word(Reason)),
    required("tab", sa.Text),
    sa.Column("round", sa.Integer),
    required("late", sa.Boolean),
    required("marking_since", sa.Double),
    sa.Column("criteria", CRITERIA),
    sa.Column("ruling", word(Verdict)),
    required("comment", sa.Text),
    sa.Column("mark", MARK),
    required("code", sa.Text),
    sa.Index("versions_by_browser", "browser", "exercise"),
    sa.Index("versions_by_seat", "seat_id", "exercise"),
)
