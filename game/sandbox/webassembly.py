"""The worker process that holds the sandbox. It makes instances of Python, and relays their messages.

It has one instance at a time, because wasmtime's binding keeps a callback's exception in one global.
"""

import json
import sys
import threading
from contextlib import suppress
from pathlib import Path

import wasmtime
from wasmtime import component

from game.sandbox.guest.channel import ASK, END_OF_RUN, FUEL_PER_STEP, LONGEST_LINE, TELL
from game.sandbox.process import listen_to_parent

MOST_MEMORY = 128 * 2**20
STACK_BYTES = 2_000_000
SECONDS_BETWEEN_FLUSHES = 0.2


class RunEnded(Exception):
    """Raised in a callback, it unwinds the guest from outside, where no `except` can catch it."""


def make_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.consume_fuel = True
    config.max_wasm_stack = STACK_BYTES
    return wasmtime.Engine(config)


def engine_fingerprint() -> bytes:
    """Return bytes that change with wasmtime's version, our settings and the processor's features."""
    return bytes(wasmtime.Module(make_engine(), "(module)").serialize())


class Sandbox:
    def __init__(self, path: str) -> None:
        self.receive = listen_to_parent(sys.stdin.fileno())
        self.engine = make_engine()
        # Wine cannot map the file, and Windows could not replace it while it is mapped.
        if sys.platform == "win32":
            self.component = component.Component.deserialize(self.engine, Path(path).read_bytes())
        else:
            self.component = component.Component.deserialize_file(self.engine, path)
        self.linker = component.Linker(self.engine)
        self.linker.add_wasip2()
        with self.linker.root() as root:
            root.add_func("tell", lambda store, message: self.send(TELL, message))
            root.add_func("ask", self.ask)

    def serve_one_instance(self) -> None:
        # The instance is made before its first run arrives, so that nobody waits for it.
        with wasmtime.Store(self.engine) as self.store:
            self.store.set_wasi(wasmtime.WasiConfig())
            self.store.set_limits(memory_size=MOST_MEMORY)
            self.store.set_fuel(FUEL_PER_STEP)
            serve = self.linker.instantiate(self.store, self.component).get_func(self.store, "serve")
            assert serve
            while (command := self.receive()) == END_OF_RUN:
                pass
            self.begin_step(command)
            try:
                with suppress(wasmtime.WasmtimeError):
                    serve(self.store, command)
            except RunEnded:
                return
            limit = "crash" if self.store.get_fuel() else "time"
            self.send(ASK, json.dumps({"event": "stopped", "limit": limit}))

    def ask(self, store: object, message: str) -> str:
        self.send(ASK, message)
        if (answer := self.receive()) == END_OF_RUN:
            raise RunEnded
        if answer.startswith("{"):  # A command begins a step. The answer to a draw does not.
            self.begin_step(answer)
        return answer

    def begin_step(self, command: str) -> None:
        self.fuel = json.loads(command)["fuel"]
        self.store.set_fuel(self.fuel)

    def send(self, mark: str, message: str) -> None:
        _send(f"{mark}{self.fuel - self.store.get_fuel()} ", message)


def _send(mark: str, message: str) -> None:
    """Send exactly one line, so that a program cannot leave another in the pipe for the next run."""
    line = (mark + message)[: LONGEST_LINE - 1].replace("\n", " ")
    sys.stdout.buffer.write(line.encode("ascii", "replace") + b"\n")
    if mark.startswith(ASK):  # Waking the host for every line that is printed would be slow.
        sys.stdout.buffer.flush()


def main(path: str) -> None:
    """Begin with a line that is empty, or that says why the sandbox cannot start."""
    try:
        sandbox = Sandbox(path)
    except wasmtime.WasmtimeError as error:
        _send(ASK, str(error))
        return
    _send(ASK, "")
    while True:
        sandbox.serve_one_instance()


if __name__ == "__main__":
    threading.stack_size(8 * 2**20)  # Windows gives the main thread less than STACK_BYTES.
    serving = threading.Thread(target=main, args=sys.argv[1:])
    serving.start()
    while serving.is_alive():
        serving.join(SECONDS_BETWEEN_FLUSHES)
        sys.stdout.buffer.flush()  # So that the host has the output of a program that it must kill.
