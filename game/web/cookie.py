"""Flask's session in a cookie that is encrypted as well as signed, since it holds the secrets."""

from base64 import urlsafe_b64encode
from datetime import timedelta
from typing import Any

import msgpack
from cryptography.fernet import Fernet, InvalidToken
from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin

from game.keys import derive_key

VERSION = 1
LIFETIME = timedelta(days=365)


class SealedSession(SecureCookieSession):
    unreadable = False
    """Whether the browser sent a cookie that could not be opened."""


def seal(contents: dict[str, Any], secret_key: str | bytes) -> str:
    return _fernet(secret_key).encrypt(msgpack.packb([VERSION, contents])).decode()


def unseal(cookie: str, secret_key: str | bytes) -> dict[str, Any] | None:
    try:
        version, contents = msgpack.unpackb(_fernet(secret_key).decrypt(cookie))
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
