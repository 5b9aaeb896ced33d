"""Connections and transactions: all that differs between SQLite and PostgreSQL."""

import os
import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from game.storage import StorageError, migrations

TIMEOUT_SECONDS = 3


class Database(ABC):
    engine: Engine

    @abstractmethod
    def begin(self, writing: bool) -> AbstractContextManager[Connection]:
        """A reader sees one moment throughout. A writer sees all that was committed before it."""

    @contextmanager
    def transaction(self, writing: bool) -> Iterator[Connection]:
        with _as_storage_errors(), self.begin(writing) as connection:
            yield connection

    def migrate(self) -> None:
        with self.transaction(writing=False) as connection:
            if migrations.is_current(connection):
                return
        with self.transaction(writing=True) as connection:
            take_turns(connection, int.from_bytes(b"bulls"))
            migrations.upgrade(connection)


class SQLite(Database):
    def __init__(self, url: URL) -> None:
        # The driver's own transactions begin too late, and would lose updates silently.
        options = {"isolation_level": None, "timeout": TIMEOUT_SECONDS}
        self.engine = create_engine(url, connect_args=options, hide_parameters=True)
        event.listen(self.engine, "connect", lambda connection, _: _prepare_sqlite(connection))
        self._writer = threading.Lock()
        self._file = Path(str(url.database))
        if not self._file.exists():
            self._file.touch()
        for file in (self._file, Path(f"{self._file}-wal"), Path(f"{self._file}-shm")):
            # SQLite would open it for reading only, and stay so after it is mended.
            if file.exists() and not os.access(file, os.W_OK):
                raise StorageError(f"{file} is read-only")
        self._opened = self._file.stat()

    @contextmanager
    def begin(self, writing: bool) -> Iterator[Connection]:
        # SQLite would go on writing to a deleted file.
        if not (self._file.exists() and os.path.samestat(self._file.stat(), self._opened)):
            raise StorageError(f"{self._file} has been deleted, moved or replaced. Put it back, or restart")
        # SQLite waits for its lock by sleeping, so this server's own writers queue here instead.
        if writing and not self._writer.acquire(timeout=TIMEOUT_SECONDS):
            raise StorageError("The database is locked")
        try:
            with self.engine.begin() as connection:
                driver = cast(sqlite3.Connection, connection.connection.driver_connection)
                if writing:
                    _run_when_free(driver, "BEGIN IMMEDIATE")
                else:
                    driver.execute("BEGIN")
                yield connection
        finally:
            if writing:
                self._writer.release()


class PostgreSQL(Database):
    def __init__(self, url: URL) -> None:
        defaults = {"connect_timeout": str(TIMEOUT_SECONDS), "tcp_user_timeout": "10000"}
        url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
        self.engine = create_engine(
            url, pool_pre_ping=True, pool_timeout=TIMEOUT_SECONDS, hide_parameters=True
        )

    @contextmanager
    def begin(self, writing: bool) -> Iterator[Connection]:
        isolation = "READ COMMITTED" if writing else "REPEATABLE READ"
        with self.engine.begin() as connection:
            connection.exec_driver_sql(
                f"SET TRANSACTION ISOLATION LEVEL {isolation}; SET LOCAL lock_timeout = '{TIMEOUT_SECONDS}s'"
            )
            yield connection


def take_turns(connection: Connection, key: int) -> None:
    """Make writers with the same key wait until this transaction ends. SQLite's writers all take turns."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({key:d})")


def open_database(url: str | None, default_file: Path) -> Database:
    with _as_storage_errors():
        if not url:
            default_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = _named_by(url) if url else SQLite(URL.create("sqlite", database=str(default_file)))
    try:
        database.migrate()
    except StorageError:
        database.engine.dispose()
        raise
    return database


def copy_database(url: str | None, default_file: Path, target: Path) -> None:
    """Copy one moment of the database, whole or not at all. It is not migrated, and others can write on."""
    with _as_storage_errors():
        if url and not url.startswith("sqlite"):
            raise StorageError("Only SQLite can be copied. For PostgreSQL, use pg_dump and keep the key")
        file = Path(str(make_url(url).database)) if url else default_file
        if not file.exists():
            raise StorageError(f"{file} does not exist, so there is nothing to copy yet")
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as workspace:
            (draft := Path(workspace, target.name)).touch(mode=0o600)
            with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            draft.replace(target)


def _named_by(text: str) -> Database:
    try:
        url = make_url(text)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return PostgreSQL(url)
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return SQLite(url)
    except ImportError as error:
        raise StorageError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from error
    except (SQLAlchemyError, ValueError):
        pass  # Their messages can quote the URL, password and all.
    raise StorageError("BULLS_DATABASE_URL must look like postgresql://user:password@host/database")


def _prepare_sqlite(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # Sync each commit, so that a power cut loses no guess.
    # On macOS a sync reaches only the drive's cache, so a power cut can lose the last guesses there. Flushing
    # the drive is too slow for every guess, but doing so at checkpoints keeps the file itself sound.
    connection.execute("PRAGMA checkpoint_fullfsync = ON")
    _run_when_free(connection, "PRAGMA journal_mode = WAL")  # With a write-ahead log, readers never wait.


def _run_when_free(connection: sqlite3.Connection, statement: str) -> None:
    """SQLite's own wait sleeps ever longer, so one busy server process would starve another."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        while True:
            try:
                connection.execute(statement)
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                    raise
                time.sleep(0.001)
    finally:
        connection.execute(f"PRAGMA busy_timeout = {TIMEOUT_SECONDS * 1000}")


@contextmanager
def _as_storage_errors() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        cause = getattr(error, "orig", None) or error
        raise StorageError(str(cause).partition("\n")[0]) from error
