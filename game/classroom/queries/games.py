"""Queries about games, their moves, and the guesses proposed for the next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, select

from game.classroom import names
from game.classroom.models import Progress, Room, Round, Seat
from game.classroom.tables import games, moves, proposals, seats
from game.play import Game, Origin, State
from game.storage.schema import columns_for

WHOLE_CLASS = "Whole class"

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


def _this_turn(game: Game) -> ColumnElement[bool]:
    return and_(proposals.c.game_id == game.id, proposals.c.turn == game.turn)


@dataclass
class Games:
    connection: Connection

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
            raise LookupError("Only a round played together has a game for the class")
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
        place: int | None = self.connection.scalar(select(games.c.place).where(games.c.id == game.id))
        return place

    def progress(self, round: Round) -> list[Progress]:
        rows = self.connection.execute(_PROGRESS.where(games.c.round_id == round.id))
        return sorted((Progress(*row) for row in rows), key=lambda game: names.alphabetical(game.name))


@dataclass
class Proposals:
    connection: Connection

    def put(self, game: Game, seat: Seat | None, guess: str) -> None:
        """A seat's proposal replaces its earlier one. Those that the host puts up have no seat."""
        if seat:
            self.connection.execute(
                proposals.delete().where(_this_turn(game), proposals.c.seat_id == seat.id)
            )
        values = {"game_id": game.id, "turn": game.turn, "seat_id": seat and seat.id, "guess": guess}
        self.connection.execute(proposals.insert(), values)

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
