"""Why a request to a room can fail. Each message tells a person what to do next."""

from game.classroom.models import Departure, Room
from game.i18n import Message, lazy


class NotFound(Exception):
    """There is no such room, seat, round or link."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class NoRoom(NotFound):
    def __init__(self) -> None:
        super().__init__(lazy("There is no room with that code."))


class NotHost(Exception):
    """Only the host may do that."""


class NoSeat(Exception):
    """This browser has no seat in the room. `departure` says how it lost one, if it did.

    If it `has_another`, the request came from a page that was drawn for an earlier seat.
    """

    def __init__(self, room: Room, departure: Departure | None, has_another: bool = False) -> None:
        super().__init__(room.code)
        self.room = room
        self.departure = departure
        self.has_another = has_another


class NoBoard(Exception):
    """The room is writing, so there is no game to show or to play."""


class SeatHeld(Exception):
    """This browser has a seat in the room already, under another name."""


class TooFast(Exception):
    """A limit on how often was reached."""
