"""A room, its rounds and its seats, as frozen values. Times are in seconds."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.checker.criteria import Criteria
from game.i18n import lazy
from game.play import Game, Mode, State
from game.play.referee import OutOfPlay
from game.rules import Rules


class Style(StrEnum):
    RACE = "race"
    TOGETHER = "together"
    WRITE = "write"


class Naming(StrEnum):
    """Which names a room takes."""

    ANY = "any"
    OFFERED = "offered"
    REAL = "real"


class Phase(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDED = "ended"


LIVE_PHASES = (Phase.PLAYING, Phase.PAUSED)
_WHY_NOT = {
    Phase.WAITING: lazy("The round has not started."),
    Phase.PLAYING: lazy("The round is still going."),
    Phase.PAUSED: lazy("The round is paused."),
    Phase.ENDED: lazy("The round has ended."),
}


@dataclass(frozen=True)
class Round:
    """`secret` is set when everyone has the same one.

    Played together, `splits_turn` is the turn whose splits are shown, and `closed_turn` the one whose
    voting is closed. Only a round of writing has an `exercise`, `criteria` and a `shown_program`, and only
    it can be `kept_open` for late work. `started_at` and `ended_at` are 0 until then.
    """

    id: int
    number: int
    style: Style
    rules: Rules
    mode: Mode
    secret: str | None
    exercise: str | None
    criteria: Criteria | None
    phase: Phase = Phase.WAITING
    elapsed: float = 0
    running_since: float | None = None
    splits_turn: int = 0
    closed_turn: int = 0
    shown_program: str | None = None
    started_at: float = 0
    ended_at: float = 0
    kept_open: bool = False

    @property
    def race(self) -> bool:
        return self.style is Style.RACE

    @property
    def together(self) -> bool:
        return self.style is Style.TOGETHER

    @property
    def writing(self) -> bool:
        return self.style is Style.WRITE

    @property
    def live(self) -> bool:
        return self.phase in LIVE_PHASES

    @property
    def ended(self) -> bool:
        return self.phase is Phase.ENDED

    @property
    def next_number(self) -> int:
        """New settings replace a round that never started."""
        return self.number if self.phase is Phase.WAITING else self.number + 1

    @property
    def last_started(self) -> int:
        """The number of the room's latest round to have started, if this is its latest."""
        return self.next_number - 1

    def clock(self, now: float) -> float:
        """How long the round has been played, leaving out its pauses."""
        return self.elapsed + (0 if self.running_since is None else max(0, now - self.running_since))

    def after_outage(self, last_move: float, back_at: float) -> "Round":
        """Return the round with its clock stopped from its last move until the server came back."""
        elapsed = min(self.clock(back_at), max(self.elapsed, last_move))
        return replace(self, elapsed=elapsed, running_since=back_at)

    def state_of(self, game: Game) -> str:
        """A game waits and pauses with its round, and is lost if the round ends first."""
        if game.over:
            return game.state
        return State.LOST if self.ended else self.phase

    def require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise OutOfPlay(_WHY_NOT[self.phase])

    def start(self, now: float) -> "Round":
        self.require(Phase.WAITING, *LIVE_PHASES)
        started = replace(self, phase=Phase.PLAYING, started_at=self.started_at or now)
        return replace(started, elapsed=self.clock(now), running_since=now)

    def pause(self, now: float) -> "Round":
        self.require(*LIVE_PHASES)
        return replace(self, phase=Phase.PAUSED, elapsed=self.clock(now), running_since=None)

    def end(self, now: float) -> "Round":
        self.require(*LIVE_PHASES, Phase.ENDED)
        if self.ended:
            return self
        return replace(self, phase=Phase.ENDED, elapsed=self.clock(now), running_since=None, ended_at=now)


@dataclass(frozen=True)
class Room:
    """Pages poll two counters: the host's watch all `changes`, and a pupil's only `host_changes`."""

    round: Round
    id: int
    code: str
    title: str
    host_key: str
    naming: Naming
    created: float
    locked: bool = False
    hints: bool = True
    ranked: bool = True
    address: str | None = None
    changes: int = 0
    host_changes: int = 0


@dataclass(frozen=True)
class Listing:
    """A room in a list of rooms."""

    code: str
    title: str
    created: float
    players: int
    rounds: int


@dataclass(frozen=True)
class Seat:
    """One pupil's place in a room. It has no `browser` while the pupil is away.

    A seat from the class list is `absent` until it is first taken.
    """

    id: int
    name: str
    personal_code: str
    browser: str | None
    absent: bool


class Departure(StrEnum):
    """How a browser lost its seat."""

    LEFT = "left"
    MOVED = "moved"
    REMOVED = "removed"


@dataclass(frozen=True)
class Progress:
    """How one game stands, without its secret or its guesses. The class's own game has no seat.

    `ignored` counts guesses that an earlier clue had ruled out. Times are on the round's clock.
    `lucky_turn` is its luckiest guess. It has a `place` once its round has ended and is graded.
    """

    game_id: int
    seat_id: int | None
    name: str
    began: float
    last_move: float
    state: State = State.PLAYING
    tries: int = 0
    hints: int = 0
    ignored: int = 0
    graded: bool = False
    skill: float | None = None
    luck: float | None = None
    lucky_turn: int | None = None
    lucky_bits: float | None = None
    place: int | None = None

    @property
    def solved(self) -> bool:
        return self.state is State.WON

    @property
    def took_part(self) -> bool:
        return self.tries > 0 or self.hints > 0 or self.state is State.GAVE_UP

    @property
    def seconds(self) -> int:
        return round(self.last_move - self.began)
