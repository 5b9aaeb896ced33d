"""A worker ends with its parent, however that ends, and leaves no folder behind."""

import subprocess
import sys

import pytest

from game.sandbox import ensure_build
from game.sandbox.process import python_environment
from tests.support.live import wait_for

psutil = pytest.importorskip("psutil")  # requirements.txt does not bring it.
pytestmark = pytest.mark.slow

BLOCKS = """
from game.sandbox import Program, open_host
sleep = "import sys; del sys.modules['time']; import time; print(1); time.sleep(500)"
with open_host(sandbox={sandbox}, seconds=500) as host:
    host.start(Program("")).main()
    print(flush=True)
    host.start(Program(sleep)).main()
"""
BUILDS = "from game.sandbox import ensure_build; ensure_build(lambda stage: print(flush=True))"


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def kill_parent_and_wait(script, **variables):
    environment = python_environment() | {name: str(value) for name, value in variables.items()}
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment) as parent:
        parent.stdout.readline()
        [worker] = psutil.Process(parent.pid).children()
        with pytest.raises(subprocess.TimeoutExpired):
            parent.wait(0.5)
        parent.kill()
    wait_for(lambda: has_ended(worker), "the worker to end", seconds=120)


@pytest.mark.parametrize("sandbox", [True, False])
def test_a_blocked_worker_ends_with_its_parent(tmp_path, sandbox):
    ensure_build()
    kill_parent_and_wait(BLOCKS.format(sandbox=sandbox), TMPDIR=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_build_ends_with_its_parent(tmp_path):
    kill_parent_and_wait(BUILDS, TMPDIR=tmp_path, BULLS_CACHE_DIR=tmp_path)
    assert {path.name for path in tmp_path.rglob("*")} <= {"sandbox", "lock", "lock-journal"}
