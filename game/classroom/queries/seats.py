"""Queries about seats, and the browsers that used to hold them."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select

from game.classroom import names
from game.classroom.models import LIVE_PHASES, Departure, Room, Seat
from game.classroom.tables import departures, rooms, rounds, seats
from game.storage.schema import columns_for

_SEATS = select(*columns_for(Seat, seats))


@dataclass
class Seats:
    connection: Connection

    def add(self, room: Room, name: str, personal_code: str, browser: str | None = None) -> int:
        """Without a browser, the seat is absent."""
        values = {"name": name, "name_key": names.key_of(name), "personal_code": personal_code}
        place = {"room_id": room.id, "browser": browser, "absent": browser is None}
        self.connection.execute(seats.insert(), {**place, **values})
        query = select(seats.c.id).where(seats.c.personal_code == personal_code)
        return int(self.connection.execute(query).scalar_one())

    def save(self, seat: Seat) -> None:
        values = {"name": seat.name, "name_key": names.key_of(seat.name), "browser": seat.browser}
        self.connection.execute(
            seats.update().where(seats.c.id == seat.id).values(**values, absent=seat.absent)
        )

    def delete(self, seat: Seat) -> None:
        self.connection.execute(seats.delete().where(seats.c.id == seat.id))

    def find(self, room: Room, seat_id: int) -> Seat | None:
        return self._one(room, seats.c.id == seat_id)

    def named(self, room: Room, name: str) -> Seat | None:
        return self._one(room, seats.c.name_key == names.key_of(name))

    def with_personal_code(self, personal_code: str) -> tuple[str, int] | None:
        """The code of the seat's room, and the seat's id."""
        query = select(rooms.c.code, seats.c.id).join_from(rooms, seats)
        row = self.connection.execute(query.where(seats.c.personal_code == personal_code)).first()
        return (row.code, row.id) if row else None

    def all_in(self, room: Room) -> list[Seat]:
        rows = self.connection.execute(_SEATS.where(seats.c.room_id == room.id))
        return sorted((Seat(*row) for row in rows), key=lambda seat: names.alphabetical(seat.name))

    def absent_in(self, room: Room) -> list[Seat]:
        rows = self.connection.execute(_SEATS.where(seats.c.room_id == room.id, seats.c.absent))
        return [Seat(*row) for row in rows]

    def ids_in(self, room_id: int) -> list[int]:
        """Absent seats are left out, since they get no game."""
        query = select(seats.c.id).where(seats.c.room_id == room_id, ~seats.c.absent).order_by(seats.c.id)
        return list(self.connection.scalars(query))

    def name_keys(self, room: Room) -> set[str]:
        return set(self.connection.scalars(select(seats.c.name_key).where(seats.c.room_id == room.id)))

    def count(self, room: Room) -> int:
        return self.connection.execute(select(func.count()).where(seats.c.room_id == room.id)).scalar_one()

    def _one(self, room: Room, condition: ColumnElement[bool]) -> Seat | None:
        row = self.connection.execute(_SEATS.where(seats.c.room_id == room.id, condition)).first()
        return Seat(*row) if row else None


@dataclass
class Departures:
    connection: Connection

    def add(self, room: Room, seat: Seat, reason: Departure) -> None:
        """Note that the seat's browser is losing it."""
        same = (departures.c.browser == seat.browser, departures.c.seat_id == seat.id)
        self.connection.execute(departures.delete().where(*same))
        values = {"room_id": room.id, "round_number": room.round.number, "seat_id": seat.id}
        self.connection.execute(departures.insert().values(**values, browser=seat.browser, reason=reason))

    def latest(self, room: Room, browser: str) -> Departure | None:
        own = (departures.c.room_id == room.id, departures.c.browser == browser)
        query = select(departures.c.reason).where(*own).order_by(departures.c.id.desc()).limit(1)
        reason: Departure | None = self.connection.scalar(query)
        return reason

    def has_moved(self, room: Room, browser: str, seat_id: int) -> bool:
        """Say whether this browser had the seat until its personal code took it elsewhere."""
        own = (
            departures.c.room_id == room.id,
            departures.c.browser == browser,
            departures.c.seat_id == seat_id,
        )
        return self.connection.scalar(select(departures.c.reason).where(*own)) is Departure.MOVED

    def in_latest_round(self, room: Room) -> list[tuple[str, int]]:
        """Return each browser with the id of a seat that it lost."""
        recent = (departures.c.room_id == room.id, departures.c.round_number == room.round.number)
        query = select(departures.c.browser, departures.c.seat_id).where(*recent)
        return [(browser, seat_id) for browser, seat_id in self.connection.execute(query)]

    def live_room_for(self, browser: str) -> str | None:
        """Return the code of a room in which this browser lost a seat during a round that is still on."""
        query = select(rooms.c.code).join_from(rooms, departures).join_from(rooms, rounds)
        still_on = (rounds.c.number == departures.c.round_number, rounds.c.phase.in_(LIVE_PHASES))
        code: str | None = self.connection.scalar(query.where(departures.c.browser == browser, *still_on))
        return code
