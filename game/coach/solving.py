"""How many guesses a strategy takes, over every secret."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from game.coach.ranges import halving_histogram
from game.play import Row
from game.rules import BullsRules, NumberRules, Rules


class Strategy(StrEnum):
    FIRST = "first"
    MINIMAX = "minimax"
    MOST_PARTS = "most-parts"
    ENTROPY = "entropy"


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


def play_all(rules: BullsRules, strategy: Strategy) -> Iterator[tuple[Row, ...]]:
    from game.coach import strategies
    from game.coach.codes import every_code
    from game.coach.playout import play_out

    return play_out(getattr(strategies, strategy.name.lower()), every_code(rules))


def perfect_play(rules: Rules) -> dict[int, int] | None:
    """How many secrets perfect play finds in each number of tries, or None where that is not known."""
    return halving_histogram(rules.top) if isinstance(rules, NumberRules) else None


@cache
def compare_strategies() -> tuple[Result, ...]:
    """Every strategy's result in the default game."""
    return tuple(Result.of(strategy, play_all(BullsRules(), strategy)) for strategy in Strategy)
