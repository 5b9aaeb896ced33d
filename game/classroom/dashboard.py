"""What the host sees: the room as it stands, and one player's game."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.classroom import games, marks, results, rounds, seats, together
from game.classroom.access import Visit
from game.classroom.models import Progress, Room, Round, Seat
from game.classroom.work import Work
from game.i18n import Message, lazy
from game.play import Game, State
from game.storage import Store

STUCK_AFTER_SECONDS = 90
# Good players also ask a question that cannot win now and then, so only a habit is pointed out.
HABIT_OF_IGNORING = 3
_LOOK_AGAIN_SECONDS = 15


class Concern(StrEnum):
    """The values are identifiers. Readers are shown `label`."""

    STUCK = "Stuck"
    IGNORES_CLUES = "Ignores clues"

    @property
    def label(self) -> Message:
        return lazy("Stuck") if self is Concern.STUCK else lazy("Ignores clues")


@dataclass(frozen=True)
class Overview:
    """A race has a game for each seat. A round played together has one game, and a `ballot`.

    A round of writing has no games, and a `writing` with an `example` of its commonest trouble.
    `rounds` are all of the room's. `sharing` has the ids of seats that share a browser.
    """

    room: Room
    round: Round
    now: float
    seats: list[Seat]
    sharing: set[int]
    games: list[Progress]
    ballot: together.Ballot | None
    writing: marks.ClassWork | None
    example: tuple[Work, str] | None
    rounds: list[Round]

    @property
    def solved(self) -> int:
        return sum(game.solved for game in self.games)

    @property
    def still_playing(self) -> int:
        """How many pupils ending the round would cut short."""
        if self.writing:
            return len(self.writing.present) - self.writing.handed_in
        return sum(game.state is State.PLAYING for game in self.games)

    @property
    def being_graded(self) -> bool:
        if self.writing:
            return bool(self.writing.awaiting_marks)
        ended_race = self.round.race and self.round.ended
        return ended_race and any(results.awaits_grading(self.round, game) for game in self.games)

    def name_of(self, seat_id: int | None) -> str | None:
        return next((seat.name for seat in self.seats if seat.id == seat_id), None)

    def concerns(self, game: Progress) -> list[Concern]:
        if game.state is not State.PLAYING:
            return []
        signs = {
            Concern.STUCK: self.round.clock(self.now) - game.last_move >= STUCK_AFTER_SECONDS,
            Concern.IGNORES_CLUES: game.ignored >= HABIT_OF_IGNORING and 2 * game.ignored >= game.tries,
        }
        return [concern for concern, seen in signs.items() if seen]

    @property
    def neediest_first(self) -> list[Progress]:
        return sorted(self.games, key=lambda game: (not self.concerns(game), game.state is not State.PLAYING))


def version(room: Room, now: float) -> str:
    """Return what the host's pages poll. Time counts, since a pupil gets stuck by doing nothing."""
    return f"{room.changes}-{room.round.clock(now) // _LOOK_AGAIN_SECONDS:.0f}"


def overview(visit: Visit, code: str, number: int | None = None) -> Overview:
    with visit.as_host(code) as (records, room):
        round = rounds.numbered(records, room, number)
        present = [seat for seat in records.seats.all_in(room) if not seat.absent]
        writing = marks.class_of(records, room, round.number, visit.now) if round.writing else None
        return Overview(
            room,
            round,
            visit.now,
            present,
            seats.sharing_a_browser(records, room, present),
            records.games.progress(round),
            together.ballot(records, round) if round.together else None,
            writing,
            marks.example_of_commonest(records, writing) if writing else None,
            records.rounds.all_in(room),
        )


def with_grades(store: Store, overview: Overview) -> Overview:
    """Grade or mark an ended round for a moment. This is slow work, which the next poll carries on."""
    room, round, timeout = overview.room, overview.round, results.PAGE_TIMEOUT_SECONDS
    if overview.writing:
        return replace(overview, writing=marks.marked(store, room, overview.writing, timeout))
    return replace(overview, games=results.graded(store, room, round, overview.games, timeout))


def player_detail(visit: Visit, code: str, seat_id: int) -> tuple[Room, Seat, Game | None]:
    """Return one player, with their game in the latest round if they have one."""
    with visit.as_host(code) as (records, room):
        seat = seats.seat_in(records, room, seat_id)
        return room, seat, records.games.of_seat(room.round, seat.id)


def game_to_project(visit: Visit, code: str, number: int, seat_id: int | None) -> Game | None:
    """Return a game only once its round has ended, since its guesses could give a secret away."""
    with visit.as_host(code) as (records, room):
        round = rounds.numbered(records, room, number)
        game = records.games.of_seat(round, seat_id) if round.ended else None
    return game and games.as_it_ended(round, game)
