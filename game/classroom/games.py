"""A seat's game: what its pupil may see of it, and the moves that they may make."""

from collections.abc import Sequence
from dataclasses import dataclass

from game import coach
from game.classroom import limits
from game.classroom.access import NoBoard, Records, Visit, transaction
from game.classroom.codes import read_code
from game.classroom.models import Phase, Room, Round, Seat
from game.errors import NotFound
from game.i18n import lazy
from game.play import Game, State
from game.play.moves import Move, Rights
from game.play.referee import OutOfPlay
from game.rules import Refusal

MOST_PROPOSALS_TO_BACK = 40


@dataclass(frozen=True)
class PlayerView:
    """All that one pupil's page is drawn from. Who joins after a race has ended has no game `dealt`.

    Played together, `proposal` is the pupil's own, and `proposals` are those that can be backed.
    """

    room: Room
    seat: Seat
    dealt: Game | None = None
    place: int | None = None
    proposal: str | None = None
    proposals: Sequence[str] = ()

    @property
    def game(self) -> Game:
        round = self.room.round
        return as_it_ended(round, self.dealt or Game(0, round.rules, secret="", mode=round.mode))

    @property
    def state(self) -> str:
        return self.room.round.state_of(self.dealt) if self.dealt else Phase.WAITING

    @property
    def rights(self) -> Rights:
        """Giving up or running out of guesses must not uncover a secret that others are still seeking."""
        round, game = self.room.round, self.dealt
        is_over = game and (round.ended or game.state is State.WON or (game.over and round.secret is None))
        return Rights(
            self.room.hints and round.race, round.phase is Phase.PLAYING and round.race, bool(is_over)
        )

    @property
    def voting_closed(self) -> bool:
        return self.room.round.closed_turn == self.game.turn


def as_it_ended(round: Round, game: Game) -> Game:
    """A game that its round cut short reads like one given up: it is over, and it was not won."""
    return game.given_up() if round.ended and not game.over else game


def player_view(visit: Visit, code: str) -> PlayerView:
    with visit.as_player(code) as (records, room, seat):
        if room.round.writing:
            raise NoBoard
        if room.round.together:
            game = records.games.of_class(room.round)
            own = records.proposals.of_seat(game, seat)
            return PlayerView(room, seat, game, proposal=own, proposals=_to_back(records, game))
        return _view_of_own(records, room, seat, records.games.of_seat(room.round, seat.id))


def _view_of_own(records: Records, room: Room, seat: Seat, dealt: Game | None) -> PlayerView:
    ranked = room.ranked and room.round.ended
    return PlayerView(room, seat, dealt, records.games.place_of(dealt) if dealt and ranked else None)


def version(visit: Visit, code: str) -> int:
    """Return what a pupil's page polls. A classmate's guess does not change it."""
    with transaction(visit.store) as records:
        changes = records.rooms.host_changes_for_seat(read_code(code), visit.browser)
    if changes is None:
        raise NotFound(lazy("You have no seat in this room."))
    return changes


def make_move(visit: Visit, code: str, move: Move) -> PlayerView:
    """Return what the pupil sees afterwards, which saves their page from reading it all again."""
    with visit.as_player(code, writing=True) as (records, room, seat):
        if room.round.writing:
            raise NoBoard
        if room.round.together:
            _propose(records, room, seat, move)
        elif game := records.games.of_seat(room.round, seat.id):
            return _view_of_own(records, room, seat, play(visit, records, room.round, game, move))
        else:
            raise OutOfPlay(lazy("You have no game in this round."))
    return player_view(visit, code)  # A proposal may have changed the room's version.


def play(visit: Visit, records: Records, round: Round, game: Game, move: Move) -> Game:
    try:
        after = move(game)
    except Refusal:
        round.require(Phase.PLAYING)  # A round that has stopped is the better reason.
        raise
    if after == game:  # The last move, sent again. It stands, even if the round has stopped since.
        return game
    round.require(Phase.PLAYING)
    if after.tries > limits.MOST_GUESSES:
        raise Refusal(
            lazy("A round allows %(most)s guesses.", most=limits.MOST_GUESSES), lazy("There are none left.")
        )
    guessed = after.tries > game.tries
    if guessed:
        records.games.add_last_guess(after)
    ignored_a_clue = guessed and coach.ruled_out_by(game.rules, game.rows, after.guesses[-1]) is not None
    records.games.save(after, round.clock(visit.now), ignored_a_clue)
    return after


def _propose(records: Records, room: Room, seat: Seat, move: Move) -> None:
    """Check the guess as if it were played, and then keep only the guess."""
    room.round.require(Phase.PLAYING)
    game = records.games.of_class(room.round)
    if room.round.closed_turn == game.turn:
        raise OutOfPlay(lazy("The voting has closed."))
    after = move(game)
    if after.tries > game.tries:
        before = _to_back(records, game)
        records.proposals.put(game, seat, after.guesses[-1])
        if after.guesses[-1] not in before and len(before) < MOST_PROPOSALS_TO_BACK:
            records.rooms.tell_pupils(room)
    elif after != game:
        raise OutOfPlay(lazy("This is the whole class's game."))


def _to_back(records: Records, game: Game) -> list[str]:
    """Return the leading proposals in the order of their digits, which hides how the vote is going."""
    return sorted(list(records.proposals.tally(game))[:MOST_PROPOSALS_TO_BACK], key=int)
