"""All that can be done to a draft. Nothing here overwrites a text without keeping it as a version."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from game.checker.criteria import Criteria
from game.checker.exercises import Exercise
from game.checker.findings import Mark, Status
from game.i18n import ENGLISH, lazy, using
from game.lab.console import Console
from game.lab.drafts import (
    DAYS_KEPT,
    Conflict,
    Draft,
    LabFull,
    Owner,
    Reason,
    Save,
    Version,
    characters_lost,
    loses_much,
    revision_of,
)
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.storage import Store

if TYPE_CHECKING:
    from game.lab.queries import Drafts

MOST_VERSIONS = 30
MOST_HAND_INS = 10  # For each round, besides the other versions.
SECONDS_A_DAY = 24 * 60 * 60


class Workspace:
    """One transaction's hold on one draft. A program is run between two of these, never inside one."""

    def __init__(self, drafts: Drafts, owner: Owner, exercise: Exercise, now: float) -> None:
        self.drafts, self.owner, self.exercise, self.now = drafts, owner, exercise, now
        self.draft = self._found = drafts.find(owner, exercise.name) or Draft(exercise.starter)
        self._sender = ""

    @cached_property
    def versions(self) -> list[Version]:
        return self.drafts.versions(self.owner, self.exercise.name)

    @property
    def allows_hints(self) -> bool:
        return True

    @property
    def current_stage(self) -> int | None:
        """The stage to work on. If an error keeps Check from judging it, the furthest one reached stays."""
        mark, stage = self.draft.mark, self.exercise.current_stage(self.draft.mark)
        if not mark or not stage:
            return stage
        if self.exercise.stages[stage - 1].status(mark) is Status.FAILED and not mark.findings[0].fault:
            return stage
        recent = takewhile(lambda each: each.reason is not Reason.REPLACED, reversed(self.versions))
        reached = {stage, *(self.exercise.current_stage(each.mark) for each in recent)}
        return None if None in reached else max(filter(None, reached))

    def change(self, **fields: Any) -> None:
        self.draft = replace(self.draft, touched=self.now, **fields)

    def store(self) -> None:
        """Write the changes. Whoever opens a workspace for writing calls this at the end."""
        if self.draft != self._found:
            write = self.drafts.update if self._found.is_stored else self.drafts.add
            write(self.owner, self.exercise.name, self.draft)

    def judge_by(self, criteria: Criteria) -> None:
        if criteria != self.draft.criteria:
            self.draft = replace(self.draft, criteria=criteria, marked=None)

    def save(self, save: Save) -> None:
        """Take an editor's text. If that would replace text which its sender has not seen, keep both."""
        draft, self._sender = self.draft, save.tab
        own = bool(save.tab) and save.tab == draft.tab
        in_order = own and save.count > 0
        if save.code == draft.code or (in_order and save.count < draft.count):
            self.change(count=max(draft.count, save.count) if own else draft.count)
        elif save.revision == revision_of(save.code) and not (in_order or save.replacing):
            pass  # Nothing was typed there, so that tab takes the newer text.
        elif draft.is_stored and not own and save.revision not in (None, draft.revision):
            self.keep_stale(save)
            raise Conflict(
                lazy("This program was changed in another tab, or on another device."),
                lazy("Choose which to carry on with. The other stays under Earlier versions."),
                field="code",
            )
        else:
            seen = (in_order or save.revision == draft.revision) and not save.replacing
            self._type(save.code, seen)
            self.change(tab=save.tab, count=save.count)

    def _type(self, code: str, seen: bool) -> None:
        draft = self.draft
        if draft.is_stored and (
            loses_much(draft.code, code) or (not seen and characters_lost(draft.code, code))
        ):
            self._set_aside(draft.code)
        if loses_much(draft.fullest, code) and characters_lost(draft.fullest, draft.code):
            self._set_aside(draft.fullest)
        starts_again = len(code) >= len(draft.fullest) or loses_much(draft.fullest, code)
        self.change(code=code, fullest=code if starts_again else draft.fullest)

    def keep_stale(self, save: Save) -> None:
        """Keep an out-of-date tab's text as a version, unless a later save from that tab has all of it."""
        own = (each for each in self.versions if each.reason is Reason.STALE and each.tab == save.tab)
        if not (save.count and any(not characters_lost(save.code, each.code) for each in own)):
            self.keep(Version(save.code, Reason.STALE, tab=save.tab))

    def open(self, code: str) -> None:
        """Put another text in the editor, with its own mark if it has one."""
        draft = self.draft
        if code == draft.code:
            return
        marks = [each.mark for each in self.versions if (each.code, each.criteria) == (code, draft.criteria)]
        mark = next(filter(None, marks), None)
        self._set_aside(draft.code)
        self.change(code=code, fullest=code, console=None, mark=mark, marked=mark and revision_of(code))
        self.change(tab=draft.tab if draft.tab == self._sender else "")

    def translate_starter(self) -> None:
        """Put an untouched starter in the reader's language."""
        starter = self.exercise.starter
        if self.draft.code.strip() != starter.strip() and self.exercise.is_starter(self.draft.code):
            self.draft = replace(self.draft, code=starter, fullest=starter, console=None, mark=None)

    def open_hint(self, stage: int, out_of: int, seen: int | None = None) -> None:
        """Open a stage's next hint. A page says how many it had `seen`, so that a double tap opens one."""
        if not self.allows_hints:
            raise OutOfPlay(lazy("Hints are off."))
        opened = self.draft.hints.get(stage, 0)
        if opened < out_of and (seen is None or seen >= opened):
            self.change(hints={**self.draft.hints, stage: opened + 1})

    def bring_back(self) -> None:
        if code := next((each.code for each in self.versions if each.revision == self.draft.previous), None):
            self.open(code)

    def restore(self, version_id: int | None) -> None:
        for version in self.versions:
            if version.id == version_id:
                return self.open(version.code)
        raise Refusal(lazy("That version is no longer kept."), lazy("Choose one of these."))

    def note_run(self, console: Console) -> None:
        self.change(console=console)
        if not console.waiting:
            self._count_error(str(console.error or console.limit or ""))

    def note_check(self, checked: Draft, mark: Mark) -> None:
        """Store a check's mark. `checked` is the draft as it was when the check began."""
        for version in self.versions:
            same = (version.code, version.criteria) == (checked.code, checked.criteria)
            if same and version.is_for_marking and not mark.unmarked:
                self.drafts.give_mark(version, mark)
        self.keep(Version(checked.code, Reason.CHECKED, checked.criteria, mark))
        console = self.draft.console
        self.change(
            mark=mark,
            best=min(filter(None, (self.draft.best, mark.total)), default=None),
            marked=checked.revision if checked.criteria == self.draft.criteria else None,
            console=console if console and console.source == checked.code else None,
        )
        problem = self.exercise.leading_problem(mark)
        with using(ENGLISH):
            self._count_error(str(problem.headline) if problem else "")

    def _count_error(self, error: str) -> None:
        before = self.draft.repeats if error == self.draft.error else 0
        self.change(error=error, repeats=before + 1 if error else 0)

    def _set_aside(self, code: str) -> None:
        if code.strip():
            self.keep(Version(code, Reason.REPLACED))
            self.change(previous=revision_of(code))

    def keep(self, new: Version) -> None:
        """Make this the newest version, in place of any that it repeats."""
        repeated = [each for each in self.versions if _repeats(new, each)]
        others = [each for each in self.versions if each not in repeated]
        new = replace(new, kept=self.now, serial=self.versions[-1].serial + 1 if self.versions else 1)
        for old in repeated:
            new = replace(new, id=old.id)
            if old.code == new.code:
                marked = new if new.mark else old
                reason = old.reason if new.reason is Reason.CHECKED else new.reason
                new = replace(new, reason=reason, criteria=marked.criteria, mark=marked.mark)
        if unwanted := repeated[:-1] + _excess(others, new):  # The last one's row is used again.
            self.drafts.delete_versions(unwanted)
        self.drafts.put_version(self.owner, self.exercise.name, new)
        del self.versions


def _repeats(new: Version, old: Version) -> bool:
    if new.round is not None:
        return (new.code, new.round, new.reason, new.late) == (old.code, old.round, old.reason, old.late)
    typed_on = new.reason is old.reason is Reason.STALE and new.tab == old.tab != ""
    return old.round is None and (old.code == new.code or (typed_on and not loses_much(old.code, new.code)))


def _excess(older: Sequence[Version], new: Version) -> list[Version]:
    """Return the versions that must go to make room for a new one."""
    if new.round is None:
        plain = [each for each in older if each.round is None]
        plain.sort(key=lambda each: each.reason is not Reason.CHECKED)
        return plain[: 1 - MOST_VERSIONS]
    hand_ins = [each for each in older if each.round == new.round and each.is_for_marking]
    # After a late hand-in, the last pass or the last one in time may still count.
    passes = [each for each in hand_ins if each.mark and each.mark.passed][-1:]
    in_time = [each for each in hand_ins if not each.late][-1:]
    oldest = hand_ins[: 1 - MOST_HAND_INS] if new.is_for_marking else []
    return [each for each in oldest if each not in (*passes, *in_time)]


@contextmanager
def in_browser(
    store: Store, browser: str, exercise: Exercise, now: float, most_drafts: int, *, writing: bool = False
) -> Iterator[Workspace]:
    """Open a draft outside any room. A site keeps at most `most_drafts` of these."""
    from game.lab.queries import Drafts  # SQLAlchemy is slow to import, and solo play needs none.

    with store.transaction(writing=writing) as connection:
        drafts, owner = Drafts(connection), Owner(browser=browser)
        if writing:
            drafts.lock(owner)
        workspace = Workspace(drafts, owner, exercise, now)
        is_new = not workspace.draft.is_stored
        yield workspace
        if is_new and workspace.draft.is_stored:
            excess = drafts.count_outside_rooms() + 1 - most_drafts
            if excess > 0 and drafts.delete_outside_rooms(now - DAYS_KEPT * SECONDS_A_DAY) < excess:
                raise LabFull
        if writing and workspace.draft.is_stored:
            workspace.store()
