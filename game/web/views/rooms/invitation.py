"""What the host's pages show to let a class in: an address that phones can reach, and its QR code."""

from typing import NamedTuple
from urllib.parse import urlsplit

from flask import current_app, request, url_for

from game.classroom import addresses
from game.classroom.models import Room
from game.i18n import Message


class Invitation(NamedTuple):
    """`site` is the scheme, address and port. The host may pick one of the `other_choices` instead."""

    site: str
    to_type: str
    link: str
    reaches_others: bool
    other_choices: list[addresses.Interface]
    advice: tuple[Message, ...] = addresses.WHAT_TO_TRY


def invitation_to(room: Room) -> Invitation:
    browsed, choices, site = urlsplit(request.host_url), offered_interfaces(), request.host_url.rstrip("/")
    address = addresses.for_joining(browsed.hostname or "", room.address, choices)
    if address != browsed.hostname:
        site = f"{browsed.scheme}://{address}:{request.environ['SERVER_PORT']}"
    return Invitation(
        site,
        to_type=site.removeprefix("http://") + url_for("classroom.ask_to_join"),
        link=site + url_for("classroom.ask_to_join", code=room.code),
        reaches_others=not addresses.is_this_computer_only(address),
        other_choices=[choice for choice in choices if choice.address != address],
    )


def offered_interfaces() -> list[addresses.Interface]:
    """Only `serve --lan` is known to listen on them."""
    return addresses.network_interfaces() if current_app.config.get("LAN") else []
