"""Gathers what each pupil handed in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.checker.findings import Fault
from game.checker.submissions.class_list import ListedPupil, matching
from game.checker.submissions.files import File, holds_many, read_files, read_program
from game.checker.submissions.names import Pupil, is_extra, named_pupil, plain_words
from game.checker.submissions.programs import imported_modules, imports, stem
from game.checker.submissions.pupils import name_pupils
from game.i18n import lazy

MOST_PROGRAMS = 12

NOTHING = Fault(headline=lazy("Nothing was handed in."))


@dataclass(frozen=True)
class Submission:
    """A pupil's program, or the `problem` that kept it from being read.

    `modules` has the source of the pupil's own modules that it imports, and `other_files` the names of
    everything else that the pupil handed in.
    """

    file: str
    source: str = ""
    problem: Fault | None = None
    pupil: str = ""
    modules: Mapping[str, str] = field(default_factory=dict, hash=False)
    other_files: tuple[str, ...] = ()


class HandIns(NamedTuple):
    """`pupils` has a list for each pupil: their programs, or else one submission that says what was found."""

    pupils: list[list[Submission]]
    ignored_files: list[str]
    unlisted_names: list[str]


def find_hand_ins(path: Path, class_list: Sequence[ListedPupil] = ()) -> HandIns:
    """Find the work in a file, a folder or a zip archive. Whoever is on the class list gets a submission."""
    if holds_many(path):
        files = read_files(path)
        owners = name_pupils(files, path.resolve().name if path.is_dir() else "")
        # If nobody is named, this is one learner's own test.py or the like.
        owners = owners or {file: Pupil(stem(file.path)) for file in files if file.is_work}
        only = None
    else:
        files = read_program(path)
        only = files[0].path
        name = stem(only)
        owners = dict.fromkeys(files, named_pupil(name) or Pupil(name))
    groups = _group(owners)
    unlisted: list[str] = []
    if class_list:
        groups, unlisted = _join_class_list(groups, class_list)
    groups.sort(key=lambda group: (plain_words(group[0].name), group[0].tag))
    return HandIns(
        [_submissions(pupil.name, own, only) for pupil, own in groups],
        [str(file.path) for file in files if file not in owners and not file.is_folder],
        unlisted,
    )


Group = tuple[Pupil, list[File]]


def _group(owners: Mapping[File, Pupil]) -> list[Group]:
    """Put each pupil's files together. `jane_doe` and `Jane Doe` are one pupil."""
    groups: dict[tuple[str, str], Group] = {}
    for file, pupil in owners.items():
        key = " ".join(pupil.name.casefold().replace("_", " ").split()), pupil.tag
        groups.setdefault(key, (pupil, []))[1].append(file)
    return list(groups.values())


def _join_class_list(groups: list[Group], class_list: Sequence[ListedPupil]) -> tuple[list[Group], list[str]]:
    """Give the list's pupils their files. Also return the names that fit nobody on it, or several."""
    listed: list[Group] = [(Pupil(each.name), []) for each in class_list]
    unlisted: list[Group] = []
    for pupil, files in groups:
        places = matching(pupil.name, class_list)
        if len({class_list[place].name for place in places}) == 1:
            # Namesakes on the list take one hand-in each, and namesakes among the files are never merged.
            free = [place for place in places if not listed[place][1]]
            places = free or [place for place in places if listed[place][0].tag == pupil.tag]
        else:
            places = []
        if places:
            owner, own = listed[places[0]]
            listed[places[0]] = Pupil(owner.name, pupil.tag), own + files
        else:
            unlisted.append((pupil, files))
    return listed + unlisted, [pupil.name for pupil, _ in unlisted]


def _submissions(pupil: str, files: list[File], only: PurePosixPath | None) -> list[Submission]:
    """Return the programs, the likeliest first. `only` is the file that the user named, if any."""
    sources = {file.path: file.source for file in files if file.source is not None}
    imported = {name for source in sources.values() for name in imports(source)}
    likeliest = sorted(
        [path for path in sources if only in (None, path)],
        key=lambda path: (
            is_extra(stem(path)),
            stem(path) in imported,
            "input" not in sources[path],
            len(path.parts),
        ),
    )
    found = [
        Submission(str(path), sources[path], modules=imported_modules(path, sources))
        for path in likeliest[:MOST_PROGRAMS]
    ]
    names = [str(file.path) for file in files if not file.is_folder]
    return [
        replace(each, pupil=pupil, other_files=tuple(name for name in names if name != each.file))
        for each in found or [_without_a_program(files)]
    ]


def _without_a_program(files: list[File]) -> Submission:
    file = min(files, key=lambda file: (not file.error, file.is_folder), default=None)
    if file and file.error:
        headline, got = "The file cannot be read.", f"it cannot be read: {file.error}"
    elif file and not file.is_folder:
        headline, got = "No program was found.", f"{file.path.name} is no Python file"
    else:
        return Submission(str(file.path) if file else "", problem=NOTHING)
    hint = "Save the program from a code editor, and hand in that .py file."
    return Submission(str(file.path), problem=Fault(headline=headline, got=got, hint=hint))
