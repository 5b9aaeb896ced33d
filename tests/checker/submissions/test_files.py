import json
import struct
import zipfile
import zlib

import pytest

from game.checker.submissions import files
from game.checker.submissions.files import BadInput
from game.checker.submissions.hand_ins import find_hand_ins
from tests.support.hand_ins import found_in, write_files, zipped


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, "source": source} for kind, source in cells]})


def test_zips_within_zips_are_opened_and_clutter_is_passed_over(tmp_path):
    export = {
        "Class/Ana/guess.py": "a",
        "Class/Ana/notes.pdf": "",
        "Class/Ana/.venv/lib/tool.py": "",
        "Class/Ana/env/Scripts/activate_this.py": "",
        "Class/Bo/work.zip": zipped({"src\\guess.py": "b"}),
        "__MACOSX/Class/Ana/._guess.py": "\0",
        "Class/index.html": "",
    }
    found = find_hand_ins(write_files(tmp_path, {"all.zip": zipped(export)}) / "all.zip")
    [[ana], [bo]] = found.pupils
    assert (ana.pupil, ana.source, bo.pupil, bo.source) == ("Ana", "a", "Bo", "b")
    assert ana.other_files == ("all.zip/Class/Ana/notes.pdf", "all.zip/Class/Ana/env")
    assert found.ignored_files == ["all.zip/Class/index.html"]


# Alone, the GBK bytes of 小猫 are valid UTF-8 too. The classmate's name settles it.
@pytest.mark.parametrize(
    ("pupils", "encoding"),
    [(["小猫", "王芳"], "utf-8"), (["小猫", "王芳"], "gbk"), (["Müller", "Sørensen"], "cp850")],
)
def test_names_in_a_zip_are_read_though_their_encoding_is_not_stated(tmp_path, pupils, encoding):
    names = [pupil.encode(encoding) for pupil in pupils]
    stand_ins = {letter * len(name): name for letter, name in zip("XY", names, strict=True)}
    archive = zipped({f"{stand_in}/a.py": b"a" for stand_in in stand_ins})
    for stand_in, name in stand_ins.items():
        archive = archive.replace(stand_in.encode(), name)
    write_files(tmp_path, {"export.zip": archive})
    assert dict(found_in(tmp_path)) == dict.fromkeys(pupils, "a")


@pytest.mark.parametrize("encoding", ["gbk", "cp850"])
def test_a_name_in_winrars_own_field_is_used(tmp_path, encoding):
    old_names = {}
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for letter, pupil in zip("XY", ["王伟", "李娜"], strict=True):
            old, real = pupil.encode(encoding, "replace"), f"{pupil}/{letter}.py".encode()
            member = zipfile.ZipInfo(f"{letter * len(old)}/{letter}.py")
            old_name = old_names[member.filename.encode()] = old + f"/{letter}.py".encode()
            member.extra = struct.pack("<HHBL", 0x7075, 5 + len(real), 1, zlib.crc32(old_name)) + real
            archive.writestr(member, letter)
    data = (tmp_path / "class.zip").read_bytes()
    for stand_in, old_name in old_names.items():
        data = data.replace(stand_in, old_name)
    assert dict(found_in(write_files(tmp_path, {"class.zip": data}))) == {"王伟": "X", "李娜": "Y"}


def test_half_an_emoji_in_a_notebook_is_replaced(tmp_path):
    write_files(tmp_path, {"ana.ipynb": notebook(("code", "print('\ud83d')"))})
    assert found_in(tmp_path) == [("ana", "print('?')\n")]


def test_what_cannot_be_read_is_reported_beside_the_rest(tmp_path):
    work = {
        "ana/guess.txt": "print('a')",
        "bo/guess.docx": "",
        "cy/work.zip": "cut short",
        "di/work.zip": zipped({"guess.py": " " * (files.LARGEST_PROGRAM + 1)}),
        "ed/guess.ipynb": "{",
        "flo/answer.txt": "I did not finish, sorry.",
        "gus/": "",
    }
    assert dict(found_in(write_files(tmp_path, work))) == {
        "ana": "print('a')",
        "bo": "guess.docx is no Python file",
        "cy": "it cannot be read: File is not a zip file",
        "di": "it cannot be read: it is larger than 1 MB",
        "ed": "it cannot be read: the notebook is damaged",
        "flo": "answer.txt is no Python file",
        "gus": "Nothing was handed in.",
    }


def test_a_notebook_is_its_code_cells_without_the_notebooks_own_commands(tmp_path):
    cells = notebook(
        ("markdown", ["# My game"]),
        ("code", ["!pip install colorama\n", "%load_ext autoreload\n", "x = (7\n", "     % 2)"]),
        ("code", "if x:\n    !ls\nprint('小猫')"),
    )
    write_files(tmp_path, {"ana.ipynb": cells})
    assert found_in(tmp_path) == [("ana", "pass\npass\nx = (7\n     % 2)\nif x:\n    pass\nprint('小猫')\n")]


@pytest.mark.parametrize(
    ("program", "module", "checked"),
    [
        ("Ana/main.py", "Ana/hints.py", ""),
        ("ana_numguess.py", "hints.py", ""),
        ("ana_1_2_main.py", "ana_1_3_hints-1.py", ""),
        ("main.py", "hints.py", "main.py"),
    ],
)
def test_a_module_goes_with_the_program_that_imports_it(tmp_path, program, module, checked):
    write_files(tmp_path, {program: "import random, hints", module: "input()"})
    [own] = find_hand_ins(tmp_path / checked).pupils
    assert {each.file: each.modules for each in own}[program] == {"hints.py": "input()"}


@pytest.mark.parametrize("name", ["guess.pyy", "guess", ".guess.py", "env"])
def test_a_file_that_is_named_is_read_whatever_its_ending(tmp_path, name):
    write_files(tmp_path, {name: "x = 1"})
    assert [source for _, source in found_in(tmp_path / name)] == ["x = 1"]


def test_only_the_programs_are_unpacked_from_a_large_zip(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MOST_UNPACKED", 100)
    monkeypatch.setattr(files, "LARGEST_INNER_ARCHIVE", 100)
    write_files(tmp_path, {"all.zip": zipped({"Ana/a.py": "a", "Ana/demo.mp4": "x" * 9999, "Bo/b.py": "b"})})
    assert found_in(tmp_path) == [("Ana", "a"), ("Bo", "b")]


@pytest.mark.parametrize(
    ("limit", "message"),
    [("MOST_FILES", "files"), ("MOST_SOURCE", "of programs"), ("MOST_UNPACKED", "to unpack")],
)
def test_too_much_in_all_is_refused_with_the_limit(tmp_path, monkeypatch, limit, message):
    monkeypatch.setattr(files, limit, 5)
    write_files(tmp_path, {"all.zip": zipped({f"pupil{number}.py": "x" for number in range(9)})})
    with pytest.raises(BadInput, match=f"limit of .*{message}"):
        find_hand_ins(tmp_path)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("LARGEST_ARCHIVE_INDEX", "its list of files is larger"), ("DEEPEST_ARCHIVE", "other archives")],
)
def test_an_archive_past_a_limit_is_reported(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(files, limit, {"DEEPEST_ARCHIVE": 1}.get(limit, 100))
    work = zipped({f"part{number}.zip": zipped({"a.py": "a"}) for number in range(3)})
    write_files(tmp_path, {"Ana/work.zip": work, "Bo/b.py": "b"})
    found = dict(found_in(tmp_path))
    assert cause in found["Ana"]
    assert found["Bo"] == "b"
