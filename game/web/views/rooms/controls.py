"""The host's buttons. Each changes the room, and leads back to the page that it is on."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from game.classroom import rooms, rounds, seats, together
from game.classroom.models import Round
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.web.views.rooms import overview
from game.web.views.rooms.forms import AddressForm, ClassGuessForm, ControlForm, RemoveForm
from game.web.views.rooms.invitation import offered_interfaces
from game.web.views.rooms.visits import visit

GET_TOO = ["GET", "POST"]

blueprint = Blueprint("controls", __name__, url_prefix="/rooms/<code>")


@blueprint.url_value_preprocessor
def note_the_room(endpoint: str | None, values: Any) -> None:
    g.code = values["code"]


@blueprint.before_request
def come_back() -> ResponseReturnValue | None:
    """After a refusal the address bar holds a button's address, and people reload it."""
    return None if request.method == "POST" else overview.go_back(g.code)


@blueprint.route("/start", methods=GET_TOO, defaults={"step": Round.start})
@blueprint.route("/pause", methods=GET_TOO, defaults={"step": Round.pause})
@blueprint.route("/end", methods=GET_TOO, defaults={"step": Round.end})
def control_round(code: str, step: Callable[[Round, float], Round]) -> ResponseReturnValue:
    rounds.control(visit(), code, ControlForm().round.text or None, step)
    return overview.go_back(code)


@blueprint.route("/lock", methods=GET_TOO, defaults={"setting": "locked", "on": True})
@blueprint.route("/unlock", methods=GET_TOO, defaults={"setting": "locked", "on": False})
@blueprint.route("/hints-on", methods=GET_TOO, defaults={"setting": "hints", "on": True})
@blueprint.route("/hints-off", methods=GET_TOO, defaults={"setting": "hints", "on": False})
@blueprint.route("/ranking-on", methods=GET_TOO, defaults={"setting": "ranked", "on": True})
@blueprint.route("/ranking-off", methods=GET_TOO, defaults={"setting": "ranked", "on": False})
def switch(code: str, setting: str, on: bool) -> ResponseReturnValue:
    rooms.change_room(visit(), code, **{setting: on})
    return overview.go_back(code)


@blueprint.route("/address", methods=GET_TOO)
def choose_address(code: str) -> ResponseReturnValue:
    rooms.choose_address(visit(), code, AddressForm().address.text, offered_interfaces())
    return overview.go_back(code)


@blueprint.route("/remove", methods=GET_TOO)
def remove_players(code: str) -> ResponseReturnValue:
    seats.remove(visit(), code, RemoveForm().seat_ids)
    return overview.go_back(code)


@blueprint.route("/play", methods=GET_TOO, defaults={"use": together.play_guess})
@blueprint.route("/call-out", methods=GET_TOO, defaults={"use": together.call_out})
def take_guess(code: str, use: Callable[..., None]) -> ResponseReturnValue:
    form = ClassGuessForm()
    use(visit(), code, form.position, form.guess.text)
    return overview.go_back(code)


@blueprint.route("/splits", methods=GET_TOO)
def show_splits(code: str) -> ResponseReturnValue:
    together.show_splits(visit(), code, ClassGuessForm().position)
    return overview.go_back(code)


@blueprint.route("/close-voting", methods=GET_TOO, defaults={"closed": True})
@blueprint.route("/open-voting", methods=GET_TOO, defaults={"closed": False})
def set_voting(code: str, closed: bool) -> ResponseReturnValue:
    together.set_voting(visit(), code, ClassGuessForm().position, closed=closed)
    return overview.go_back(code)


@blueprint.errorhandler(Refusal)
def show_refusal(refusal: Refusal) -> ResponseReturnValue:
    return _render_again(refusal=refusal), 422


@blueprint.errorhandler(OutOfPlay)
def show_out_of_play(reason: OutOfPlay) -> ResponseReturnValue:
    return _render_again(out_of_play=str(reason)), 409


def _render_again(**context: Any) -> str:
    return overview.render(overview.sending_page(), g.code, typed=ClassGuessForm().guess.text, **context)
