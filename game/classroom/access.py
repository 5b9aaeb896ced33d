"""Who is asking, what they may reach, and why they may not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from game.classroom.codes import read_code
from game.classroom.limits import WRONG_CODES, Rate
from game.classroom.models import Departure, Room, Seat
from game.errors import NotFound, NotYours, TooMany
from game.i18n import lazy
from game.play.moves import OtherGame
from game.play.referee import OutOfPlay
from game.rules import Dice
from game.storage import Store

_NOT_THE_HOST = lazy(
    "If it is your room, use the browser that made it, or open your private host link in this one."
)


@dataclass
class NoSeat(Exception):
    """This browser has no seat in the room. `departure` says how it lost one, if it did.

    If it `has_another`, the request came from a page that was drawn for an earlier seat.
    """

    room: Room
    departure: Departure | None
    has_another: bool


class NoRoom(NotFound):
    """There is no room with that code."""


class NoBoard(Exception):
    """The room is writing, so there is no game to show or to play."""


class SeatHeld(Exception):
    """This browser has a seat in the room already, under another name."""


class Records:
    """All the classroom's queries, on one connection."""

    def __init__(self, connection: Any) -> None:
        from game.classroom import queries  # SQLAlchemy is slow to import, and solo play needs none.
        from game.lab.queries import Drafts

        self.rooms = queries.Rooms(connection)
        self.rounds = queries.Rounds(connection)
        self.seats = queries.Seats(connection)
        self.games = queries.Games(connection)
        self.proposals = queries.Proposals(connection)
        self.departures = queries.Departures(connection)
        self.attempts = queries.Attempts(connection)
        self.drafts = Drafts(connection)


@contextmanager
def transaction(store: Store, *, writing: bool = False) -> Iterator[Records]:
    """Run the classroom's queries in one transaction."""
    with store.transaction(writing=writing) as connection:
        yield Records(connection)


@dataclass(frozen=True)
class Visit:
    """One request from one browser. Each `with` block below is one transaction.

    `awake_since` is when this server started, or last woke from sleep. `seat_id` is the seat that the
    sending page was drawn for, if it says.
    """

    store: Store
    browser: str
    now: float
    dice: Dice
    awake_since: float
    seat_id: int | None = None

    @contextmanager
    def in_room(self, code: str, *, writing: bool = False) -> Iterator[tuple[Records, Room, Seat | None]]:
        """Writers to a room take turns, so each sees all that the one before it did."""
        code = read_code(code)
        with transaction(self.store, writing=writing) as records:
            if writing:
                records.rooms.lock(code)
            found = records.rooms.find_with_seat(code, self.browser)
            if found is None:
                raise NoRoom(lazy("There is no room with that code."))
            room, seat = found
            try:
                yield records, self._without_outage(records, room, writing), seat
            except OtherGame:
                raise OutOfPlay(lazy("That page was from another round.")) from None

    @contextmanager
    def as_player(self, code: str, *, writing: bool = False) -> Iterator[tuple[Records, Room, Seat]]:
        with self._limiting_strangers(), self.in_room(code, writing=writing) as (records, room, seat):
            if seat is None or self.seat_id not in (None, seat.id):
                raise NoSeat(room, records.departures.latest(room, self.browser), has_another=bool(seat))
            yield records, room, seat

    @contextmanager
    def as_host(self, code: str, *, writing: bool = False) -> Iterator[tuple[Records, Room]]:
        with self._limiting_strangers(), self.in_room(code, writing=writing) as (records, room, _):
            if not records.rooms.has_host(room, self.browser):
                raise NotYours(lazy("Only the room's host can do that"), _NOT_THE_HOST)
            if writing:
                records.rooms.tell_pupils(room)
            yield records, room

    @contextmanager
    def trying_a_code(self) -> Iterator[None]:
        """Count a wrong code against this browser, and look at none once it has tried too many."""
        with transaction(self.store) as records:
            self.require_under(records, WRONG_CODES, self.browser)
        try:
            yield
        except NotFound:
            with transaction(self.store, writing=True) as records:
                records.attempts.add(WRONG_CODES, self.browser, self.now)
            raise

    def require_under(self, records: Records, rate: Rate, who: str) -> None:
        if records.attempts.count(rate, who, self.now) >= rate.most:
            raise TooMany(lazy("Not so fast"), rate.advice)

    @contextmanager
    def _limiting_strangers(self) -> Iterator[None]:
        """Treat the address of a room that is not this browser's as a try at its code."""
        try:
            yield
        except (NoRoom, NoSeat, NotYours):
            with self.trying_a_code():
                raise

    def _without_outage(self, records: Records, room: Room, writing: bool) -> Room:
        """Time during which the server was down is not play."""
        round = room.round
        if round.running_since is None or round.running_since >= self.awake_since:
            return room
        round = round.after_outage(records.rounds.last_move(round), self.awake_since)
        if writing:
            records.rounds.save(round)
        return replace(room, round=round)
