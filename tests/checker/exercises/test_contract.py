"""What every exercise must do. A new one needs a solution called NAME-plain.txt."""

import ast
import re
import unicodedata

import pytest
from bs4 import BeautifulSoup

from game import i18n
from game.checker.exercises import EXERCISES
from game.checker.exercises.definition import WIDTH
from game.checker.findings import Status
from game.sandbox import Program, open_host
from game.web.templating import stage_words
from tests.support.programs import faults, marked, solution


@pytest.fixture(params=EXERCISES)
def exercise(request):
    return EXERCISES[request.param]


@pytest.fixture(params=i18n.LANGUAGES)
def language(request):
    with i18n.using(request.param):
        yield request.param


@pytest.fixture
def stages(app, exercise):
    with app.app_context():
        return stage_words(exercise)


def columns(line):
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in line)


def test_the_starter_fits_the_editor(exercise, language):
    assert max(map(columns, exercise.starter.splitlines())) <= WIDTH + 4


def test_the_starter_is_known_in_any_language_until_it_is_edited(exercise, language):
    starter = exercise.starter
    with i18n.using(i18n.ENGLISH):
        assert exercise.is_starter(starter)
        assert not exercise.is_starter(starter + "\n")


def test_the_starter_is_valid_python_and_fails_with_hints(exercise, language):
    report = marked(exercise.name, exercise.starter)
    assert exercise.current_stage(report) == 1
    assert report.findings[0].status is Status.PASSED
    assert faults(report)
    assert all(fault.hint and fault.got for fault in faults(report).values())


def test_a_solution_passes(exercise):
    report = marked(exercise.name, solution(f"{exercise.name}-plain"))
    assert report.passed
    assert all(stage.status(report) is Status.PASSED for stage in exercise.stages if stage.keys)


def test_each_requirement_is_in_one_stage(exercise):
    keys = [key for stage in exercise.stages for key in stage.keys]
    assert sorted(keys) == sorted(requirement.key for requirement in exercise.on_sheet)


def test_each_stage_has_words_and_two_or_three_hints(exercise, stages):
    assert len(stages) == len(exercise.stages)
    assert all(stage.title and stage.text.strip() and len(stage.hints) in (2, 3) for stage in stages)


def test_the_hints_examples_are_narrow_python_and_solve_nothing(exercise, stages):
    hints = BeautifulSoup("".join(hint for stage in stages for hint in stage.hints), "html.parser")
    examples = [example.text for example in hints.select(".example")]
    functions = [code for code in examples if isinstance(ast.parse(code).body[0], ast.FunctionDef)]
    assert max(len(line) for code in examples for line in code.splitlines()) <= 32
    assert exercise.stages_met(marked(exercise.name, "\n".join([exercise.starter, *functions]))) == 0


def test_only_the_downloaded_starter_speaks_of_a_terminal(exercise, stages, player):
    pages = [player.open(address).text for address in ("/learn", "/teach", f"/learn/sheets/{exercise.name}")]
    for text in (exercise.starter, *pages, *(hint for stage in stages for hint in stage.hints)):
        assert not re.search(r"run\.py|terminal|--\w", text)
    assert exercise.command in exercise.starter_file


def test_the_sample_call_works_beside_a_solution(exercise):
    with open_host(sandbox=False) as host:
        run = host.start(Program(solution(f"{exercise.name}-plain")))
        run.load()
        assert run.evaluate(exercise.sample_call).value is not None


def test_every_page_that_offers_it_is_whole(exercise, player):
    words = {"/learn": exercise.title.english, "/rooms/new": exercise.title.english}
    words[f"/learn/sheets/{exercise.name}"] = exercise.on_sheet[-1].title.english
    for address, expected in words.items():
        assert expected in player.open(address).text
