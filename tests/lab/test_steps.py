"""Stepping through a console's run."""

import pytest

from game.checker.findings import Replay
from game.lab.console import play
from game.lab.steps import steps_of
from game.sandbox import Program, open_host
from game.sandbox.guest.reprs import show
from tests.support.programs import SOLUTIONS


def stepped(source, *typed, code=""):
    return steps_of(play(source, Replay(7, (), code, typed)))


def values(run, number):
    return {row.name: row.value for row in run.rows_at(number)}


def printed(run, number):
    return "".join(text for text, _ in run.output_at(number))


def test_each_step_has_its_line_its_variables_and_the_output_so_far():
    run = stepped("import random\nn = 0\nwhile n < 1:\n  guess = input('? ')\n  n += 1\nprint(n)", "5")
    assert [step.line for step in run.steps] == [1, 2, 3, 4, 5, 3, 6, None]
    assert run.rows_at(6) == [
        ("n", "1", "number", "global", True, "was 0"),
        ("guess", "'5'", "text", "global", False, ""),
    ]
    assert [printed(run, number) for number in (4, 5, 8)] == ["", "? 5\n", "? 5\n1\n"]
    assert run.steps[5].spoken == "n = 1. Line 3: while n < 1:. 1 < 1 is False"


@pytest.mark.parametrize(
    ("test", "outcome"),
    [
        ("a == b", "'5' == 5 is False"),
        ("0 < b <= 9", "0 < 5 <= 9 is True"),
        ("b > 9 and b < c", "5 > 9 and b < c is False"),
        ("not a.isdigit()", "not a.isdigit() is False"),
        ("a in {'5'}", "'5' in {'5'} is True"),
        ("(c := b + 1) > 5", "6 > 5 is True"),
    ],
)
def test_a_condition_shows_what_it_compared_and_decided(test, outcome):
    assert stepped(f"a, b = '5', 5\nif {test}:\n  pass").steps[1].outcome == outcome


def test_a_call_shows_the_calls_under_way_and_what_was_captured():
    source = "def g(word):\n  def more(end):\n    return join(word, end)\n  return more\n"
    source += "def join(a, b):\n  return a + b"
    run = stepped(source, code="g('go')('al')")
    assert [step.line for step in run.steps] == [2, 4, 3, 6, None]
    assert run.steps[1].outcome == "returns <function more: word='go'>"
    assert {(row.name, row.scope) for row in run.rows_at(3)} >= {("word", "captured"), ("end", "local")}
    assert run.steps[3].calls == ["more('al')", "join('go', 'al'), from line 3"]


def test_a_list_that_changes_in_place_is_marked():
    assert stepped("row = []\nrow.append(1)\npass").rows_at(3)[0][1:] == (
        "[1]",
        "list",
        "global",
        True,
        "was []",
    )


def test_a_crash_ends_inside_its_call():
    run = stepped("def f(n):\n  n -= 1\n  return 1 / n\nf(1)")
    assert (run.steps[-1].line, values(run, len(run.steps))["n"], run.steps[-2].outcome) == (3, "0", "")


def test_a_long_run_has_its_first_steps_and_its_end():
    run = stepped("n = 0\nwhile n < 5000:\n  n += 1")
    assert (len(run.steps), run.cut, values(run, 1000), values(run, 1001)) == (
        1001,
        True,
        {"n": "499"},
        {"n": "5000"},
    )


def test_a_stopped_loop_and_endless_recursion_have_steps():
    loop, recursion = stepped("n = 0\nwhile True:\n  n += 1\n  print(n)"), stepped("def f(n): f(n + 1)\nf(0)")
    assert values(loop, 1001) == {"n": "2000"}
    assert recursion.steps[500].calls[-1] == "f(498), from line 1"


@pytest.mark.slow
def test_steps_before_a_sum_that_destroys_the_sandbox_are_kept():
    assert [step.line for step in stepped("a = 9\nb = a ** a ** a").steps][:2] == [1, 2]


def test_looking_runs_none_of_the_programs_code():
    source = """\
class Loud(list):
    def __repr__(self): print("repr"); return ""
    def __iter__(self): print("iter"); return iter([])
    def __bool__(self): print("bool"); return True
    def __lt__(self, other): print("lt"); return self
class Spy:
    def __getattribute__(self, name): print(name)
    def __del__(self): print("gone")
a, spy = Loud([1]), Spy()
if a < 1: del spy
pass
"""
    run = stepped(source)
    assert printed(run, len(run.steps) - 1) == printed(run, len(run.steps)) == "lt\nbool\ngone\n"


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SOLUTIONS.glob("[nb]*")), ids=lambda path: path.stem)
def test_stepping_changes_nothing_that_a_program_does(path):
    source, lines = path.read_text("utf-8"), ("4", "n", "1234", "50", "25")
    with open_host(sandbox=True) as host:
        plain = host.start(Program(source), seed=7)
        plain.main()
        for line in lines:
            if plain.last.waiting:
                plain.type(line)
    run = stepped(source, *lines)
    assert printed(run, len(run.steps)) == plain.text
    before_the_last_line = printed(run, len(run.steps) - 1)
    assert plain.text.startswith(before_the_last_line)
    assert len(before_the_last_line) >= len(plain.text) - 200


@pytest.mark.parametrize(
    "value", [(1,), (), set(), {1}, {"a": [1, (2.5, None)]}, "it's", range(3), frozenset({2}), [[True]]]
)
def test_a_small_value_is_shown_as_python_writes_it(value):
    assert show(value) == repr(value)


def test_a_huge_or_circular_value_is_cut_short():
    circle = []
    circle.append(circle)
    assert [show(each) for each in (circle, 10**5000)] == ["[[[...]]]", "<int>"]
    assert show(list(range(5040))).endswith("29, ...]")
