"""A worker process, spoken to a line at a time, and killed when it takes too long."""

import atexit
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from game.sandbox.guest.channel import LONGEST_LINE

SECONDS_BETWEEN_CHECKS = 0.1
NICENESS = 5


def python_command(module: str, *arguments: str) -> list[str]:
    # -P keeps the current folder off the path, since a pupil's random.py may be in it.
    return [sys.executable, "-P", "-m", module, *arguments]


def python_environment() -> dict[str, str]:
    """Let a new Python find this package, whether or not it is installed."""
    return os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONHASHSEED": "0"}


def listen_to_parent(pipe: int, folder: str | None = None) -> Callable[[], str]:
    """In a worker, return a function that waits for the parent's next line.

    The pipe closes when the parent dies. The worker then removes its temporary `folder` and ends, even if
    it is busy or blocked.
    """
    lines, ending = SimpleQueue[str](), threading.Lock()
    atexit.register(ending.acquire)  # Losing its folder may crash the worker before all of it is removed.

    def listen() -> None:
        with suppress(OSError), open(pipe, encoding="utf-8") as incoming:
            for line in incoming:
                lines.put(line.strip())
        ending.acquire()
        if folder:
            os.chdir(Path(folder).parent)  # Windows cannot remove the current folder.
            shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    return lines.get


class Worker:
    def __init__(
        self, module: str, *arguments: str, folder: str | None = None, low_priority: bool = False
    ) -> None:
        self.process = subprocess.Popen(
            python_command(module, *arguments),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=python_environment(),
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if low_priority else 0,
        )
        if low_priority and sys.platform != "win32":
            with suppress(OSError):  # It may have inherited a lower priority still.
                os.setpriority(os.PRIO_PROCESS, self.process.pid, NICENESS)
        assert self.process.stdin
        assert self.process.stdout
        self._input, self._output = self.process.stdin, self.process.stdout
        self.deadline: float | None = None
        self.timed_out = False
        self._seconds_crowded_out = 0.0
        # Windows cannot read a pipe with a timeout, so a thread ends the read by ending the process.
        threading.Thread(target=self._enforce_deadline, daemon=True).start()

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    @property
    def closed(self) -> bool:
        return self._output.closed

    def clock(self) -> float:
        """Return the time that `deadline` is measured in. It stands still while others have the processor."""
        return time.monotonic() - self._seconds_crowded_out

    def exit_status(self) -> int | None:
        """Return how the process ended. It may close its pipe a moment before it does."""
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        return self.process.returncode

    def send(self, line: str) -> None:
        with suppress(OSError):  # The next `receive` reports that the process has gone.
            self._input.write(line.encode() + b"\n")
            self._input.flush()

    def receive(self) -> str:
        line = self._output.readline(LONGEST_LINE)
        if not line:
            raise EOFError
        return line.decode()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in (self._input, self._output):
            with suppress(OSError):
                pipe.close()

    def _enforce_deadline(self) -> None:
        while self.alive:
            time.sleep(SECONDS_BETWEEN_CHECKS)
            if self.deadline:
                self._note_crowding()
            if (deadline := self.deadline) and self.clock() > deadline:
                self.timed_out = True
                self.process.kill()

    def _note_crowding(self) -> None:
        """Only Linux says how long a thread has waited for a processor."""
        with suppress(OSError):
            threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
            waits = [int(thread.read_text().split()[1]) for thread in threads]
            self._seconds_crowded_out = max(waits, default=0) / 1e9
