"""How each route is served, in one table. It goes by path, since the server needs it before Flask routes."""

import re
from dataclasses import dataclass, replace

from flask import abort, request

TIMED_OUT = "bulls.timed_out"
"""A key of the WSGI environment: true if the server gave up waiting for the body."""


@dataclass(frozen=True)
class Policy:
    largest_body: int = 64 * 1024
    needs_cookie: bool = True
    personal: bool = False
    """Back must not show the page to the next person at a shared computer."""
    in_room: bool = False
    """Its slow work goes before a visitor's."""
    poll: bool = False
    """The server may hold the request until there is news, and share the answer."""


UNLISTED = Policy()

_LARGEST_LAB_FORM = 512 * 1024
_LARGEST_LIST_FORM = 2048 * 1024
_PERSONAL = Policy(personal=True)
_ROOM = Policy(personal=True, in_room=True)

# A row covers its paths and all that is under them. The first row that fits is used.
_POLICIES = {
    "/rooms/[^/]+/(host/)?poll": replace(_ROOM, poll=True),
    "/rooms/[^/]+/lab": replace(_ROOM, largest_body=_LARGEST_LAB_FORM),
    "/rooms/[^/]+/class-list": replace(_ROOM, largest_body=_LARGEST_LIST_FORM),
    "/rooms": _ROOM,
    "/lab/[^/]+": replace(_PERSONAL, largest_body=_LARGEST_LAB_FORM),
    "/duels/[^/]+/poll": replace(_PERSONAL, poll=True),
    "/(duels|join|classroom)": _PERSONAL,
    "/(bulls|number|daily|challenge|stats|goal|learn|lab|teach|coach|how-to-play|privacy)?": Policy(),
    "/(static|healthz|language|manifest.webmanifest|apple-touch-icon.png)": Policy(needs_cookie=False),
}
_ROWS = [(re.compile(f"{paths}(/|$)"), policy) for paths, policy in _POLICIES.items()]


def policy_for(path: str) -> Policy:
    return next((policy for paths, policy in _ROWS if paths.match(path)), UNLISTED)


def policy() -> Policy:
    """Return this request's policy."""
    return policy_for(request.path)


def require_whole_body() -> None:
    """Refuse a body that is too large or was cut short. Some servers pass on whatever part arrived."""
    limit = policy().largest_body
    # Werkzeug cuts a body of unknown length at its maximum, so one more byte shows that there was too much.
    request.max_content_length = request.max_form_memory_size = limit + 1
    if request.environ.get(TIMED_OUT):
        abort(408)
    announced = request.content_length or 0
    if announced > limit or len(request.get_data()) > limit:
        abort(413)
    if len(request.get_data()) < announced:
        abort(400)
