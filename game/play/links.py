"""Records sealed into links, so that the server keeps nothing and the link shows nothing."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from msgspec import msgpack

from game.play import saves

PROGRESS_VERSION = 1


def seal(key: bytes, version: int, record: bytes) -> str:
    header = bytes([version])
    return urlsafe_b64encode(header + AESSIV(key).encrypt(record, [header])).decode()


def unseal(key: bytes, token: str) -> tuple[int, bytes]:
    """Return the version and the record. Raises UnreadableSave for any token but a whole one."""
    with saves.reading(InvalidTag):
        sealed = urlsafe_b64decode(token)
        if urlsafe_b64encode(sealed).decode() != token:  # The decoder skips characters that it does not know.
            raise saves.UnreadableSave("Stray characters")
        return sealed[0], AESSIV(key).decrypt(sealed[1:], [sealed[:1]])


def seal_progress(key: bytes, records: dict[str, bytes]) -> str:
    """Return a link that moves a player's progress to a new phone. It holds records as the cookie does."""
    # The counters are mostly zeros, and a short link makes a QR code that is easy to scan.
    return seal(key, PROGRESS_VERSION, zlib.compress(msgpack.encode(records)))


def unseal_progress(key: bytes, token: str) -> dict[str, bytes]:
    version, packed = unseal(key, token)
    saves.require_version(version, PROGRESS_VERSION)
    return dict(msgpack.decode(zlib.decompress(packed)))
