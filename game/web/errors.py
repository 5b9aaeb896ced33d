"""A page for each thing that can go wrong, saying what to do next."""

from flask import Blueprint, current_app, render_template, request, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from game.i18n import Message, _, lazy
from game.web.policies import policy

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


def typed_text() -> list[str]:
    """Return what a person typed into the form that was sent, so that an error page can keep it."""
    try:
        return [text for name, text in request.form.items() if name in _TYPED_FIELDS and text]
    except HTTPException:  # The form itself was the trouble.
        return []
