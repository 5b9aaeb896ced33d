"""A pupil's pages: the board or the lab that everyone uses, with a seat behind it."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from flask import Blueprint, Response, abort, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.classroom import games, seats, writing
from game.classroom.access import NoBoard, NoSeat
from game.classroom.writing import SeatWorkspace
from game.i18n import lazy
from game.play import Game
from game.play.moves import Move, Rights
from game.web.errors import no_seat
from game.web.forms.fields import read_id
from game.web.responses import poll_answer
from game.web.views import board
from game.web.views.lab import editor
from game.web.views.rooms.visits import follow, visit

blueprint = Blueprint("seat", __name__, url_prefix="/rooms/<code>")
lab_blueprint = Blueprint("lab", __name__, url_prefix="/lab")
lab_blueprint.register_blueprint(editor.blueprint)
blueprint.register_blueprint(lab_blueprint)
blueprint.register_blueprint(board.blueprint)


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

    @property
    def rights(self) -> Rights:
        return self.view.rights

    def context(self, game: Game) -> dict[str, Any]:
        return {"view": self.view, "room": self.view.room, "live": follow(self.view.room, self.view.seat)}


@blueprint.url_value_preprocessor
def choose_store(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.store = SeatStore((values or {}).pop("code"))


@blueprint.errorhandler(NoBoard)
def show_lab(_: NoBoard) -> ResponseReturnValue:
    """In a round of writing, the room's address shows the lab. A guess sent there is from another round."""
    g.lab = lab_for_seat(g.store.code)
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


def lab_for_seat(code: str, number: int | None = None, exercise: str = "") -> editor.Lab:
    open = partial(writing.at_seat, visit(), code, number, exercise)
    address = url_for("seat.lab.show", code=code)
    return editor.Lab(open, address, _page, "rooms/lab.html", _context, {"hand-in": SeatWorkspace.hand_in})


@lab_blueprint.before_request
def open_lab() -> None:
    if not current_app.config["LAB"]:
        abort(404)
    number = read_id(request.form.get("round") or request.args.get("round"))
    g.lab = lab_for_seat(g.store.code, number, request.form.get("exercise", ""))


@lab_blueprint.get("", endpoint="show")
def show_late_lab() -> ResponseReturnValue:
    """Only a round that is kept open for late work has its page here."""
    with g.lab.open() as workspace:
        is_late = workspace.round.kept_open and "round" in request.args
    return editor.render_lab() if is_late else redirect(follow(workspace.room, workspace.seat).page, 303)


@lab_blueprint.errorhandler(NoSeat)
def keep_last_words(problem: NoSeat) -> ResponseReturnValue:
    if unsaved := g.get("unsaved"):
        writing.keep_last_words(visit(), g.store.code, request.form.get("exercise", ""), unsaved.save)
    return no_seat(problem)


def _page(workspace: SeatWorkspace) -> str:
    room, round = workspace.room, workspace.round
    if round.kept_open and round.id != room.round.id:
        return url_for("seat.lab.show", code=room.code, round=round.number)
    return follow(room, workspace.seat).page


def _context(workspace: SeatWorkspace) -> dict[str, Any]:
    room, round = workspace.room, workspace.round
    live = follow(room, workspace.seat)._replace(
        page=_page(workspace), scene=f"{round.id} {workspace.seat.id} {round.exercise}"
    )
    return {"room": room, "round": round, "work": workspace.work, "live": live}
