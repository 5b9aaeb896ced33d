"""The guesser's race, and what it says to programs that go wrong."""

import csv
import json
import random
from collections import Counter
from itertools import permutations

import pytest
from click.testing import CliRunner

from game import coach
from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES
from game.checker.exercises.guesser import check_race
from game.checker.judging import mark_program
from game.checker.saves import pack_mark, unpack_mark
from game.cli.check import check
from game.lab.console import play
from game.rules.bulls import score
from tests.support.programs import solution

GUESSER = EXERCISES["guesser"]
CODES = ["".join(digits) for digits in permutations("0123456789", 4)]
LOOKS_AHEAD = """
    if 2 < len(possible) < 9:
        guess = "".join(random.sample("0123456789", 4))
        if len({score(code, guess) for code in possible}) > 2:
            return guess
    possible.reverse()
    return possible.pop(len(possible) // 3)"""


def guesser(body, *edits):
    return "import random\n" + solution("guesser-plain", ("return possible[0]", body.strip()), *edits)


def mark(source, sandbox=True):
    return mark_program(GUESSER, source, Criteria(), sandbox)


def count_alone(source):
    """Play each secret by itself, as the sheet describes a game. Only the turns already seen are reused."""
    names, turns, counts = {}, {}, Counter()
    exec(source, names)
    for secret in CODES:
        clues, possible, guess = (), CODES, None
        while guess != secret:
            if clues not in turns:
                possible = [code for code in possible if not clues or score(code, guess) == clues[-1]]
                random.seed(" ".join(possible))
                turns[clues] = possible, names["next_guess"](list(possible))
            possible, guess = turns[clues]
            clues += (score(secret, guess),)
        counts[len(clues)] += 1
    return counts


def test_the_command_gives_the_first_strategys_total(tmp_path):
    (tmp_path / "ana.py").write_text(guesser("print(possible[:9])\n    return possible[0]"))
    arguments = ["guesser", str(tmp_path / "ana.py"), "--json", "--csv", str(tmp_path / "marks.csv")]
    [report] = json.loads(CliRunner().invoke(check, arguments).stdout)
    first = coach.compare_strategies()[0]
    assert report["score"] == {"total": 28_024, "worst": 9, "counts": json.loads(json.dumps(first.histogram))}
    headings, row = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert row[headings.index("total")] == "28024"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "sandbox"), [(LOOKS_AHEAD, True), (LOOKS_AHEAD, False), ("return random.choice(possible)", True)]
)
def test_the_counts_are_those_of_playing_each_secret_alone(body, sandbox):
    race = mark(guesser(body), sandbox).race
    assert race.counts == count_alone(guesser(body))
    assert len(race.longest) == max(race.counts)
    assert (race.budget_used is not None) == sandbox


def test_the_totals_shown_beside_a_guesser_are_the_coachs():
    assert {result.strategy: result.total for result in coach.compare_strategies()} == coach.CLASSIC_TOTALS


@pytest.mark.slow
def test_forty_drawn_takes_half_the_budget_and_its_mark_can_be_stored():
    result = mark(solution("guesser-forty"))
    assert 0.4 < result.race.budget_used < 0.6
    assert GUESSER.current_stage(result) == 7
    assert unpack_mark(pack_mark(result)) == result


@pytest.mark.parametrize(
    ("edit", "requirement", "headline"),
    [
        (("def score", "def Score"), "score", "The function score is missing, or has other parameters"),
        (("return bulls, cows", "return cows, bulls"), "score", "The clue is wrong"),
        (("return bulls, cows", "return [bulls, cows]"), "score", "The clue is not a pair of numbers"),
        (("return bulls, cows", "print(bulls, cows)"), "score", "The answer is printed, not returned"),
        (("elif guess", "if guess"), "score", "The clue is wrong"),
        (("== clue]", "<= clue]"), "still-possible", "The wrong codes are kept"),
        (("== clue]", "== clue and code != guess]"), "still-possible", "The wrong codes are kept"),
        (
            ("[code for code in codes if score(code, guess) == clue]", "set()"),
            "still-possible",
            "The answer is not a list",
        ),
    ],
)
def test_a_wrong_helper_is_named_and_there_is_no_race(edit, requirement, headline):
    result = mark(solution("guesser-plain", edit))
    assert (result.first_problem.requirement, str(result.first_problem.headline)) == (requirement, headline)
    assert result.race is None


@pytest.mark.parametrize(
    ("wrong", "headline", "outcome"),
    [
        ("return '1123'", "The guess is not legal", "1123"),
        ("return int(possible[0])", "The guess is not a string", "1032"),
        ("return possible[99]", "The program crashes with IndexError", "IndexError"),
        ("return None", "A function returns nothing", "None\n"),
        ("return input()", "A function asks when it should return", "waiting"),
        ("return '0123'", "A guess tells nothing new", "0123"),
    ],
)
def test_a_failure_comes_with_a_short_game_and_a_call_that_repeats_it(wrong, headline, outcome):
    source = guesser(f"if len(possible) == 9 and '1032' in possible: {wrong}\n    return possible[0]")
    fault = mark(source).first_problem.fault
    assert str(fault.headline) == headline
    assert fault.transcript[0].printed.startswith("1. 0123 0B 4C\npossible = ['1032', '1230',")
    console = play(source, fault.replay)
    assert outcome in f"{console.transcript[-1].printed} {console.error} {console.state}"


def test_a_short_list_is_written_out_in_the_call():
    fault = mark(solution("guesser-plain", ("possible[0]", "possible[1]"))).first_problem.fault
    assert (fault.given, fault.line) == ("next_guess(['0163'])", 16)


def test_a_guesser_that_keeps_a_list_of_its_guesses_is_told_why_that_fails():
    source = "used = []\n" + guesser("used.append(0)\n    return ['0123', '4567'][len(used) - 1]")
    fault = mark(source).first_problem.fault
    assert str(fault.headline) == "The guesser remembers other games"
    assert "IndexError" in str(fault.got)


@pytest.mark.slow
@pytest.mark.parametrize(("wasted", "verdict"), [(6, "pass"), (7, "fail")])
def test_fifteen_guesses_are_allowed(wasted, verdict):
    body = f"if possible == ['9431'] and len(asked) < {wasted}:\n        return asked.append(0) or '0123'"
    assert mark("asked = []\n" + guesser(body + "\n    return possible[0]")).verdict == verdict


def test_running_out_of_budget_says_how_far_it_got(monkeypatch):
    monkeypatch.setattr(check_race, "BUDGET", 300_000_000)
    source = guesser(
        "if len(possible) < 5040: [score(a, b) for a in possible for b in possible]\n    return possible[0]"
    )
    fault = mark(source).first_problem.fault
    assert str(fault.headline) == "The guesser ran out of budget"
    assert str(fault.got) == "it had cracked 1 of 5,040 codes, and was choosing guess number 2"
