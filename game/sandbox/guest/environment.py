"""Makes a run repeatable and quick: its clock and its entropy come from its seed, and nothing sleeps."""

import builtins
import getpass
import os
import random
import sys
import time
from typing import Any

USER = "learner"

_seed_generator = random.Random.seed
_localtime, _gmtime, _asctime, _strftime = time.localtime, time.gmtime, time.asctime, time.strftime


class Clock:
    """Moves on a millisecond each time it is read, so that a loop which waits for it ends."""

    now = 0.0

    def time(self) -> float:
        self.now += 0.001
        return self.now

    def time_ns(self) -> int:
        return int(self.time() * 1e9)

    def sleep(self, seconds: float) -> None:
        self.now += seconds


clock = Clock()


def prepare(seed: int, filename: str) -> None:
    clock.now = seed
    for name in ("time", "monotonic", "perf_counter"):
        vars(time).update({name: clock.time, f"{name}_ns": clock.time_ns})
    vars(time).update(
        sleep=clock.sleep,
        localtime=lambda seconds=None: _localtime(clock.time() if seconds is None else seconds),
        gmtime=lambda seconds=None: _gmtime(clock.time() if seconds is None else seconds),
        ctime=lambda seconds=None: _asctime(time.localtime(seconds)),
        asctime=lambda moment=None: _asctime(moment or time.localtime()),
        strftime=lambda pattern, moment=None: _strftime(pattern, moment or time.localtime()),
    )
    _seed_entropy(seed)
    # Programs call os.system only to clear the screen.
    vars(os)["system"] = lambda command: 0
    vars(getpass)["getpass"] = lambda prompt="Password: ", stream=None: input(prompt)
    vars(builtins).update(exit=_exit, quit=_exit)
    sys.argv[:] = [filename]


def invent_a_user() -> None:
    """The sandbox has no users. A program may still ask for a home folder, though it can save nothing."""

    def expanduser(path: Any) -> Any:
        name = os.fspath(path)
        return f"/home/{USER}{name[1:]}" if name[:1] == "~" else name

    vars(os.path)["expanduser"] = expanduser
    vars(os)["getlogin"] = vars(getpass)["getuser"] = lambda: USER


def _seed_entropy(seed: int) -> None:
    entropy = random.Random(seed)

    def seed_generator(self: random.Random, a: Any = None, version: int = 2) -> None:
        _seed_generator(self, entropy.getrandbits(64) if a is None else a, version)

    vars(os)["urandom"] = vars(random)["_urandom"] = entropy.randbytes
    random.Random.seed = seed_generator  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed
    random.seed()


def _exit(code: object = None) -> None:
    raise SystemExit(code)
