"""Slips that Python accepts in silence."""

import ast
import csv
from pathlib import Path

import pytest

from game.checker.exercises import EXERCISES
from game.checker.findings import Replay
from game.lab.console import play
from game.sandbox.guest.lint import lint
from tests.support.programs import SOLUTIONS

PROGRAMS = Path(__file__).parents[1] / "checker" / "programs"
CASES = csv.DictReader((PROGRAMS / "expected.csv").read_text("utf-8").splitlines())
RIGHT = [(case["exercise"], PROGRAMS / case["file"]) for case in CASES if case["verdict"] == "pass"]
RIGHT += [(path.stem.partition("-")[0], path) for path in sorted(SOLUTIONS.iterdir())]


def found(source):
    return [(kind, line) for kind, line, _ in lint(ast.parse(source), source)]


@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        ("tries = 0\ntries == tries + 1", "compares-only", 2),
        ("tries + 1", "result-dropped", 1),
        ("again.lower()", "result-dropped", 1),
        ("tries =+ 1", "sign-swapped", 1),
        ("é =- 1", "sign-swapped", 1),
        ("print = ('Too high')", "assigned-not-called", 1),
        ("if again == 'y' or 'yes': pass", "always-true", 1),
        ("while x and (n == 1 or 2): pass", "always-true", 1),
        ("while a != 'y' or a != 'n': pass", "always-different", 1),
        ("if a == ('y' or 'yes'): pass", "first-choice-only", 1),
        ("def ask(): return input()\ndef play(): ask()", "never-called", 2),
        ("print('Hi')\ndef main(): input()", "never-called", 2),
        ("def main(): print(1)\nmain", "no-brackets", 2),
        ("a = input()\nif a.lower == 'y': pass", "no-brackets", 2),
        ("s = random.randint(1, 9)\ng = 0\nwhile g != s:\n  g = input().strip()", "typed-and-number", 3),
        ("if input() == 5: pass", "typed-and-number", 1),
    ],
)
def test_a_slip_is_named_at_its_line(source, kind, line):
    assert found(source) == [(kind, line)]


@pytest.mark.parametrize(
    "source",
    [
        "x=-1\ny = -1\nz = +1",
        "name = input() or 'you'",
        "g = input()\ng = int(g)\nif g == 5: pass",
        "g = 0\nif g == 0: g = input()",
        "g = input()\nif g == 1 or g == '1': pass",
        "if a != 1 or b != 2: pass",
        "def spare(): print(1)\ninput()",
        "if limits.lower == 1: pass",
    ],
)
def test_what_only_looks_like_a_slip_gets_no_warning(source):
    assert found(source) == []


def warnings(source, *typed):
    return play(source, Replay(1, (), "", typed)).warnings


@pytest.mark.parametrize("test", ["if guess == secret:", "while secret != guess:"])
def test_text_that_meets_a_number_is_shown_with_both_values(test):
    source = f"def ask(): return input()\nsecret = 5\nguess = ask()\n{test}\n  guess = ask()"
    words = {"text": "guess", "number": "secret", "one": "'5'", "other": "5"}
    assert warnings(source, "5") == (("text-and-number", 4, words),)


def test_a_stand_in_or_a_word_may_meet_a_number():
    source = "guess = '0'\nwhile guess != 5:\n  guess = int(input())\n  if guess == 'quit': break"
    assert warnings(source, "4") == ()


@pytest.mark.slow
@pytest.mark.parametrize(("exercise", "path"), RIGHT, ids=[path.stem for _, path in RIGHT])
def test_no_right_program_gets_a_warning(exercise, path):
    shown = warnings(path.read_text("utf-8"), "4", "1", "50", "n", "1234", "25", "y", "75")
    asked_for = EXERCISES[exercise].asks_for
    assert [
        each for each in shown if not (each.kind == "never-called" and asked_for(each.words["name"]))
    ] == []
