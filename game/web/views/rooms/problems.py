"""The page for each way that a request to a room can fail."""

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.classroom.errors import NoSeat, NotFound, NotHost, TooFast
from game.i18n import _
from game.storage import StorageError
from game.web.errors import error_page, typed_text

blueprint = Blueprint("room_problems", __name__)


@blueprint.app_errorhandler(NotFound)
def not_found(problem: NotFound) -> ResponseReturnValue:
    return error_page(404, problem.message, _("Check the address, or ask the room's host."))


@blueprint.app_errorhandler(NotHost)
def not_host(problem: NotHost) -> ResponseReturnValue:
    advice = _(
        "If it is your room, use the browser that made it, or open your private host link in this one."
    )
    return error_page(403, _("Only the room's host can do that"), advice)


@blueprint.app_errorhandler(NoSeat)
def no_seat(problem: NoSeat) -> ResponseReturnValue:
    if request.method == "GET":
        return redirect(url_for("classroom.ask_to_join", code=problem.room.code), 303)
    return render_template("rooms/no_seat.html", **vars(problem), typed=typed_text()), 403


@blueprint.app_errorhandler(TooFast)
def too_fast(problem: TooFast) -> ResponseReturnValue:
    return error_page(429, _("Not so fast"), str(problem))


@blueprint.app_errorhandler(StorageError)
def try_again(trouble: StorageError) -> ResponseReturnValue:
    current_app.logger.warning("The site cannot use its database: %s", trouble)
    return render_template("try_again.html", typed=typed_text()), 503, {"Retry-After": "3"}
