"""A pupil's side of a round of writing: the lab, with a seat behind it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES
from game.classroom import rounds
from game.classroom.access import Records, Visit, transaction
from game.classroom.models import Phase, Room, Round, Seat
from game.classroom.work import Work
from game.errors import NotFound
from game.lab.drafts import Owner, Reason, Save, Version
from game.lab.workspaces import Workspace
from game.storage import StorageError

SECONDS_FOR_A_FINAL_SAVE = 15


class SeatWorkspace(Workspace):
    """A seat's draft, checked by its round's criteria. The draft lasts beyond the round."""

    def __init__(self, records: Records, room: Room, seat: Seat, round: Round, now: float) -> None:
        super().__init__(records.drafts, Owner(seat_id=seat.id), EXERCISES[str(round.exercise)], now)
        self.records, self.room, self.seat, self.round = records, room, seat, round
        super().judge_by(round.criteria or Criteria())

    @cached_property
    def work(self) -> Work:
        versions = self.drafts.versions_up_to(self.round.number, self.exercise.name, [self.seat.id])
        return Work(self.seat, self.round, self.draft, versions[self.seat.id])

    @property
    def allows_hints(self) -> bool:
        return self.room.hints

    def judge_by(self, criteria: Criteria) -> None:
        """Ignore the pupil's choice, since the host sets a round's criteria."""

    def save(self, save: Save) -> None:
        """Save the text. A page's final save arrives just after End, and replaces the draft that End took."""
        super().save(save)
        in_time = self.round.ended and self.now <= self.round.ended_at + SECONDS_FOR_A_FINAL_SAVE
        is_news = save.final and in_time and save.code == self.draft.code != self.work.code
        if is_news and (version := self.work.to_collect):
            self.keep(version)
            self.records.rooms.tell_pupils(self.room)

    def hand_in(self) -> None:
        """Store the program at once. It is marked later, so that a full queue cannot make it late."""
        if not self.round.kept_open:
            self.round.require(Phase.PLAYING)
        draft, work = self.draft, self.work
        if not (work.handed_in and work.code == draft.code):
            version = Version(draft.code, Reason.HANDED_IN, draft.criteria, draft.mark_by(draft.criteria))
            # The pupil's own request goes on to mark it, so the host's pages need not.
            self.keep(
                replace(version, round=self.round.number, late=self.round.ended, marking_since=time.time())
            )


@contextmanager
def at_seat(
    visit: Visit, code: str, number: int | None, exercise: str, *, writing: bool = False
) -> Iterator[SeatWorkspace]:
    """Open the seat's lab for one round of writing. Without a number, it is the latest of them."""
    with visit.as_player(code, writing=writing) as (records, room, seat):
        workspace = SeatWorkspace(records, room, seat, _round_for(records, room, number, exercise), visit.now)
        yield workspace
        if writing and workspace.draft.is_stored:
            workspace.store()


def _round_for(records: Records, room: Room, number: int | None, exercise: str) -> Round:
    """Return the page's round or, if new settings replaced it, an ended stand-in that saves its text."""
    if exercise not in EXERCISES:
        return rounds.numbered(records, room, number, writing=True)
    with suppress(NotFound):
        if (round := rounds.numbered(records, room, number, writing=True)).exercise == exercise:
            return round
    return replace(room.round, id=0, exercise=exercise, phase=Phase.ENDED, ended_at=0, kept_open=False)


def keep_last_words(visit: Visit, code: str, exercise: str, save: Save) -> None:
    """Keep as a version what a device was typing when its seat moved to another."""
    with visit.in_room(code, writing=True) as (records, room, _):
        seat = records.seats.find(room, visit.seat_id or 0)
        if seat and exercise in EXERCISES and records.departures.has_moved(visit.browser, seat.id):
            Workspace(records.drafts, Owner(seat_id=seat.id), EXERCISES[exercise], visit.now).keep_stale(save)


def kept_open(visit: Visit, code: str) -> list[Round]:
    """Return the rounds that take this seat's late work."""
    with visit.as_player(code) as (records, room, _):
        return [round for round in records.rounds.all_in(room) if round.kept_open]


def room_writing(visit: Visit, exercise: str) -> str | None:
    """Return the code of a room where this browser is meant to write this exercise."""
    if not visit.store.is_unused():
        with suppress(StorageError), transaction(visit.store) as records:
            return records.rounds.writing_for(visit.browser, exercise)
    return None
