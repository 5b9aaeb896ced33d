import csv
import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from game.cli.check import check
from game.sandbox import SandboxUnavailable
from tests.support.hand_ins import write_files
from tests.support.programs import solution

command = sys.modules["game.cli.check"]  # The attribute of that name is the function.


def run(*arguments: object, typed: str | None = None) -> Result:
    return CliRunner().invoke(check, list(map(str, arguments)), typed, catch_exceptions=False)


def saved(path: Path, source: str, encoding: str = "utf-8") -> Path:
    path.parent.mkdir(exist_ok=True)
    path.write_text(source, encoding=encoding, newline="\r\n")
    return path


@pytest.fixture
def homework(tmp_path: Path) -> Path:
    folder = tmp_path / "class 7"
    saved(folder / "=1+1_numguess.py", "while True:\n    print('again')\n")
    saved(folder / "Éclair_numguess.py", solution("number-plain"), "utf-8-sig")
    saved(folder / "小猫" / "my game.py", solution("number-chinese"), "gbk")
    return folder


def test_a_correct_file_exits_with_0(tmp_path: Path) -> None:
    result = run("goal", saved(tmp_path / "my goal.py", solution("goal-plain")))
    assert result.exit_code == 0
    assert "my goal.py: 8 of 8 requirements met" in result.stdout
    assert "passed  Twice in a row" in result.stdout


def test_a_faulty_file_exits_with_1_and_shows_the_line(tmp_path: Path) -> None:
    result = run("goal", saved(tmp_path / "goal.py", "x = 1\ng = “al”\n", "cp1252"))
    assert result.exit_code == 1
    assert "line 2:   g = “al”" in result.stdout
    assert "Curly quotes" in result.stdout


def test_one_bad_file_does_not_stop_a_folder(homework: Path, tmp_path: Path) -> None:
    result = run("number", homework, "--csv", tmp_path / "marks.csv")
    assert result.exit_code == 1
    assert result.stdout.endswith("2 of 3 pupils passed.\n")
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["pupil"], row["result"], row["met"], row["asks"], row["tries"]) for row in rows] == [
        ("'=1+1", "failed", "1", "0", ""),
        ("Éclair", "passed", "11", "1", "1"),
        ("小猫", "passed", "11", "1", "1"),
    ]
    assert "prints without end" in rows[0]["first problem"]


def test_json_is_all_that_is_printed(homework: Path) -> None:
    records = json.loads(run("number", homework, "--json").stdout)
    assert [record["passed"] for record in records] == [False, True, True]
    assert [record["verdict"] for record in records] == ["fail", "pass", "pass"]
    assert records[0]["findings"][1]["fault"]["line"] == 1


def test_a_learners_own_random_py_hides_nothing(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    saved(tmp_path / "game.py", "raise SystemExit")
    assert run("number", saved(tmp_path / "random.py", solution("number-plain"))).exit_code == 0


def test_allow_takes_a_list(tmp_path: Path) -> None:
    path = saved(tmp_path / "guess.py", solution("number-plain", ("100", "500")))
    refused = run("number", path)
    assert refused.exit_code == 1
    assert "the game works" in refused.stdout.splitlines()[0]
    assert "check again with --allow range" in refused.stdout
    assert run("number", path, "--allow", "limit, range").exit_code == 0


def test_a_programs_control_characters_are_spelt_out(tmp_path: Path) -> None:
    result = run("goal", saved(tmp_path / "goal.py", r"raise Exception('\a\ud800')"))
    assert r"Exception: \x07?" in result.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--allow", "limits"], "'limits' is not one of"),
        (["--csv", "guess.py"], "would overwrite guess.py"),
        (["--html", "work.ipynb"], "would overwrite work.ipynb"),
        ([], "There is no Python file"),
    ],
)
def test_bad_arguments_get_a_clear_message(tmp_path: Path, options: list[str], message: str) -> None:
    result = run("number", tmp_path, *options)
    assert result.exit_code != 0
    assert message in result.stderr


def test_marks_are_still_shown_when_the_table_cannot_be_written(tmp_path: Path) -> None:
    path = saved(tmp_path / "goal.py", solution("goal-plain"))
    result = run("goal", path, "--csv", tmp_path / "missing" / "marks.csv")
    assert "8 of 8" in result.stdout
    assert "Could not write" in result.stderr


def test_the_help_says_that_it_is_no_sandbox() -> None:
    assert "no sandbox" in " ".join(run("--help").stdout.split())


def test_the_class_list_is_never_overwritten(tmp_path):
    names = saved(tmp_path / "class.csv", "Ana Li")
    result = run("goal", tmp_path, "--class-list", names, "--csv", names)
    assert result.exit_code == 2
    assert names.read_text() == "Ana Li"


def test_everyone_on_the_list_gets_one_mark_and_one_slip(tmp_path):
    right = solution("goal-plain")
    work = {
        "work/Ana Li/goal.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": f"!ls\n{right}"}]}),
        "work/Ana Li/scratch.py": "print(1",
        "work/Ben Sample/main.py": "from letters import g",
        "work/Ben Sample/letters.py": right,
        "work/cdo_goal.png": "",
        "work/index.html": "",
        "list.txt": "Ana Li\nBen Sample\nCy Do\nDi Wu\n",
    }
    write_files(tmp_path, work)
    result = run(
        "goal", tmp_path / "work", "--class-list", tmp_path / "list.txt", "--html", tmp_path / "a.html"
    )
    assert result.stdout.splitlines() == [
        "Ana Li: Ana Li/goal.ipynb: 8 of 8 requirements met",
        "  Also handed in: Ana Li/scratch.py",
        "Ben Sample: Ben Sample/main.py: 8 of 8 requirements met",
        "  Also handed in: Ben Sample/letters.py",
        "Cy Do: cdo_goal.png: No program was found.",
        "  cdo_goal.png is no Python file. Save the program from a code editor, and hand in that .py file.",
        "Di Wu: Nothing was handed in.",
        "Ignored: index.html",
        "",
        "2 of 4 pupils passed.",
    ]
    assert (tmp_path / "a.html").read_text(encoding="utf-8").count("data-slip=") == 4


@pytest.mark.parametrize(
    ("checked", "options", "typed", "offered", "sandboxed"),
    [
        ("", [], "\n", True, True),
        ("", [], "n\n", True, False),
        ("", ["--no-sandbox"], None, False, False),
        ("goal.py", [], None, False, False),
        ("goal.py", ["--sandbox"], None, False, True),
    ],
)
def test_a_terminal_offers_the_sandbox_for_a_folder(
    tmp_path, monkeypatch, checked, options, typed, offered, sandboxed
):
    monkeypatch.setattr(command, "_on_a_terminal", lambda: True)
    trace = tmp_path / "trace.log"
    saved(
        tmp_path / "goal.py",
        f"try: open({str(trace)!r}, 'w')\nexcept OSError: pass\n{solution('goal-plain')}",
    )
    result = run("goal", tmp_path / checked, *options, typed=typed)
    assert result.exit_code == 0
    assert ("in the sandbox?" in result.stderr) == offered
    assert trace.exists() != sandboxed


def test_a_build_shows_its_progress_and_nothing_is_marked_if_it_fails(homework, monkeypatch):
    def fail(progress):
        progress("Step 1 of 2")
        raise SandboxUnavailable("The disk is full.")

    monkeypatch.setattr(command, "ensure_build", fail)
    result = run("number", homework, "--sandbox")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Step 1 of 2\nError: The disk is full.")


def test_a_long_run_shows_a_count_without_a_terminal(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "SECONDS_BETWEEN_COUNTS", 0)
    result = run("goal", write_files(tmp_path, {"Ana/a.pdf": "", "Bo/b.pdf": ""}), "--json")
    assert result.stderr == "Marked 1 of 2 pupils.\n"
