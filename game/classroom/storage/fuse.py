"""Keeps a stalled database from holding up the rest of the site."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from game.classroom.problems import StorageTrouble


class Fuse:
    """After a failure, one request at a time tries the database and the others are turned away at once.

    Otherwise a class's retries would leave every thread waiting, and none for solo play.
    """

    def __init__(self) -> None:
        self._blown = False
        self._trial = threading.Lock()

    @contextmanager
    def guard(self) -> Iterator[None]:
        on_trial = self._blown
        if on_trial and not self._trial.acquire(blocking=False):
            raise StorageTrouble("The database has not recovered yet")
        failed = False
        try:
            yield
        except StorageTrouble:
            failed = True
            raise
        finally:
            self._blown = failed
            if on_trial:
                self._trial.release()
