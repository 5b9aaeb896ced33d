"""Going over a finished game, guess by guess."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from game.coach.analysis import Analysis, entropy, percent
from game.coach.position import Position, opening, playable, ruled_out_by, walk
from game.coach.steps import Grade, Step, grade_of
from game.coach.turn import Turn, grading_effort
from game.rules import Row, Rules

FEW_SURVIVORS = 12
MEAN_SKILL_LIMIT = 1_000_000


@dataclass(frozen=True)
class Review:
    """`survivors` are the secrets still possible at the end, before any winning guess. None if many."""

    steps: tuple[Step, ...]
    survivors: tuple[str, ...] | None

    @property
    def about(self) -> bool:
        return any(step.about for step in self.steps)

    @property
    def skill(self) -> float | None:
        """The mean skill of the guesses, from 0 to 1, or None if there were none."""
        return fmean(step.skill for step in self.steps) if self.steps else None

    @property
    def percent(self) -> int | None:
        return None if self.skill is None else percent(self.skill)

    @property
    def luckiest(self) -> Step | None:
        """The guess with the most luck, or None if no guess had enough to be called lucky."""
        return max((step for step in self.steps if step.is_lucky), key=lambda step: step.luck, default=None)

    @property
    def counts(self) -> list[int]:
        """How many secrets there were at the start, and after each guess."""
        return [step.before for step in self.steps[:1]] + [step.after for step in self.steps]


def review(rules: Rules, rows: Sequence[Row], hard: bool = False) -> Review:
    """Grade each guess. In a `hard` game a guess is compared only with those that were allowed."""
    return _review(rules, tuple(rows), hard)


def mean_skill(rules: Rules, rows: Sequence[Row], hard: bool = False) -> float | None:
    """Return the review's skill, or None in a game too large to grade quickly for a whole class."""
    return _mean_skill(rules, tuple(rows), hard) if rules.secret_count <= MEAN_SKILL_LIMIT else None


@lru_cache(maxsize=1024)
def _mean_skill(rules: Rules, rows: tuple[Row, ...], hard: bool) -> float | None:
    return _review(rules, rows, hard).skill


@lru_cache(maxsize=64)
def _review(rules: Rules, rows: tuple[Row, ...], hard: bool) -> Review:
    steps: list[Step] = []
    undecided = opening(rules)
    for row, (turn, analysis, before, after) in zip(rows, _turns(rules, rows, hard), strict=True):
        steps.append(_step(turn, row, analysis, before, after))
        undecided = before if steps[-1].won else after
    few = undecided.size <= FEW_SURVIVORS
    return Review(tuple(steps), tuple(undecided.examples(FEW_SURVIVORS)) if few else None)


def _turns(
    rules: Rules, rows: tuple[Row, ...], hard: bool
) -> Iterator[tuple[Turn, Analysis, Position, Position]]:
    """Yield each turn with its analysis, and the positions before and after it."""
    before, sizes, analysed = opening(rules), [], None
    for played, after in enumerate(walk(rules, rows)):
        turn = Turn(rules, rows[:played], hard)
        sizes.append(before.size)
        # After a guess that told nothing, the last analysis still holds.
        if analysed != (before.size, turn.aim):
            analysed = before.size, turn.aim
            analysis = turn.analyse(before, grading_effort(sizes))
        yield turn, analysis, before, playable(after)
        before = after if after.size < before.size else before


def _step(turn: Turn, row: Row, analysis: Analysis, before: Position, after: Position) -> Step:
    skill, about = turn.skill(row.guess, analysis), turn.is_estimate(analysis)
    by_the_book = turn.is_book_move(row.guess)
    obstacle = ruled_out_by(turn.rules, turn.rows, row.guess)
    best_could_win = ruled_out_by(turn.rules, turn.rows, analysis.best.guess) is None
    lost_a_chance = obstacle is not None and best_could_win and not about and not by_the_book
    groups = analysis.groups(row.guess)
    return Step(
        row,
        before.size,
        after.size,
        skill,
        luck=math.log2(before.size / after.size) - entropy(groups),
        better=analysis.best.guess if grade_of(skill) is not Grade.BEST or lost_a_chance else None,
        ruled_out_by=obstacle,
        about=about,
        won=turn.rules.is_win(row),
        by_the_book=by_the_book,
        worst=None if analysis.sampled else max(groups),
        last_guess=turn.is_last,
        praise=analysis.praise if skill == 1 else None,
        count_remark=after.count_remark(),
        better_can_win=best_could_win,
    )
