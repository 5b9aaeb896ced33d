"""The host's side of a round of writing: how the class stands, and each pupil's mark."""

from __future__ import annotations

import builtins
import keyword
import os
import re
import time
import unicodedata
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES, Exercise
from game.checker.findings import Mark, Status, Verdict
from game.checker.judging import mark_program
from game.checker.reports import Mistake, by_mistake
from game.classroom import limits, rounds, seats
from game.classroom.access import Visit, transaction
from game.classroom.errors import NotFound
from game.classroom.models import Phase, Room, Round, Seat
from game.classroom.work import Work, works_of, workspace_of
from game.i18n import Number, lazy
from game.lab.drafts import Reason, Version
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.storage import Store
from game.storage.errors import StorageError

if TYPE_CHECKING:
    from game.classroom.queries import Records

SECONDS_TO_WAIT_FOR_A_MARKER = 10  # After that, its server may have stopped.
MOST_MARKERS = 8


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

    def pupil_in(self, seat_id: int) -> Work:
        for work in self.pupils:
            if work.seat.id == seat_id:
                return work
        raise NotFound(lazy("That player is not in this round."))

    def meeting(self, requirement: str) -> int:
        """Return how many pupils have met a requirement."""
        marks = filter(None, (work.latest_mark for work in self.pupils))
        return sum(each.requirement == requirement for mark in marks for each in mark.having(Status.PASSED))

    @property
    def commonest(self) -> Mistake[Work] | None:
        """Crashes on Run count too. In a tie, a failed check has more to talk about."""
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


def class_work(records: Records, round: Round, present: Sequence[Seat], now: float) -> ClassWork:
    return ClassWork(round, works_of(records, round, present), now)


def as_if_ended(visit: Visit, code: str, number: int | None) -> tuple[Room, ClassWork]:
    """Return a round of writing, with the last draft standing for each pupil who has not handed in."""
    with visit.as_host(code) as (records, room):
        round = rounds.of_writing(records, room, number or _latest_begun(records, room))
        works = works_of(records, round, records.seats.all_in(room))
    return room, ClassWork(round, [work.as_if_ended() for work in works], visit.now)


def _latest_begun(records: Records, room: Room) -> int | None:
    """Setting up next week's round must not replace this week's marks."""
    written = [round for round in records.rounds.all_in(room) if round.writing]
    return max((round.number for round in written if round.phase is not Phase.WAITING), default=None)


def marked(store: Store, room: Room, whole: ClassWork, timeout: float) -> ClassWork:
    """Mark programs that have no mark yet, on every core, for about so long. This is slow work."""
    deadline, markers = time.monotonic() + timeout, min(os.cpu_count() or 1, MOST_MARKERS)
    waiting, marks = iter(whole.awaiting_marks), {}

    def keep_marking(_: int) -> None:
        for version in waiting:
            if mark := _mark_once(store, room, whole.exercise, version):
                marks[id(version)] = mark
                if time.monotonic() >= deadline:
                    break

    with ThreadPoolExecutor(markers) as pool:
        list(pool.map(keep_marking, range(markers)))
    pupils = [
        replace(work, versions=[replace(each, mark=marks.get(id(each), each.mark)) for each in work.versions])
        for work in whole.pupils
    ]
    return replace(whole, pupils=pupils)


def _mark_once(store: Store, room: Room, exercise: Exercise, version: Version) -> Mark | None:
    """Return None while another page is marking it. A full database does not keep the marks from the host."""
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


def read_comment(text: str) -> str:
    comment = "\n".join(text.replace("\0", "").strip().splitlines())
    if len(comment) > limits.LONGEST_COMMENT:
        advice = lazy("Type at most %(most)s characters.", most=Number(limits.LONGEST_COMMENT))
        raise Refusal(lazy("That is too long."), advice)
    return comment


def respond(
    visit: Visit, code: str, number: int, seat_id: int, comment: str, verdict: Verdict | None
) -> None:
    """Store the host's comment on a pupil's work, and the verdict that overrules the checker's."""
    with visit.as_host(code, writing=True) as (records, room):
        round = rounds.of_writing(records, room, number)
        (work,) = works_of(records, round, [seats.seat_in(records, room, seat_id)])
        feedback = Version(
            work.as_if_ended().code, Reason.COMMENTED, round=number, comment=comment, ruling=verdict
        )
        workspace_of(records, work, visit.now).keep(feedback)


def show_on_screen(visit: Visit, code: str, number: int, seat_id: int | None) -> None:
    """Put a pupil's program on the screen without their name. Without a seat, take it down."""
    with visit.as_host(code, writing=True) as (records, room):
        shown = None
        if seat_id is not None:
            round = rounds.of_writing(records, room, number)
            seat = seats.seat_in(records, room, seat_id)
            if not (program := works_of(records, round, [seat])[0].as_if_ended().code):
                raise OutOfPlay(lazy("That pupil has written nothing yet."))
            shown = without_name(program, seat.name)
        records.rounds.save(replace(room.round, shown_program=shown))  # The round that the screen follows.


def without_name(program: str, name: str) -> str:
    """Pupils sign their programs, with or without capitals and accents. Max's `max()` stays."""
    words = "|".join(re.findall(r"[^\W\d_]{2,}", _plain_letters(name)))
    matches = re.finditer(rf"(?<![a-z])(?:{words})(?=s?(?![a-z]))", _plain_letters(program)) if words else []
    for match in reversed(list(matches)):
        found = program[match.start() : match.end()]
        is_code = hasattr(builtins, found) or keyword.iskeyword(found) or re.fullmatch("[a-z]{2}", found)
        if not is_code:
            program = f"{program[: match.start()]}•••{program[match.end() :]}"
    return program


def _plain_letters(text: str) -> str:
    """Return a text of the same length, in lower case and without accents. Hangul must not be split."""
    return "".join(
        each if ord(each) > 0x2000 else unicodedata.normalize("NFD", each.lower())[0] for each in text
    )
