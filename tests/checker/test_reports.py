import csv

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES
from game.checker.findings import Fault, Status, Verdict
from game.checker.marking import mark_class
from game.checker.reports import as_csv, commonest_mistakes, transcript_lines
from game.checker.submissions.hand_ins import Submission
from game.sandbox import Exchange
from tests.support.hand_ins import absent, report
from tests.support.programs import solution

NUMBER = EXERCISES["number"]


def test_the_best_program_is_marked_and_a_scratch_file_never_beats_a_syntax_error():
    right, wrong = solution("goal-plain"), "def g(ending=None):\n    return 'gal'"
    pupils = [
        [Submission("old.py", wrong), Submission("new.py", right), Submission("scratch.py", "x = 1")],
        [Submission("empty.py", ""), Submission("old.py", wrong)],
        [Submission("goal.py", "def g(:"), Submission("scratch.py", "x = 1")],
    ]
    reports = mark_class(EXERCISES["goal"], pupils, Criteria())
    assert [each.submission.file for each in reports] == ["new.py", "old.py", "goal.py"]


def test_the_table_has_a_row_for_each_pupil_and_its_newest_columns_last():
    reports = [
        report("Ana"),
        report("Bo", Status.UNSURE, Fault(headline="Unknown words.")),
        report("Cy", Status.FAILED, Fault(got="9"), overruled=Verdict.PASS),
        absent("Di"),
    ]
    rows = list(csv.DictReader(as_csv(NUMBER, reports).decode("utf-8-sig").splitlines()))
    assert list(rows[0])[-2:] == ["verdict", "total"]
    assert [(row["pupil"], row["result"], row["hidden"], row["verdict"]) for row in rows] == [
        ("Ana", "passed", "1", "pass"),
        ("Bo", "passed", "", "unsure"),
        ("Cy", "passed", "0", "pass"),
        ("Di", "failed", "", "fail"),
    ]
    assert "Unknown words." in rows[1]["first problem"]
    assert "Nothing was handed in." in rows[3]["first problem"]


def test_mistakes_are_counted_by_headline_among_those_who_failed():
    swapped, limit = Fault(headline="Swapped."), Fault(headline="A limit.")
    reports = [
        report("Ana", Status.FAILED, limit),
        report("Bo", Status.FAILED, swapped),
        report("Cy", Status.FAILED, swapped),
        report("Di", Status.FAILED, limit, overruled=Verdict.PASS),
        report("Ed", Status.UNSURE, limit),
    ]
    assert commonest_mistakes(NUMBER, reports) == [("Swapped.", ["Bo", "Cy"]), ("A limit.", ["Ana"])]


def test_a_long_game_is_shown_by_its_start_and_its_end():
    game = [*(Exchange("Low\n? ", str(guess)) for guess in range(50)), Exchange("Over\a\n")]
    lines = transcript_lines(Fault(transcript=tuple(game)))
    assert len(lines) == 17
    assert lines[3:5] == [("? ", "1"), ("[...]", None)]
    assert lines[-2:] == [("? ", "49"), ("Over\\x07", None)]
