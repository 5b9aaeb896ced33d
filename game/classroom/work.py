"""One pupil's standing in a round of writing: which program counts, and what the teacher said of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES, Exercise
from game.checker.findings import Mark, Verdict, Words
from game.classroom.models import Room, Round, Seat
from game.i18n import lazy
from game.lab.drafts import Draft, Owner, Reason, Version, revision_of
from game.lab.workspaces import Workspace

if TYPE_CHECKING:
    from game.classroom.queries import Records

STUCK_AFTER_REPEATS = 3
STUCK_AFTER_SECONDS = 300

# A string need not be closed, so that no text makes the search start over.
STRING_OR_COMMENT = re.compile(
    r"""(?P<string>(?P<three>'''|\"\"\")(?:\\.|.)*?(?:(?P=three)|\Z)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?)|#[^\n]*""",
    re.DOTALL,
)


@lru_cache(maxsize=1024)
def substance(code: str) -> str:
    """Return a program without its comments, blank lines and trailing spaces."""
    lines = STRING_OR_COMMENT.sub(r"\g<string>", code).split("\n")
    return "\n".join(filter(None, map(str.rstrip, lines)))


@dataclass(frozen=True)
class Work:
    """`versions` are those that belong to this round or to an earlier one of its exercise, oldest first."""

    seat: Seat
    round: Round
    draft: Draft | None
    versions: Sequence[Version]

    @property
    def exercise(self) -> Exercise:
        return EXERCISES[str(self.round.exercise)]

    @cached_property
    def counting(self) -> Version | None:
        """The latest program handed in or collected, except that a late one never lowers a pass."""
        found = None
        for version in self.versions:
            lowers = version.late and self._passes(found) and not self._passes(version)
            if version.is_for_marking and not lowers:
                found = version
        return found

    @property
    def code(self) -> str:
        return self.counting.code if self.counting else ""

    @property
    def mark(self) -> Mark | None:
        return self.counting.mark if self.counting else None

    @property
    def handed_in(self) -> bool:
        """Whether anything was handed in to this very round."""
        return any(
            each.reason is Reason.HANDED_IN and each.round == self.round.number for each in self.versions
        )

    @property
    def is_carried_over(self) -> bool:
        return self.counting is not None and self.counting.round != self.round.number

    @property
    def verdict(self) -> Verdict | None:
        return self.verdict_on(self.counting) if self.counting else self.ruling

    def verdict_on(self, version: Version) -> Verdict | None:
        return self.ruling_on(version.code) or (version.mark.verdict if version.mark else None)

    def _passes(self, version: Version | None) -> bool:
        return version is not None and self.verdict_on(version) is Verdict.PASS

    @property
    def earlier_pass(self) -> Version | None:
        passes = [each for each in self.versions if each.is_for_marking and self._passes(each)]
        return passes[-1] if passes and self.verdict not in (None, Verdict.PASS) else None

    @property
    def awaiting_marks(self) -> list[Version]:
        return [each for each in reversed(self.versions) if each.is_for_marking and each.mark is None]

    # Feedback is about a program's substance, so a blank line or a comment does not undo it.

    @cached_property
    def _feedback(self) -> dict[str, Version]:
        return {substance(each.code): each for each in self.versions if each.reason is Reason.COMMENTED}

    def feedback_on(self, code: str) -> Version | None:
        return self._feedback.get(substance(code))

    def ruling_on(self, code: str) -> Verdict | None:
        return feedback.ruling if self._feedback and (feedback := self.feedback_on(code)) else None

    @property
    def ruling(self) -> Verdict | None:
        return self.ruling_on(self.code)

    @property
    def lapsed_ruling(self) -> Verdict | None:
        """The teacher's last ruling, if the program that counts has changed since."""
        last = max(self._feedback.values(), key=lambda each: each.serial, default=None)
        replaced = last and self.counting and self.counting.serial > last.serial
        return last.ruling if last and replaced and not self.feedback_on(self.code) else None

    @property
    def commented(self) -> Version | None:
        """The version that has the teacher's last comment."""
        comments = (each for each in self._feedback.values() if each.comment)
        return max(comments, key=lambda each: each.serial, default=None)

    def comment_is_about(self, code: str) -> bool:
        return self.commented is self.feedback_on(code)

    # The rest is about the draft, which goes on changing.

    @property
    def latest_mark(self) -> Mark | None:
        """The mark that counts or, while nothing is handed in, the pupil's own last check."""
        is_writing = self.draft and not (self.round.ended or self.handed_in)
        return (self.draft.mark if self.draft and is_writing else None) or self.mark

    @property
    def hints_opened(self) -> int:
        return sum(self.draft.hints.values()) if self.draft else 0

    @property
    def trouble(self) -> Words:
        """What went wrong in the last run or check, unless a changed program has run cleanly since."""
        if not self.draft:
            return ""
        console, mark = self.draft.console, self.draft.mark
        if console and (console.error or console.limit):
            return str(console.error) if console.error else lazy("Your program was stopped")
        moved_on = console and revision_of(console.source) != self.draft.marked
        return mark.first_problem.headline if mark and mark.first_problem and not moved_on else ""

    @property
    def repeats(self) -> int:
        """How many times running the same error has come up, if that is enough to be stuck."""
        times = self.draft.repeats if self.draft and self.trouble else 0
        return times if times >= STUCK_AFTER_REPEATS else 0

    def is_stuck(self, now: float) -> bool:
        if self.round.ended or self.seat.absent:
            return False
        idle = now - max(self.round.running_since or now, (self.draft and self.draft.touched) or 0)
        done = self.handed_in or (self.latest_mark and self.latest_mark.passed)
        return self.repeats > 0 or (idle >= STUCK_AFTER_SECONDS and not done)

    @property
    def to_collect(self) -> Version | None:
        """The draft that End takes. An earlier round's program stands if the pupil has left it alone."""
        draft, earlier, criteria = self.draft, self.counting, self.round.criteria or Criteria()
        if not draft or self.handed_in:
            return None
        left_alone = earlier and (earlier.code == draft.code or (draft.touched or 0) < self.round.started_at)
        if earlier and left_alone and earlier.criteria == criteria:
            return None
        return Version(
            draft.code, Reason.COLLECTED, criteria, draft.mark_by(criteria), round=self.round.number
        )

    def as_if_ended(self) -> Work:
        taken = None if self.round.ended else self.to_collect
        return replace(self, versions=[*self.versions, taken]) if taken else self


def works_of(records: Records, round: Round, seats: Sequence[Seat]) -> list[Work]:
    ids, exercise = [seat.id for seat in seats], str(round.exercise)
    drafts = records.drafts.by_seat(exercise, ids)
    versions = records.drafts.versions_up_to(round.number, exercise, ids)
    return [Work(seat, round, drafts.get(seat.id), versions[seat.id]) for seat in seats]


def workspace_of(records: Records, work: Work, now: float) -> Workspace:
    return Workspace(records.drafts, Owner(seat_id=work.seat.id), work.exercise, now)


def collect_drafts(records: Records, room: Room, now: float) -> None:
    """Keep the last draft of each pupil who never handed in, since the draft itself can go on changing."""
    for work in works_of(records, room.round, records.seats.all_in(room)):
        if version := work.to_collect:
            workspace_of(records, work, now).keep(version)
