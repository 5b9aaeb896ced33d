"""The table of duels, and its queries. A change to the table needs a migration."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from game.duels import StoredDuel
from game.play.duel import Duel, pack_duel, unpack_duel
from game.storage.schema import Packed, metadata, required

duels = sa.Table(
    "duels",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    required("first_browser", sa.Text),
    sa.Column("second_browser", sa.Text),
    required("over", sa.Boolean, False),  # And on neither side's list any more.
    required("touched", sa.Double),
    required("changes", sa.BigInteger, 0),
    required("duel", Packed(pack_duel, unpack_duel)),
    sa.Index("duels_by_first_browser", "first_browser"),
    sa.Index("duels_by_second_browser", "second_browser"),
)


@dataclass
class Queries:
    connection: sa.Connection
    browser: str

    def add(self, code: str, duel: Duel, now: float) -> None:
        self.connection.execute(
            duels.insert().values(code=code, first_browser=self.browser, duel=duel, touched=now)
        )

    def find(self, code: str, lock: bool) -> StoredDuel | None:
        query = duels.select().where(duels.c.code == code)
        row = self.connection.execute(query.with_for_update() if lock else query).first()
        return self._as_found(row) if row else None

    def save(self, code: str, duel: Duel, now: float, **others: str) -> None:
        self.save_quietly(code, duel, touched=now, changes=duels.c.changes + 1, **others)

    def save_quietly(self, code: str, duel: Duel, **others: object) -> None:
        """Save a change that no open page needs to hear of."""
        over = not (duel.is_listed_for(0) or duel.is_listed_for(1))
        self.connection.execute(
            duels.update().where(duels.c.code == code).values(duel=duel, over=over, **others)
        )

    def listed(self) -> list[StoredDuel]:
        own = sa.or_(duels.c.first_browser == self.browser, duels.c.second_browser == self.browser)
        query = duels.select().where(own, ~duels.c.over).order_by(duels.c.touched.desc())
        found = map(self._as_found, self.connection.execute(query))
        return [each for each in found if each.duel.is_listed_for(each.side or 0)]

    def count(self) -> int:
        return self.connection.execute(sa.select(sa.func.count()).select_from(duels)).scalar_one()

    def delete_untouched(self, since: float) -> int:
        return self.connection.execute(duels.delete().where(duels.c.touched <= since)).rowcount

    def _as_found(self, row: Any) -> StoredDuel:
        side = {row.second_browser: 1, row.first_browser: 0}.get(self.browser)
        return StoredDuel(row.code, row.duel, side, row.changes)
