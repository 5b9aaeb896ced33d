"""A round of writing as the checker's reports, and as a zip archive of programs."""

import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import replace

from game.checker.marking import Report
from game.checker.reports import as_csv
from game.classroom.marks import ClassWork
from game.classroom.work import Work
from game.i18n import lazy
from game.lab.drafts import Reason
from game.spreadsheet import Cell

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def reports(whole: ClassWork) -> list[Report]:
    """Return a report for each pupil of a class whose programs have all been marked."""
    return [_report(work) for work in whole.pupils]


def _report(work: Work) -> Report:
    counting, commented = work.counting, work.commented
    notes = {
        lazy("This was not handed in, so the last draft was marked."): counting
        and counting.reason is Reason.COLLECTED,
        lazy("This was handed in late."): counting and counting.late,
        lazy("An earlier version passed."): work.earlier_pass,
        lazy("Your teacher's comment is about an earlier version."): commented and not work.comment,
    }
    comment = commented.comment if commented else ""
    true_notes = tuple(note for note in notes if notes[note])
    absent = work.seat.absent and not work.ruling
    return replace(work.report_on(counting), comment=comment, notes=true_notes, absent=absent)


def as_marks(whole: ClassWork) -> bytes:
    """Return the checker's table, with what the room knows besides."""
    works, found = whole.pupils, reports(whole)
    more: dict[str, Sequence[Cell]] = {
        "round": [whole.round.number] * len(works),
        "exercise": [whole.exercise.name] * len(works),
        "comment": [report.comment for report in found],
        "overruled": ["yes" if work.ruling else "" for work in works],
        "late": ["yes" if work.counting and work.counting.late else "" for work in works],
        "extensions": [" ".join(report.extensions) for report in found],
        "hints opened": [work.hints_opened for work in works],
    }
    return as_csv(whole.exercise, found, more)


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
                archive.writestr(f"{folder}/{work.file_name(work.counting)}", work.code)
    return buffer.getvalue()
