"""Learns how a program hints and what its secrets are, so that the checks can play games on purpose."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import cycle, islice
from typing import NamedTuple

from game.checker.exercises.number import questions, replies, wordings
from game.checker.exercises.number.games import FEWEST_SECRETS, PLAIN_RANGE, Deal, Game, Habits, Turn
from game.checker.exercises.number.opening import MIDDLE, Answers, find_opening
from game.checker.exercises.number.replies import HIGH, LOW
from game.checker.findings import CannotTell
from game.checker.trials import Subject
from game.rules import Bounds, Direction
from game.sandbox import Limit

MIDDLE_DEALS = (Deal(11, 0.365), Deal(12, 0.725), Deal(13, 0.545))
END_DEALS = (Deal(14, 0.000_000_01), Deal(15, 0.999_999_99))
MISSES_IN_A_LONG_GAME = 120
MISSES_BEFORE_A_LATE_WIN = 11
MOST_GUESSES_IN_A_SEARCH = 130
MOST_GAMES_IN_A_SEARCH = 15
# All nines, so that it is the greater even in a program that compares text.
FAR_OUT = 9_999_999


class Found(NamedTuple):
    """A deal's secret, if it could be told, and the game that was won with it or that looked for it."""

    secret: int | None
    game: Game
    won: bool


class Player:
    def __init__(self, subject: Subject, answers: Answers | None = None) -> None:
        self.subject = subject
        self.answers = find_opening(subject) if answers is None else answers
        self.habits = Habits()
        self.stuck = False
        self._games: dict[tuple[Deal, tuple[int, ...]], Game] = {}
        self.first = self.start(MIDDLE).play(PLAIN_RANGE.low)
        self.range = self.first.range
        if (drawn := self.first.drawn_range) and drawn.size > (told := self._told_range(drawn)).size:
            self.range = self.habits.window = Bounds(max(told.low, 1), told.high)
        self.probes = self._learn()
        if self.habits.hints and self.first.secret_draw and not drawn and not self.first.stated_range:
            # Only playing shows the range of a secret that is made from a fraction.
            top = self.find(END_DEALS[1]).secret
            if top and FEWEST_SECRETS <= top < self.range.high - 1:
                self.range, self.habits, self._games = Bounds(1, top), Habits(), {}
                self.probes = self._learn()

    def start(self, deal: Deal) -> Game:
        if self.stuck:  # Each endless loop takes a while to stop, and the first is reported.
            raise CannotTell
        return Game(self.subject, deal, self.answers, self.habits)

    def play(self, deal: Deal, *guesses: int) -> Game:
        """Return a finished record of a game. Checks that ask for the same one share it."""
        if (deal, guesses) not in self._games:
            game = self.start(deal).play(*guesses)
            if (pause := game.closing_pause) and pause not in self.habits.lines:
                self.habits.pauses.add(pause)
                game = self.start(deal).play(*guesses)
            self._games[deal, guesses] = game
            self.stuck = game.run.last.limit is Limit.TIME
        return self._games[deal, guesses]

    def probed(self, side: Direction, number: int | None = None) -> list[tuple[Game, Turn]]:
        """Return the probes' turns on one side of the secret: all of them, or each game's first or second."""
        middle = (self.range.low + self.range.high) / 2
        return [
            (game, turn)
            for game in self.probes
            for place, turn in enumerate(game.turns)
            if (LOW if turn.guess < middle else HIGH) is side and number in (None, place)
        ]

    def ends_at_once(self, side: Direction) -> bool:
        return all(turn.over for _, turn in self.probed(side, 0))

    @cached_property
    def contradiction(self) -> tuple[Game, Turn, Turn] | None:
        """A game, an earlier turn under its deal, and a turn of its own whose hint cannot fit with that."""
        middle = (self.range.low + self.range.high) // 2
        games = [self.play(Deal(16, 0.205), middle, middle + 1)] if self.habits.redraws else []
        games += self.probes
        deal, expected = MIDDLE_DEALS[0], self._expected(MIDDLE_DEALS[0])
        if expected and not self.habits.redraws and not self.stuck and not self._win(deal, expected):
            # A secret that creeps up or down soon passes a guess that is close to it.
            games += [
                self.play(deal, near, *[self.range.low] * 3, near) for near in (expected + 2, expected - 2)
            ]
        for game in games:
            others = [turn for other in games if other.deal == game.deal for turn in other.turns[:1]]
            for turn in game.turns[1:]:
                for other in others:
                    lower, higher = sorted((other, turn), key=lambda each: each.guess)
                    hints = [self.habits.learnt_hint(each.phrases) for each in (lower, higher)]
                    if hints == [HIGH, LOW] or (hints == [LOW, HIGH] and lower.guess == higher.guess):
                        return game, other, turn
        return None

    @cached_property
    def secrets(self) -> list[Found]:
        """What was found for each of the middle deals, then for the two ends."""
        broken = (
            any(game.crashed for game in self.probes) or self.ends_at_once(LOW) or self.ends_at_once(HIGH)
        )
        if broken or self.contradiction:
            raise CannotTell
        first, *others = *MIDDLE_DEALS, *END_DEALS  # The first may have been played, and be what is stuck.
        return [self.find(first), *(self.find(deal) for deal in others if not self.stuck)]

    @cached_property
    def known(self) -> list[tuple[Deal, int]]:
        """Deals with their secrets, leaving out any that lie beyond the range."""
        known = [
            (found.game.deal, found.secret)
            for found in self.secrets
            if found.secret is not None and self.range.low <= found.secret <= self.range.high
        ]
        if not known:
            raise CannotTell
        return known

    @cached_property
    def central(self) -> tuple[Deal, int]:
        """A known secret with room for misses on both sides."""
        low, high = self.range
        return max(self.known, key=lambda known: min(known[1] - low, high - known[1], 10))

    @cached_property
    def long_game(self) -> Game:
        """A game that closes in on the secret from both ends, then repeats itself, and never finds it."""
        deal, secret = self.central
        return self.play(deal, *islice(cycle(self.misses(secret)), MISSES_IN_A_LONG_GAME))

    @cached_property
    def locked_out(self) -> int | None:
        """The number of misses after which the game asks on, but even the right guess does not end it."""
        (deal, secret), turns = self.central, self.long_game.turns

        def is_locked(misses: int) -> bool:
            return not self.play(deal, *(turn.guess for turn in turns[:misses]), secret).over

        hinted = [count for count, turn in enumerate(turns, 1) if self.habits.hint(turn.phrases)]
        late = MISSES_BEFORE_A_LATE_WIN if len(turns) in hinted else max(hinted, default=0) + 1
        if self.long_game.over or not is_locked(late) or is_locked(1) or is_locked(2):
            return None
        return bisect_left(range(late), True, key=is_locked, lo=3)

    @cached_property
    def wins_by_mistake(self) -> bool:
        """Whether the long game ends as a win does, though as many low guesses alone would not end it."""
        (deal, secret), game = self.central, self.long_game
        if (
            not game.over
            or game.turns[-1].phrases != self.play(deal, self.range.low, secret).turns[-1].phrases
        ):
            return False
        return not self.play(deal, *islice(cycle(range(self.range.low, secret)), len(game.turns))).over

    @property
    def most_tries(self) -> int:
        """How many guesses a game can take without reaching a limit."""
        return self.locked_out or len(self.long_game.turns) - self.long_game.over

    @property
    def first_game_tries(self) -> int:
        """How many tries `second_game` takes to win the first."""
        return min(3, self.most_tries)

    def misses(self, secret: int) -> list[int]:
        """Return wrong guesses from each side in turn, none of which an earlier hint rules out."""
        below, above = _approach(self.range.low, secret, 1), _approach(self.range.high, secret, -1)
        paired = [guess for pair in zip(below, above, strict=False) for guess in pair]
        return paired + below[len(above) :] + above[len(below) :]

    def find(self, deal: Deal) -> Found:
        found = self._search(deal)
        self.habits.secrets[deal] = found.secret
        return found

    def _search(self, deal: Deal) -> Found:
        """Try the secret that the draw suggests, and fall back on halving."""
        expected = self._expected(deal)
        if expected is not None and (game := self._win(deal, expected)):
            return Found(expected, game, won=True)
        left, tried = Bounds(-FAR_OUT, FAR_OUT), set[int]()
        for _ in range(MOST_GAMES_IN_A_SEARCH):
            search = self.start(deal)
            left = self.halve(search, left, tried)
            if not search.turns or not search.over:
                break
            # A limit ends a game too, so see whether the same guess ends a short one.
            if game := self._win(deal, search.turns[-1].guess):
                return Found(search.turns[-1].guess, game, won=True)
        if left.size == 1:
            return Found(left.low, search, won=False)
        if expected is None or not left.low - 1 <= expected <= left.high + 1:
            return Found(None, search, won=False)
        if left.size:  # The game refuses the guesses that would tell more.
            return Found(min(max(expected, left.low), left.high), search, won=False)
        return Found(expected if search.drawn_range else None, search, won=False)

    def halve(self, game: Game, left: Bounds, tried: set[int]) -> Bounds:
        """Guess until the game ends or no number fits the hints, and return the numbers that do."""
        while not game.over and len(tried) < MOST_GUESSES_IN_A_SEARCH:
            guess = next((each for each in self._from_the_middle(left) if each not in tried), None)
            if guess is None:
                break
            turn = game.guess(guess)
            if not turn.over:
                tried.add(guess)
                if hint := self.habits.hint(turn.phrases):
                    left = left.after(guess, hint)
        return left

    def second_game(self, deal: Deal, secret: int, answer: str | None) -> Game:
        """Win a game, give `answer`, and answer the opening questions that come again as before."""
        game = self.start(deal).play(*self.misses(secret)[: self.first_game_tries - 1], secret)
        known = dict(zip(map(questions.question_shape, game.opening), self.answers, strict=False))
        if answer is not None and game.run.last.waiting:
            game.type(answer)
        for _ in self.answers:
            if game.run.last.waiting and (question := questions.question_shape(game.trial.output)) in known:
                game.type(known[question])
        asks_as_at_first = questions.question_shape(game.trial.output) == questions.question_shape(
            game.opening[-1]
        )
        game.over = not (
            game.run.last.waiting and (asks_as_at_first or game.run.last.line in self.habits.lines)
        )
        game.over |= questions.is_a_choice(game.trial.output)
        game.turns = []
        return game

    def _told_range(self, drawn: Bounds) -> Bounds:
        """Return the range that the last question states. Without one, 0 or 101 is a slip for the sheet's."""
        stated = questions.stated_range(self.first.opening[-1])
        if stated and stated.low <= max(drawn.low, 1):
            return stated
        return PLAIN_RANGE if nearly_plain(drawn) else drawn

    def _learn(self) -> list[Game]:
        """Miss low and high under several secrets. What is said on one side only is a hint."""
        hints = self._probe_for_hints(self.range)
        if not hints and not self.first.drawn_range and not any(game.over for game in self.probes):
            # The secret may lie far beyond the range, unless the game merely refuses such a guess.
            told, self.range = self.range, Bounds(self.range.low, max(self.range.high, 100) * 100)
            beyond = [self.play(MIDDLE, guess).turns for guess in (self.range.high, -self.range.high)]
            refused = len({tuple(turn.phrases) for turns in beyond for turn in turns}) == 1
            if refused or not (hints := self._probe_for_hints(self.range)):
                self.range = told
                self._probe_for_hints(told)
        going = [turn for game in self.probes for turn in game.turns if not turn.over]
        low, high = (
            {phrase for _, turn in self.probed(side) for phrase in turn.phrases} for side in (LOW, HIGH)
        )
        self.habits.hints = hints
        self.habits.neutral = (low & high | set(replies.phrases(self.first.opening[-1]))) - hints.keys()
        self.habits.lines = {turn.line for turn in going}
        self.habits.redraws = any(turn.redrawn for turn in going)
        self.habits.swapped = all(
            wordings.direction_in([phrase for phrase in hints if hints[phrase] is side])
            is replies.OPPOSITE[side]
            for side in (LOW, HIGH)
        )
        return self.probes

    def _probe_for_hints(self, ends: Bounds) -> dict[str, Direction]:
        self.probes = list(self._probe(ends))
        return self._one_sided(None) | self._one_sided(0)

    def _probe(self, ends: Bounds) -> Iterator[Game]:
        for count, deal in enumerate(MIDDLE_DEALS):
            # Not the very ends, which a faulty game may refuse. They vary in case one is the secret.
            inset = 1 + count % 2 if ends.size > 20 else 0
            low, high = ends.low + inset, ends.high - inset
            for guesses in ((low, high), (high, low)):
                yield (game := self.play(deal, *guesses))
                if game.crashed:
                    return

    def _one_sided(self, number: int | None) -> dict[str, Direction]:
        turns = {
            side: [turn for _, turn in self.probed(side, number) if not turn.over] for side in (LOW, HIGH)
        }
        counts = {
            side: Counter(phrase for turn in turns[side] for phrase in set(turn.phrases)) for side in turns
        }
        hints: dict[str, Direction] = {}
        for side, other in replies.OPPOSITE.items():
            own = [phrase for phrase, count in counts[side].items() if count > 2 * counts[other][phrase]]
            # If one phrase is always there, any others are chatter that fell on one side by chance.
            usual = [phrase for phrase in own if counts[side][phrase] == len(turns[side])]
            hints |= dict.fromkeys(usual or own, side)
        return hints

    def _expected(self, deal: Deal) -> int | None:
        if deal.place is None or not self.first.secret_draw:
            return None
        drawn = self.first.drawn_range
        source = drawn if drawn and drawn.size != self.range.size else self.range
        return self.habits.number_at(deal.place, source)

    def _win(self, deal: Deal, guess: int) -> Game | None:
        """Return a short game that this guess ends. A miss comes first, as first guesses have own bugs."""
        limit_of_two = all(game.over for game in self.probes)
        guesses = [] if limit_of_two else [self.range.low if guess > self.range.low else self.range.high - 1]
        game = self.play(deal, *guesses, guess)
        return game if game.over and len(game.turns) > len(guesses) else None

    def _from_the_middle(self, left: Bounds) -> list[int]:
        """Return the next guesses to try. They leave the range only when the hints rule all of it out."""
        low, high = max(left.low, self.range.low), min(left.high, self.range.high)
        if left.low > self.range.high:
            low, high = left.low, min(left.high, 2 * left.low)
        elif left.high < self.range.low:
            low, high = max(left.low, left.high - 1), left.high
        middle = (low + high + 1) // 2
        near = range(
            max(low, middle - MOST_GUESSES_IN_A_SEARCH), min(high, middle + MOST_GUESSES_IN_A_SEARCH) + 1
        )
        return sorted(near, key=lambda guess: abs(guess - middle))


def nearly_plain(bounds: Bounds) -> bool:
    return all(abs(end - plain) <= 1 for end, plain in zip(bounds, PLAIN_RANGE, strict=True))


def _approach(end: int, secret: int, step: int) -> list[int]:
    """Return the numbers from one end up to the secret. In a wide range, the first and last fifty."""
    numbers = range(end, secret, step)
    return list(numbers) if len(numbers) <= 100 else [*numbers[:50], *numbers[-50:]]
