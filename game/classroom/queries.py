"""The classroom's SQL, with a class for each table. `access.Records` holds one of each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, func, select, true

from game.classroom import names
from game.classroom.limits import Rate
from game.classroom.models import LIVE_PHASES, Departure, Listing, Naming, Phase, Progress, Room, Round, Seat
from game.classroom.tables import attempts, departures, games, hosts, moves, proposals, rooms, rounds, seats
from game.i18n import lazy
from game.play import Game, Origin, State
from game.play.referee import OutOfPlay
from game.storage.schema import columns_for

WHOLE_CLASS = "Whole class"

_ROOM, _ROUND, _SEAT = columns_for(Room, rooms), columns_for(Round, rounds), columns_for(Seat, seats)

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
_ROUNDS = select(*_ROUND).order_by(rounds.c.number)
_SEATS = select(*_SEAT)


@dataclass
class Queries:
    table: ClassVar[Table]
    connection: Connection

    def update(self, id: int, **values: object) -> None:
        self.connection.execute(self.table.update().where(self.table.c.id == id).values(values))

    def delete(self, id: int) -> None:
        self._delete_where(self.table.c.id == id)

    def _delete_where(self, *conditions: ColumnElement[bool]) -> None:
        self.connection.execute(self.table.delete().where(*conditions))

    def _insert(self, **values: object) -> Any:
        """Return the new row's key."""
        return self.connection.execute(self.table.insert(), values).inserted_primary_key


class Rooms(Queries):
    table = rooms

    def lock(self, code: str) -> None:
        """Count a change. Updating the row also makes the room's other writers wait for this one."""
        self.connection.execute(_LOCK, {"wanted": code})

    def tell_pupils(self, room: Room) -> None:
        """Count a change that pupils' pages must show."""
        self.update(room.id, host_changes=rooms.c.host_changes + 1)

    def find_with_seat(self, code: str, browser: str | None) -> tuple[Room, Seat | None] | None:
        """The room with its latest round, and this browser's seat in it."""
        row = self.connection.execute(_FIND, {"code": code, "browser": browser}).first()
        if row is None:
            return None
        room, round, seat = row[: len(_ROOM)], row[len(_ROOM) : -len(_SEAT)], row[-len(_SEAT) :]
        return Room(Round(*round), *room), None if seat[0] is None else Seat(*seat)

    def host_changes_for_seat(self, code: str, browser: str) -> int | None:
        return self.connection.execute(_POLL, {"code": code, "browser": browser}).scalar()

    def find(self, code: str) -> Room | None:
        found = self.find_with_seat(code, None)
        return found[0] if found else None

    def add(self, code: str, title: str, host_key: str, naming: Naming, now: float) -> int:
        return int(self._insert(code=code, title=title, host_key=host_key, naming=naming, created=now).id)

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
        """Return the code of a room with a round still on, in which this browser has or had a seat."""
        live = select(rooms.c.code).join_from(rooms, rounds).where(rounds.c.phase.in_(LIVE_PHASES))
        has = live.join_from(rooms, seats).where(seats.c.browser == browser)
        lost = departures.c.browser == browser, departures.c.round_number == rounds.c.number
        return self.connection.execute(has.union_all(live.join_from(rooms, departures).where(*lost))).scalar()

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


class Rounds(Queries):
    table = rounds

    def put(self, room_id: int, number: int, **settings: object) -> Round:
        """Add a round, in place of any with the same number."""
        place = (rounds.c.room_id == room_id, rounds.c.number == number)
        self._delete_where(*place)
        self._insert(room_id=room_id, number=number, **settings)
        return Round(*self.connection.execute(_ROUNDS.where(*place)).one())

    def save(self, round: Round) -> None:
        self.update(**vars(round))

    def last_move(self, round: Round) -> float:
        """Return when anyone last did anything, on the round's clock."""
        query = select(func.max(games.c.last_move)).where(games.c.round_id == round.id)
        return float(self.connection.scalar(query) or 0)

    def writing_for(self, browser: str, exercise: str) -> str | None:
        """Return the code of a room where this browser has a seat, and this exercise is set or under way."""
        query = select(rooms.c.code).join_from(rooms, seats).join_from(rooms, rounds)
        wanted = seats.c.browser == browser, rounds.c.exercise == exercise, rounds.c.phase != Phase.ENDED
        return self.connection.execute(query.where(*wanted).order_by(rounds.c.id.desc())).scalar()

    def all_in(self, room: Room) -> list[Round]:
        return [Round(*row) for row in self.connection.execute(_ROUNDS.where(rounds.c.room_id == room.id))]


class Attempts(Queries):
    """They are in the database so that servers share them."""

    table = attempts

    def count(self, rate: Rate, who: str, now: float) -> int:
        recent = (attempts.c.kind == rate.name, attempts.c.who == who, attempts.c.expires > now)
        return self.connection.execute(select(func.count()).where(*recent)).scalar_one()

    def add(self, rate: Rate, who: str, now: float) -> None:
        self._delete_where(attempts.c.expires <= now)
        self._insert(kind=rate.name, who=who, expires=now + rate.seconds)


class Seats(Queries):
    table = seats

    def add(self, room: Room, name: str, personal_code: str, browser: str | None = None) -> int:
        """Without a browser, the seat is absent."""
        values = {"name": name, "name_key": names.key_of(name), "personal_code": personal_code}
        return int(self._insert(room_id=room.id, browser=browser, absent=browser is None, **values).id)

    def save(self, seat: Seat) -> None:
        key = names.key_of(seat.name)
        self.update(seat.id, name=seat.name, name_key=key, browser=seat.browser, absent=seat.absent)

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


class Departures(Queries):
    table = departures

    def add(self, room: Room, seat: Seat, reason: Departure) -> None:
        """Note that the seat's browser is losing it."""
        self._delete_where(departures.c.browser == seat.browser, departures.c.seat_id == seat.id)
        values = {"room_id": room.id, "round_number": room.round.number, "seat_id": seat.id}
        self._insert(**values, browser=seat.browser, reason=reason)

    def latest(self, room: Room, browser: str) -> Departure | None:
        own = (departures.c.room_id == room.id, departures.c.browser == browser)
        query = select(departures.c.reason).where(*own).order_by(departures.c.id.desc()).limit(1)
        return self.connection.execute(query).scalar()

    def has_moved(self, browser: str, seat_id: int) -> bool:
        """Say whether this browser had the seat until its personal code took it elsewhere."""
        own = departures.c.browser == browser, departures.c.seat_id == seat_id
        return self.connection.scalar(select(departures.c.reason).where(*own)) is Departure.MOVED

    def in_latest_round(self, room: Room) -> list[tuple[str, int]]:
        """Return each browser with the id of a seat that it lost."""
        recent = (departures.c.room_id == room.id, departures.c.round_number == room.round.number)
        query = select(departures.c.browser, departures.c.seat_id).where(*recent)
        return [(browser, seat_id) for browser, seat_id in self.connection.execute(query)]


_WITH_MOVES = (
    select(games.c.id, games.c.secret, games.c.state, games.c.hints, games.c.hints_this_turn, moves.c.guess)
    .outerjoin_from(games, moves)
    .where(games.c.round_id == bindparam("round_id"))
    .order_by(moves.c.turn)
)
_OF_SEAT = _WITH_MOVES.where(games.c.seat_id == bindparam("seat_id"))
_OF_CLASS = _WITH_MOVES.where(games.c.seat_id.is_(None))
_GRADES = ("graded", "skill", "luck", "lucky_turn", "lucky_bits", "place")
_ADD_MOVE = moves.insert()
_UPDATE = games.update().where(games.c.id == bindparam("game_id"))
_SAVE = _UPDATE.values(ignored=games.c.ignored + bindparam("newly_ignored"))
_SEAT_ID, *_TOTALS = columns_for(Progress, games)
_PROGRESS = select(games.c.id, _SEAT_ID, func.coalesce(seats.c.name, WHOLE_CLASS), *_TOTALS).outerjoin_from(
    games, seats
)


class Games(Queries):
    table = games

    def add(self, round: Round, secrets: Mapping[int | None, str], clock: float) -> None:
        """`secrets` has the secret for each seat."""
        common = {"round_id": round.id, "began": clock, "last_move": clock}
        if rows := [{"seat_id": seat_id, "secret": secret, **common} for seat_id, secret in secrets.items()]:
            self.connection.execute(games.insert(), rows)

    def of_seat(self, round: Round, seat_id: int | None) -> Game | None:
        query = _OF_CLASS if seat_id is None else _OF_SEAT
        rows = self.connection.execute(query, {"round_id": round.id, "seat_id": seat_id}).all()
        if not rows:
            return None
        id, secret, state, hints, hints_this_turn, _ = rows[0]
        return Game(
            id,
            round.rules,
            secret,
            round.mode,
            origin=Origin.CHOSEN if round.secret else Origin.DRAWN,
            guesses=tuple(guess for *_, guess in rows if guess is not None),
            hints=hints,
            hints_this_turn=hints_this_turn,
            gave_up=state is State.GAVE_UP,
        )

    def of_class(self, round: Round) -> Game:
        game = self.of_seat(round, None)
        if game is None:
            raise OutOfPlay(lazy("This round is not played together."))
        return game

    def add_last_guess(self, game: Game) -> None:
        self.connection.execute(
            _ADD_MOVE, {"game_id": game.id, "turn": game.tries, "guess": game.guesses[-1]}
        )

    def save(self, game: Game, clock: float, ignored_a_clue: bool) -> None:
        values = {
            name: getattr(game, name) for name in ("secret", "state", "tries", "hints", "hints_this_turn")
        }
        self.connection.execute(
            _SAVE, {"game_id": game.id, "last_move": clock, "newly_ignored": int(ignored_a_clue), **values}
        )

    def save_grades(self, graded: Iterable[Progress]) -> None:
        rows = [{name: getattr(game, name) for name in ("game_id", *_GRADES)} for game in graded]
        self.connection.execute(_UPDATE, rows)

    def place_of(self, game: Game) -> int | None:
        return self.connection.execute(select(games.c.place).where(games.c.id == game.id)).scalar()

    def progress(self, round: Round) -> list[Progress]:
        rows = self.connection.execute(_PROGRESS.where(games.c.round_id == round.id))
        return sorted((Progress(*row) for row in rows), key=lambda game: names.alphabetical(game.name))


class Proposals(Queries):
    table = proposals

    def put(self, game: Game, seat: Seat | None, guess: str) -> None:
        """A seat's proposal replaces its earlier one. Those that the host puts up have no seat."""
        if seat:
            self._delete_where(_this_turn(game), proposals.c.seat_id == seat.id)
        self._insert(game_id=game.id, turn=game.turn, seat_id=seat and seat.id, guess=guess)

    def of_seat(self, game: Game, seat: Seat) -> str | None:
        return next(iter(self._guesses(game, proposals.c.seat_id == seat.id)), None)

    def called_out(self, game: Game) -> list[str]:
        return self._guesses(game, proposals.c.seat_id.is_(None))

    def tally(self, game: Game) -> dict[str, int]:
        """The votes for each guess: most first, and then earliest first. Putting one up is no vote."""
        votes = func.count(proposals.c.seat_id)
        query = select(proposals.c.guess, votes).where(_this_turn(game)).group_by(proposals.c.guess)
        rows = self.connection.execute(query.order_by(votes.desc(), func.min(proposals.c.id)))
        return dict(rows.all())

    def counts_by_seat(self, room: Room) -> dict[int, int]:
        query = select(seats.c.id, func.count()).join_from(seats, proposals).group_by(seats.c.id)
        return dict(self.connection.execute(query.where(seats.c.room_id == room.id)).all())

    def _guesses(self, game: Game, whose: ColumnElement[bool]) -> list[str]:
        query = select(proposals.c.guess).where(_this_turn(game), whose)
        return list(self.connection.scalars(query.order_by(proposals.c.id)))


def _this_turn(game: Game) -> ColumnElement[bool]:
    return and_(proposals.c.game_id == game.id, proposals.c.turn == game.turn)
