"""The two places where a program can run: the WebAssembly sandbox, and a plain child process."""

import atexit
import math
import signal
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from tempfile import TemporaryDirectory
from typing import ClassVar

from game.sandbox.build import SandboxUnavailable, ensure_build
from game.sandbox.guest.channel import END_OF_RUN
from game.sandbox.process import Worker
from game.sandbox.runs import Program, Run, Steer
from game.sandbox.steps import Limit, State

DEFAULT_SECONDS = 20
SECONDS_TO_START = 60

# A Python keeps each abandoned run on its stack, so it is replaced before that grows deep.
RUNS_PER_PYTHON = 60

_ALARM_STATUS = 1 if sys.platform == "win32" else -signal.SIGPROF
_KILLED_STATUSES = () if sys.platform == "win32" else (-signal.SIGKILL, -signal.SIGTERM)


class Host(ABC):
    """Runs one program at a time. All its runs together may use `fuel`, and take `seconds` by the clock.

    `interrupted` says that the clock ran out or the worker was killed, which may be no fault of the
    program's. `out_of_fuel` says that a step was refused for lack of fuel.
    """

    def __init__(self, seconds: float, fuel: float, shared: bool = False) -> None:
        self.shared = shared
        self.seconds_left = seconds
        self.fuel_left = fuel
        self.interrupted = self.out_of_fuel = False
        self.runs: list[Run] = []
        self._worker: Worker | None = None
        self._in_this_python: list[Run] = []

    def start(self, program: Program, *, seed: int = 0, steer: Steer | None = None) -> Run:
        """End the last run and begin another.

        `seed` decides all that is random, and the run's clock starts that many seconds after 1970.
        `steer` sees each draw from `random`, and may return another value for it.
        """
        if earlier := self._in_this_python:
            earlier[-1].finished = True
            if len(earlier) == RUNS_PER_PYTHON or not self._can_follow(earlier[-1], program):
                self.end_python()
        run = Run(self, program, seed, steer)
        run.fresh = not any(each.ran_code for each in self._in_this_python)
        self.runs.append(run)
        self._in_this_python.append(run)
        return run

    @property
    def worker(self) -> Worker:
        if not self._worker or self._worker.closed:
            self._worker = self._new_worker()
        return self._worker

    def cause_of_death(self) -> Limit:
        """Say why the worker has gone. Whatever a program does, it cannot end the sandbox's worker."""
        self.interrupted = True
        return Limit.TIME if self.worker.timed_out else Limit.CRASH

    def close(self) -> None:
        self.end_python()

    def end_python(self) -> None:
        """End the last run, and let the next have a fresh Python."""
        for run in self._in_this_python:
            run.finished = True
        self._in_this_python = []

    def _can_follow(self, run: Run, program: Program) -> bool:
        """Say whether the program may run in the Python that this run leaves behind."""
        return self.shared and run.program == program and run.last.state is not State.STOPPED

    @abstractmethod
    def _new_worker(self) -> Worker: ...


class ChildHost(Host):
    """Runs programs with the user's own rights and installed packages. Use one for each program."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds, math.inf)
        # An empty folder takes any file that the program writes.
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)

    def cause_of_death(self) -> Limit:
        status = self.worker.exit_status()
        if self.worker.timed_out or status in _KILLED_STATUSES:
            return super().cause_of_death()
        return Limit.TIME if status == _ALARM_STATUS else Limit.CRASH

    def close(self) -> None:
        super().close()
        self._folder.cleanup()

    def _can_follow(self, run: Run, program: Program) -> bool:
        return True  # A new process takes as long as a whole check.

    def end_python(self) -> None:
        super().end_python()
        if self._worker:
            self._worker.close()

    def _new_worker(self) -> Worker:
        return Worker("game.sandbox.guest.child", self._folder.name, folder=self._folder.name)


class SandboxHost(Host):
    """Runs programs in WebAssembly, in a worker that it borrows. There are as many workers as open hosts."""

    _idle: ClassVar[list[Worker]] = []

    def close(self) -> None:
        super().close()
        worker, self._worker = self._worker, None
        if worker and not worker.closed:
            self._idle.append(worker)

    @classmethod
    def close_idle_workers(cls) -> None:
        while cls._idle:
            cls._idle.pop().close()

    def end_python(self) -> None:
        super().end_python()
        if self._worker and not self._worker.closed:
            self._worker.send(END_OF_RUN)

    def _new_worker(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).alive:
                worker.close()
            return worker
        worker = Worker("game.sandbox.webassembly", str(ensure_build()), low_priority=True)
        worker.deadline = worker.clock() + SECONDS_TO_START
        try:
            complaint = worker.receive()[1:].strip()
        except EOFError:
            complaint = "its process ended"
        if complaint:
            worker.close()
            raise SandboxUnavailable(f"The sandbox did not start: {complaint}")
        worker.deadline = None
        return worker


atexit.register(SandboxHost.close_idle_workers)


@contextmanager
def open_host(
    *, sandbox: bool, seconds: float = DEFAULT_SECONDS, fuel: float = math.inf, shared: bool = False
) -> Iterator[Host]:
    """Give one thread a host for one program's runs.

    In the sandbox each run has a fresh Python. `shared` runs use one until a run has to be stopped, which is
    far quicker, but a run may then see what an earlier one did to a standard module. They also
    send their output with their next message, so one that runs out of fuel may lose its last lines.

    The sandbox is built when it is first needed, in silence: call `ensure_build` first to show progress.
    If it cannot be built or started, a run's first step raises SandboxUnavailable.
    """
    with closing(SandboxHost(seconds, fuel, shared) if sandbox else ChildHost(seconds)) as host:
        yield host
