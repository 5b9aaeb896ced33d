"""A player's progress as a link, for moving to a new phone. It holds records just as the cookie does."""

import zlib

from msgspec import msgpack

from game.play import links, saves

VERSION = 1


def seal(key: bytes, records: dict[str, bytes]) -> str:
    # The counters are mostly zeros, and a short link makes a QR code that is easy to scan.
    return links.seal(key, VERSION, zlib.compress(msgpack.encode(records)))


def unseal(key: bytes, token: str) -> dict[str, bytes]:
    version, packed = links.unseal(key, token)
    saves.require_version(version, VERSION)
    return dict(msgpack.decode(zlib.decompress(packed)))
