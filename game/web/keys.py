"""The server's one secret key: where it is kept, and the keys made from it."""

import json
import os
import secrets
import tempfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

VERSION = 1
FILE_NAME = "key.json"


class UnreadableKey(ValueError):
    """The file cannot be opened, or is no key file that this release knows. The message says which."""


def is_missing(folder: Path) -> bool:
    return not (folder / FILE_NAME).exists()


def load_or_make_key(folder: Path) -> str:
    path = folder / FILE_NAME
    if is_missing(folder):
        save_key(folder, secrets.token_urlsafe(32))
    try:
        record = json.loads(path.read_bytes())
    except OSError as error:
        raise UnreadableKey(f"The key file {path} cannot be read ({error.strerror})") from error
    except ValueError:
        record = None
    match record:
        case {"version": version, "key": str(key)} if version == VERSION and key:
            return key
    raise UnreadableKey(f"The key file {path} is damaged")


def save_key(folder: Path, key: str) -> None:
    """Write the file whole or not at all. When servers start together, the first one's key stands."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=folder)  # Readable by its owner alone.
    draft = Path(name)
    try:
        with os.fdopen(handle, "w") as file:
            json.dump({"version": VERSION, "key": key}, file)
            file.flush()
            os.fsync(handle)
        with suppress(FileExistsError):
            _publish(draft, folder / FILE_NAME)
    finally:
        draft.unlink(missing_ok=True)


def _publish(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)  # Unlike a rename, a link never replaces a file.
    except OSError:
        if not path.exists():  # Memory sticks and some network drives have no links.
            draft.rename(path)


@lru_cache(maxsize=32)
def derive_key(secret_key: str | bytes, purpose: str) -> bytes:
    """A key for one purpose, which tells nothing about the others."""
    material = secret_key if isinstance(secret_key, bytes) else secret_key.encode(errors="surrogateescape")
    return HKDF(SHA256(), length=32, salt=None, info=purpose.encode()).derive(material)
