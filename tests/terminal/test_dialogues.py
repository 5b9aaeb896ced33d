import inspect
import random
import subprocess
import sys

import pytest

import game
from game.rules import NumberRules
from game.terminal import bulls

BULLS_DIALOGUE = """\
Welcome to Bulls and Cows
How many digits? «4»
Allow repeated digits (y or n)? «n»
Guess: «5512»
Repeated digits
Guess: «55x2»
Must be digits
Guess: «55x»
Wrong number of digits
Guess: «5012»
1B 2C
Guess: «0582»
4B 0C
Got it! Do you want another game with 4 digits (y or n) «y»
Guess: «»
Do you give up (y or n)? «n»
Guess: «»
Do you give up (y or n)? «y»
The secret number is 9461
Do you want another game with 4 digits (y or n) «n»
How many digits? «0»
"""
NUMBER_DIALOGUE = """\
Enter your guess (1-100): «50»
Too high! Try again.
Enter your guess (1-100): «25»
Too low! Try again.
Enter your guess (1-100): «31»

You got it! It was indeed 31.
It took you 3 tries.
Great guessing!
"""


@pytest.fixture
def converse(monkeypatch, capsys):
    """Run a function on typed lines, and return the screen with those lines in «»."""

    def run(function, *lines):
        waiting = list(lines)

        def type_a_line(prompt):
            if not waiting:
                raise EOFError
            print(f"{prompt}«{waiting[0]}»")
            return waiting.pop(0)

        monkeypatch.setattr("builtins.input", type_a_line)
        function()
        return capsys.readouterr().out

    return run


def typed_in(dialogue):
    return [part.split("»")[0] for part in dialogue.split("«")[1:]]


@pytest.fixture
def number_is_31(monkeypatch):
    monkeypatch.setattr(NumberRules, "draw", lambda *_: "31")


def test_the_bulls_dialogue(converse, monkeypatch):
    secrets = iter(["0582", "9461"])
    monkeypatch.setattr(bulls, "make_secret", lambda *_: list(next(secrets)))
    assert converse(game.bulls_and_cows, *typed_in(BULLS_DIALOGUE)) == BULLS_DIALOGUE


def test_bad_answers_and_impossible_lengths_are_asked_again(converse):
    screen = converse(game.bulls_and_cows, "x", "101", "11", "maybe", " No ", "100", "Y", "1")
    assert screen.count("How many digits?") == 4
    assert screen.count("Allow repeated digits") == 3
    assert "Guess: «1»\nWrong number of digits" in screen


def test_the_number_dialogue(converse, number_is_31):
    assert converse(game.guess_the_number, *typed_in(NUMBER_DIALOGUE)) == NUMBER_DIALOGUE


@pytest.mark.parametrize(
    ("options", "lines", "words"),
    [
        ({}, ["abc", "0", "101", "31"], "It took you 1 try."),
        ({"points": True}, ["50", "25", "31"], "You scored 25 points. Lower is better."),
        ({"limit": True}, list("1234567"), "Out of guesses. It was 31."),
        ({"show_secret": True}, [], "31"),
        ({}, ["50", "50"], "Do you need a break from the computer?"),
    ],
)
def test_the_number_options(converse, number_is_31, options, lines, words):
    assert words in converse(lambda: game.guess_the_number(**options), *lines)


@pytest.mark.parametrize("dialogue", [game.bulls_and_cows, game.guess_the_number])
def test_ctrl_c_leaves_quietly(dialogue, monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    dialogue()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [(["12"], "c"), (["x"], "c"), (["", "n"], "c"), (["05", "y"], "y"), (["", "y", "n"], "n")],
)
def test_what_one_turn_returns(converse, lines, outcome):
    returned = []
    converse(lambda: returned.append(game.make_guess(numdigits=2, repeats=False, secret=["0", "5"])), *lines)
    assert returned == [outcome]


def test_make_secret_follows_the_random_seed():
    random.seed(3)
    first = game.make_secret(numdigits=10, repeat=False)
    random.seed(3)
    assert game.make_secret(10, False) == first
    assert sorted(first) == list("0123456789")


@pytest.mark.parametrize("numdigits", [0, 11])
def test_make_secret_refuses_where_none_exists(numdigits):
    with pytest.raises(ValueError, match="digit"):
        game.make_secret(numdigits, False)


def test_score_is_a_plain_tuple():
    assert repr(game.score(secret=list("1922"), guess=list("2223"))) == "(1, 2)"
    with pytest.raises(ValueError, match="same length"):
        game.score(["1"], ["1", "2"])


def test_check_guess_takes_only_plain_digits(capsys):
    assert game.check_guess(numdigits=2, repeat=True, guess=["1", "1"]) is True
    assert game.check_guess(2, True, ["1", "２"]) is False
    assert capsys.readouterr().out == "Must be digits\n"


@pytest.mark.parametrize("name", ["bulls_and_cows", "make_secret", "score", "check_guess", "make_guess"])
def test_each_docstring_gives_type_and_preconditions(name):
    docstring = inspect.getdoc(getattr(game, name))
    assert "Type:" in docstring
    assert "Preconditions:" in docstring


def test_importing_the_package_needs_only_the_standard_library():
    home = game.__path__[0] + "/.."
    finished = subprocess.run(
        [sys.executable, "-S", "-E", "-c", "import game"], cwd=home, capture_output=True
    )
    assert finished.returncode == 0, finished.stderr
