"""Drafts and their versions in the database."""

import zlib
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Table, and_, exists, func, select

from game.checker.criteria import Criteria
from game.checker.findings import Mark
from game.lab.drafts import Draft, Owner, Version
from game.lab.tables import drafts, versions
from game.storage.database import take_turns
from game.storage.schema import columns_for

_DRAFT, _VERSION = columns_for(Draft, drafts), columns_for(Version, versions)
_OUTSIDE_ROOMS = drafts.c.browser.is_not(None)


@dataclass
class Drafts:
    connection: Connection

    def lock(self, owner: Owner) -> None:
        """Make this owner's writers take turns, even before it has a row."""
        take_turns(self.connection, zlib.crc32(repr(owner).encode()))

    def find(self, owner: Owner, exercise: str) -> Draft | None:
        row = self.connection.execute(select(*_DRAFT).where(_is_for(drafts, owner, exercise))).first()
        return Draft(*row) if row else None

    def by_seat(self, exercise: str, seat_ids: Collection[int]) -> dict[int, Draft]:
        query = select(drafts.c.seat_id, *_DRAFT).where(drafts.c.exercise == exercise)
        rows = self.connection.execute(query.where(drafts.c.seat_id.in_(seat_ids)))
        return {row.seat_id: Draft(*row[1:]) for row in rows}

    def add(self, owner: Owner, exercise: str, draft: Draft) -> None:
        self.connection.execute(drafts.insert(), {**owner._asdict(), "exercise": exercise, **vars(draft)})

    def update(self, owner: Owner, exercise: str, draft: Draft) -> None:
        self.connection.execute(drafts.update().where(_is_for(drafts, owner, exercise)), vars(draft))

    def delete_all_of(self, browser: str) -> None:
        for table in (versions, drafts):
            self.connection.execute(table.delete().where(table.c.browser == browser))

    def count_outside_rooms(self) -> int:
        return self.connection.execute(select(func.count()).where(_OUTSIDE_ROOMS)).scalar_one()

    def delete_outside_rooms(self, untouched_since: float) -> int:
        old = _OUTSIDE_ROOMS, drafts.c.touched <= untouched_since
        own = drafts.c.browser == versions.c.browser, drafts.c.exercise == versions.c.exercise
        self.connection.execute(versions.delete().where(exists().where(*old, *own)))
        return self.connection.execute(drafts.delete().where(*old)).rowcount

    # Versions come oldest first.

    def versions(self, owner: Owner, exercise: str) -> list[Version]:
        query = select(*_VERSION).where(_is_for(versions, owner, exercise)).order_by(versions.c.serial)
        return [Version(*row) for row in self.connection.execute(query)]

    def versions_up_to(
        self, round: int, exercise: str, seat_ids: Collection[int]
    ) -> dict[int, list[Version]]:
        """Return each seat's versions that belong to this round or an earlier one."""
        wanted = versions.c.seat_id.in_(seat_ids), versions.c.exercise == exercise, versions.c.round <= round
        query = select(versions.c.seat_id, *_VERSION).where(*wanted).order_by(versions.c.serial)
        found = defaultdict(list)
        for row in self.connection.execute(query):
            found[row.seat_id].append(Version(*row[1:]))
        return found

    def put_version(self, owner: Owner, exercise: str, version: Version) -> None:
        values = {name: value for name, value in vars(version).items() if name != "id"}
        if version.id is None:
            self.connection.execute(versions.insert(), {**owner._asdict(), "exercise": exercise, **values})
        else:
            self.connection.execute(versions.update().where(versions.c.id == version.id), values)

    def delete_versions(self, unwanted: Collection[Version]) -> None:
        self.connection.execute(versions.delete().where(versions.c.id.in_([each.id for each in unwanted])))

    def begin_marking(self, version: Version, now: float, unless_begun_since: float) -> Version | None:
        """Claim a version for marking. If someone else has marked or claimed it, return it as stored."""
        free = _awaits_mark(version), versions.c.marking_since < unless_begun_since
        if self.connection.execute(versions.update().where(*free), {"marking_since": now}).rowcount:
            return None
        row = self.connection.execute(select(*_VERSION).where(_is_still(version))).first()
        return Version(*row) if row else None

    def mark_again(self, seat_ids: Collection[int], round: int, criteria: Criteria) -> None:
        in_round = versions.c.seat_id.in_(seat_ids), versions.c.round == round
        unmarked = {"criteria": criteria, "mark": None, "marking_since": 0}
        self.connection.execute(versions.update().where(*in_round), unmarked)

    def give_mark(self, version: Version, mark: Mark) -> None:
        self.connection.execute(versions.update().where(_awaits_mark(version)), {"mark": mark})


def _is_for(table: Table, owner: Owner, exercise: str) -> ColumnElement[bool]:
    owned = table.c.browser == owner.browser if owner.browser else table.c.seat_id == owner.seat_id
    return and_(owned, table.c.exercise == exercise)


def _is_still(version: Version) -> ColumnElement[bool]:
    """Match the version only if the host has not changed its criteria since it was read."""
    return and_(versions.c.id == version.id, versions.c.criteria == version.criteria)


def _awaits_mark(version: Version) -> ColumnElement[bool]:
    return and_(_is_still(version), versions.c.mark.is_(None))
