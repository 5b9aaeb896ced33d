"""The host's side of a round of writing: how the class stands, and each pupil's mark."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES, Exercise
from game.checker.findings import Mark, Status, Verdict
from game.checker.judging import mark_program
from game.checker.marking import MARKERS
from game.checker.reports import Mistake, by_mistake
from game.classroom import rounds
from game.classroom.access import Records, Visit, transaction
from game.classroom.models import Phase, Room, Round
from game.classroom.work import Work, text_named, works_of, workspace_of
from game.errors import NotFound
from game.i18n import _, lazy
from game.lab.drafts import Version
from game.storage import StorageError, Store

SECONDS_TO_WAIT_FOR_A_MARKER = 10  # After that, its server may have stopped.


@dataclass(frozen=True)
class ClassWork:
    """Every seat has a row in `pupils`. The counts are of those who are `present`."""

    round: Round
    pupils: list[Work]
    now: float

    @property
    def exercise(self) -> Exercise:
        return EXERCISES[str(self.round.exercise)]

    @property
    def present(self) -> list[Work]:
        return [work for work in self.pupils if not work.seat.absent]

    @property
    def handed_in(self) -> int:
        return sum(work.handed_in for work in self.pupils)

    @property
    def neediest_first(self) -> list[Work]:
        return sorted(
            self.pupils, key=lambda work: (not work.is_stuck(self.now), work.seat.absent, work.handed_in)
        )

    def as_if_ended(self) -> "ClassWork":
        """Let the last draft stand for each pupil who has not handed in."""
        return replace(self, pupils=[work.as_if_ended() for work in self.pupils])

    @cached_property
    def groups(self) -> list[Mistake[Work]]:
        """The pupils in the order to mark them: those that need a look, each mistake, and then the rest."""
        mistakes = by_mistake((work.mistake, work) for work in self.pupils if work.mistake)
        look, writing, nothing, passed = (
            Mistake[Work](heading, [])
            for heading in (_("Needs a look"), _("Not marked yet"), _("Nothing handed in"), _("Passed"))
        )
        for work in self.pupils:
            if not work.mistake:
                rest = passed if work.verdict is Verdict.PASS else writing if work.has_begun else nothing
                (look if work.needs_a_look else rest).pupils.append(work)
        return [group for group in (look, *mistakes, writing, nothing, passed) if group.pupils]

    def sharing_a_mistake(self, work: Work) -> list[Work]:
        mistake = str(work.mistake)
        return [each for each in self.pupils if mistake and each is not work and str(each.mistake) == mistake]

    def next_to_read(self, work: Work, done: Sequence[Work] = ()) -> int | None:
        """Return the next seat, going round the groups, that has a program and no feedback on it yet."""
        order = [each for group in self.groups for each in group.pupils]
        place, finished = order.index(work), {each.seat.id for each in done}
        unread = (each for each in order[place + 1 :] + order[:place] if each.has_begun and not each.is_read)
        return next((each.seat.id for each in unread if each.seat.id not in finished), None)

    def pupil_in(self, seat_id: int) -> Work:
        for work in self.pupils:
            if work.seat.id == seat_id:
                return work
        raise NotFound(lazy("That player is not in this round."))

    def meeting(self, requirement: str) -> int:
        """Return how many pupils have met a requirement."""
        marks = filter(None, (work.latest_mark for work in self.pupils))
        return sum(each.requirement == requirement for mark in marks for each in mark.having(Status.PASSED))

    @cached_property
    def commonest(self) -> Mistake[Work] | None:
        """The trouble that most pupils have. In a tie, a failed check goes before a crash on Run."""
        troubles = [(work.trouble, work) for work in self.pupils if work.trouble]
        return next(iter(by_mistake(sorted(troubles, key=lambda each: isinstance(each[0], str)))), None)

    @property
    def awaiting_marks(self) -> list[Version]:
        return [version for work in self.pupils for version in work.awaiting_marks]

    @property
    def needs_a_marker(self) -> bool:
        return any(
            each.marking_since < time.time() - SECONDS_TO_WAIT_FOR_A_MARKER for each in self.awaiting_marks
        )


def class_of(records: Records, room: Room, number: int | None, now: float) -> ClassWork:
    """Return the class's work in a round of writing: without a number, the latest to have begun."""
    round = rounds.numbered(records, room, number or _latest_begun(records, room), writing=True)
    return ClassWork(round, works_of(records, round, records.seats.all_in(room)), now)


def look_at(visit: Visit, code: str, number: int | None) -> tuple[Room, ClassWork]:
    with visit.as_host(code) as (records, room):
        return room, class_of(records, room, number, visit.now)


def versions_of(visit: Visit, code: str, number: int, seat_id: int) -> tuple[Room, Work, list[Version]]:
    with visit.as_host(code) as (records, room):
        work = class_of(records, room, number, visit.now).pupil_in(seat_id)
        return room, work, workspace_of(records, work, visit.now).versions


def example_of_commonest(records: Records, whole: ClassWork) -> tuple[Work, str] | None:
    """Return a pupil with the commonest trouble, and the very text that had it."""
    for work in whole.commonest.pupils if whole.commonest else ():
        if text := text_named(records, work, work.troubled_revision):
            return work, text
    return None


def _latest_begun(records: Records, room: Room) -> int | None:
    """Skip rounds that are waiting: setting up next week's round must not replace this week's marks."""
    written = [round for round in records.rounds.all_in(room) if round.writing]
    return max((round.number for round in written if round.phase is not Phase.WAITING), default=None)


def marked(store: Store, room: Room, whole: ClassWork, timeout: float) -> ClassWork:
    """Mark programs that have no mark yet, on every core, for about so long. This is slow work."""
    deadline = time.monotonic() + timeout
    waiting, marks = iter(whole.awaiting_marks), {}

    def keep_marking(_: int) -> None:
        for version in waiting:
            if mark := _mark_once(store, room, whole.exercise, version):
                marks[id(version)] = mark
                if time.monotonic() >= deadline:
                    break

    with ThreadPoolExecutor(MARKERS) as pool:
        list(pool.map(keep_marking, range(MARKERS)))
    pupils = [
        replace(work, versions=[replace(each, mark=marks.get(id(each), each.mark)) for each in work.versions])
        for work in whole.pupils
    ]
    return replace(whole, pupils=pupils)


def _mark_once(store: Store, room: Room, exercise: Exercise, version: Version) -> Mark | None:
    """Mark a version, and store the mark if possible. Return None while another page is marking it."""
    # Storage errors are ignored, so that a full database does not keep the marks from the host.
    with suppress(StorageError), transaction(store, writing=True) as records:
        now = time.time()
        if stored := records.drafts.begin_marking(version, now, now - SECONDS_TO_WAIT_FOR_A_MARKER):
            return stored.mark
    mark = mark_program(exercise, version.code, version.criteria or Criteria())
    if version.id:  # Not a draft that stands in while the round is on.
        with suppress(StorageError), transaction(store, writing=True) as records:
            records.rooms.lock(room.code)
            records.drafts.give_mark(version, mark)
            records.rooms.tell_pupils(room)
    return mark
