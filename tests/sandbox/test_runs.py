"""Every test here runs on both hosts, which must behave alike."""

import pytest

from game.sandbox import Limit, Program, State, open_host, repeat_draws

GAME = """\
import random
secret = random.randint(1, 100)
while (guess := int(input("Guess: "))) != secret:
    print("High" if guess > secret else "Low")
print("Yes")
"""


@pytest.fixture(params=["child", "sandbox"], scope="module")
def host(request):
    with open_host(sandbox=request.param == "sandbox", seconds=300) as host:
        yield host


def main(host, source, **options):
    return host.start(Program(source), **options).main()


def loaded(host, source):
    run = host.start(Program(source))
    assert run.load().state is State.ENDED
    return run


def test_a_steered_game_leaves_a_transcript(host):
    run = host.start(Program(GAME), steer=lambda draw: 31)
    run.main()
    run.type("50")
    last = run.type("31")
    assert last.state is State.ENDED
    assert run.text == "Guess: 50\nHigh\nGuess: 31\nYes\n"
    assert run.typed == ["50", "31"]
    assert [(draw.low, draw.high, draw.value, draw.line) for draw in run.draws] == [(1, 100, 31, 2)]


@pytest.mark.parametrize(
    ("expression", "wanted", "printed"),
    [
        ("random.randrange(100) + 1", 6, "7"),
        ("random.choice(range(1, 101))", 7, "7"),
        ("random.choice(list(range(1, 101)))", 7, "7"),
        ("random.sample(range(1, 101), 1)[0]", 7, "7"),
        ("random.Random().randint(1, 100)", 7, "7"),
        ("random.SystemRandom().randint(1, 100)", 7, "7"),
        ("secrets.randbelow(100)", 7, "7"),
        ("int(random.random() * 100)", 0.075, "7"),
        ("random.choice(['a', 'b', 'c'])", 2, "c"),
        ("random.randint(3, 3)", 7, "3"),
    ],
)
def test_ways_of_drawing_are_steered(host, expression, wanted, printed):
    step = main(host, f"import random, secrets\nprint({expression})", steer=repeat_draws([wanted]))
    assert step.output == printed + "\n"


@pytest.mark.parametrize(
    "expression",
    [
        "random.random()",
        "random.seed() or random.random()",
        "random.Random().random()",
        "secrets.token_hex()",
        "time.time()",
        "uuid.uuid4()",
    ],
)
def test_the_seed_decides_all_that_is_random(host, expression):
    source = f"import random, secrets, time, uuid\nprint({expression})"
    first, again, other = (main(host, source, seed=seed).output for seed in (5, 5, 6))
    assert first == again != other


def test_abandoned_games_do_not_disturb_later_ones(host):
    outputs = {main(host, GAME, seed=seed).output for seed in range(130)}
    assert outputs == {"Guess: "}


def test_an_error_shows_only_the_learners_lines(host):
    step = main(
        host, "import random\nprint('a')\ndef f():\n    random.choice([])\nf()", steer=lambda draw: None
    )
    assert (step.state, step.output, step.line) == (State.ERROR, "a\n", 4)
    assert step.error.kind == "IndexError"
    assert step.error.source_line == "random.choice([])"
    assert (step.error.file, step.error.calls) == ("program.py", (("f()", 5),))


@pytest.mark.parametrize("source", ["x = 1\nif x = 1:\n  pass", "x = 1\nreturn x", "x = 1\n\0", "x = 1\r  y"])
def test_a_syntax_error_has_its_line(host, source):
    step = host.start(Program(source)).compile()
    assert step.error.is_syntax
    assert step.line == 2


def test_an_exception_that_cannot_be_printed_is_still_named(host):
    step = main(host, "class Odd(Exception):\n    def __str__(self): raise Odd()\nraise Odd()")
    assert (step.error.kind, step.line) == ("Odd", 3)


@pytest.mark.parametrize(
    ("source", "limit", "line"),
    [
        ("while True: pass", Limit.TIME, 2),
        ("while True:\n  try: print('again')\n  except: pass", Limit.OUTPUT, 2),
        ("print('x' * 10**6)", Limit.OUTPUT, 2),
        ("x = ' ' * (2**31 - 100)", Limit.MEMORY, 2),
        ("import os; os._exit(0)", Limit.CRASH, None),
    ],
)
def test_a_limit_stops_the_program_and_keeps_its_output(host, source, limit, line):
    step = main(host, f"print('before')\n{source}")
    assert (step.state, step.limit, step.line) == (State.STOPPED, limit, line)
    assert step.output.startswith("before\n")
    assert main(host, "print('next')").output == "next\n"


def test_a_million_squares_are_within_the_limits(host):
    assert main(host, "print(sum(n * n for n in range(10**6)))").output == "333332833333500000\n"


def test_endless_recursion_is_pythons_own_error(host):
    assert main(host, "def f(): f()\nf()").error.kind == "RecursionError"


def test_what_beginners_add_for_show_works(host):
    source = """\
import os, sys, time, colorama
colorama.init(autoreset=True)
os.system("cls")
time.sleep(60)
print(colorama.Fore.RED + "¡Sí! 对")
sys.stdout.write("Name? ")
exit(sys.stdin.readline().strip())
"""
    run = host.start(Program(source))
    run.main()
    step = run.type("Zoë")
    assert step.exited
    assert run.text == "¡Sí! 对\nName? Zoë\nZoë\n"


def test_a_call_returns_plain_values_and_shows_changed_arguments(host):
    run = loaded(host, "def f(items, pair):\n    items.pop()\n    return pair, {1}, None, 2.5")
    step = run.call("f", ["1", "2"], (True, 3))
    assert repr(step.value) == "((True, 3), {1}, None, 2.5)"
    assert step.arguments == (["1"], (True, 3))


def test_a_returned_function_is_described(host):
    chain = loaded(host, "def g(a):\n    return lambda b: a + b").call("g", "go").value
    assert (chain.callable, repr(chain)) == (True, "<function <lambda>: a='go'>")


def test_text_that_no_database_can_hold_is_dropped_and_the_rest_is_kept(host):
    step = main(host, r"print('a\0b'); raise ValueError('\0\ud800 \U0001f404 \\u0000')")
    assert (step.output, step.error.message) == ("ab\n", "? 🐄 \\u0000")


def test_evaluate_can_replace_a_function(host):
    run = loaded(host, "def a(): return 1\ndef b(): return a()")
    assert run.evaluate("a = lambda: 2\nb()").value == 2


def test_names_have_docstrings_and_parameters(host):
    names = loaded(host, "from random import randint\nx = 1\ndef f(a, b=2):\n    'Doc.'").names()
    assert [name for name in names if names[name].own] == ["f"]
    assert not names["x"].callable
    assert (names["f"].doc, names["f"].parameters) == ("Doc.", ("a", "b"))
    assert [names["f"].accepts(count) for count in range(4)] == [False, True, True, False]


def test_loading_goes_past_a_statement_that_asks(host):
    run = loaded(host, "def ask(): return input()\nname = ask()\nprint(name)\ndef f(): return __name__")
    assert run.lines_that_ask == [2]
    assert run.call("f").value != "__main__"


def test_a_program_imports_its_sibling_afresh_in_each_run(host):
    program = Program("import game\ngame.seen.append(1)\nprint(game.seen)", {"game.py": "seen = []"})
    assert [host.start(program).main().output for _ in range(2)] == ["[1]\n", "[1]\n"]


def test_our_own_answers_cannot_be_imported(host):
    assert main(host, "from game import g").error.kind == "ModuleNotFoundError"
