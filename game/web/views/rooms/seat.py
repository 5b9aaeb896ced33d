"""A pupil's pages: the board or the lab that everyone uses, with a seat behind it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.classroom import games, seats, writing
from game.classroom.errors import NoBoard
from game.i18n import lazy
from game.play import Game
from game.play.moves import Move
from game.web.live import poll_answer
from game.web.views import board
from game.web.views.lab import editor
from game.web.views.rooms import lab
from game.web.views.rooms.visits import follow, visit

blueprint = Blueprint("seat", __name__, url_prefix="/rooms/<code>")


@dataclass
class SeatStore(board.GameStore):
    code: str
    template = "rooms/board.html"

    @cached_property
    def view(self) -> games.PlayerView:
        """Read once, so that a whole page is drawn from one moment."""
        return games.player_view(visit(), self.code)

    @property
    def seat_id(self) -> int | None:
        return self.view.seat.id

    def load(self) -> Game:
        return self.view.game

    def change(self, move: Move) -> None:
        vars(self).pop("view", None)
        self.view = games.make_move(visit(), self.code, move)

    def allows_hints(self) -> bool:
        return self.view.may_take_hints

    def allows_giving_up(self) -> bool:
        return self.view.may_give_up

    def allows_review(self) -> bool:
        return self.view.may_see_secret

    def context(self, game: Game) -> dict[str, Any]:
        return {"view": self.view, "room": self.view.room, "live": follow(self.view.room, self.view.seat)}


@blueprint.url_value_preprocessor
def choose_store(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.store = SeatStore((values or {}).pop("code"))


@blueprint.errorhandler(NoBoard)
def show_lab(_: NoBoard) -> ResponseReturnValue:
    """In a round of writing, the room's address shows the lab. A guess sent there is from another round."""
    g.lab = lab.for_seat(g.store.code)
    if request.method == "POST":
        return editor.render_lab(out_of_play=lazy("That page was from another round.")), 409
    return editor.render_lab()


@blueprint.get("/poll")
def poll() -> Response:
    return poll_answer(games.version(visit(), g.store.code))


@blueprint.get("/seat")
def show_seat() -> str:
    room, seat = seats.own_seat(visit(), g.store.code)
    live = follow(room, seat)._replace(aside=True)
    return render_template(
        "rooms/seat.html", room=room, seat=seat, late=writing.kept_open(visit(), room.code), live=live
    )


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    seats.leave(visit(), g.store.code)
    return redirect(url_for("classroom.landing"), 303)


blueprint.register_blueprint(lab.blueprint)
blueprint.register_blueprint(board.blueprint)
