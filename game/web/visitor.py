"""What the session holds for one browser."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from flask import g, request, session
from flask_wtf.csrf import generate_csrf

from game import saves
from game.options import DEFAULT_RULES
from game.play import Game, new_game
from game.web.settings import dice

_NO_COOKIE_NEEDED = (None, "static", "pages.health")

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
    return Slot(kind, saves.pack_game, saves.unpack_game, lambda: new_game(DEFAULT_RULES[kind], dice()))


GAMES = {kind: _game_slot(kind) for kind in DEFAULT_RULES}


def welcome() -> None:
    """Give a new browser all that its pages need, so that no later GET has to change the cookie."""
    if request.endpoint in _NO_COOKIE_NEEDED:
        return
    g.started_afresh = getattr(session, "unreadable", False)
    if "browser" not in session:
        session["browser"] = secrets.token_bytes(16)
        generate_csrf()
    for slot in GAMES.values():
        if slot.name not in session:
            slot.save(slot.fresh())


def browser_id() -> str:
    return bytes(session["browser"]).hex()
