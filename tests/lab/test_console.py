"""What the console shows: its clock, its colours, the lines that are tried, and its errors."""

from datetime import UTC, datetime

import pytest

from game.checker.findings import Replay
from game.checker.mistakes import ENDLESS_LOOP, LONG_LOOP
from game.lab.colours import Pen
from game.lab.console import pack_console, play, unpack_console
from tests.support.programs import solution

NOON = datetime(2031, 3, 9, 12, tzinfo=UTC).timestamp()


def run(source, *typed, code="", times=()):
    return play(source, Replay(7, (), code, typed), times)


def text(console):
    return "".join(text for part in console.screen for text, _ in part)


def test_the_date_is_today_and_stays_so_on_a_replay():
    source = "import datetime, time\nprint(datetime.date.today(), time.strftime('%Y %H'))\ninput()"
    console = unpack_console(pack_console(run(source, times=(NOON,))))
    assert text(console) == "2031-03-09 2031 12\n"
    assert text(console.after("x", NOON + 200_000)) == "2031-03-09 2031 12\nx\n"


@pytest.mark.parametrize("now", ["time.time()", "time.monotonic()", "datetime.datetime.now().timestamp()"])
def test_time_passes_while_it_sleeps_and_while_it_waits(now):
    source = f"import datetime, time\na = {now}\ntime.sleep(2)\nb = {now}\ninput()\n"
    source += f"print(round(b - a), round({now} - b))"
    assert text(run(source, times=(NOON,)).after("", NOON + 5)) == "\n2 5\n"


def test_a_checks_game_keeps_the_clock_of_its_seed():
    assert text(run("import time\ninput()\nprint(int(time.time()))").after("", NOON)) == "\n7\n"


def test_a_program_has_a_home_folder_and_a_user():
    source = "import getpass, os, pathlib\nprint(pathlib.Path.home() / 'a', os.getlogin(), getpass.getuser())"
    assert text(run(source)) == "/home/learner/a learner learner\n"


def test_colorama_shows_its_colours_across_a_typed_line():
    source = (
        "from colorama import *\ninit()\ninput(Fore.RED + 'a')\nprint('b' + Style.RESET_ALL + 'c', end='')"
    )
    assert run(source, "1").screen[0] == [("a", "red"), ("1\n", "typed"), ("b", "red"), ("c", "")]


@pytest.mark.parametrize(
    ("codes", "style"),
    [
        ("1;32", "green bold"),
        ("01;94", "blue bold"),
        ("31m\x1b[", ""),
        ("1;35;22", "magenta"),
        ("38;5;1", ""),
    ],
)
def test_colour_codes(codes, style):
    assert Pen().write([(f"\x1b[2J\x1b[{codes}mhi", None)]) == [("hi", style)]


@pytest.mark.parametrize(
    "source",
    [
        solution("number-plain"),
        "tries = 0\nwhile input(): tries += 1\nprint(9 / tries)",
        "if",
        "while 1: print()",
    ],
    ids=["asks", "crashes", "unreadable", "endless"],
)
def test_a_line_can_be_tried_whatever_the_program_does(source):
    assert text(run(source, code='"50" == 50')) == '>>> "50" == 50\nFalse\n'


def test_a_line_that_needs_a_broken_program_shows_the_programs_error():
    console = run("def g(:\n  pass", code="g()")
    assert (console.error.file, console.line, console.replay.code) == ("program.py", 1, "g()")


def test_an_unreadable_line_is_no_fault_of_the_program():
    error = run(solution("goal-plain"), code="g(('al')").error
    assert (error.file, error.is_syntax, error.place.text, error.place.start) == (None, True, "g(('al')", 1)


def test_each_line_of_a_replay_has_its_prompt_and_result():
    console = run(solution("goal-plain"), code="g('al')\nh = g()\nh('al')")
    assert text(console) == ">>> g('al')\n'gal'\n>>> h = g()\n>>> h('al')\n'goal'\n"


def test_a_tried_call_takes_typed_lines():
    assert text(run("def f(): return input('? ')", code="f()").after("a")) == ">>> f()\n? a\n'a'\n"


@pytest.mark.parametrize(
    ("source", "underlined", "words"),
    [
        (
            "import random\nfor _ in 'ab':\n  random = random.randint(1, 9)",
            "random.randint",
            "random was given a number on line 3",
        ),
        ("list = [1]\nx = 0\nlist('abc')", "list('abc')", "list was given the value [1] on line 1"),
        (
            "def score(): pass\nscore = 'a'\ndef f(): score()\nf()",
            "score()",
            "score was given the value 'a' on line 2",
        ),
        ("def f(row):\n  max = max(row)\nf([1])", "max", "Line 2 makes max a variable"),
        ("tries = 0\ndef f():\n  tries += 1\nf()", "tries", "outside the function, on line 1"),
        ("def f():\n  tries += 1\nf()", "tries", "before giving it a value"),
        ("input(int('Guess: '))", "int('Guess: ')", "wrong way round"),
        ("tries = tries + 1", "tries", "Set it to 0 first"),
        ("while True:\n  goes += 1", "goes", "Set it to 0 first"),
        ("goes = tries + 1", "tries", "Check the spelling"),
        ("import random\nrandom.randint(1-100)", "random.randint(1-100)", "two numbers with a comma"),
        ("Print('Hi')", "Print", "no capital letter"),
        ("input('Guess', 1)", "input('Guess', 1)", "takes one text"),
        ("print(Too high)", "Too high", "quotes are missing"),
        ("print(Well done, you won!)", "Well done", "quotes are missing"),
        ("print(Correct)", "Correct", "between quotes"),
        ("print('Tries:' tries)", "'Tries:' tries", "comma"),
        ("print('That's it')", "'", "apostrophe"),
        ("print('I can't, don't')", "'I can't", "apostrophe"),
        ("print('open)", "'", "must end with the same one"),
        ("é = 5 – 2", "–", "Type that character again"),
        ("if 1：\n  pass", "：", "Type that character again"),
        ("x =\xa01", "\xa0", "invisible"),
        ("if 1:\n        x = 1\n\tx = 2", "\t", "tabs and spaces"),
        ("print('对' + str(1 / 0))", "1 / 0", "zero"),
        ("import turtle", "import turtle", "not available here"),
        ("from art import logo", "from art import logo", "not available here"),
        ("import randon", "import randon", "spelling"),
    ],
)
def test_an_error_is_underlined_and_explained(source, underlined, words):
    console = run(source)
    line, start, end = console.error.place
    assert (line[start:end], words in str(console.explanation)) == (underlined, True), console.explanation


def test_an_error_has_its_values_and_its_calls():
    source = "def a(n):\n  return b(n, '5')\ndef b(n, m):\n  c([n], m)\ndef c(row, m):\n  row[0] + m\na(1)"
    console = unpack_console(pack_console(run(source)))
    assert [(each.name, each.value) for each in console.error.values] == [("row", "[1]"), ("m", "'5'")]
    assert console.error.calls == (("a(1)", 7), ("b(1, '5')", 2), ("c([1], '5')", 4))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("loop", "explanation"),
    [
        ("for i in range(10**9): x += 1", LONG_LOOP),
        ("sum(n for n in range(10**10))", LONG_LOOP),
        ("while x >= 0: x += 1", ENDLESS_LOOP),
    ],
)
def test_a_loop_that_runs_out_of_time_is_found(loop, explanation):
    console = run(f"x = 0\nfor _ in range(500): pass\n{loop}")
    assert (console.line, console.explanation) == (3, explanation)
