"""A round of writing as the checker's reports, and as a zip archive of programs."""

import io
import re
import zipfile

from game.checker.judging import unjudged
from game.checker.marking import Report
from game.checker.submissions import Submission
from game.checker.submissions.hand_ins import NOTHING
from game.classroom.marks import ClassWork
from game.classroom.work import Work
from game.lab.drafts import Reason

DRAFT_NAME = "last_draft_not_handed_in.py"

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def reports(whole: ClassWork) -> list[Report]:
    """Return a report for each pupil of a class whose programs have all been marked."""
    found = []
    for work in whole.pupils:
        if work.mark is None:
            submission = Submission("", problem=NOTHING, pupil=work.seat.name)
            mark = unjudged(whole.exercise, NOTHING)
        else:
            submission, mark = Submission(_file_name(work), work.code, pupil=work.seat.name), work.mark
        last_draft = submission.file == DRAFT_NAME
        found.append(
            Report(
                mark.findings,
                submission,
                work.commented.comment if work.commented else "",
                work.ruling,
                last_draft,
            )
        )
    return found


def as_zip(whole: ClassWork) -> bytes:
    """Return an archive with a folder for each pupil who has a program, as `check` reads one."""
    buffer, taken = io.BytesIO(), set()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for work in whole.pupils:
            if work.counting:
                folder = re.sub(r"""[\\/:*?"<>|.~$%]""", "_", work.seat.name)
                while folder.casefold() in taken or _RESERVED_ON_WINDOWS.fullmatch(folder):
                    folder += f" {work.seat.id}"
                taken.add(folder.casefold())
                archive.writestr(f"{folder}/{_file_name(work)}", work.code)
    return buffer.getvalue()


def _file_name(work: Work) -> str:
    return (
        work.exercise.filename if work.counting and work.counting.reason is Reason.HANDED_IN else DRAFT_NAME
    )
