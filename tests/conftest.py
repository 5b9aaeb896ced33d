import gc
import importlib.util
import os
import random
import signal

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule

from game.sandbox import ensure_build
from game.web import create_app
from tests.support.postgres import running_postgres
from tests.tiers import is_slow

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the commands do.
pytest.register_assert_rewrite("tests.support.player")
from tests.support.player import Player  # noqa: E402

USUAL_MARKS = "not install and not platforms"  # As in pyproject.toml.

# requirements.txt brings only pytest and BeautifulSoup, and that much must be able to run.
if importlib.util.find_spec("hypothesis") or os.environ.get("CI") == "true":
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")
else:
    collect_ignore_glob = ["*_properties.py"]


def pytest_configure(config):
    """The second tier runs when it is asked for: by naming files or folders, or with `-m`."""
    if config.args_source is not config.ArgsSource.ARGS and config.option.markexpr == USUAL_MARKS:
        config.option.markexpr += " and not slow"


def pytest_itemcollected(item):
    if is_slow(item.nodeid):
        item.add_marker("slow")


def pytest_collection_finish():
    """Parsed pages make much garbage, and each collection would go through all that has been imported."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def children_hear_signals():
    """Under `nohup` or `&` a signal is ignored, and children inherit that. They do not inherit a handler."""
    for number in (signal.SIGINT, signal.SIGHUP) if os.name == "posix" else ():
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("BULLS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("BULLS_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(autouse=True, scope="session")
def compile_templates_once(tmp_path_factory):
    """Each test makes its own app, and compiling the templates again would be most of its time."""
    cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
        yield


@pytest.fixture(autouse=True, scope="session")
def compile_routes_once():
    """Werkzeug compiles two functions for each route of each app, which is most of the time to make one."""
    compiled, compile_builder = {}, Rule._compile_builder

    def reuse(rule, append_unknown=True):
        key = rule.rule, repr(rule.defaults), append_unknown
        if key not in compiled:
            compiled[key] = compile_builder(rule, append_unknown)
        return compiled[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", reuse)
        yield


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def sandbox():
    ensure_build()


@pytest.fixture
def make_app():
    return lambda **config: create_app({"TESTING": True, "RANDOM": random.Random(1), **config})


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def player(app):
    return Player(app)
