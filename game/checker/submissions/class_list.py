"""Reads a class list, and matches its names with those on the pupils' files."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import IO

from game.checker.submissions.files import MB, BadInput
from game.checker.submissions.names import is_class, plain_words
from game.checker.submissions.programs import decode
from game.i18n import Number, lazy

LARGEST_LIST = 1 * MB
MOST_NAMES = 2_000

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman", "gb18030")
# Headings are compared as plain words run together, so `First name` is `firstname`.
_WHO = r"(?:students?|pupils?|learners?)"
_QUIEN = r"(?:alumn[oa]a?s?|estudiantes?)"
_HEADINGS = {
    "first": re.compile(rf"{_WHO}?(?:legal)?(?:first|given|fore)(?:names?)?|primernombre|nombredepila|名"),
    "last": re.compile(
        rf"{_WHO}?(?:legal)?(?:last|family|sur)(?:names?)?|(?:primer|1er|1o?)?apellidos?(?:paterno|1o?)?|姓氏?"
    ),
    "second last": re.compile(r"(?:segundo|2d?o?)apellido|apellido(?:materno|2o?)"),
    "name": re.compile(
        rf"{_WHO}?(?:full|display)?names?|{_WHO}|nombres?(?:completos?|y?apellidos?)?(?:del{_QUIEN})?|"
        rf"apellidosy?nombres?|{_QUIEN}|(?:学生)?姓名|名字|学生"
    ),
    "alias": re.compile(
        rf"(?:{_WHO}|sis|user|login|orgdefined)*(?:id|number|idnumber)|user(?:name)?|login|{_WHO}?e?mail.*|"
        r"(?:direccion(?:de)?)?(?:correo|email).*|(?:nombrede)?usuario|numerodeid|matricula|学号|用户名|(?:电子)?邮[件箱].*"
    ),
}
# Rows that Canvas, Google Classroom and spreadsheets add to a list.
_NO_PUPIL = re.compile(
    r"points(?:possible)?|(?:due)?date|(?:class)?average|studenttest|teststudent|total\d*|"
    r"puntos(?:posibles)?|fecha|(?:media|promedio)(?:dela)?(?:clase)?|日期|分数|得分|(?:班级|课程)?平均分|合计"
)
# Brightspace begins each row with a `#` too, but a separator follows its first word.
_COMMENT = re.compile(r"#(?![^\s,;|]*[\t,;|])|sep=|```")
_BULLET = re.compile(r"^(?:\d+[.)、]\s*|\d+\s+|[-*•]\s+)")
_CHINESE = re.compile(r"[\u3400-\u9fff]+")

Row = list[str]


@dataclass(frozen=True)
class ListedPupil:
    """`aliases` are the pupil's user name, number and email address, where the list has them."""

    name: str
    aliases: tuple[str, ...] = ()

    @cached_property
    def full_forms(self) -> set[str]:
        """The whole name run together, in either order and with or without middle names, and the aliases."""
        words = self._words
        turned = {"".join(words[cut:] + words[:cut]) for cut in range(len(words))}
        pairs = {form for last in words[1:] for form in (words[0] + last, last + words[0])}
        return (
            turned | pairs | {"".join(plain_words(alias.partition("@")[0])) for alias in self.aliases} - {""}
        )

    @cached_property
    def short_forms(self) -> set[str]:
        """For Ben Sample: ben, sample, bsample, sampleb and bens."""
        first, *others = self._words
        return {first} | {
            form for last in others for form in (last, first[0] + last, last + first[0], first + last[0])
        }

    @property
    def _words(self) -> list[str]:
        last, _, first = self.name.partition(",")
        return plain_words(f"{first} {last}")


def read_class_list(path: Path) -> list[ListedPupil]:
    with path.open("rb") as file:
        return pupils_in_file(file)


def pupils_in_file(file: IO[bytes]) -> list[ListedPupil]:
    data = file.read(LARGEST_LIST + 1)
    if len(data) > LARGEST_LIST:
        raise BadInput(lazy("The list is larger than %(size)s MB.", size=LARGEST_LIST // MB))
    return pupils_in(decode(data, _ENCODINGS))


def pupils_in(text: str) -> list[ListedPupil]:
    """Return the pupils in a text with a name on each line, or in a table saved as CSV."""
    if "\0" in text or text.startswith(("PK\3\4", "%PDF", "{\\rtf")):
        raise BadInput(
            lazy("The list is not plain text. Save it as CSV, or as text with one name on each line.")
        )
    lines = [
        line for line in text.splitlines(keepends=True) if plain_words(line) and not _COMMENT.match(line)
    ]
    try:
        pupils = _under_headings(lines)
        pupils = _without_headings(lines) if pupils is None else pupils
    except csv.Error as error:
        raise BadInput(lazy("The list cannot be read as CSV: %(cause)s.", cause=error)) from error
    pupils = [each for each in pupils if (key := _squashed(each.name)) and not _NO_PUPIL.fullmatch(key)]
    if not 0 < len(pupils) <= MOST_NAMES:
        counts = {"count": Number(len(pupils)), "most": Number(MOST_NAMES)}
        raise BadInput(
            lazy("The list has %(count)s names. It needs 1 to %(most)s, one on each line.", **counts)
        )
    return pupils


def matching(name: str, class_list: Sequence[ListedPupil]) -> list[int]:
    """Return the places in the list of the pupils whom the name fits best."""
    words = plain_words(name)
    whole = "".join(words)
    letters = re.sub(r"\d", "", whole)
    # A longer file name may hold a full name or a pupil's number: `Ben Sample hilo`, `20251234_hilo`.
    parts = {first + second for first, second in pairwise(words)}
    parts |= {word for word in words if len(word) > 5 or not word.isascii()}
    tests = (
        lambda pupil: whole == _squashed(pupil.name),
        lambda pupil: whole in pupil.full_forms,
        lambda pupil: letters in pupil.full_forms or parts & pupil.full_forms,
        lambda pupil: letters in pupil.short_forms,
    )
    fits = ([place for place, pupil in enumerate(class_list) if test(pupil)] for test in tests)
    return next(filter(None, fits), [])


def _squashed(text: str) -> str:
    return "".join(plain_words(text))


def _split(lines: list[str], delimiter: str) -> list[Row]:
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return [[" ".join(cell.split()) for cell in row] for row in rows]


def _kinds(row: Row) -> list[str]:
    """Return what each cell would mean as a heading, or "" if nothing."""
    cells = [_squashed(re.sub(r"\(.*\)", "", cell)) for cell in row]
    return [
        next((kind for kind, pattern in _HEADINGS.items() if pattern.fullmatch(cell)), "") for cell in cells
    ]


def _under_headings(lines: list[str]) -> list[ListedPupil] | None:
    """Read the rows below the headings, which may follow a title. Return None if there are no headings."""
    headings = [
        (kinds, place, delimiter)
        for delimiter in "\t;,|"
        for place, kinds in enumerate(map(_kinds, _split(lines[:20], delimiter)))
        if {"name", "first", "last"} & set(kinds)
    ]
    if not headings:
        return None
    kinds, place, delimiter = max(headings, key=lambda heading: (sum(map(bool, heading[0])), len(heading[0])))
    rows = _split(lines, delimiter)
    return [_from_row(kinds, row) for row in rows[place + 1 :] if row != rows[place]]


def _from_row(kinds: list[str], row: Row) -> ListedPupil:
    def cells(wanted: str) -> list[str]:
        return [cell for kind, cell in zip(kinds, row, strict=False) if kind == wanted and cell]

    # Beside a column of surnames, `Name` holds either the first name or the whole one.
    first, last = cells("first")[:1] or cells("name")[:1], cells("last")[:1] + cells("second last")[:1]
    name = cells("name")[:1] or first
    if "last" in kinds and not (first and last and _has_surname(first[0], last[0])):
        name = last + first if _CHINESE.fullmatch("".join(last + first)) else first + last
    return ListedPupil(_BULLET.sub("", _joined(name)), tuple(alias.lstrip("#") for alias in cells("alias")))


def _has_surname(name: str, surname: str) -> bool:
    if _CHINESE.fullmatch(name):
        return name.startswith(surname) and name != surname
    return name != surname and f" {surname} " in f" {name.replace(',', '')} "


def _joined(parts: list[str]) -> str:
    return ("" if _CHINESE.fullmatch("".join(parts)) else " ").join(parts)


def _without_headings(lines: list[str]) -> list[ListedPupil]:
    # A comma with a space after it is part of a name, as in `Doe, Jane`, unless the class is all on one line.
    text = "".join(lines)
    if len(lines) == 1 and (text.count(",") > 1 or ";" in text):
        return [ListedPupil(name.strip()) for name in re.split(";" if ";" in text else ",", text)]
    delimiter = found[0] if (found := re.search(r"[\t;|]|,(?! )", text)) else "\t"
    rows = [[_BULLET.sub("", cell) for cell in row if cell] for row in _split(lines, delimiter)]
    rows = [row for row in rows if row and not (len(row) == 1 and _is_title(row[0]))]
    words = [[cell for cell in row if not re.search(r"[\d@#]", cell)] for row in rows]
    # Either the first column of words has whole names, or the first two have a part each.
    halves = sum(row[0].isalpha() and (row[0] < "\u2e80" or len(row[0]) == 1) for row in words if row)
    width = 2 if 2 * halves > len(rows) else 1
    return [
        ListedPupil(_joined(name[:width]) or row[0], tuple(cell for cell in row if cell not in name))
        for row, name in zip(rows, words, strict=True)
    ]


def _is_title(line: str) -> bool:
    return line.endswith(":") or (" " in line and is_class(line))
