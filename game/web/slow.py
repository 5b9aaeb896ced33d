"""How a view does slow work without holding up anyone's guess."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from flask import current_app, request

from game.web.policies import policy
from game.web.session import browser_id
from game.web.work_queue import QueueFull, WorkQueue

RETRY_SECONDS = 5
MOMENT = 0.25
STEP_ASIDE = "bulls.step_aside"
"""A key of the WSGI environment: a function that has the server start another request beside this one."""
LATE = "bulls.late"
"""A key of the WSGI environment: true if the request has had a long wait already."""


Result = TypeVar("Result")


@contextmanager
def slow_work(timeout: float | None = None, *, quick: bool = False) -> Iterator[None]:
    """Run the block when this browser's turn comes. Never use it inside a transaction, or inside itself.

    `quick` work, such as a line typed into a program, has a queue of its own, so it never waits for a Check.
    """
    queue: WorkQueue = current_app.extensions["quick_queue" if quick else "work_queue"]
    step_aside = request.environ.get(STEP_ASIDE, lambda: None)
    with queue.turn(browser_id(), policy().in_room, step_aside, timeout):
        yield


def if_there_is_time(work: Callable[[], Result]) -> Result | None:
    """Do slow work that the page can do without, unless the page is late or the queue is busy."""
    if not request.environ.get(LATE):
        with suppress(QueueFull), slow_work(timeout=MOMENT):
            return work()
    return None
