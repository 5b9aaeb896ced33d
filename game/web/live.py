"""What a page needs in order to follow a room or a duel. static/live.js does the following."""

from typing import NamedTuple

from flask import Response


class Live(NamedTuple):
    """When `poll` no longer answers with `version`, `page` is fetched and drawn in place.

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
