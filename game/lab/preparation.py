"""Builds the sandbox in the background, so that pages can be drawn meanwhile."""

import logging
import threading
import time

from game.sandbox import SandboxUnavailable, ensure_build, find_build

SECONDS_BEFORE_TRYING_AGAIN = 60


class NotReady(SandboxUnavailable):
    """The sandbox is being built, or has been found to be unavailable already."""


class Preparation:
    """`problem` says why the sandbox cannot be had. It is in English, for whoever runs the server."""

    def __init__(self) -> None:
        self.problem = ""
        self._ready = False
        self._building = False
        self._next_try = 0.0
        self._lock = threading.Lock()

    def start(self) -> bool:
        """Start the build if it is needed, and return whether programs can run now."""
        with self._lock:
            if not (self._ready or self._building or time.monotonic() < self._next_try):
                self._look_for_build()
            return self._ready

    def fail(self, error: SandboxUnavailable) -> None:
        logging.getLogger(__name__).warning("The lab cannot run programs. %s", error)
        self.problem = str(error)
        self._next_try = time.monotonic() + SECONDS_BEFORE_TRYING_AGAIN
        self._ready = False

    def _look_for_build(self) -> None:
        self.problem = ""
        try:
            self._ready = find_build() is not None
        except SandboxUnavailable as error:
            self.fail(error)
            return
        if not self._ready:
            self._building = True
            threading.Thread(target=self._build, daemon=True).start()

    def _build(self) -> None:
        try:
            ensure_build()
        except SandboxUnavailable as error:
            self.fail(error)
        finally:
            self._building = False
