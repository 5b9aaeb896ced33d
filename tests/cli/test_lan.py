"""The server itself is replaced here, so that no test listens beyond loopback."""

import pytest
from click.testing import CliRunner

from game.classroom import addresses
from game.classroom.addresses import Interface
from game.cli import main
from game.web.server import launch


@pytest.fixture
def started(monkeypatch):
    calls = []

    def run(config, address, port, workers, when_ready):
        calls.append((config, address))
        when_ready()

    monkeypatch.setattr(launch, "run", run)
    monkeypatch.setattr(launch, "choose_port", lambda address, wanted: 8000)
    interfaces = [Interface("192.168.1.20", "wlan0"), Interface("10.8.0.2", "tun0")]
    monkeypatch.setattr(addresses, "network_interfaces", lambda: interfaces)
    return calls


def serve(*options):
    result = CliRunner().invoke(main, ["serve", "--no-browser", *options], catch_exceptions=False)
    return result.output


def test_lan_prints_the_addresses_a_qr_code_and_what_to_try(started):
    printed = serve("--lan")
    assert started == [({"LAN": True}, "0.0.0.0")]
    for part in (
        "join at http://192.168.1.20:8000/join",
        "10.8.0.2:8000/join (tun0)",
        "█",
        "firewall",
        "Guest",
    ):
        assert part in printed


def test_without_lan_only_this_computer_is_served(started):
    assert "192.168" not in serve()
    assert started == [({}, "127.0.0.1")]


def test_a_pipe_on_windows_gets_the_qr_code_and_the_advice(started):
    printed = CliRunner("cp1252").invoke(main, ["serve", "--no-browser", "--lan"]).stdout_bytes.decode()
    assert "█" in printed
    assert "firewall" in printed


def test_the_other_address_is_on_the_very_next_line(started):
    assert "192.168.1.20:8000/join\nAlso at http://10.8.0.2" in serve("--lan")


def test_no_network_is_said_plainly(started, monkeypatch):
    monkeypatch.setattr(addresses, "network_interfaces", list)
    assert "on no network" in serve("--lan")
