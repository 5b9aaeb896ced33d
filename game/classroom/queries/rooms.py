"""Queries about rooms, their hosts and their rounds, and the limits on how often."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, select, true

from game.classroom.limits import Rate
from game.classroom.models import LIVE_PHASES, Listing, Naming, Phase, Room, Round, Seat
from game.classroom.tables import attempts, games, hosts, rooms, rounds, seats
from game.storage.schema import columns_for

_ROOM, _ROUND, _SEAT = columns_for(Room, rooms), columns_for(Round, rounds), columns_for(Seat, seats)
_CHANGEABLE = ("host_key", "locked", "hints", "ranked", "address")

# Every guess and poll runs these, and building a statement costs more than running it.
_LOCK = rooms.update().where(rooms.c.code == bindparam("wanted")).values(changes=rooms.c.changes + 1)
_FIND = (
    select(*_ROOM, *_ROUND, *_SEAT)
    .join_from(rooms, rounds)
    .outerjoin(seats, and_(seats.c.room_id == rooms.c.id, seats.c.browser == bindparam("browser")))
    .where(rooms.c.code == bindparam("code"))
    .order_by(rounds.c.number.desc())
    .limit(1)
)
_POLL = (
    select(rooms.c.host_changes)
    .join_from(rooms, seats)
    .where(rooms.c.code == bindparam("code"), seats.c.browser == bindparam("browser"))
)
_ROUNDS = select(*columns_for(Round, rounds)).order_by(rounds.c.number)


@dataclass
class Rooms:
    connection: Connection

    def lock(self, code: str) -> None:
        """Count a change. Updating the row also makes the room's other writers wait for this one."""
        self.connection.execute(_LOCK, {"wanted": code})

    def tell_pupils(self, room: Room) -> None:
        """Count a change that pupils' pages must show."""
        self._update(room, host_changes=rooms.c.host_changes + 1)

    def find_with_seat(self, code: str, browser: str | None) -> tuple[Room, Seat | None] | None:
        """The room with its latest round, and this browser's seat in it."""
        row = self.connection.execute(_FIND, {"code": code, "browser": browser}).first()
        if row is None:
            return None
        room, round, seat = row[: len(_ROOM)], row[len(_ROOM) : -len(_SEAT)], row[-len(_SEAT) :]
        fields: tuple[Any, ...] = (*room, Round(*round))
        return Room(*fields), None if seat[0] is None else Seat(*seat)

    def host_changes_for_seat(self, code: str, browser: str) -> int | None:
        return self.connection.execute(_POLL, {"code": code, "browser": browser}).scalar()

    def find(self, code: str) -> Room | None:
        found = self.find_with_seat(code, None)
        return found[0] if found else None

    def exists(self, code: str) -> bool:
        return self.find(code) is not None

    def add(self, code: str, title: str, host_key: str, naming: Naming, now: float) -> int:
        self.connection.execute(
            rooms.insert().values(code=code, title=title, host_key=host_key, naming=naming, created=now)
        )
        return int(self.connection.execute(select(rooms.c.id).where(rooms.c.code == code)).scalar_one())

    def save(self, room: Room) -> None:
        self._update(room, **{name: getattr(room, name) for name in _CHANGEABLE})

    def set_hints(self, room_id: int, on: bool) -> None:
        self.connection.execute(rooms.update().where(rooms.c.id == room_id).values(hints=on))

    def delete(self, room: Room) -> None:
        self.connection.execute(rooms.delete().where(rooms.c.id == room.id))

    def has_host(self, room: Room, browser: str) -> bool:
        query = select(hosts).where(hosts.c.room_id == room.id, hosts.c.browser == browser)
        return self.connection.execute(query).first() is not None

    def add_host(self, room_id: int, browser: str) -> None:
        self.connection.execute(hosts.insert().values(room_id=room_id, browser=browser))

    def hosts_any(self, browser: str) -> bool:
        return self.connection.execute(select(hosts).where(hosts.c.browser == browser)).first() is not None

    def keep_only_host(self, room: Room, browser: str) -> None:
        self.connection.execute(hosts.delete().where(hosts.c.room_id == room.id, hosts.c.browser != browser))

    def live_for(self, browser: str) -> str | None:
        query = select(rooms.c.code).join_from(rooms, seats).join_from(rooms, rounds)
        code: str | None = self.connection.scalar(
            query.where(seats.c.browser == browser, rounds.c.phase.in_(LIVE_PHASES))
        )
        return code

    def all(self) -> list[Listing]:
        return self._list(true())

    def hosted_by(self, browser: str) -> list[Listing]:
        return self._list(rooms.c.id.in_(select(hosts.c.room_id).where(hosts.c.browser == browser)))

    def joined_by(self, browser: str) -> list[Listing]:
        return self._list(rooms.c.id.in_(select(seats.c.room_id).where(seats.c.browser == browser)))

    def _list(self, condition: ColumnElement[bool]) -> list[Listing]:
        counts = [
            select(func.count()).where(seats.c.room_id == rooms.c.id, ~seats.c.absent).scalar_subquery(),
            select(func.count()).where(rounds.c.room_id == rooms.c.id).scalar_subquery(),
        ]
        query = select(*columns_for(Listing, rooms), *counts).where(condition).order_by(rooms.c.id.desc())
        return [Listing(*row) for row in self.connection.execute(query)]

    def _update(self, room: Room, **values: object) -> None:
        self.connection.execute(rooms.update().where(rooms.c.id == room.id).values(values))


@dataclass
class Rounds:
    connection: Connection

    def put(self, room_id: int, number: int, **settings: object) -> Round:
        """Add a round, in place of any with the same number."""
        place = (rounds.c.room_id == room_id, rounds.c.number == number)
        self.connection.execute(rounds.delete().where(*place))
        self.connection.execute(rounds.insert().values(room_id=room_id, number=number, **settings))
        return Round(*self.connection.execute(_ROUNDS.where(*place)).one())

    def save(self, round: Round) -> None:
        values = {name: value for name, value in vars(round).items() if name != "id"}
        self.connection.execute(rounds.update().where(rounds.c.id == round.id).values(values))

    def last_move(self, round: Round) -> float:
        """Return when anyone last did anything, on the round's clock."""
        query = select(func.max(games.c.last_move)).where(games.c.round_id == round.id)
        return float(self.connection.scalar(query) or 0)

    def find(self, room_id: int, number: int) -> Round | None:
        query = _ROUNDS.where(rounds.c.room_id == room_id, rounds.c.number == number)
        row = self.connection.execute(query).first()
        return Round(*row) if row else None

    def writing_for(self, browser: str, exercise: str) -> str | None:
        """Return the code of a room where this browser has a seat, and this exercise is set or under way."""
        query = select(rooms.c.code).join_from(rooms, seats).join_from(rooms, rounds)
        wanted = seats.c.browser == browser, rounds.c.exercise == exercise, rounds.c.phase != Phase.ENDED
        code: str | None = self.connection.scalar(query.where(*wanted).order_by(rounds.c.id.desc()))
        return code

    def all_in(self, room: Room) -> list[Round]:
        return [Round(*row) for row in self.connection.execute(_ROUNDS.where(rounds.c.room_id == room.id))]


@dataclass
class Attempts:
    """They are in the database so that servers share them."""

    connection: Connection

    def count(self, rate: Rate, who: str, now: float) -> int:
        recent = (attempts.c.kind == rate.name, attempts.c.who == who, attempts.c.expires > now)
        return self.connection.execute(select(func.count()).where(*recent)).scalar_one()

    def add(self, rate: Rate, who: str, now: float) -> None:
        self.connection.execute(attempts.delete().where(attempts.c.expires <= now))
        self.connection.execute(attempts.insert().values(kind=rate.name, who=who, expires=now + rate.seconds))
