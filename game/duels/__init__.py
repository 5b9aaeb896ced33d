"""Duels in the database: who may reach each, and how many there may be. The rules are in `play.duel`."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.errors import NotFound, NotYours, TooMany
from game.i18n import lazy
from game.play.duel import Duel
from game.storage import StorageError, Store

if TYPE_CHECKING:
    from game.duels.queries import Queries

MOST_UNFINISHED = 20  # For one browser.
MOST_DUELS = 100_000
DAYS_KEPT = 30  # Since the last move, once the site has its most.

_TOO_MANY = lazy("Too many duels")
_CODE = re.compile(r"[0-9a-f]{16}")


class OpenDuel(NotYours):
    """The duel still has a side free, which this browser could take."""


class StoredDuel(NamedTuple):
    """A stored duel as one browser finds it. `side` is None for a stranger, and pages poll `changes`."""

    code: str
    duel: Duel
    side: int | None
    changes: int


@dataclass(frozen=True)
class Duels:
    """One request from one browser."""

    store: Store
    browser: str
    now: float

    def add(self, duel: Duel) -> str:
        """Return the new duel's code. Whoever knows it can take the other side, so it cannot be guessed."""
        with self._transaction(writing=True) as queries:
            self._require_a_free_place(queries)
            if queries.count() >= MOST_DUELS and not queries.delete_untouched(self.now - DAYS_KEPT * 86400):
                raise TooMany(
                    _TOO_MANY, lazy("This site has no room for another duel. Try again another day.")
                )
            queries.add(code := secrets.token_hex(8), duel, self.now)
        return code

    def look_up(self, code: str) -> StoredDuel:
        with self._transaction() as queries:
            return self._find(queries, code)

    def own(self, code: str) -> StoredDuel:
        return _require_side(self.look_up(code))

    def join(self, code: str, secret: str, name: str = "") -> None:
        with self._transaction(writing=True) as queries:
            found = self._find(queries, code, lock=True)
            if found.side is None:
                duel = found.duel.joined(secret, name)
                self._require_a_free_place(queries)
                queries.save(code, duel, self.now, second_browser=self.browser)

    def change(self, code: str, change: Callable[[Duel, int], Duel]) -> None:
        """Call `change` with the duel and this browser's side, and store what it returns, as one step."""
        with self._transaction(writing=True) as queries:
            found = _require_side(self._find(queries, code, lock=True))
            if (after := change(found.duel, found.side or 0)) != found.duel:
                queries.save(code, after, self.now)

    def note_as_seen(self, shown: StoredDuel) -> None:
        """Take an ending off this browser's list, unless it has changed since it was `shown`."""
        side = shown.side or 0
        if shown.duel.unseen[side]:
            with suppress(StorageError), self._transaction(writing=True) as queries:
                latest = self._find(queries, shown.code, lock=True)
                if latest.changes == shown.changes:
                    queries.save_quietly(shown.code, latest.duel.seen_by(side))

    def to_list(self) -> list[StoredDuel]:
        """Return the home page's duels, or none if the database is down, so that the page still works."""
        if not self.store.is_unused():
            with suppress(StorageError), self._transaction() as queries:
                return queries.listed()
        return []

    def _require_a_free_place(self, queries: Queries) -> None:
        if sum(not each.duel.over for each in queries.listed()) >= MOST_UNFINISHED:
            advice = lazy(
                "You have %(most)s unfinished duels. Finish one, or give one up.", most=MOST_UNFINISHED
            )
            raise TooMany(_TOO_MANY, advice)

    def _find(self, queries: Queries, code: str, lock: bool = False) -> StoredDuel:
        if found := _CODE.fullmatch(code) and queries.find(code, lock):
            return found
        raise NotFound(
            lazy("There is no such duel"), lazy("Check the link, or ask your friend for it again.")
        )

    @contextmanager
    def _transaction(self, *, writing: bool = False) -> Iterator[Queries]:
        from game.duels.queries import Queries  # SQLAlchemy is slow to import, and solo play needs none.

        with self.store.transaction(writing=writing) as connection:
            yield Queries(connection, self.browser)


def _require_side(found: StoredDuel) -> StoredDuel:
    if found.side is None:
        advice = lazy(
            "To join a duel, open its invitation link. If it is yours, use the browser that you played in."
        )
        raise (OpenDuel if found.duel.is_open else NotYours)(lazy("That is not your duel"), advice)
    return found
