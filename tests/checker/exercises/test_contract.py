"""What every exercise must do. A new one needs a solution called NAME-plain.txt."""

import pytest

from game import i18n
from game.checker.exercises import EXERCISES
from game.checker.findings import Status
from game.sandbox import Program, open_host
from tests.support.programs import faults, marked, solution


@pytest.fixture(params=EXERCISES)
def exercise(request):
    return EXERCISES[request.param]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_starter_is_valid_python_and_fails_with_hints(exercise, language):
    with i18n.using(language):
        report = marked(exercise.name, exercise.starter)
    assert report.findings[0].status is Status.PASSED
    assert faults(report)
    assert all(fault.hint and fault.got for fault in faults(report).values())


def test_a_solution_passes(exercise):
    assert marked(exercise.name, solution(f"{exercise.name}-plain")).passed


def test_the_sample_call_works_beside_a_solution(exercise):
    with open_host() as host:
        run = host.start(Program(solution(f"{exercise.name}-plain")))
        run.load()
        assert run.evaluate(exercise.sample_call).value is not None


def test_every_page_that_offers_it_is_whole(exercise, player):
    words = {"/learn": exercise.title.english, "/rooms/new": exercise.title.english}
    words[f"/learn/sheets/{exercise.name}"] = exercise.on_sheet[-1].title.english
    for address, expected in words.items():
        assert expected in player.open(address).text
