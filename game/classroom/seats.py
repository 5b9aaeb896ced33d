"""Taking a seat, moving it, leaving it and losing it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.classroom import codes, limits, names, rounds
from game.classroom.access import NoSeat, Records, SeatHeld, Visit, transaction
from game.classroom.models import Departure, Room, Seat
from game.errors import NotFound
from game.i18n import Message, Number, lazy
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.storage import StorageError


class Doorway(NamedTuple):
    """What a browser finds on coming to join. `closed` is the reason why it could take no seat.

    `has_list` is true while a seat from the class list is free.
    """

    room: Room
    seat: Seat | None
    departure: Departure | None
    closed: Message | None
    has_list: bool


def look_up(visit: Visit, code: str) -> Doorway:
    with visit.trying_a_code(), visit.in_room(code) as (records, room, seat):
        departure = None if seat else records.departures.latest(room, visit.browser)
        has_list = bool(records.seats.absent_in(room))
        closed = _why_closed(records, room, visit.browser, seat, needs_new_seat=not has_list)
        return Doorway(room, seat, departure, closed, has_list)


def join(visit: Visit, code: str, typed_name: str, leave: bool = False) -> Room:
    """Take a seat. A browser that has one keeps it, unless someone of another name will `leave` it."""
    with visit.trying_a_code(), visit.in_room(code, writing=True) as (records, room, held):
        key = names.key_of(typed_name)
        if held and (key == names.key_of(held.name) or not (key or leave)):
            return room
        if held and not leave:
            if names.loose_key_of(typed_name) == names.loose_key_of(held.name):
                return room
            raise SeatHeld
        listed = _listed_seat(records, room, names.read_label(typed_name, "name"))
        if reason := _why_closed(records, room, visit.browser, held, needs_new_seat=not listed):
            raise OutOfPlay(reason)
        if held:
            _vacate(records, room, held, Departure.LEFT)
        if listed:
            _take(visit, records, room, listed)
        else:
            name, personal_code = (
                _choose_name(records, room, typed_name),
                codes.draw_code(codes.PERSONAL_CODE_LENGTH),
            )
            _deal_in(visit, records, room, records.seats.add(room, name, personal_code, visit.browser))
        return room


def _listed_seat(records: Records, room: Room, typed: str) -> Seat | None:
    """Return the free seat with this name, or else the only one that differs from it just in accents."""
    if seat := records.seats.named(room, typed):
        return seat if seat.absent else None
    key = names.loose_key_of(typed)
    alike = [seat for seat in records.seats.absent_in(room) if names.loose_key_of(seat.name) == key]
    return alike[0] if len(alike) == 1 else None


def _take(visit: Visit, records: Records, room: Room, seat: Seat) -> None:
    records.seats.save(replace(seat, browser=visit.browser, absent=False))
    if seat.absent:
        _deal_in(visit, records, room, seat.id)


def _deal_in(visit: Visit, records: Records, room: Room, seat_id: int) -> None:
    if room.round.race and not room.round.ended:
        rounds.deal(visit, records, room.round, [seat_id])


def _why_closed(
    records: Records, room: Room, browser: str, held: Seat | None, needs_new_seat: bool
) -> Message | None:
    if room.locked:
        return lazy("This room is locked. Ask its host to unlock it.")
    if needs_new_seat and records.seats.count(room) >= limits.MOST_SEATS:
        return lazy("This room is full: it has %(most)s seats.", most=Number(limits.MOST_SEATS))
    had = {seat_id for who, seat_id in records.departures.in_latest_round(room) if who == browser}
    if len(had | ({held.id} if held else set())) >= limits.MOST_SEATS_FOR_A_BROWSER:
        return lazy("This browser has had too many seats in this round. Use a personal code, or wait.")
    return None


def _choose_name(records: Records, room: Room, typed: str) -> str:
    name = names.read_name(typed, room.naming)
    if name and not records.seats.named(room, name):
        return name
    # Two pupils can be offered the same name at once, and that is no fault of theirs.
    if not name or names.as_offered(name):
        return names.offer(records.seats.name_keys(room))
    raise _name_taken(
        lazy("Add a letter or two. If it is you, use your personal code, which the host can see.")
    )


def _name_taken(advice: Message) -> Refusal:
    return Refusal(lazy("Someone in this room has that name."), advice, field="name")


def _vacate(records: Records, room: Room, seat: Seat, reason: Departure) -> None:
    if seat.browser:
        records.departures.add(room, seat, reason)
        records.seats.save(replace(seat, browser=None))
        records.rooms.tell_pupils(room)  # So that the seat's open pages find out at once.


def move_seat_here(visit: Visit, personal_code: str) -> str:
    """Bring a seat to this browser, even in a locked room. Return the room's code."""
    personal_code = codes.read_code(personal_code)
    with visit.trying_a_code(), transaction(visit.store) as records:
        found = records.seats.with_personal_code(personal_code)
        if found is None:
            raise NotFound(lazy("No seat has that personal code."))
    code, seat_id = found
    with visit.in_room(code, writing=True) as (records, room, held):
        seat = seat_in(records, room, seat_id)
        if seat != held:
            if held:
                _vacate(records, room, held, Departure.LEFT)
            _vacate(records, room, seat, Departure.MOVED)
            _take(visit, records, room, seat)
    return code


def own_seat(visit: Visit, code: str) -> tuple[Room, Seat]:
    with visit.as_player(code) as (_, room, seat):
        return room, seat


def leave(visit: Visit, code: str) -> None:
    """Give up this browser's seat. The seat and its results stay, for its personal code to bring back."""
    try:
        with visit.as_player(code, writing=True) as (records, room, seat):
            _vacate(records, room, seat, Departure.LEFT)
    except NoSeat as problem:
        if problem.has_another:  # Otherwise it has only been sent twice.
            raise


def rename(visit: Visit, code: str, seat_id: int, name: str) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        seat = seat_in(records, room, seat_id)
        if not name:
            raise Refusal(lazy("Type a name."), field="name")
        if records.seats.named(room, name) not in (None, seat):
            raise _name_taken(lazy("Choose another."))
        records.seats.save(replace(seat, name=name))


def remove(visit: Visit, code: str, seat_ids: Collection[int]) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        for seat in records.seats.all_in(room):
            if seat.id in seat_ids:
                _vacate(records, room, seat, Departure.REMOVED)
                records.seats.delete(seat.id)


def seat_in(records: Records, room: Room, seat_id: int) -> Seat:
    seat = records.seats.find(room, seat_id)
    if seat is None:
        raise NotFound(lazy("That player is not in this room."))
    return seat


def sharing_a_browser(records: Records, room: Room, seats: Sequence[Seat]) -> set[int]:
    """Return the ids of seats whose browser has held another of them in the latest round."""
    present = {seat.id for seat in seats}
    held: dict[str, set[int]] = defaultdict(set)
    for browser, seat_id in records.departures.in_latest_round(room):
        held[browser].add(seat_id)
    for seat in seats:
        if seat.browser in held:
            held[seat.browser].add(seat.id)
    return {seat_id for ids in held.values() if len(ids & present) > 1 for seat_id in ids & present}


def live_room_of(visit: Visit) -> str | None:
    """Return the code of a room in whose live round this browser has or had a seat.

    Return None if the database is down, so that solo play goes on.
    """
    if not visit.store.is_unused():
        with suppress(StorageError), transaction(visit.store) as records:
            return records.rooms.live_for(visit.browser)
    return None
