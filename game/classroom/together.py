"""One board for the whole class: pupils propose, and the host plays."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game import coach
from game.classroom import games, limits
from game.classroom.access import Records, Visit
from game.classroom.models import Phase, Round
from game.i18n import lazy
from game.play import Game, Mode, moves, referee
from game.rules import Refusal

PROPOSALS_SHOWN = 6  # As many as fit on a projector.
LEADERS_SHOWN = 3


class Proposal(NamedTuple):
    guess: str
    votes: int
    split: coach.Split | None


@dataclass(frozen=True)
class Ballot:
    """The class's game, and the votes for each guess proposed this turn, most first."""

    game: Game
    state: str
    votes: dict[str, int]
    called_out: list[str]
    closed: bool
    splits_shown: bool

    @property
    def total(self) -> int:
        return sum(self.votes.values())

    def proposals(self, most: int | None = None) -> list[Proposal]:
        """Return the proposals, most votes first. If some must go, the leaders and the host's latest stay."""
        leaders = [guess for guess, votes in self.votes.items() if votes][:LEADERS_SHOWN]
        kept = list(dict.fromkeys([*leaders, *reversed(self.called_out), *self.votes]))[:most]
        return [
            Proposal(guess, votes, self._split(guess)) for guess, votes in self.votes.items() if guess in kept
        ]

    def secrets_left(self) -> int | None:
        return coach.count(self.game.rules, self.game.rows) if self.splits_shown else None

    def _split(self, guess: str) -> coach.Split | None:
        hard = self.game.mode is Mode.HARD
        return coach.split(self.game.rules, self.game.rows, guess, hard) if self.splits_shown else None


def ballot(records: Records, round: Round) -> Ballot:
    game = records.games.of_class(round)
    return Ballot(
        games.as_it_ended(round, game),
        round.state_of(game),
        records.proposals.tally(game),
        records.proposals.called_out(game),
        closed=round.closed_turn == game.turn,
        splits_shown=round.splits_turn == game.turn,
    )


def play_guess(visit: Visit, code: str, position: moves.FormPosition, text: str) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        game = records.games.of_class(room.round)
        after = games.play(visit, records, room.round, game, lambda game: moves.guess(game, position, text))
        if after.over:
            records.rounds.save(room.round.end(visit.now))


def call_out(visit: Visit, code: str, position: moves.FormPosition, text: str) -> None:
    """Put up a guess that a pupil said aloud, so that a class without devices can compare guesses too."""
    with visit.as_host(code, writing=True) as (records, room):
        game = moves.require_in_play(records.games.of_class(room.round), position)
        room.round.require(Phase.PLAYING)
        guess = referee.take_turn(game, text).guesses[-1]
        called_out = records.proposals.called_out(game)
        if len(called_out) >= limits.MOST_CALLED_OUT:
            reason = lazy("You can put up %(most)s guesses a turn.", most=limits.MOST_CALLED_OUT)
            raise Refusal(reason, lazy("Play one of them."))
        if guess not in called_out:
            records.proposals.put(game, None, guess)


def show_splits(visit: Visit, code: str, position: moves.FormPosition) -> None:
    """Show the splits for this turn only, so that the class thinks before it sees."""
    with visit.as_host(code, writing=True) as (records, room):
        game = moves.require_in_play(records.games.of_class(room.round), position)
        records.rounds.save(replace(room.round, splits_turn=game.turn))


def set_voting(visit: Visit, code: str, position: moves.FormPosition, *, closed: bool) -> None:
    """Close this turn's voting, or open it again. Each new turn starts open."""
    with visit.as_host(code, writing=True) as (records, room):
        game = moves.require_in_play(records.games.of_class(room.round), position)
        records.rounds.save(replace(room.round, closed_turn=game.turn if closed else 0))
