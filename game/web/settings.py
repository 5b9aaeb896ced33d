"""Settings: `BULLS_*` environment variables, or the same names without the prefix in `config`."""

import logging
import os
import random
import tempfile
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, cast
from zoneinfo import ZoneInfo, available_timezones

import platformdirs
from flask import current_app, request

from game import storage
from game.rules import Dice, Refusal
from game.rules.text import read_whole_number
from game.web import keys

ZONE_COOKIE = "bulls_zone"
ROOMS_ONLY = "rooms"
"""The value of `LAB` that keeps the lab for seated pupils and hosts. Like True, it counts as on."""

_zones = cache(available_timezones)
_FROM_ENVIRONMENT = {  # With their defaults.
    **dict.fromkeys(("SECRET_KEY", "DATA_DIR", "DATABASE_URL", "HOST_PASSWORD", "TIMEZONE")),
    "LAB": True,
    "LAB_DRAFTS": 10_000,
    "SHOW_SECRET": False,
    "TRUSTED_PROXIES": 0,
}
_REAL_DATA = ("DATA_DIR", "DATABASE_URL")
_SWITCH = {
    **dict.fromkeys(("1", "true", "yes", "y", "on"), True),
    **dict.fromkeys(("0", "false", "no", "n", "off", "", "none"), False),
}
_DEFAULTS = {
    **_FROM_ENVIRONMENT,
    "RANDOM": random.SystemRandom(),
    "CLOCK": lambda: datetime.now(UTC),
    "SESSION_COOKIE_NAME": "bulls_and_cows",  # Cookies are shared across ports, so "session" would clash.
    "WTF_CSRF_TIME_LIMIT": None,  # A page left open overnight still works.
    "WTF_CSRF_SSL_STRICT": False,  # The token is the proof. Some browsers and most scripts send no Referer.
}
_ANYONE_CAN_HOST = (
    "Warning: BULLS_LAB is rooms, but anyone can become a host, and so run programs. "
    "Set BULLS_HOST_PASSWORD to prevent that."
)
_KEY_IS_LOST = (
    "Warning: there are rooms here, but the key file %s is missing, so a new key is being made. "
    "Solo games, statistics and challenge links are lost, and no browser is known as a host or a pupil. "
    "Results are safe: `rooms link CODE` lets a host back in. To undo this, put the file back and restart."
)


class BadSetting(ValueError):
    """The site cannot start. The message is one plain sentence."""


def read_settings(config: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Return Flask's whole configuration, making the key file if one is needed."""
    config = config or {}
    settings: dict[str, Any] = {**_DEFAULTS, **_environment(bool(config.get("TESTING"))), **config}
    settings["LAB"] = _read_switch("LAB", settings["LAB"], ROOMS_ONLY)
    settings["SHOW_SECRET"] = _read_switch("SHOW_SECRET", settings["SHOW_SECRET"])
    settings["LAB_DRAFTS"] = _read_count("LAB_DRAFTS", settings["LAB_DRAFTS"], 10**9)
    settings["TRUSTED_PROXIES"] = _read_count("TRUSTED_PROXIES", settings["TRUSTED_PROXIES"], 9)
    settings["OWN_MIDNIGHT"] = settings["TIMEZONE"] is None  # Whether each player has a zone of their own.
    settings["TIMEZONE"] = _read_timezone(settings["TIMEZONE"] or "UTC")
    settings["DATA_DIR"] = _data_folder(settings)
    settings["SECRET_KEY"] = settings.get("SECRET_KEY") or _stored_key(settings["DATA_DIR"])
    return settings


def warn_of_open_hosting(settings: Mapping[str, Any]) -> bool:
    """Return whether there is anything to warn of."""
    is_open = settings["LAB"] == ROOMS_ONLY and not settings["HOST_PASSWORD"]
    if is_open and not settings.get("WARNED"):
        logging.getLogger(__name__).warning(_ANYONE_CAN_HOST)
    return is_open


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unusable_folder(folder, error) from None


def dice() -> Dice:
    return cast(Dice, current_app.config["RANDOM"])


def now() -> datetime:
    """The time in the site's own zone."""
    moment: datetime = current_app.config["CLOCK"]()
    return moment.astimezone(ZoneInfo(current_app.config["TIMEZONE"]))


def store() -> storage.Store:
    """The database of rooms, drafts and duels."""
    return cast(storage.Store, current_app.extensions["rooms"])


def players_now() -> datetime:
    """The time in the zone that site.js put in a cookie, unless the site has one zone for everyone."""
    name = request.cookies.get(ZONE_COOKIE)
    if name and current_app.config["OWN_MIDNIGHT"] and name in _zones():
        return now().astimezone(ZoneInfo(name))
    return now()


def key_for(purpose: str) -> bytes:
    return keys.derive_key(current_app.config["SECRET_KEY"], purpose)


def _environment(testing: bool) -> dict[str, str]:
    names = (name for name in _FROM_ENVIRONMENT if not (testing and name in _REAL_DATA))
    return {name: value for name in names if (value := os.environ.get(f"BULLS_{name}"))}


def _read_switch(name: str, value: object, *others: str) -> bool | str:
    """`others` are the words that this switch takes besides on and off."""
    word = str(value).strip().lower()
    if word not in (*_SWITCH, *others):
        raise BadSetting(f"BULLS_{name} must be {' or '.join(['1', '0', *others])}, not {value!r}.")
    return _SWITCH.get(word, word)


def _read_count(name: str, value: object, most: int) -> int:
    try:
        return read_whole_number(str(value), 0, most)
    except Refusal:
        raise BadSetting(f"BULLS_{name} must be a whole number from 0 to {most:,}, not {value!r}.") from None


def _read_timezone(name: object) -> str:
    try:
        return ZoneInfo(str(name)).key
    except (KeyError, ValueError, OSError):
        raise BadSetting(f"BULLS_TIMEZONE must be a zone such as Europe/London, not {name!r}.") from None


def _data_folder(settings: dict[str, Any]) -> Path:
    if settings.get("DATA_DIR"):
        return Path(os.path.expanduser(settings["DATA_DIR"])).absolute()  # noqa: PTH111 (Path's raises on ~x)
    if settings.get("TESTING"):
        # Held in the settings so that the folder lasts exactly as long as the app.
        settings["TEST_FOLDER"] = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        return Path(settings["TEST_FOLDER"].name)
    return platformdirs.user_data_path("bulls-and-cows", appauthor=False)


def _stored_key(folder: Path) -> str:
    try:
        if keys.is_missing(folder) and (folder / storage.FILE_NAME).exists():
            logging.getLogger(__name__).warning(_KEY_IS_LOST, folder / keys.FILE_NAME)
        return keys.load_or_make_key(folder)
    except keys.UnreadableKey as error:
        raise BadSetting(f"{error}: restore it, or delete it to start everyone's games afresh.") from None
    except OSError as error:
        raise _unusable_folder(folder, error) from None


def _unusable_folder(folder: Path, error: OSError) -> BadSetting:
    return BadSetting(
        f"Cannot write to the data folder {folder} ({error.strerror}): set BULLS_DATA_DIR to another."
    )
