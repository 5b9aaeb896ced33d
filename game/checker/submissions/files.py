"""Lists the files in a folder or a zip archive, and reads those that may be programs."""

import io
import lzma
import os
import shutil
import struct
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO

from game.checker.submissions.programs import (
    DOCUMENTS,
    NOTEBOOK,
    PROGRAMS,
    decode,
    imports,
    looks_like_python,
    notebook_code,
)

MB = 1_000_000
# Past one of these, the file is reported as unreadable and the rest of the class is marked.
LARGEST_PROGRAM = 1 * MB
LARGEST_NOTEBOOK = 20 * MB
LARGEST_INNER_ARCHIVE = 500 * MB
LARGEST_ARCHIVE_INDEX = 20 * MB
DEEPEST_ARCHIVE = 3
DEEPEST_FOLDER = 40
# Past one of these, nothing is marked.
MOST_FILES = 20_000
MOST_SOURCE = 50 * MB
MOST_UNPACKED = 2_000 * MB

_HIDDEN = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
_INSTALLED = {"venv", "env", "site-packages", "node_modules", "activate_this.py"}
_UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)
_NAME_IS_UTF8 = 0x800
_UNICODE_PATH = 0x7075

Opener = Callable[[], IO[bytes]]


class BadInput(Exception):
    """The teacher's folder, archive or class list cannot be used. The text says why."""


@dataclass(frozen=True)
class File:
    """A program has its `source`, or the `error` that kept it from being read. Other files have neither."""

    path: PurePosixPath
    source: str | None = None
    error: str = ""
    is_folder: bool = False

    @property
    def is_work(self) -> bool:
        return self.source is not None or bool(self.error)


def holds_many(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"


def read_program(path: Path) -> list[File]:
    """Return the named file, whatever its ending, and then the files beside it that it imports."""
    reader = _Reader(any_ending=True)
    waiting = [path]
    for each in waiting:
        reader.add_from_disk(name := PurePosixPath(each.name), each)
        modules = (
            path.with_name(f"{module}.py") for module in sorted(imports(reader.files[name].source or ""))
        )
        waiting += [module for module in modules if module not in waiting and os.access(module, os.R_OK)]
    return list(reader.files.values())


def read_files(path: Path) -> list[File]:
    """Return what a folder or an archive holds. An archive counts as a folder."""
    reader = _Reader()
    if path.is_dir():
        reader.add_folder(path)
    else:
        reader.add_from_disk(PurePosixPath(path.name), path)
    return list(reader.files.values())


class _Reader:
    """Collects files, and keeps count against the limits."""

    def __init__(self, any_ending: bool = False) -> None:
        self.any_ending = any_ending
        self.files: dict[PurePosixPath, File] = {}
        self.source_size = 0
        self.unpacked_size = 0

    def add_folder(self, folder: Path) -> None:
        def unreadable(error: OSError) -> None:
            self.keep(File(relative(error.filename), error=_cause(error), is_folder=True))

        def relative(*parts: str) -> PurePosixPath:
            return PurePosixPath(Path(*parts).relative_to(folder).as_posix())

        for parent, subfolders, names in os.walk(folder, onerror=unreadable):
            subfolders[:] = [name for name in sorted(subfolders) if self.enter(relative(parent, name))]
            for name in sorted(names):
                # Reading a named pipe would never end.
                if not Path(parent, name).is_fifo():
                    self.add_from_disk(relative(parent, name), Path(parent, name))

    def add_from_disk(self, name: PurePosixPath, path: Path) -> None:
        size = path.stat().st_size if os.access(path, os.R_OK) else 0
        self.add(name, size, lambda: path.open("rb"), depth=0)

    def enter(self, folder: PurePosixPath) -> bool:
        """Note the folder, since a pupil's may be empty, and return whether to look inside."""
        if self.passes_over(folder):
            return False
        self.keep(File(folder, is_folder=True))
        return True

    def passes_over(self, name: PurePosixPath) -> bool:
        """Return whether the path is hidden or belongs to an installed package. Only the latter is listed."""
        for count, part in enumerate(map(str.lower, name.parts), 1):
            if part in _HIDDEN or (part.startswith((".", "~$")) and part != ".."):
                return True
            if part in _INSTALLED or count > DEEPEST_FOLDER:
                self.keep(File(PurePosixPath(*name.parts[:count])))
                return True
        return False

    def add(self, name: PurePosixPath, size: int, opener: Opener, depth: int) -> None:
        if not self.any_ending and self.passes_over(name):
            return
        try:
            if name.suffix.lower() == ".zip":
                self.add_archive(name, size, opener, depth)
            else:
                self.keep(File(name, self.source_of(name, size, opener)))
        except _UNREADABLE as error:
            self.keep(File(name, error=_cause(error)))

    def source_of(self, name: PurePosixPath, size: int, opener: Opener) -> str | None:
        ending = name.suffix.lower()
        largest = LARGEST_NOTEBOOK if ending == NOTEBOOK else LARGEST_PROGRAM
        certain = name.name.lower().endswith(PROGRAMS) or (self.any_ending and ending not in DOCUMENTS)
        if not certain and (ending not in (".txt", "") or size > largest):
            return None
        self.unpack(name, size, largest)
        with opener() as file:
            data = file.read(largest)
        source = notebook_code(data) if ending == NOTEBOOK else decode(data)
        _check_size(len(source), LARGEST_PROGRAM)
        return source if certain or looks_like_python(source) else None

    def add_archive(self, name: PurePosixPath, size: int, opener: Opener, depth: int) -> None:
        if depth >= DEEPEST_ARCHIVE:
            raise ValueError(f"it lies inside {DEEPEST_ARCHIVE} other archives")
        if depth == 0:
            with opener() as file:
                self.add_members(name, file, depth)
            return
        # A zip is read by seeking, which is slow inside another zip.
        self.unpack(name, size, LARGEST_INNER_ARCHIVE)
        with opener() as file, TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            self.add_members(name, copy, depth)

    def add_members(self, name: PurePosixPath, file: IO[bytes], depth: int) -> None:
        with zipfile.ZipFile(_ArchiveFile(file)) as archive:
            self.keep(File(name, is_folder=True))
            for member_name, member in _named_members(archive):
                if member_name.endswith("/"):
                    self.enter(name / member_name)
                else:
                    self.add(name / member_name, member.file_size, partial(archive.open, member), depth + 1)

    def unpack(self, name: PurePosixPath, size: int, largest: int) -> None:
        """Count a file that is about to be read."""
        _check_size(size, largest)
        self.unpacked_size += size
        if self.unpacked_size > MOST_UNPACKED:
            raise _too_much(f"{MOST_UNPACKED // MB:,} MB to unpack", name)

    def keep(self, file: File) -> None:
        self.files[file.path] = file
        self.source_size += len(file.source or "")
        if len(self.files) > MOST_FILES:
            raise _too_much(f"{MOST_FILES:,} files", file.path)
        if self.source_size > MOST_SOURCE:
            raise _too_much(f"{MOST_SOURCE // MB} MB of programs", file.path)


class _ArchiveFile(io.BufferedIOBase):
    """Refuses an archive with an enormous list of files, which zipfile would load in one read."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file

    def read(self, size: int | None = -1) -> bytes:
        if size and size > LARGEST_ARCHIVE_INDEX:
            raise ValueError(f"its list of files is larger than {LARGEST_ARCHIVE_INDEX // MB} MB")
        return self.file.read(-1 if size is None else size)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self.file.seek(offset, whence)

    def seekable(self) -> bool:
        return True


def _named_members(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Return each member with its real name.

    zipfile takes an unflagged name for cp437, but macOS writes UTF-8 and Windows its local encoding.
    One short name can be valid in several, so the whole archive's names are judged together.
    """
    names = {member: _stated_name(member) for member in archive.infolist()}
    unsure = [member for member, name in names.items() if not name]
    saved = b"\n".join(b" ".join(each.orig_filename.encode("cp437").splitlines()) for each in unsure)
    names.update(zip(unsure, decode(saved, ("utf-8", "cp850", "gb18030")).split("\n"), strict=False))
    return [(name.replace("\\", "/").lstrip("/"), member) for member, name in names.items()]


def _stated_name(member: zipfile.ZipInfo) -> str:
    """Return the name if it is certain. WinRAR and WinZip put it in a field that Python 3.11 ignores."""
    fields = member.extra
    while len(fields) >= 4:
        kind, size = struct.unpack_from("<HH", fields)
        if kind == _UNICODE_PATH and size > 5:
            return fields[9 : 4 + size].decode(errors="replace")  # After a version and a checksum.
        fields = fields[4 + size :]
    return member.filename if member.flag_bits & _NAME_IS_UTF8 or member.filename.isascii() else ""


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise ValueError(f"it is larger than {largest // MB} MB")


def _too_much(limit: str, name: PurePosixPath) -> BadInput:
    return BadInput(f"There is more than the limit of {limit}, reached at {name}. Check fewer at a time.")


def _cause(error: Exception) -> str:
    if "password required" in str(error):
        return "it needs a password"
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
