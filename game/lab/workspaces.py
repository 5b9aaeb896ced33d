"""All that a learner can do with a draft. A subclass says whose draft it is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.checker.criteria import Criteria
from game.checker.exercises import Exercise
from game.checker.findings import Replay
from game.checker.judging import mark_program
from game.i18n import lazy
from game.lab.console import Console, play
from game.lab.drafts import DAYS_KEPT, Conflict, Draft, LabFull, Owner
from game.rules import Dice
from game.storage import Store

if TYPE_CHECKING:
    from game.lab.queries import Drafts

SECONDS_A_DAY = 24 * 60 * 60


@dataclass
class Workspace(ABC):
    """One request's hold on one draft. No transaction is open while a program runs."""

    exercise: Exercise
    now: float
    dice: Dice

    @abstractmethod
    def transaction(self, *, writing: bool = False) -> AbstractContextManager[tuple[Drafts, Owner]]:
        """Begin a transaction, and say whose draft this is. Writers to one draft must take turns."""

    def load(self) -> Draft:
        with self.transaction() as (drafts, owner):
            return self._find(drafts, owner)

    def change(self, change: Callable[[Draft], Draft]) -> Draft:
        with self.transaction(writing=True) as (drafts, owner):
            old = self._find(drafts, owner)
            new = replace(change(old), touched=self.now)
            if old.is_stored:
                drafts.update(owner, self.exercise.name, new)
            else:
                self.make_room(drafts)
                drafts.add(owner, self.exercise.name, new)
            return new

    def make_room(self, drafts: Drafts) -> None:  # noqa: B027 (a room's seats are already limited)
        """Prepare to store one more draft, or refuse to."""

    def save(self, code: str, revision: str | None, criteria: Criteria) -> Draft:
        return self.change(lambda draft: draft.edited(code, revision).judged_by(criteria))

    def start_again(self) -> None:
        self.open(self.exercise.starter)

    def open(self, code: str) -> None:
        self.change(lambda draft: draft.replaced(code))

    def bring_back(self) -> None:
        self.change(lambda draft: draft if draft.previous is None else draft.replaced(draft.previous))

    # The methods below run the program, so they are slow work.

    def run(self, draft: Draft, call: str = "") -> Draft:
        """Run the program or, given a call such as `g()("al")`, import it and make that call."""
        return self.show(play(draft.code, Replay(self.dice.randint(1, 2**31 - 1), (), call, ())))

    def replay(self, draft: Draft) -> Draft:
        """Play the game that the last check failed on, with the program as it is now."""
        problem = draft.mark and draft.mark.first_problem
        if problem and problem.fault and problem.fault.replay:
            return self.show(play(draft.code, problem.fault.replay))
        return self.run(draft)

    def type(self, line: str, position: str | None) -> Draft:
        console = self.load().console
        if not console or not console.waiting or position not in (None, console.position):
            raise Conflict(
                lazy("The program is not waiting for that line any more."),
                lazy("The console shows where it is now."),
                field="line",
            )
        return self.show(console.after(line))

    def check(self, draft: Draft) -> Draft:
        mark = mark_program(self.exercise, draft.code, draft.criteria)
        return self.change(lambda latest: replace(latest, mark=mark, marked=draft.revision))

    def show(self, console: Console) -> Draft:
        return self.change(lambda draft: replace(draft, console=console))

    def _find(self, drafts: Drafts, owner: Owner) -> Draft:
        return drafts.find(owner, self.exercise.name) or Draft(self.exercise.starter)


@dataclass
class BrowserWorkspace(Workspace):
    """A draft outside any room. A site keeps at most `most_drafts` of these."""

    store: Store
    browser: str
    most_drafts: int

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[tuple[Drafts, Owner]]:
        from game.lab.queries import Drafts  # SQLAlchemy is slow to import, and solo play needs none.

        owner = Owner(browser=self.browser)
        with self.store.transaction(writing=writing) as connection:
            drafts = Drafts(connection)
            if writing:
                drafts.lock(owner)
            yield drafts, owner

    def load(self) -> Draft:
        return Draft(self.exercise.starter) if self.store.is_unused() else super().load()

    def make_room(self, drafts: Drafts) -> None:
        excess = drafts.count_outside_rooms() + 1 - self.most_drafts
        if excess > 0 and drafts.delete_outside_rooms(self.now - DAYS_KEPT * SECONDS_A_DAY) < excess:
            raise LabFull

    def clear(self) -> None:
        """Delete this browser's drafts, for every exercise."""
        with self.transaction(writing=True) as (drafts, _):
            drafts.delete_all_of(self.browser)
