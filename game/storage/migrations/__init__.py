"""Brings a database up to date, with Alembic. Each file in `versions` is one step, and never changes."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from game.storage import StorageError

LATEST = "3"

_ALEMBIC_IS_BUSY = threading.Lock()  # It keeps its connection in a global.


def is_current(connection: Connection) -> bool:
    """Checked without Alembic, which is slow to import and nearly always has nothing to do."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    return bool(connection.scalar(text("SELECT version_num FROM alembic_version")) == LATEST)


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        with _ALEMBIC_IS_BUSY:
            command.upgrade(config, LATEST)
    except CommandError as error:
        raise StorageError(f"The database was made by a newer release ({error})") from error
