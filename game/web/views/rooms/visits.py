"""Joins a request to the site's rooms."""

from datetime import datetime

from flask import Blueprint, abort, current_app, request
from flask.blueprints import BlueprintSetupState

from game.classroom import codes, seats
from game.classroom.access import Visit
from game.i18n import _
from game.rules import GAMES
from game.web.server.front import AWAKE_SINCE
from game.web.session import browser_id
from game.web.settings import dice, now, store
from game.web.templating import format_date

_SOLVERS = {f"{kind}_reverse" for kind in GAMES}

blueprint = Blueprint("visits", __name__)
blueprint.add_app_template_filter(codes.in_fives)


@blueprint.record_once
def note_the_start(setup: BlueprintSetupState) -> None:
    setup.app.extensions["started"] = setup.app.config["CLOCK"]().timestamp()


def visit() -> Visit:
    awake_since = max(current_app.extensions["started"], request.environ.get(AWAKE_SINCE, 0))
    return Visit(store(), browser_id(), now().timestamp(), dice(), awake_since)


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
