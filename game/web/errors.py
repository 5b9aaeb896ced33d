"""A page for each thing that can go wrong, saying what to do next."""

from flask import Blueprint, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from game.classroom.access import NoSeat
from game.errors import NotYours, Obstacle, TooMany
from game.i18n import Message, _, lazy
from game.sandbox import SandboxUnavailable
from game.storage import StorageError
from game.web.policies import policy
from game.web.slow import RETRY_SECONDS
from game.web.work_queue import QueueFull

blueprint = Blueprint("errors", __name__)

_TYPED_FIELDS = ("guess", "script", "name", "title", "code", "personal_code", "line", "comment")
_EXPLANATIONS = {
    400: (lazy("That request made no sense"), lazy("Go back, reload the page and try again.")),
    403: (lazy("That is not yours"), lazy("It belongs to someone else, or to another browser.")),
    404: (lazy("There is nothing here"), lazy("Check the address, or start from the games.")),
    405: (lazy("That address does not work this way"), lazy("Go back and use the page's own buttons.")),
    408: (
        lazy("That took too long to arrive"),
        lazy("Check your connection, then go back and send it again."),
    ),
    429: (lazy("Not so fast"), lazy("Wait a minute, then try again.")),
    503: (lazy("Please try again"), lazy("The site is busy. Wait a moment, then try again.")),
}
_OUR_FAULT = (
    lazy("Something went wrong"),
    lazy("It was our fault, and your games are as they were. Please try again."),
)


def error_page(status: int, heading: Message | str, advice: Message | str) -> ResponseReturnValue:
    return render_template("error.html", heading=heading, advice=advice, typed=typed_text()), status


@blueprint.app_errorhandler(HTTPException)
def explain(error: HTTPException) -> ResponseReturnValue:
    """A view gives advice of its own with `abort(404, "advice")`."""
    status = error.code or 500
    heading, advice = _EXPLANATIONS.get(status, _OUR_FAULT if status >= 500 else _EXPLANATIONS[400])
    if status == 413:
        heading = lazy("That was too much")
        advice = lazy("Go back and send less than %(size)s KB.", size=policy().largest_body // 1024)
    has_own_advice = error.description != type(error).description and status in (403, 404, 429, 503)
    page = error_page(status, heading, str(error.description if has_own_advice else advice))
    response = current_app.make_response(page)
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


@blueprint.app_errorhandler(CSRFError)
def explain_missing_token(error: CSRFError) -> ResponseReturnValue:
    if session or getattr(session, "unreadable", False):
        return error_page(
            400, _("That page was out of date"), _("Go back, reload the page and send it again.")
        )
    return error_page(
        400,
        _("Cookies are blocked"),
        _(
            "Your game is kept in a cookie, and your browser did not send it. "
            "Allow cookies for this site, then go back and reload the page."
        ),
    )


@blueprint.app_errorhandler(Obstacle)
def explain_obstacle(obstacle: Obstacle) -> ResponseReturnValue:
    status = 403 if isinstance(obstacle, NotYours) else 429 if isinstance(obstacle, TooMany) else 404
    return error_page(status, obstacle.heading, obstacle.advice)


@blueprint.app_errorhandler(NoSeat)
def no_seat(problem: NoSeat) -> ResponseReturnValue:
    if request.method == "GET":
        return redirect(url_for("classroom.ask_to_join", code=problem.room.code), 303)
    return render_template("rooms/no_seat.html", **vars(problem), typed=typed_text()), 403


@blueprint.app_errorhandler(StorageError)
def try_again(trouble: StorageError) -> ResponseReturnValue:
    current_app.logger.warning("The site cannot use its database: %s", trouble)
    return render_template("try_again.html", typed=typed_text()), 503, {"Retry-After": "3"}


@blueprint.app_errorhandler(SandboxUnavailable)
def explain_sandbox(error: SandboxUnavailable) -> ResponseReturnValue:
    advice = str(error) or _("Python is still being set up. Try again in a minute.")
    return error_page(503, _("Programs cannot run just now"), advice)


@blueprint.app_errorhandler(QueueFull)
def ask_to_wait(_: QueueFull) -> ResponseReturnValue:
    """Show a page that tries again. A browser can repeat a GET by itself, but a form needs a script."""
    headers = {"Retry-After": str(RETRY_SECONDS)}
    if request.method != "POST":
        headers["Refresh"] = str(RETRY_SECONDS)
    return render_template("busy.html", seconds=RETRY_SECONDS), 503, headers


def typed_text() -> list[str]:
    """Return what a person typed into the form that was sent, so that an error page can keep it."""
    try:
        return [text for name, text in request.form.items() if name in _TYPED_FIELDS and text]
    except HTTPException:  # The form itself was the trouble.
        return []
