"""A position in number guessing. It is a range, so arithmetic answers everything."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.coach.analysis import Analysis, Effort, Measure, Suggestion
from game.i18n import Message, Number, lazy, lazy_plural
from game.rules import Bounds, Clue, Dice, Direction, NumberRules, Row


@dataclass(frozen=True)
class NumberPosition:
    bounds: Bounds

    @staticmethod
    def plain_rules(rules: NumberRules) -> NumberRules:
        return NumberRules(rules.top)

    @staticmethod
    def perfect_play(rules: NumberRules) -> dict[int, int]:
        """Halving finds one number at the first try, two at the second, four at the third, and so on."""
        tries = range(1, rules.par + 1)
        return {turn: min(2 ** (turn - 1), rules.top - 2 ** (turn - 1) + 1) for turn in tries}

    @classmethod
    def opening(cls, rules: NumberRules) -> "NumberPosition":
        return cls(rules.bounds)

    @property
    def size(self) -> int:
        return self.bounds.size

    def after(self, rows: Sequence[Row]) -> "NumberPosition":
        bounds = self.bounds
        for row in rows:
            bounds = bounds.after(int(row.guess), Direction(str(row.clue)))
        return NumberPosition(bounds)

    def clues(self) -> Sequence[Clue]:
        return Direction.HIGH, Direction.LOW, Direction.RIGHT

    def examples(self, most: int) -> list[str]:
        count = min(most, self.size)
        return [str(self.bounds.low + (2 * step + 1) * self.size // (2 * count)) for step in range(count)]

    def draw(self, dice: Dice) -> str:
        return str(dice.randint(*self.bounds))

    def analyse(self, hard: bool, measure: Measure, effort: Effort) -> Analysis:
        """The middle is best by either measure, but only entropy singles it out."""
        middle = (self.bounds.low + self.bounds.high) // 2
        praise = lazy("Halving is perfect play.") if measure is Measure.ENTROPY or self.size <= 4 else None
        return Analysis(Suggestion(str(middle)), self._groups, measure, praise=praise)

    def fact(self, last_guess: bool) -> Message:
        low, high = self.bounds
        if low == high:
            return lazy(
                "The number is above %(low)s and below %(high)s.", low=Number(low - 1), high=Number(high + 1)
            )
        if last_guess:
            return lazy("The number is from %(low)s to %(high)s.", low=Number(low), high=Number(high))
        return lazy(
            "The number is from %(low)s to %(high)s. A guess in the middle rules out half of those.",
            low=Number(low),
            high=Number(high),
        )

    def count_hint(self, at_most: bool) -> Message:
        if self.size == 1:
            return lazy("Only 1 number is still possible.")
        if at_most:
            return lazy_plural(
                "At most %(num)s number is still possible.",
                "At most %(num)s numbers are still possible.",
                self.size,
            )
        return lazy_plural(
            "%(num)s number is still possible.", "%(num)s numbers are still possible.", self.size
        )

    def count_remark(self) -> Message:
        return lazy_plural("%(num)s number left.", "%(num)s numbers left.", self.size)

    def _groups(self, guess: str) -> list[int]:
        return [size for clue in Direction if (size := self.bounds.after(int(guess), clue).size)]
