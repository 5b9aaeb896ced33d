"""How many guesses a strategy takes, over every secret."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from threading import Lock

from game.coach.book import book_for
from game.i18n import Message, lazy
from game.rules import BullsRules, Refusal, Row

_COMPARING = Lock()


class Strategy(StrEnum):
    FIRST = "first"
    MINIMAX = "minimax"
    MOST_PARTS = "most-parts"
    ENTROPY = "entropy"
    OPTIMAL = "optimal"

    @property
    def label(self) -> Message:
        return {
            "first": lazy("First that fits"),
            "minimax": lazy("Best worst case"),
            "most-parts": lazy("Most clues"),
            "entropy": lazy("Most information"),
            "optimal": lazy("Perfect play"),
        }[self]


# What `compare_strategies` comes to, for pages that cannot wait for it. A test keeps the two equal.
CLASSIC_TOTALS = {
    Strategy.FIRST: 28_024,
    Strategy.MINIMAX: 27_139,
    Strategy.MOST_PARTS: 26_751,
    Strategy.ENTROPY: 26_424,
    Strategy.OPTIMAL: 26_274,
}

# The most secrets that each strategy gets through in a minute or two.
FIRST_LIMIT = 1_000_000
LOOK_AHEAD_LIMIT = 40_000


@dataclass(frozen=True)
class Result:
    """`histogram` maps a number of tries to the secrets that took that many, fewest tries first."""

    strategy: Strategy
    histogram: dict[int, int]

    @classmethod
    def of(cls, strategy: Strategy, games: Iterable[tuple[Row, ...]]) -> "Result":
        return cls(strategy, dict(sorted(Counter(map(len, games)).items())))

    @property
    def secrets(self) -> int:
        return sum(self.histogram.values())

    @property
    def total(self) -> int:
        return sum(tries * secrets for tries, secrets in self.histogram.items())

    @property
    def mean(self) -> float:
        return self.total / self.secrets

    @property
    def worst(self) -> int:
        return max(self.histogram)


def most_secrets(rules: BullsRules, strategy: Strategy) -> int:
    """The largest game of this kind that a strategy is known to finish."""
    if strategy is not Strategy.OPTIMAL:
        return FIRST_LIMIT if strategy is Strategy.FIRST else LOOK_AHEAD_LIMIT
    # The exact search is slowed more by a code's length, and by repeats, than by the number of secrets.
    if rules.digits > 5:
        return 128
    if rules.repeats:
        return 1_296
    return 2_520 if rules.digits == 5 else 5_040


def check_size(rules: BullsRules, strategy: Strategy) -> None:
    secrets, most = rules.secret_count, most_secrets(rules, strategy)
    if secrets > most:
        raise Refusal(
            f"This game has {secrets:,} secrets, and {strategy} can finish at most {most:,} of this kind",
            "Choose fewer digits or symbols.",
        )


def play_all(rules: BullsRules, strategy: Strategy, use_book: bool = True) -> Iterator[tuple[Row, ...]]:
    """Yield the rows of each secret's game. Without `use_book`, `optimal` searches even with a book."""
    # Imported here so that ordinary play never waits for numpy to load.
    from game.coach.bulls.codes import every_code
    from game.coach.solver import strategies
    from game.coach.solver.exact_search import ExactSearch

    if strategy is not Strategy.OPTIMAL:
        choose = strategies.BY_NAME[strategy]
    elif use_book and (book := book_for(rules)):
        choose = partial(strategies.by_the_book, book)
    else:
        choose = ExactSearch(rules).choose
    yield from strategies.play_out(choose, every_code(rules))


def compare_strategies() -> list[Result]:
    """Return every strategy's result in the default game."""
    # Visitors who arrive together wait for one computation.
    with _COMPARING:
        return [_result(strategy) for strategy in Strategy]


@cache
def _result(strategy: Strategy) -> Result:
    return Result.of(strategy, play_all(BullsRules(), strategy))
