"""One run of a number guessing program, with its secret chosen by steering `random`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.checker.exercises.number import questions, replies, wordings
from game.checker.findings import Fault, Words, quote
from game.checker.trials import Subject, Trial
from game.i18n import lazy
from game.rules import Bounds, Direction, NumberRules
from game.sandbox import Draw, State

PLAIN_RANGE = NumberRules().bounds
FEWEST_SECRETS = 5

# Only a child process has numpy, whose draws the host neither seeds nor steers.
_STEER_NUMPY = """\
import numpy.random, random
numpy.random.seed(random.getrandbits(32))
numpy.random.randint = lambda low, high=None, size=None: (
    random.randrange(low, high) if size is None else numpy.full(size, random.randrange(low, high))
)"""


class Deal(NamedTuple):
    """Decides a run's secret. The same deal always gives the same one.

    Each draw falls at `place` in its own range, from 0 at the bottom to 1 at the top. Later draws fall
    as far from the other end and back again, in turn. With no `place`, the seed decides.
    """

    seed: int
    place: float | None = None


class Turn(NamedTuple):
    """A guess and all that was printed up to the next question. `end` is its place in the transcript."""

    guess: int
    reply: str
    phrases: list[str]
    line: int | None
    redrawn: bool
    over: bool
    end: int


@dataclass
class Habits:
    """What a program does after a miss: the hints that it gives, what else it says, and where it asks.

    `window` is the range that it states, if it draws from a wider one. At the lines in `pauses` it
    only waits before it ends. `secrets` are those that have been found, by deal.
    """

    hints: dict[str, Direction] = field(default_factory=dict)
    neutral: set[str] = field(default_factory=set)
    lines: set[int | None] = field(default_factory=set)
    pauses: set[int | None] = field(default_factory=set)
    redraws: bool = False
    swapped: bool = False
    window: Bounds | None = None
    secrets: dict[Deal, int | None] = field(default_factory=dict)

    def number_at(self, place: float, drawn: Bounds) -> int:
        """Return a draw's value. All but the ends are kept within the window, where they can be guessed."""
        if self.window and 0.01 < place < 0.99:
            shared = Bounds(max(drawn.low, self.window.low), min(drawn.high, self.window.high))
            drawn = shared if shared.size >= FEWEST_SECRETS else drawn
        return drawn.low + int(place * drawn.size)

    def learnt_hint(self, phrases: list[str]) -> Direction | None:
        found = {self.hints[phrase] for phrase in phrases if phrase in self.hints}
        return found.pop() if len(found) == 1 else None

    def reading(self, phrases: list[str]) -> Direction | None:
        """Return what the words say of the guess, true or not."""
        return wordings.direction_in([phrase for phrase in phrases if phrase not in self.neutral])

    def hint(self, phrases: list[str]) -> Direction | None:
        """Return which kind of miss the program answers in this way."""
        if learnt := self.learnt_hint(phrases):
            return learnt
        reading = self.reading(phrases)
        return replies.OPPOSITE[reading] if reading and self.swapped else reading


class Game:
    """Starts the program and gives it `answers`. A crash ends the game, and `trial.check()` reports it."""

    def __init__(
        self, subject: Subject, deal: Deal, answers: Sequence[str], habits: Habits | None = None
    ) -> None:
        self.deal = deal
        self.habits = habits or Habits()
        self.turns: list[Turn] = []
        self._guesses = 0
        self._later_draws = Counter[object]()
        self.trial = Trial(subject, deal.seed, self._steer)
        self.run = self.trial.run
        if "numpy" in subject.program.source:
            self.run.evaluate(_STEER_NUMPY)
        self.opening = [self.run.main().output]
        self.opening += [self.type(answer) for answer in answers if self.run.last.waiting]
        self.opening_draws = list(self.run.draws)
        self.first_line = self.run.last.line
        self.over = not self.run.last.waiting

    @property
    def crashed(self) -> bool:
        return self.run.last.state in (State.ERROR, State.STOPPED)

    @property
    def closing_pause(self) -> int | None:
        """The line of an `input()` that took the last guess, after which the program just ended."""
        silent = self.run.last.state is State.ENDED and not self.run.last.output.strip()
        line = self.turns[-2].line if silent and len(self.turns) > 1 else None
        return line if line != self.first_line else None

    @property
    def secret_draw(self) -> Draw | None:
        """The draw that most likely made the secret."""
        draws = self.opening_draws or self.run.draws
        whole = [
            draw for draw in draws if draw.kind != "fraction" and draw.high - draw.low + 1 >= FEWEST_SECRETS
        ]
        fractions = (draw for draw in draws if draw.kind == "fraction")
        numbers_first = max(
            whole, key=lambda draw: (draw.high - draw.low, draw.kind == "integer"), default=None
        )
        if numbers_first and (numbers_first.kind == "integer" or numbers_first.high >= 20):
            return numbers_first
        return next(fractions, None)

    @property
    def drawn_range(self) -> Bounds | None:
        draw = self.secret_draw
        return Bounds(draw.low, draw.high) if draw and draw.kind != "fraction" else None

    @property
    def stated_range(self) -> Bounds | None:
        """The range that the player was told of last."""
        return next(filter(None, map(questions.stated_range, reversed(self.opening))), None)

    @property
    def range(self) -> Bounds:
        """The wider of the range that is stated and the one that is drawn from."""
        drawn = self.drawn_range
        if drawn and drawn.low == 0:  # It is probably `randrange(100) + 1`, and 0 may mean quit.
            drawn = Bounds(1, drawn.high + (drawn.size % 10 == 0))
        stated = questions.stated_range(self.opening[-1] if drawn else "\n".join(self.opening))
        if stated and stated.low == 0:
            stated = Bounds(1, stated.high)
        return max(filter(None, (stated, drawn)), key=lambda bounds: bounds.size, default=PLAIN_RANGE)

    def type(self, text: str) -> str:
        return self.run.type(text).output

    def guess(self, number: int) -> Turn:
        """Type a guess, and get past any question that interrupts the game."""
        self._guesses += 1
        draws_before = len(self.run.draws)
        reply = self.type(str(number))
        phrases = replies.phrases(reply) + self._narrowed(reply, number)
        interrupted = self.run.last.waiting and self._interrupts(reply, phrases)
        if interrupted:
            self.type(next(iter(questions.offered_answers(reply)), ""))
        secret_draw = self.secret_draw
        redrawn = any(
            secret_draw and draw is not secret_draw and _kind(draw) == _kind(secret_draw)
            for draw in self.run.draws[draws_before:]
        )
        starts_again = redrawn and (interrupted or (bool(self.habits.lines) and not self.habits.redraws))
        self.over = not self.run.last.waiting or starts_again or self._asks_something_else(phrases)
        turn = Turn(number, reply, phrases, self.run.last.line, redrawn, self.over, len(self.run.transcript))
        self.turns.append(turn)
        return turn

    def play(self, *guesses: int) -> "Game":
        for guess in guesses:
            if not self.over:
                self.guess(guess)
        return self

    def fault(
        self,
        headline: Words,
        expected: Words,
        got: Words,
        hint: Words,
        turn: Turn | None = None,
        line: int | None = None,
    ) -> Fault:
        """Return a fault that shows this game, as far as `turn`."""
        self.name_the_secret()
        return self.trial.fault(headline, expected, got, hint, line, turn.end if turn else None)

    def wrong_reply(self, headline: Words, expected: Words, hint: Words, turn: Turn | None = None) -> Fault:
        """Return the fault of the reply to one guess: by default, the last."""
        return self.fault(headline, expected, quote((turn or self.turns[-1]).reply), hint, turn)

    def name_the_secret(self) -> None:
        secret = self.habits.secrets.get(self.deal)
        draw = self.secret_draw if self.drawn_range == PLAIN_RANGE else None
        # If a right draw does not win, the program may hold another number as its secret.
        if secret is not None and not self.habits.redraws and (not draw or draw.value == secret):
            self.trial.description = lazy("run the file with the secret %(secret)s", secret=secret)

    def _steer(self, draw: Draw) -> float | None:
        if (place := self.deal.place) is None:
            return None
        # Some programs draw the secret only after asking for the first guess.
        drawn_before = any(_kind(draw) == _kind(earlier) for earlier in self.run.draws)
        if self._guesses > 1 or (self._guesses == 1 and drawn_before):
            self._later_draws[_kind(draw)] += 1
            place = 1 - place if self._later_draws[_kind(draw)] % 2 else place
        if draw.kind == "fraction":
            return place
        return self.habits.number_at(place, Bounds(draw.low, draw.high))

    def _narrowed(self, reply: str, guess: int) -> list[str]:
        """Put a hint such as "Now try 51 to 100" into words."""
        left = questions.stated_range(reply, smallest=1)
        if not left or left in (self.range, self.stated_range):
            return []
        if left.low in (guess, guess + 1) and left.high > guess:
            return ["too low"]
        return ["too high"] if left.high in (guess, guess - 1) and left.low < guess else []

    def _interrupts(self, reply: str, phrases: list[str]) -> bool:
        """Say whether this is a question in the middle of a game, such as "Do you give up?"."""
        if (
            not questions.is_a_choice(reply)
            or replies.tells_of_a_win(reply)
            or replies.tells_of_a_loss(reply)
        ):
            return False
        repeated = any(earlier.guess == int(self.run.typed[-1]) for earlier in self.turns)
        return not self.habits.lines or repeated or self.habits.hint(phrases) is not None

    def _asks_something_else(self, phrases: list[str]) -> bool:
        output = self.run.last.output
        question = questions.question_shape(output)
        if question == questions.question_shape(self.opening[-1]) and self.run.last.line in self.habits.lines:
            return False
        if self.run.last.line in self.habits.pauses:
            return True
        if questions.is_a_choice(output) or question in filter(
            None, map(questions.question_shape, self.opening[:-1])
        ):
            return True
        if not self.habits.lines:
            return False
        new_line = self.run.last.line not in self.habits.lines
        if self.habits.learnt_hint(phrases):
            asks_on = questions.sounds_like_a_guess(output) or self.habits.hint(phrases[-2:])
            return new_line and (not asks_on or replies.tells_of_a_loss(output))
        if replies.tells_of_a_win(output) or replies.tells_of_a_loss(output):
            return new_line or not self.habits.neutral.issuperset(phrases[-1:])
        return new_line and not self.habits.reading(phrases)


def _kind(draw: Draw) -> tuple[str, int, int]:
    return draw.kind, draw.low, draw.high
