"""The headers of every response, and the responses that are no whole page: redraws, polls and files."""

from typing import NamedTuple

from flask import Response, request

from game.web.policies import policy

_CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_FOR_ANY_FILE = {"X-Content-Type-Options": "nosniff", "Cross-Origin-Resource-Policy": "same-origin"}
_FOR_A_PAGE = {
    **_FOR_ANY_FILE,
    "Content-Security-Policy": _CONTENT_POLICY,
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
}
REDRAW = "HTTP_X_REDRAW"
"""A key of the WSGI environment: why a script wants the page, which is "move" or "news"."""


def is_redraw() -> bool:
    """Whether a script will draw the answer in place, and so needs only the title and `<main>`."""
    return REDRAW in request.environ


def add_headers(response: Response) -> Response:
    is_asset = request.endpoint == "static" and response.status_code < 400
    response.headers.extend(_FOR_ANY_FILE if is_asset else _FOR_A_PAGE)
    if request.endpoint != "static":
        response.headers["Vary"] = "Accept-Language, Cookie"
    may_be_kept = not (policy().personal or is_redraw())
    response.headers.setdefault("Cache-Control", "private, no-cache" if may_be_kept else "no-store")
    return response


def download(content: str | bytes, name: str, mimetype: str) -> Response:
    response = Response(content, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


class Live(NamedTuple):
    """When `poll` no longer answers with `version`, static/live.js fetches `page` and draws it in place.

    It is loaded afresh instead if its `scene` has changed. A page that is `aside`, such as a review, is
    never redrawn, and gives way to `page` when `started` changes.
    """

    page: str
    poll: str
    version: object
    scene: object = ""
    started: object = 0
    aside: bool = False


def poll_answer(version: object) -> Response:
    return Response(str(version), mimetype="text/plain")
