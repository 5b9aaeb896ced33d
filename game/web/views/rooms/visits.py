"""Joins a request to the site's rooms."""

from datetime import datetime

from flask import Blueprint, abort, current_app, request, url_for

from game.classroom import codes, seats, writing
from game.classroom.access import Visit
from game.classroom.models import Room, Seat
from game.i18n import _
from game.rules import GAMES
from game.web.forms.fields import read_id
from game.web.responses import Live
from game.web.server.front import AWAKE_SINCE
from game.web.session import browser_id
from game.web.settings import dice, now, players_now, store
from game.web.templating import format_date

_SOLVERS = {f"{kind}_reverse" for kind in GAMES}

blueprint = Blueprint("visits", __name__)
blueprint.add_app_template_filter(codes.in_fives)


def visit() -> Visit:
    awake_since = max(current_app.extensions["started"], request.environ.get(AWAKE_SINCE, 0))
    return Visit(
        store(), browser_id(), now().timestamp(), dice(), awake_since, read_id(request.form.get("seat"))
    )


def follow(room: Room, seat: Seat) -> Live:
    """Return what a pupil's page needs in order to follow the room. It lasts only as long as the seat."""
    page, poll = (url_for(endpoint, code=room.code) for endpoint in ("seat.board.show", "seat.poll"))
    return Live(
        page, poll, room.host_changes, f"{room.round.id} {seat.id}", f"{room.round.last_started} {seat.id}"
    )


@blueprint.app_template_global()
def room_writing(exercise: str) -> str | None:
    """Return the code of a room where this browser is meant to write this exercise."""
    return writing.room_writing(visit(), exercise)


@blueprint.before_app_request
def close_the_solver_in_a_round() -> None:
    if request.blueprint in _SOLVERS and (code := seats.live_room_of(visit())):
        advice = _(
            "The solver is closed while you are in a round in room %(code)s. It opens when that ends.",
            code=code,
        )
        abort(403, advice)


@blueprint.app_template_filter()
def day(seconds: float) -> str:
    return format_date(datetime.fromtimestamp(seconds, now().tzinfo).date())


@blueprint.app_template_filter()
def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, players_now().tzinfo)
