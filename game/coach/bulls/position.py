"""A position in Bulls and Cows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from game.coach.analysis import Analysis, Effort, Measure
from game.coach.book import book_for
from game.coach.bulls.best_guess import look_ahead
from game.coach.bulls.candidates import Candidates, every_candidate, listed_if_few, sample
from game.coach.bulls.codes import all_clues
from game.coach.bulls.facts import find_fact
from game.i18n import Message, lazy, lazy_plural
from game.rules import BullsRules, Clue, Dice, Row, Score


@dataclass(frozen=True, eq=False)
class BullsPosition:
    rules: BullsRules
    candidates: Candidates
    rows: tuple[Row, ...] = ()

    @staticmethod
    def plain_rules(rules: BullsRules) -> BullsRules:
        return replace(rules.canonical(), max_tries=None)

    @staticmethod
    def perfect_play(rules: BullsRules) -> dict[int, int] | None:
        book = book_for(rules)
        return dict(book.histogram) if book else None

    @classmethod
    def opening(cls, rules: BullsRules) -> "BullsPosition":
        return cls(rules, every_candidate(rules))

    @property
    def size(self) -> int:
        return self.candidates.size

    @property
    def guesses(self) -> list[str]:
        return [row.guess for row in self.rows]

    def after(self, rows: Sequence[Row]) -> "BullsPosition":
        candidates = self.candidates
        for _, guess, clue in rows:
            if not isinstance(clue, Score):
                raise TypeError("This is not a row of Bulls and Cows")
            candidates = candidates.after(guess, clue)
        return BullsPosition(self.rules, listed_if_few(candidates), (*self.rows, *rows))

    def clues(self) -> Sequence[Clue]:
        return all_clues(self.rules)

    def examples(self, most: int) -> list[str]:
        return sample(self.candidates, most).in_order().texts()

    def draw(self, dice: Dice) -> str:
        return self.candidates.pick(np.array([dice.randint(0, self.size - 1)])).text(0)

    def analyse(self, hard: bool, measure: Measure, effort: Effort) -> Analysis:
        return look_ahead(self.rules, self.candidates, self.guesses, hard, measure, effort)

    def fact(self, last_guess: bool) -> Message:
        if not self.rows:
            return lazy("There are no clues yet, so every digit is as likely as any other.")
        before = opening = self.opening(self.rules)
        for row in self.rows:  # Find the last row that told something.
            if (now := before.after([row])).size == self.size:
                break
            before = now
        alone, rank = opening.after(now.rows[-1:]), len(self.rows) - len(now.rows)
        fact = find_fact(now.candidates, before.candidates, alone.candidates, now.guesses, rank)
        return fact or lazy("Guess %(turn)s told nothing new.", turn=self.rows[-1].turn)

    def count_hint(self, at_most: bool) -> Message:
        if self.size == 1:
            return lazy("Only 1 secret is still possible.")
        if at_most:
            return lazy_plural(
                "At most %(num)s secret is still possible.",
                "At most %(num)s secrets are still possible.",
                self.size,
            )
        return lazy_plural(
            "%(num)s secret is still possible.", "%(num)s secrets are still possible.", self.size
        )

    def count_remark(self) -> Message:
        return lazy_plural("%(num)s code left.", "%(num)s codes left.", self.size)
