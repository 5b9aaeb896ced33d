"""The site's database: SQLite in the data folder, or the one that a URL names."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from game.storage.database import Database

FILE_NAME = "rooms.sqlite3"


class StorageError(Exception):
    """The database is down, full or locked. The message is for whoever runs the server."""


class Store:
    """Making one touches nothing. The database is opened, and brought up to date, when it is first used."""

    def __init__(self, folder: Path, url: str | None = None) -> None:
        self._file = folder / FILE_NAME
        self._url = url
        self._had_folder = folder.is_dir()
        self._database: Database | None = None
        self._opening = threading.Lock()
        # A locked or full database can still be read, so each kind of work has its own breaker.
        self._read_breaker, self._write_breaker = CircuitBreaker(), CircuitBreaker()

    def is_unused(self) -> bool:
        """Whether there is certainly no room, so that a page can say so without making a database."""
        return not (self._url or self._database or self._file.exists() or self._lost_folder())

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        """All of the block happens or none of it does. Any failure of the database is a StorageError."""
        breaker = self._write_breaker if writing else self._read_breaker
        with breaker.guard(), self._open().transaction(writing) as connection:
            yield connection

    def close(self) -> None:
        if self._database:
            self._database.engine.dispose()

    def checkpoint(self) -> None:
        """Move SQLite's log into its main file, so that a copy of that file alone holds everything."""
        in_sqlite = self._url.startswith("sqlite") if self._url else self._file.exists()
        if in_sqlite:
            # Closing the last connection does it. If that fails, the log is still there for the next start.
            with suppress(StorageError), closing(self):
                self._open()

    def _lost_folder(self) -> bool:
        return not self._url and self._had_folder and not self._file.parent.is_dir()

    def _open(self) -> Database:
        with self._opening:
            if self._database is None:
                from game.storage.database import open_database

                if self._lost_folder():
                    raise StorageError(f"The data folder {self._file.parent} has been deleted or moved")
                self._database = open_database(self._url, self._file)
            return self._database


class CircuitBreaker:
    """Keeps a stalled database from holding up the rest of the site.

    After a failure, one request at a time tries the database and the others are turned away at once.
    Otherwise a class's retries would leave every thread waiting, and none for solo play.
    """

    def __init__(self) -> None:
        self._tripped = False
        self._trial = threading.Lock()

    @contextmanager
    def guard(self) -> Iterator[None]:
        on_trial = self._tripped
        if on_trial and not self._trial.acquire(blocking=False):
            raise StorageError("The database has not recovered yet")
        failed = False
        try:
            yield
        except StorageError:
            failed = True
            raise
        finally:
            self._tripped = failed
            if on_trial:
                self._trial.release()
