"""Runs the site on granian, a production server that works on Windows too."""

import errno
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server
from granian.server.common import AbstractServer

from game.web.factory import create_app
from game.web.server.front import Front
from game.web.settings import BadSetting

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
USUAL_PORTS = range(8000, 8020)
_ANY_FREE_PORT = 0
_THREADS_IN_ALL = 4  # More only queue for the interpreter.
# Each phone keeps a connection or two open, and granian would stop accepting them at 1,024.
_MOST_CONNECTIONS = 4096


def choose_port(address: str, wanted: int | None) -> int:
    """Return the port asked for, or without one the first free port from 8000 on."""
    for port in [*USUAL_PORTS, _ANY_FREE_PORT] if wanted is None else [wanted]:
        try:
            return _try_port(address, port)
        except OSError as error:
            trouble = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
    raise BadSetting(f"Port {port} {trouble}: choose another with --port.")


def _try_port(address: str, port: int) -> int:
    """Granian would silently share a busy port with another granian, so a plain socket tries first."""
    if port != _ANY_FREE_PORT and _answers(port):  # Windows and macOS let two addresses share a port.
        raise OSError(errno.EADDRINUSE, "in use")
    with socket.socket() as trial:
        if os.name == "posix":  # Lets a restart have its port back. On Windows it would steal a busy one.
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind((address, port))
        return int(trial.getsockname()[1])


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.25)  # Windows takes two seconds to say no.
        return probe.connect_ex((LOOPBACK, port)) == 0


def workers_for_a_class() -> int:
    """One Python process uses one core. On Windows, granian runs only one."""
    return 1 if sys.platform == "win32" else min(2, os.cpu_count() or 1)


def allow_many_connections() -> None:
    """A connection counts as an open file, and macOS allows a program only 256 unless it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _MOST_CONNECTIONS if ceiling < 0 else min(2 * _MOST_CONNECTIONS, ceiling)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def run(
    config: Mapping[str, Any], address: str, port: int, workers: int, when_ready: Callable[[], None]
) -> None:
    """Serve until Ctrl-C, or until the terminal closes."""
    allow_many_connections()
    server = Server(
        "bulls-and-cows",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,  # Browsers speak HTTP/2 only over TLS, which is a proxy's job.
        workers=workers,
        backpressure=_MOST_CONNECTIONS,
        websockets=False,
        log_level=LogLevels.error,
        workers_kill_timeout=1,  # Or a half-sent request would hold up Ctrl-C.
    )
    _make_stoppable(server)
    threading.Thread(target=_wait_until_ready, args=(port, when_ready), daemon=True).start()
    threads = max(2, _THREADS_IN_ALL // workers)  # One may be waiting for the database.
    # Granian would import a named target from the current folder, which may hold a learner's game.py.
    server.serve(target_loader=partial(_load_site, dict(config), threads), wrap_loader=False)


class _InterruptibleEvent(threading.Event):
    """On Windows before Python 3.14, Ctrl-C is not noticed during a wait that has no timeout."""

    def wait(self, timeout: float | None = None) -> bool:
        if timeout is not None:
            return super().wait(timeout)
        while not super().wait(0.2):
            pass
        return True


def _make_stoppable(server: AbstractServer[Any]) -> None:
    server.main_loop_interrupt = _InterruptibleEvent()
    if sys.platform != "win32":
        # Granian takes a closed terminal's signal as an order to reload. Under nohup it must be ignored.
        under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        handler = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, handler))


def _load_site(config: dict[str, Any], threads: int) -> Front:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    return Front(create_app(config), threads)


def _leave_with_parent() -> None:
    """A worker would otherwise outlive a killed server, and keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _wait_until_ready(port: int, when_ready: Callable[[], None]) -> None:
    while not _answers(port):
        time.sleep(0.02)
    when_ready()
