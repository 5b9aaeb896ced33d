"""Folders and archives of pupils' files, and reports on them."""

import io
import zipfile

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES
from game.checker.findings import Finding, Status
from game.checker.marking import Report, mark
from game.checker.submissions.hand_ins import NOTHING, Submission, find_hand_ins


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_files(folder, files):
    """Write each text or bytes under its path. A path that ends in a slash is an empty folder."""
    for name, content in files.items():
        (folder / (name + "x")).parent.mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def found_in(path, class_list=()):
    """Return each pupil with the source of their likeliest program, or with what was found in its place."""
    firsts = [own[0] for own in find_hand_ins(path, class_list).pupils]
    return [
        (each.pupil, str(each.problem.got or each.problem.headline) if each.problem else each.source)
        for each in firsts
    ]


def report(pupil, status=Status.PASSED, fault=None, **teachers_words):
    """Return a report on number guessing in which all is met but the requirement `hidden`."""
    findings = [
        Finding(each.key, each.title, *((status, fault) if each.key == "hidden" else (Status.PASSED,)))
        for each in EXERCISES["number"].requirements
        if not each.extra
    ]
    return Report(findings, Submission("guess.py", "x = 1\nprint(x < 2)\n", pupil=pupil), **teachers_words)


def absent(pupil):
    return mark(EXERCISES["number"], Submission("", problem=NOTHING, pupil=pupil), Criteria())
