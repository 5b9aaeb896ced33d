import ifaddr
import pytest

from game.classroom.addresses import Interface, for_joining, network_interfaces


def test_the_classrooms_network_comes_first(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Ethernet": "169.254.3.4",
        "School VPN": "10.8.0.2",
        "Wi-Fi": "192.168.1.20",
        "wlan1": ("fe80::1", 0, 2),
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [interface.name for interface in network_interfaces()] == [
        "Wi-Fi",
        "School VPN",
        "docker0",
        "Ethernet",
    ]


@pytest.mark.parametrize(
    ("browsed", "chosen", "shown"),
    [
        ("localhost", None, "192.168.1.20"),
        ("::1", None, "192.168.1.20"),
        ("127.0.0.1", "10.8.0.2", "10.8.0.2"),
        ("127.0.0.1", "10.9.9.9", "192.168.1.20"),
        ("laptop.local", None, "laptop.local"),
    ],
)
def test_the_address_for_joining(browsed, chosen, shown):
    assert for_joining(browsed, chosen, [Interface("192.168.1.20", "a"), Interface("10.8.0.2", "b")]) == shown
