"""The child process that runs programs outside the sandbox. Its caps stop accidents, and nothing more."""

import faulthandler
import json
import os
import signal
import sys
from contextlib import suppress
from typing import TextIO

from game.sandbox.process import listen_to_parent

from .channel import ASK, TELL, Channel
from .runner import Runner

MEGABYTE = 2**20
MOST_MEMORY = 1024 * MEGABYTE
LARGEST_FILE_WRITTEN = 8 * MEGABYTE
SECONDS_PER_STEP = 3


class Pipes:
    def __init__(self, folder: str) -> None:
        self.next_line = listen_to_parent(_take_over(sys.stdin), folder)
        self.outgoing = os.fdopen(_take_over(sys.stdout), "w", encoding="utf-8")

    def tell(self, message: str) -> None:
        self.send(f"{TELL}0 {message}")

    def ask(self, message: str) -> str:
        self.send(f"{ASK}0 {message}")
        return self.receive()

    def send(self, line: str) -> None:
        with suppress(OSError):  # The host has gone, so this process is about to end.
            self.outgoing.write(line + "\n")
            self.outgoing.flush()

    def receive(self) -> str:
        _set_alarm(0)
        line = self.next_line()
        _set_alarm(SECONDS_PER_STEP)
        return line


def main(folder: str) -> None:
    pipes = Pipes(folder)
    _cap_resources()
    _hide_our_answers()
    Runner(Channel(pipes.tell, pipes.ask)).serve(json.loads(pipes.receive()))


def _take_over(stream: TextIO) -> int:
    """Return a private copy of the stream, and connect the original to nothing."""
    private = os.dup(stream.fileno())
    os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    return private


def _set_alarm(seconds: float) -> None:
    """End this process after so long, even while Python is inside one huge sum. 0 cancels that."""
    if sys.platform != "win32":
        # Processor time, so that a busy computer gives the same mark.
        signal.setitimer(signal.ITIMER_PROF, seconds)
    elif seconds:
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    else:
        faulthandler.cancel_dump_traceback_later()


def _cap_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in [
            (resource.RLIMIT_DATA, MOST_MEMORY),
            (resource.RLIMIT_FSIZE, LARGEST_FILE_WRITTEN),
            (resource.RLIMIT_CORE, 0),
        ]:
            with suppress(ValueError, OSError):  # macOS refuses some, and a lower cap may be in force.
                resource.setrlimit(kind, (most, most))


class _NoAnswers:
    """Refuses `import game`. It comes after the program's own files, which may include a game.py."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "game":
            raise ModuleNotFoundError("No module named 'game'", name=name)


def _hide_our_answers() -> None:
    sys.meta_path.insert(0, _NoAnswers())
    for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
        del sys.modules[name]


if __name__ == "__main__":
    main(sys.argv[1])
