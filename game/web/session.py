"""Flask's session in a cookie that is encrypted as well as signed, since it holds the secrets."""

import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from cryptography.fernet import Fernet, InvalidToken
from flask import Flask, Request, Response, g, request, session
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from flask_wtf.csrf import generate_csrf
from msgspec import msgpack

from game.play import Game, new_game, saves
from game.rules import GAMES
from game.web.keys import derive_key
from game.web.policies import policy
from game.web.settings import dice

VERSION = 1
LIFETIME = timedelta(days=365)


class SealedSession(SecureCookieSession):
    unreadable = False
    """Whether the browser sent a cookie that could not be opened."""


def seal(contents: dict[str, Any], secret_key: str | bytes) -> str:
    return _fernet(secret_key).encrypt(msgpack.encode([VERSION, contents])).decode()


def unseal(cookie: str, secret_key: str | bytes) -> dict[str, Any] | None:
    try:
        version, contents = msgpack.decode(_fernet(secret_key).decrypt(cookie))
    except (InvalidToken, TypeError, ValueError):
        return None
    return contents if version == VERSION and isinstance(contents, dict) else None


def _fernet(secret_key: str | bytes) -> Fernet:
    return Fernet(urlsafe_b64encode(derive_key(secret_key, "session cookie")))


class SealedCookies(SessionInterface):
    def open_session(self, app: Flask, request: Request) -> SealedSession:
        cookie = request.cookies.get(self.get_cookie_name(app))
        contents = unseal(cookie, app.config["SECRET_KEY"]) if cookie else {}
        session = SealedSession(contents)
        session.unreadable = contents is None
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # A slow page that sent its cookie back unchanged would erase a guess made in the meantime.
        if session.modified:
            response.set_cookie(
                self.get_cookie_name(app),
                seal(dict(session), app.config["SECRET_KEY"]),
                max_age=LIFETIME,
                path=self.get_cookie_path(app),
                secure=self.get_cookie_secure(app) or request.is_secure,
                httponly=True,
                samesite="Lax",
            )


Value = TypeVar("Value")


@dataclass(frozen=True)
class Slot(Generic[Value]):
    """One named record in the cookie."""

    name: str
    pack: Callable[[Value], bytes]
    unpack: Callable[[bytes], Value]
    fresh: Callable[[], Value]

    def load(self) -> Value:
        if self.name not in session:
            return self.fresh()
        try:
            return self.unpack(session[self.name])
        except saves.UnreadableSave:
            g.started_afresh = True
            self.save(self.fresh())
            return self.load()

    def save(self, value: Value) -> None:
        record = self.pack(value)
        if session.get(self.name) != record:
            session[self.name] = record


def _game_slot(kind: str) -> Slot[Game]:
    return Slot(kind, saves.pack_game, saves.unpack_game, lambda: new_game(GAMES[kind](), dice()))


GAME_SLOTS = {kind: _game_slot(kind) for kind in GAMES}


def welcome() -> None:
    """Give a new browser all that its pages need, so that no later GET has to change the cookie."""
    if request.endpoint is None or not policy().needs_cookie:
        return
    g.started_afresh = getattr(session, "unreadable", False)
    if "browser" not in session:
        session["browser"] = secrets.token_bytes(16)
        generate_csrf()
    for slot in GAME_SLOTS.values():
        if slot.name not in session:
            slot.save(slot.fresh())


def browser_id() -> str:
    return bytes(session["browser"]).hex()
