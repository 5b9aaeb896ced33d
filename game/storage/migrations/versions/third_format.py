"""The third format: a draft's versions, late work and class lists."""

import hashlib
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _add("seats", "absent", sa.Boolean, sa.false())
    _add("rounds", "started_at", sa.Double, "0")
    _add("rounds", "ended_at", sa.Double, "0")
    _add("rounds", "kept_open", sa.Boolean, sa.false())
    for name, default in (("tab", ""), ("fullest", ""), ("error", ""), ("hints", "[]")):
        _add("drafts", name, sa.Text, default)
    _add("drafts", "count", sa.Integer, "0")
    _add("drafts", "repeats", sa.Integer, "0")
    op.add_column("drafts", sa.Column("best", sa.Integer))
    op.execute("UPDATE drafts SET fullest = code")
    versions = _add_versions()
    op.bulk_insert(versions, [*_previous_texts(), *_works()])
    op.drop_table("works")


def _add(table: str, name: str, kind: Any, default: Any) -> None:
    op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))


def _add_versions() -> sa.Table:
    versions = op.create_table(
        "versions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("browser", sa.Text),
        sa.Column("seat_id", sa.Integer, sa.ForeignKey("seats.id", ondelete="CASCADE")),
        sa.Column("exercise", sa.Text, nullable=False),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("kept", sa.Double, nullable=False),
        sa.Column("reason", sa.String(16), nullable=False),
        sa.Column("tab", sa.Text, nullable=False),
        sa.Column("round", sa.Integer),
        sa.Column("late", sa.Boolean, nullable=False),
        sa.Column("marking_since", sa.Double, nullable=False),
        sa.Column("criteria", sa.Text),
        sa.Column("ruling", sa.String(16)),
        sa.Column("comment", sa.Text, nullable=False),
        sa.Column("mark", sa.Text),
        sa.Column("code", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("versions_by_browser", "versions", ["browser", "exercise"])
    op.create_index("versions_by_seat", "versions", ["seat_id", "exercise"])
    return versions


def _version(**values: object) -> dict[str, object]:
    unset = dict.fromkeys(("browser", "round", "criteria", "ruling", "mark"))
    return {**unset, "serial": 0, "tab": "", "late": False, "marking_since": 0, "comment": "", **values}


def _previous_texts() -> list[dict[str, object]]:
    """`previous` held a text. It now holds the revision of the version that has it."""
    connection, found = op.get_bind(), []
    query = "SELECT id, browser, seat_id, exercise, touched, previous FROM drafts WHERE previous IS NOT NULL"
    for id, browser, seat_id, exercise, touched, code in connection.execute(sa.text(query)).all():
        owner = {"browser": browser, "seat_id": seat_id, "exercise": exercise}
        found.append(_version(**owner, kept=touched, reason="replaced", code=code))
        name = hashlib.sha256(code.encode()).hexdigest()[:16]
        connection.execute(
            sa.text("UPDATE drafts SET previous = :name WHERE id = :id"), {"name": name, "id": id}
        )
    return found


def _works() -> list[dict[str, object]]:
    """A pupil's program in a round, and the teacher's feedback on it, each become a version."""
    query = """
        SELECT works.*, rounds.number, rounds.exercise, rounds.criteria, drafts.code AS draft,
            coalesce(drafts.touched, rooms.created) AS kept
        FROM works JOIN rounds ON rounds.id = works.round_id JOIN rooms ON rooms.id = rounds.room_id
        LEFT JOIN drafts ON drafts.seat_id = works.seat_id AND drafts.exercise = rounds.exercise
    """
    found = []
    for work in op.get_bind().execute(sa.text(query)).all():
        place = {"seat_id": work.seat_id, "exercise": work.exercise, "round": work.number, "kept": work.kept}
        if work.code is not None:
            reason = "handed-in" if work.handed_in else "collected"
            marked = {"code": work.code, "criteria": work.criteria, "mark": work.mark}
            found.append(_version(**place, **marked, reason=reason, serial=2 * work.number))
        if work.comment or work.overruled:
            code = (work.draft or "") if work.code is None else work.code
            feedback = {"code": code, "comment": work.comment, "ruling": work.overruled}
            found.append(_version(**place, **feedback, reason="commented", serial=2 * work.number + 1))
    return found
