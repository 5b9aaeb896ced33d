import os
import shutil
import signal
import socket
import time
from subprocess import TimeoutExpired
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from game.cli import main
from game.storage import FILE_NAME
from game.web.server import launch
from tests.support.lesson import Lesson
from tests.support.live import COMMAND, fetch, live_server
from tests.support.remote import Remote

posix_only = pytest.mark.skipif(os.name != "posix", reason="Sends POSIX signals")


@pytest.fixture
def busy_port():
    with socket.create_server((launch.LOOPBACK, 0)) as listener:
        yield listener.getsockname()[1]


def complaint(*options, **settings):
    """The one line that `serve` fails with."""
    variables = {f"BULLS_{name}": str(value) for name, value in settings.items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(launch, "run", lambda *_: pytest.fail("It started"))
        ended = CliRunner().invoke(main, ["serve", "--no-browser", *options], env=variables)
    assert ended.exit_code == 1
    (line,) = ended.stderr.splitlines()
    return line


def port_of(process):
    return urlsplit(process.url).port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((launch.LOOPBACK, port)) == 0


def test_it_is_the_default_command_and_ignores_a_learners_game_py(tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit('the wrong game')")
    with live_server(tmp_path / "data", "--port=0", command=COMMAND, cwd=tmp_path) as process:
        assert process.url.startswith("http://127.0.0.1:")
        assert 'action="/bulls/guess"' in fetch(process.url + "/bulls")


def test_the_flag_shows_the_secret(tmp_path):
    with live_server(tmp_path, "--port=0", "--show-secret") as process:
        assert "data-secret" in fetch(process.url + "/bulls")


def test_a_busy_default_port_moves_to_a_free_one(monkeypatch, busy_port):
    monkeypatch.setattr(launch, "USUAL_PORTS", [busy_port])
    assert launch.choose_port(launch.LOOPBACK, None) not in (0, busy_port)


def test_a_busy_chosen_port(busy_port):
    assert f"Port {busy_port} is in use" in complaint(f"--port={busy_port}")


def test_a_port_that_answers_is_busy_even_if_it_can_be_bound(busy_port, monkeypatch):
    """Windows and macOS let 0.0.0.0 be bound while another server has 127.0.0.1."""
    monkeypatch.setattr(socket.socket, "bind", lambda *_: None)
    assert "is in use" in complaint(f"--port={busy_port}")


def test_a_port_is_never_shared_with_another_copy(tmp_path):
    with live_server(tmp_path, "--port=0") as process:
        assert "is in use" in complaint(f"--port={port_of(process)}")


@pytest.mark.parametrize("name", ["TIMEZONE", "SHOW_SECRET", "TRUSTED_PROXIES"])
def test_a_bad_setting(name):
    assert f"BULLS_{name} must be" in complaint("--port=0", **{name: "../perhaps"})


@pytest.mark.parametrize("key", ["", "a key of my own, so no key file is made"])
def test_an_unwritable_data_folder(tmp_path, key):
    (tmp_path / "file").touch()
    line = complaint("--port=0", DATA_DIR=tmp_path / "file" / "data", SECRET_KEY=key)
    assert "Cannot write to the data folder" in line


@posix_only
def test_ctrl_c_stops_it_cleanly_even_with_a_request_half_sent(tmp_path, capfd):
    with live_server(tmp_path, "--port=0") as process:
        fetch(process.url + "/healthz")
        with socket.create_connection((launch.LOOPBACK, port_of(process))) as slow:
            slow.sendall(b"POST /bulls/guess HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\ngu")
            os.killpg(process.pid, signal.SIGINT)
            assert process.wait(timeout=30) == 0
        assert not is_listening(port_of(process))
    assert "Traceback" not in capfd.readouterr().err


@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGHUP"], ids=["Ctrl-C", "closing the terminal"])
def test_a_stop_leaves_every_room_in_the_one_file(tmp_path, how):
    with live_server(tmp_path / "site", "--port=0", "--workers=2") as process:
        Lesson(Remote(process), title="Year 9")
        os.killpg(process.pid, getattr(signal, how))
        process.wait(timeout=30)
        assert not is_listening(port_of(process))
    (tmp_path / "data").mkdir()
    shutil.copy(tmp_path / "site" / FILE_NAME, tmp_path / "data")
    assert "Year 9" in CliRunner().invoke(main, ["rooms", "list"]).stdout


@posix_only
def test_under_nohup_it_outlives_the_terminal(tmp_path):
    with live_server(tmp_path, "--port=0", command=["nohup", *COMMAND]) as process:
        os.killpg(process.pid, signal.SIGHUP)
        with pytest.raises(TimeoutExpired):
            process.wait(timeout=2)
        assert fetch(process.url + "/healthz") == "ok\n"


@posix_only
def test_no_worker_outlives_a_killed_server(tmp_path):
    with live_server(tmp_path, "--port=0") as process:
        fetch(process.url + "/healthz")
        process.kill()
        deadline = time.monotonic() + 30
        while is_listening(port_of(process)):
            assert time.monotonic() < deadline
            time.sleep(0.05)
