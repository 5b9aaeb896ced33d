"""Looking after the rooms on this server. The site is imported late, to keep other commands quick."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Any, BinaryIO

import click

from game.classroom import reports
from game.classroom.rooms import all_rooms, delete_rooms, find_room
from game.errors import NotFound
from game.storage import FILE_NAME, StorageError, Store


@click.group()
def rooms() -> None:
    """List, export, back up and delete classroom rooms."""


@rooms.command("list")
def list_rooms() -> None:
    """List every room, newest first."""
    with _store() as store:
        listings = all_rooms(store)
    click.echo("Code   Made        Players  Rounds  Name" if listings else "There are no rooms.")
    for room in listings:
        made = date.fromtimestamp(room.created)
        click.echo(f"{room.code:<6} {made}  {room.players:>7}  {room.rounds:>6}  {room.title}".rstrip())


@rooms.command()
@click.argument("code")
@click.option("--gradebook", is_flag=True, help="One row a pupil, in place of one row a game.")
@click.option("--csv", "file", type=click.File("wb", lazy=True), default="-", help="Write to this file.")
def export(code: str, gradebook: bool, file: BinaryIO) -> None:
    """Print a room's results as CSV."""
    with _store() as store:
        table = (reports.gradebook if gradebook else reports.by_round)(store, find_room(store, code))
    try:
        file.write(table)
        file.flush()
    except OSError as error:
        raise click.ClickException(f"Could not write the results: {error.strerror}.") from error


@rooms.command()
@click.argument("code")
def link(code: str) -> None:
    """Print a room's private host link, for a host who has lost it."""
    with _store() as store:
        room = find_room(store, code)
    click.echo(f"Add this to the site's address, and open it:\n/rooms/{room.code}/link/{room.host_key}")


@rooms.command()
@click.argument("codes", nargs=-1, required=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(codes: tuple[str, ...], yes: bool) -> None:
    """Delete rooms, with their names and results."""
    with _store() as store:
        doomed = list(dict.fromkeys(find_room(store, code) for code in codes))
        if not yes:
            click.confirm(f"Delete {', '.join(room.code for room in doomed)} for good?", abort=True)
        delete_rooms(store, doomed)
    click.echo(f"Deleted {len(doomed)} {'room' if len(doomed) == 1 else 'rooms'}.")


@rooms.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def backup(folder: Path) -> None:
    """Copy the key and the database to a new folder. The server can go on running."""
    from game.storage.database import copy_database
    from game.web import keys

    settings = _settings()
    try:
        if any(folder.glob(f"{FILE_NAME}*")) or not keys.is_missing(folder):
            raise click.ClickException(f"{folder} holds a key or a database already. Choose a new folder.")
        copy_database(settings["DATABASE_URL"], settings["DATA_DIR"] / FILE_NAME, folder / FILE_NAME)
        keys.save_key(folder, settings["SECRET_KEY"])
    except (StorageError, OSError) as error:
        raise click.ClickException(f"Could not back up to {folder}. {error}") from error
    click.echo(f"Backed up to {folder}. To restore, stop the server and make a copy of it the data folder.")


def _settings() -> dict[str, Any]:
    from game.web.settings import BadSetting, read_settings

    try:
        return read_settings()
    except BadSetting as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def _store() -> Iterator[Store]:
    settings = _settings()
    try:
        with closing(Store(settings["DATA_DIR"], settings["DATABASE_URL"])) as store:
            yield store
    except NotFound as error:
        raise click.ClickException(str(error.heading)) from error
    except StorageError as error:
        raise click.ClickException(f"Cannot use the database. {error}") from error
