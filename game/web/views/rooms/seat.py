"""A pupil's pages: the board or the lab that everyone uses, with a seat behind it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import Blueprint, Response, abort, current_app, g, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from game.checker.criteria import Criteria
from game.classroom import games, seats, writing
from game.classroom.models import Room
from game.lab.drafts import Draft
from game.play import Game
from game.web.live import Live, poll_answer
from game.web.views import board
from game.web.views.lab import editor
from game.web.views.lab.forms import LabForm, ProgramForm
from game.web.views.rooms.visits import visit

blueprint = Blueprint("seat", __name__, url_prefix="/rooms/<code>")
lab_blueprint = Blueprint("lab", __name__, url_prefix="/lab")


class SeatStore(board.GameStore):
    template = "rooms/board.html"

    def __init__(self, code: str) -> None:
        self.code = code

    @property
    def url_values(self) -> dict[str, Any]:
        return {"code": self.code}

    @cached_property
    def view(self) -> games.PlayerView:
        """Read once, so that a whole page is drawn from one moment."""
        return games.player_view(visit(), self.code)

    def load(self) -> Game:
        return self.view.game

    def change(self, move: board.Move) -> None:
        vars(self).pop("view", None)
        self.view = games.make_move(visit(), self.code, move)

    def allows_hints(self) -> bool:
        return self.view.may_take_hints

    def allows_giving_up(self) -> bool:
        return self.view.may_give_up

    def allows_review(self) -> bool:
        return self.view.may_see_secret

    def context(self, game: Game) -> dict[str, Any]:
        return {"view": self.view, "room": self.view.room, "live": _follow(self.view.room)}

    def render(self, **values: Any) -> str:
        if not self.view.room.round.writing:
            return super().render(**values)
        g.lab = SeatLab.open(self.code, self.view.room.round.number)
        return editor.render_lab(out_of_play=values["out_of_play"])


@dataclass
class SeatLab(editor.Lab):
    workspace: writing.SeatWorkspace

    template = "rooms/lab.html"
    actions = (*editor.Lab.actions, "hand-in")

    @classmethod
    def open(cls, code: str, number: int | None) -> "SeatLab":
        workspace = writing.open_workspace(visit(), code, number)
        page = url_for("seat.board.show", code=workspace.room.code)
        return cls(workspace, f"{page}/lab", page, workspace.round.number)

    def criteria(self, form: ProgramForm) -> Criteria:
        return self.workspace.round.criteria or Criteria()

    def context(self) -> dict[str, Any]:
        room, round = self.workspace.room, self.workspace.round
        live = _follow(room)._replace(scene=round.id)
        return {"room": room, "round": round, "work": self.workspace.work(), "live": live}

    def act(self, action: str, draft: Draft) -> str:
        if action != "hand-in":
            return super().act(action, draft)
        self.workspace.hand_in(draft)
        return super().act("check", draft)


@blueprint.url_value_preprocessor
def choose_store(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.store = SeatStore((values or {}).pop("code"))


@lab_blueprint.before_request
def open_lab() -> None:
    if not current_app.config["LAB"]:
        abort(404)
    g.lab = SeatLab.open(g.store.code, LabForm().round_number)


@blueprint.get("/poll")
def poll() -> Response:
    return poll_answer(games.version(visit(), g.store.code))


@blueprint.get("/seat")
def show_seat() -> str:
    room, seat = seats.own_seat(visit(), g.store.code)
    return render_template("rooms/seat.html", room=room, seat=seat, live=_follow(room)._replace(aside=True))


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    seats.leave(visit(), g.store.code)
    return redirect(url_for("classroom.landing"), 303)


def _follow(room: Room) -> Live:
    page, poll = (url_for(endpoint, code=room.code) for endpoint in ("seat.board.show", "seat.poll"))
    return Live(page, poll, room.host_changes, room.round.id, room.round.last_started)


lab_blueprint.register_blueprint(editor.blueprint)
blueprint.register_blueprint(lab_blueprint)
blueprint.register_blueprint(board.blueprint)
