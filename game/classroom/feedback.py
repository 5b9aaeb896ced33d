"""What the host does about a round of writing: comments, rulings, the screen, and what the round accepts."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.checker.criteria import Criteria, Extension
from game.checker.findings import Verdict
from game.classroom import limits, marks, rounds
from game.classroom.access import Visit
from game.classroom.authorship import without_name
from game.classroom.models import Phase
from game.classroom.work import text_named, workspace_of
from game.i18n import lazy
from game.lab.drafts import Reason, Version
from game.play.referee import OutOfPlay
from game.rules.text import limit_length


class Feedback(NamedTuple):
    """`revision` names the text that the host read. A `shared` comment goes to all with its mistake."""

    comment: str
    ruling: Verdict | None
    revision: str = ""
    shared: bool = False


def read_comment(text: str) -> str:
    return limit_length("\n".join(text.replace("\0", "").strip().splitlines()), limits.LONGEST_COMMENT)


def respond(visit: Visit, code: str, number: int, seat_id: int, feedback: Feedback) -> int | None:
    """Store the host's feedback. Return the seat whose work she should read next, if any is left."""
    with visit.as_host(code, writing=True) as (records, room):
        whole = marks.class_of(records, room, number, visit.now).as_if_ended()
        work = whole.pupil_in(seat_id)
        said = Version(work.code, Reason.COMMENTED, round=whole.round.number)
        text = text_named(records, work, feedback.revision) or work.code
        workspace_of(records, work, visit.now).keep(
            replace(said, code=text, comment=feedback.comment, ruling=feedback.ruling)
        )
        others = whole.sharing_a_mistake(work) if feedback.shared and feedback.comment else []
        for other in others:
            # What she wrote to this pupil alone stays, and an earlier wording of the shared comment goes.
            own = other.comment.replace(work.comment, "").replace(feedback.comment, "").strip()
            comment = f"{own}\n{feedback.comment}".strip()
            workspace_of(records, other, visit.now).keep(
                replace(said, code=other.code, comment=comment, ruling=other.ruling)
            )
    return whole.next_to_read(work, others)


def show_on_screen(
    visit: Visit, code: str, number: int, seat_id: int | None, revision: str = "", given: str = ""
) -> None:
    """Put the program that the host previewed on the screen, unnamed. Without a seat, take it down."""
    with visit.as_host(code, writing=True) as (records, room):
        shown = None
        if seat_id is not None:
            work = marks.class_of(records, room, number, visit.now).pupil_in(seat_id).as_if_ended()
            if not work.counting:
                raise OutOfPlay(lazy("That pupil has written nothing yet."))
            if not (program := text_named(records, work, revision) if revision else work.code):
                raise OutOfPlay(lazy("That program has changed. Look at it again first."))
            shown = without_name(program, work.seat.name, given)
        records.rounds.save(replace(room.round, shown_program=shown))  # The round that the screen follows.


def keep_open(visit: Visit, code: str, number: int, *, is_open: bool) -> None:
    """Let an ended round take late hand-ins, or stop it."""
    with visit.as_host(code, writing=True) as (records, room):
        round = rounds.numbered(records, room, number, writing=True)
        round.require(Phase.ENDED)
        records.rounds.save(replace(round, kept_open=is_open))


def mark_again(visit: Visit, code: str, number: int, allow: Collection[Extension] | None = None) -> None:
    """Have a round's programs marked afresh, with other extensions if `allow` is given. Rulings stay."""
    with visit.as_host(code, writing=True) as (records, room):
        round = rounds.numbered(records, room, number, writing=True)
        criteria = round.criteria or Criteria()
        if allow is not None:
            criteria = replace(criteria, allow=frozenset(allow))
        records.rounds.save(replace(round, criteria=criteria))
        seat_ids = [seat.id for seat in records.seats.all_in(room)]
        records.drafts.mark_again(seat_ids, round.number, criteria)
