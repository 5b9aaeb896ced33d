"""Builds the sandbox once, and keeps it in the user's cache folder."""

import hashlib
import os
import platform
import shutil
import sqlite3
import subprocess
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from game.sandbox.process import python_command, python_environment

PACKAGES = ("componentize-py", "wasmtime", "colorama")
LONGEST_WAIT_FOR_ANOTHER_BUILD = 15 * 60
# Another version of the product may still be using a build that is outdated for this one.
SECONDS_TO_KEEP_OTHER_BUILDS = 24 * 60 * 60

BUILDING = "Building the sandbox. This happens once, and can take a minute."


class SandboxUnavailable(Exception):
    """The sandbox cannot be built or started on this computer. The message says why."""


def cache_folder() -> Path:
    chosen = os.environ.get("BULLS_CACHE_DIR")
    default = platformdirs.user_cache_path("bulls-and-cows", appauthor=False)
    return (Path(chosen).absolute() if chosen else default) / "sandbox"


@cache
def build_key() -> str:
    """Return a name for everything that a build depends on."""
    try:
        versions = [metadata.version(package) for package in PACKAGES]
    except metadata.PackageNotFoundError as missing:
        raise SandboxUnavailable(
            f"The sandbox needs the package {missing.name}, which is not installed. "
            f"It may not exist for this kind of computer ({sys.platform}, {platform.machine()})."
        ) from missing
    from game.sandbox.webassembly import engine_fingerprint  # It needs wasmtime.

    here = Path(__file__).parent
    sources = [here / "compiler.py", *sorted(here.glob("guest/*.*"))]
    digest = hashlib.sha256(repr(versions).encode() + engine_fingerprint())
    for source in sources:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def find_build() -> Path | None:
    """Return the build if there is a whole one. Its name ends in its checksum."""
    for path in cache_folder().glob(f"{build_key()}-*.cwasm"):
        with suppress(OSError):
            if _is_private(path.parent) and path.name == _name_for(path):
                return path
    return None


def ensure_build(progress: Callable[[str], object] = lambda message: None) -> Path:
    """Return the build, making it first if it is missing, damaged or outdated."""
    if found := find_build():
        return found
    folder = cache_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not _is_private(folder):
            raise SandboxUnavailable(f"Other users can write to {folder}. Set BULLS_CACHE_DIR to your own.")
        with _lock(folder / "lock"):
            return find_build() or _build(folder, progress)
    except (OSError, sqlite3.Error) as error:
        raise SandboxUnavailable(
            f"Cannot build the sandbox in {folder} ({error}). Set BULLS_CACHE_DIR to another folder."
        ) from error


def _build(folder: Path, progress: Callable[[str], object]) -> Path:
    _remove_old_builds(folder)
    with TemporaryDirectory(prefix="building-", dir=folder, ignore_cleanup_errors=True) as workspace:
        output = Path(workspace, "python.cwasm")
        with subprocess.Popen(
            python_command("game.sandbox.compiler", str(output), workspace),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=workspace,
            env=python_environment() | dict.fromkeys(("TMPDIR", "TMP"), workspace),
            text=True,
            errors="replace",
        ) as compiler:
            progress(BUILDING)
            said = ["it may have run out of memory", *filter(None, map(str.strip, compiler.stdout or ()))]
            compiler.wait()  # Before its input is closed, which would tell it to clear up.
        if compiler.returncode:
            raise SandboxUnavailable(f"Building the sandbox failed: {said[-1]}")
        return output.replace(folder / _name_for(output))


def _name_for(path: Path) -> str:
    return f"{build_key()}-{_checksum(path, path.stat().st_mtime_ns):08x}.cwasm"


@cache
def _checksum(path: Path, modified: int) -> int:
    """It takes a tenth of a second, so an unchanged file is read once."""
    return zlib.crc32(path.read_bytes())


def _is_private(folder: Path) -> bool:
    """A build is native code, so nobody else may be able to replace it."""
    if sys.platform == "win32":  # The cache is inside the user's profile.
        return True
    status = folder.stat()
    return status.st_uid in (os.geteuid(), 0) and not status.st_mode & 0o022


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """Keep other processes out. SQLite's lock works on every system, and ends when its holder does."""
    with closing(sqlite3.connect(path, timeout=LONGEST_WAIT_FOR_ANOTHER_BUILD)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _remove_old_builds(folder: Path) -> None:
    for path in folder.glob("*.cwasm"):
        with suppress(OSError):  # Windows refuses while the file is in use.
            damaged = path.name.startswith(build_key())
            if damaged or time.time() - path.stat().st_mtime > SECONDS_TO_KEEP_OTHER_BUILDS:
                path.unlink()
    for unfinished in folder.glob("building-*"):
        shutil.rmtree(unfinished, ignore_errors=True)
