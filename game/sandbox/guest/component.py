"""The entry point of the WebAssembly build. Importing it is the build: memory is saved as it then stands."""

import gc
import json
import os
import sys
from importlib import import_module

import wit_world  # type: ignore[import-not-found]  # componentize-py makes it from world.wit.

from . import environment
from .channel import Channel
from .runner import Runner
from .sources import Sources

# The sandbox has no files, so a module exists only if it is imported here.
FOR_LEARNERS = """
    abc argparse array atexit base64 bisect calendar cmath collections collections.abc colorama colorsys
    contextlib copy csv dataclasses datetime decimal difflib doctest enum fractions functools getpass glob
    hashlib heapq itertools json keyword locale logging math numbers operator pathlib pickle platform
    pprint queue random re secrets shutil signal statistics string struct subprocess textwrap threading
    time timeit types typing unicodedata unittest unittest.result uuid warnings weakref
"""
IMPORTED_LATE_BY_PYTHON = """
    _ast_unparse _pylong _strptime _suggestions annotationlib codeop pydoc tokenize encodings.ascii
    encodings.cp1252 encodings.latin_1 encodings.unicode_escape encodings.utf_8_sig encodings.utf_16
"""

# datetime's version in C asks WASI for the time. Its version in Python asks `time`, and so the run's clock.
sys.modules["_datetime"] = None  # type: ignore[assignment]
environment.invent_a_user()

for name in (FOR_LEARNERS + IMPORTED_LATE_BY_PYTHON).split():
    import_module(name)

runner = Runner(Channel(wit_world.tell, wit_world.ask))


class WitWorld:
    def serve(self, first_command: str) -> None:
        os.environ.clear()
        sys.path.clear()
        runner.serve(json.loads(first_command))


# A run copies each page of memory that it writes to, which is most of its cost. So Python's compiler sets
# itself up here, and the collector, which would write to every page, is kept off these objects.
Sources({"first.py": "while input(): print(1)"}).compile("first.py")
gc.freeze()
