"""Rooms as whoever runs the server sees them: all of them, with no host's rights needed."""

from game.classroom.access import transaction
from game.classroom.codes import read_code
from game.classroom.errors import NotFound
from game.classroom.models import Listing, Room
from game.i18n import Message
from game.storage import Store


def all_rooms(store: Store) -> list[Listing]:
    if store.is_unused():
        return []
    with transaction(store) as records:
        return records.rooms.all()


def find(store: Store, code: str) -> Room:
    if not store.is_unused():
        with transaction(store) as records:
            if room := records.rooms.find(read_code(code)):
                return room
    raise NotFound(Message("There is no room with the code %(code)r.", {"code": code}))


def delete(store: Store, rooms: list[Room]) -> None:
    with transaction(store, writing=True) as records:
        for room in rooms:
            records.rooms.lock(room.code)
            records.rooms.delete(room.id)
