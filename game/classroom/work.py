"""One pupil's standing in a round of writing: which program counts, and what the teacher said of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES, Exercise
from game.checker.findings import Mark, Verdict, Words
from game.checker.judging import unjudged
from game.checker.marking import Report
from game.checker.submissions import NOTHING, Submission
from game.classroom.access import Records
from game.classroom.models import Room, Round, Seat
from game.i18n import lazy
from game.lab.drafts import Draft, Owner, Reason, Version, revision_of
from game.lab.workspaces import Workspace

DRAFT_NAME = "last_draft_not_handed_in.py"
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
    def last_handed_in(self) -> str | None:
        """The latest text that was handed in to this very round, whether or not it counts."""
        own = (each for each in reversed(self.versions) if each.round == self.round.number)
        return next((each.code for each in own if each.reason is Reason.HANDED_IN), None)

    @property
    def handed_in(self) -> bool:
        return self.last_handed_in is not None

    @property
    def is_carried_over(self) -> bool:
        return self.counting is not None and self.counting.round != self.round.number

    @cached_property
    def verdict(self) -> Verdict | None:
        return self.verdict_on(self.counting) if self.counting else self.ruling

    def verdict_on(self, version: Version) -> Verdict | None:
        return self.report_on(version).verdict if version.mark else self.ruling_on(version.code)

    def file_name(self, version: Version) -> str:
        return self.exercise.filename if version.reason is Reason.HANDED_IN else DRAFT_NAME

    def report_on(self, version: Version | None) -> Report:
        """Return the report that the marks and the slips are made from."""
        if version is None or version.mark is None:
            nothing = Submission("", problem=NOTHING, pupil=self.seat.name)
            return Report(unjudged(self.exercise, NOTHING).findings, nothing, overruled=self.ruling)
        submission = Submission(self.file_name(version), version.code, pupil=self.seat.name)
        return Report(version.mark.findings, submission, overruled=self.ruling_on(version.code))

    @cached_property
    def has_begun(self) -> bool:
        """Whether the program that counts is more than the starter."""
        return bool(self.code.strip()) and not self.exercise.is_starter(self.code)

    @property
    def needs_a_look(self) -> bool:
        return self.verdict is Verdict.UNSURE or self.lapsed_ruling not in (None, self.verdict)

    @property
    def mistake(self) -> Words:
        """What to fix first in the program that counts, if it has failed and needs no look."""
        if self.verdict is not Verdict.FAIL or not self.has_begun or self.needs_a_look:
            return ""
        return self.headline_of(self.mark) or lazy("Not yet")

    def headline_of(self, mark: Mark | None) -> Words:
        """Return the problem that the pupil's own page leads with."""
        problem = self.exercise.leading_problem(mark) if mark else None
        return problem.headline if problem else ""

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
        if not last or not self.counting or self.is_read:
            return None
        # A new hand-in may arrive while she is still reading the one before.
        counted = (substance(each.code) for each in self.versions if each.is_for_marking)
        return last.ruling if self.counting.serial > last.serial or substance(last.code) in counted else None

    @property
    def commented(self) -> Version | None:
        """The version that has the teacher's last comment."""
        comments = (each for each in self._feedback.values() if each.comment)
        return max(comments, key=lambda each: each.serial, default=None)

    @property
    def comment(self) -> str:
        """The teacher's comment on the program that counts."""
        return feedback.comment if (feedback := self.feedback_on(self.code)) else ""

    @property
    def is_read(self) -> bool:
        return self.feedback_on(self.code) is not None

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

    @cached_property
    def trouble(self) -> Words:
        """What went wrong in the last run or check, unless a changed program has run cleanly since."""
        if self.round.ended:
            return self.mistake
        if not self.draft or self.exercise.is_starter(self.draft.code):
            return ""
        console, mark = self.draft.console, self.draft.mark
        if console and (console.error or console.limit):
            return str(console.error) if console.error else lazy("Your program was stopped")
        moved_on = console and revision_of(console.source) != self.draft.marked
        return "" if moved_on else self.headline_of(mark)

    @property
    def troubled_revision(self) -> str:
        """The text that had the `trouble`, which may since have been mended."""
        if self.round.ended or not self.draft:
            return revision_of(self.code)
        console = self.draft.console
        return revision_of(console.source) if console and console.explanation else self.draft.marked or ""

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

    def as_if_ended(self) -> "Work":
        taken = None if self.round.ended else self.to_collect
        return replace(self, versions=[*self.versions, taken]) if taken else self


def works_of(records: Records, round: Round, seats: Sequence[Seat]) -> list[Work]:
    ids, exercise = [seat.id for seat in seats], str(round.exercise)
    drafts = records.drafts.by_seat(exercise, ids)
    versions = records.drafts.versions_up_to(round.number, exercise, ids)
    return [Work(seat, round, drafts.get(seat.id), versions[seat.id]) for seat in seats]


def workspace_of(records: Records, work: Work, now: float) -> Workspace:
    return Workspace(records.drafts, Owner(seat_id=work.seat.id), work.exercise, now)


def text_named(records: Records, work: Work, revision: str) -> str | None:
    """Return the pupil's text with this revision, if it is still kept."""
    texts = [each.code for each in records.drafts.versions(Owner(seat_id=work.seat.id), work.exercise.name)]
    if draft := work.draft:
        texts += [draft.code, draft.console.source if draft.console else ""]
    return next((each for each in texts if revision_of(each) == revision), None)


def collect_drafts(records: Records, room: Room, now: float) -> None:
    """Keep the last draft of each pupil who never handed in, since the draft itself can go on changing."""
    for work in works_of(records, room.round, records.seats.all_in(room)):
        if version := work.to_collect:
            workspace_of(records, work, now).keep(version)
