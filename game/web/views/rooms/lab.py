"""The lab in a round of writing, where a draft belongs to a seat."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from game.classroom import writing
from game.classroom.errors import NoSeat
from game.classroom.writing import SeatWorkspace
from game.web.errors import no_seat
from game.web.views.lab import editor
from game.web.views.lab.forms import read_id
from game.web.views.rooms.visits import follow, visit

blueprint = Blueprint("lab", __name__, url_prefix="/lab")


def for_seat(code: str, number: int | None = None, exercise: str = "") -> editor.Lab:
    open = partial(writing.at_seat, visit(), code, number, exercise)
    address = url_for("seat.lab.show", code=code)
    return editor.Lab(open, address, _page, "rooms/lab.html", _context, {"hand-in": SeatWorkspace.hand_in})


@blueprint.before_request
def open_lab() -> None:
    if not current_app.config["LAB"]:
        abort(404)
    number = read_id(request.form.get("round") or request.args.get("round"))
    g.lab = for_seat(g.store.code, number, request.form.get("exercise", ""))


@blueprint.get("")
def show() -> ResponseReturnValue:
    """Only a round that is kept open for late work has its page here."""
    with g.lab.open() as workspace:
        is_late = workspace.round.kept_open and "round" in request.args
    return editor.render_lab() if is_late else redirect(follow(workspace.room, workspace.seat).page, 303)


@blueprint.errorhandler(NoSeat)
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


blueprint.register_blueprint(editor.blueprint)
