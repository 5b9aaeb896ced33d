"""The addresses that phones can reach this computer at. Finding them contacts nothing."""

import re
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

import ifaddr

_VPN_OR_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lx[cd]|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|vpn|virtual|vbox|vmnet|vmware|tailscale|wireguard|zerotier|anyconnect|tunnel",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    address: str
    name: str


def network_interfaces() -> list[Interface]:
    """This computer's IPv4 addresses, with the likeliest to be the classroom's first."""
    found = {
        Interface(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_this_computer_only(ip.ip)
    }
    return sorted(found, key=_unlikeliness)


def is_this_computer_only(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _unlikeliness(interface: Interface) -> tuple[bool, bool, bool, IPv4Address]:
    address = IPv4Address(interface.address)
    virtual = _VPN_OR_VIRTUAL.search(interface.name) is not None
    # A link-local address is what an unplugged adapter gives itself.
    return address.is_link_local, virtual, not address.is_private, address
