"""Making a room, and what its host or the server's owner can do to it."""

import secrets
from collections.abc import Sequence
from typing import Any

from game.classroom import codes, rounds
from game.classroom.access import Records, Visit, transaction
from game.classroom.addresses import Interface, is_this_computer_only
from game.classroom.limits import ROOMS_BY_ADDRESS, ROOMS_BY_BROWSER, WRONG_PASSWORDS
from game.classroom.models import Listing, Naming, Room
from game.errors import NotFound
from game.i18n import Message, lazy
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.storage import Store


def make_room(visit: Visit, plan: rounds.Plan, title: str, naming: Naming, network_address: str) -> str:
    """Return the new room's code."""
    with transaction(visit.store, writing=True) as records:
        # A pupil at the school's address must not be able to lock the teacher out.
        trusted = is_this_computer_only(network_address) or records.rooms.hosts_any(visit.browser)
        by_address = [] if trusted else [(ROOMS_BY_ADDRESS, network_address)]
        for rate, who in [(ROOMS_BY_BROWSER, visit.browser), *by_address]:
            visit.require_under(records, rate, who)
            records.attempts.add(rate, who, visit.now)
        code = _unused_code(records)
        room_id = records.rooms.add(code, title, codes.draw_host_key(), naming, visit.now)
        records.rooms.add_host(room_id, visit.browser)
        rounds.open_round(visit, records, room_id, 1, plan)
    return code


def require_password(visit: Visit, given: bytes, password: bytes, network_address: str) -> None:
    """Count a wrong host password against its address, and look at none once that has tried too many."""
    with transaction(visit.store, writing=True) as records:
        visit.require_under(records, WRONG_PASSWORDS, network_address)
        if secrets.compare_digest(given, password):
            return
        records.attempts.add(WRONG_PASSWORDS, network_address, visit.now)
    raise Refusal(lazy("That is not the password."), lazy("Check capital letters, and type it again."))


def _unused_code(records: Records) -> str:
    """Codes grow longer if a server ever holds so many rooms that short ones are hard to find."""
    misses = 0
    while records.rooms.find(code := codes.draw_code(codes.ROOM_CODE_LENGTH + misses // 5)):
        misses += 1
    return code


def hosted_room(visit: Visit, code: str) -> Room:
    with visit.as_host(code) as (_, room):
        return room


def my_rooms(visit: Visit) -> tuple[list[Listing], list[Listing]]:
    """The rooms that this browser hosts, and those where it has a seat."""
    if visit.store.is_unused():
        return [], []
    with transaction(visit.store) as records:
        return records.rooms.hosted_by(visit.browser), records.rooms.joined_by(visit.browser)


def room_of_link(visit: Visit, code: str, key: str) -> Room:
    with visit.trying_a_code(), visit.in_room(code) as (_, room, _):
        _require_key(room, key)
        return room


def restore_host(visit: Visit, code: str, key: str) -> None:
    with visit.trying_a_code(), visit.in_room(code, writing=True) as (records, room, _):
        _require_key(room, key)
        if not records.rooms.has_host(room, visit.browser):
            records.rooms.add_host(room.id, visit.browser)


def _require_key(room: Room, key: str) -> None:
    if not secrets.compare_digest(key.encode(), room.host_key.encode()):
        raise NotFound(lazy("That host link is cut short, or has been replaced."))


def replace_host_link(visit: Visit, code: str) -> None:
    """For a link that others have seen: it stops working, and only this browser stays a host."""
    with visit.as_host(code, writing=True) as (records, room):
        records.rooms.update(room.id, host_key=codes.draw_host_key())
        records.rooms.keep_only_host(room, visit.browser)


def change_room(visit: Visit, code: str, **settings: Any) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        records.rooms.update(room.id, **settings)


def choose_address(visit: Visit, code: str, address: str, interfaces: Sequence[Interface]) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        if address not in (interface.address for interface in interfaces):
            raise OutOfPlay(lazy("This computer no longer has that address."))
        records.rooms.update(room.id, address=address)


def delete_room(visit: Visit, code: str) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        records.rooms.delete(room.id)


# The rest is for whoever runs the server, who needs no host's rights.


def all_rooms(store: Store) -> list[Listing]:
    if store.is_unused():
        return []
    with transaction(store) as records:
        return records.rooms.all()


def find_room(store: Store, code: str) -> Room:
    if not store.is_unused():
        with transaction(store) as records:
            if room := records.rooms.find(codes.read_code(code)):
                return room
    raise NotFound(Message("There is no room with the code %(code)r.", {"code": code}))


def delete_rooms(store: Store, rooms: list[Room]) -> None:
    with transaction(store, writing=True) as records:
        for room in rooms:
            records.rooms.lock(room.code)
            records.rooms.delete(room.id)
