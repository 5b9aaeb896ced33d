"""The child process that builds the sandbox. It needs about 500 MB, which its parent should not keep."""

import os
import shutil
import sys
from importlib.resources import files
from pathlib import Path

import componentize_py  # type: ignore[import-untyped]
from wasmtime.component import Component

from game.sandbox.process import listen_to_parent
from game.sandbox.webassembly import make_engine


def main(output: Path) -> None:
    """Work in the current folder, which is empty."""
    for name, package in [("guest", "game.sandbox.guest"), ("colorama", "colorama")]:
        shutil.copytree(str(files(package)), name, ignore=shutil.ignore_patterns("__pycache__", "tests"))
    # Without this, componentize-py would look for another Python and add all of its packages.
    Path("empty", "site-packages").mkdir(parents=True)
    os.environ["VIRTUAL_ENV"] = str(Path("empty").absolute())

    sys.argv[1:] = ["--quiet", "--wit-path", "guest/world.wit", "componentize", "guest.component"]
    componentize_py.script()

    output.write_bytes(Component.from_file(make_engine(), "index.wasm").serialize())


if __name__ == "__main__":
    listen_to_parent(os.dup(sys.stdin.fileno()), folder=sys.argv[2])
    main(Path(sys.argv[1]))
