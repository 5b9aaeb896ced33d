"""How the build is kept. A quick stand-in takes the compiler's place; the other tests use a real build."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.sandbox import Program, SandboxUnavailable, build, ensure_build, find_build, open_host
from game.sandbox.hosts import SandboxHost

COMPILER = "time.sleep(0.1); open(sys.argv[1], 'w').write('code')"


@pytest.fixture(autouse=True)
def use_compiler(monkeypatch, tmp_path):
    def use(source):
        command = [sys.executable, "-S", "-c", f"import sys, time; {source}"]
        monkeypatch.setattr(build, "python_command", lambda module, *arguments: [*command, *arguments])

    monkeypatch.setenv("BULLS_CACHE_DIR", str(tmp_path / "Zoë's cache"))
    use(COMPILER)
    return use


def test_it_is_built_once_with_progress():
    said = []
    paths = {ensure_build(said.append) for _ in range(2)}
    assert said == [build.BUILDING]
    assert paths == {find_build()}


def test_builders_that_start_together_make_one_build():
    said = []
    with ThreadPoolExecutor(3) as threads:
        paths = set(threads.map(ensure_build, [said.append] * 3))
    assert said == [build.BUILDING]
    assert len(paths) == 1


@pytest.mark.parametrize("damage", ["", "cod", "c0de"])
def test_a_damaged_build_is_made_again(damage):
    ensure_build().write_text(damage)
    assert find_build() is None
    assert ensure_build().read_text() == "code"


def test_an_outdated_build_is_replaced(monkeypatch):
    old = ensure_build()
    os.utime(old, (0, 0))
    monkeypatch.setattr(build, "build_key", lambda: "other")
    new = ensure_build()
    assert list(build.cache_folder().glob("*.cwasm")) == [new] != [old]


def test_a_failed_build_says_why_and_leaves_nothing(use_compiler):
    use_compiler("open(sys.argv[1], 'w').write('half'); sys.exit('No space left on device')")
    with pytest.raises(SandboxUnavailable, match="No space left"):
        ensure_build()
    assert [path.name for path in build.cache_folder().iterdir()] == ["lock"]


def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.setattr(build, "PACKAGES", ["no-wheel-here"])
    with pytest.raises(SandboxUnavailable, match="no-wheel-here"):
        build.build_key.__wrapped__()


def test_an_unusable_folder_is_named(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BULLS_CACHE_DIR", str(tmp_path / "file"))
    with pytest.raises(SandboxUnavailable, match="Set BULLS_CACHE_DIR"):
        ensure_build()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_build_that_others_could_replace_is_not_used():
    ensure_build().parent.chmod(0o777)
    with pytest.raises(SandboxUnavailable, match="Other users"):
        ensure_build()


def test_a_build_that_cannot_be_loaded_runs_nothing():
    SandboxHost.close_idle_workers()
    with open_host(sandbox=True) as host, pytest.raises(SandboxUnavailable, match="did not start"):
        host.start(Program("print(1)")).main()
