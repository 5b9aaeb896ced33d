import inspect

import pytest

from game.checker.findings import Status
from game.terminal import bulls
from tests.support.programs import SOLUTIONS, faults, marked, solution


@pytest.mark.parametrize("name", sorted(path.stem for path in SOLUTIONS.iterdir()))
def test_a_correct_solution_passes_whatever_its_style(name: str) -> None:
    report = marked(name.partition("-")[0], solution(name))
    assert faults(report) == {}
    assert report.passed


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("bulls-compact", set()),
        ("bulls-plain", {"value-error", "yes"}),
        ("bulls-untidy", {"refusal-order", "value-error", "main-guard"}),
        ("number-chatty", set()),
        ("number-chinese", {"not-a-number"}),
        ("goal-plain", set()),
        ("goal-lambda", {"any-ending"}),
    ],
)
def test_extras_earn_advice_and_no_failure(name: str, advice: set[str]) -> None:
    report = marked(name.partition("-")[0], solution(name))
    assert report.passed
    assert set(faults(report, Status.ADVICE)) == advice


def test_the_products_own_answer_cannot_be_imported() -> None:
    assert "ModuleNotFoundError" in faults(marked("goal", "from game import g"))["loads"].got
    assert "ModuleNotFoundError" in faults(marked("bulls", inspect.getsource(bulls)))["loads"].got


def test_the_same_file_gets_the_same_report() -> None:
    source = solution("number-plain", ("tries = 0", "tries = 1"))
    assert marked("number", source) == marked("number", source)
