import random
import subprocess
import sys

import pytest

from game import coach
from game.rules import BullsRules, Direction, NumberRules, Row, Scoring
from tests.support import brute

RULES = BullsRules()
HUGE = BullsRules(10, True, Scoring.MASTERMIND)


def hints(rules, rows, **options):
    return [coach.hint(rules, rows, step, **options) for step in range(1, coach.HINT_STEPS + 1)]


def test_hints_give_a_count_then_a_fact_then_a_guess():
    assert hints(RULES, brute.played(RULES, "4567", "0123")) == [
        ("360 secrets are still possible.", None),
        ("4 is in the secret for 240 of the 360 secrets left.", None),
        ("Try 4567.", "4567"),
    ]


def test_each_turns_fact_is_new():
    rows = brute.played(RULES, "7391", "1234", "1243", "5678", "3502")
    facts = [coach.hint(RULES, rows[:played], 2).text for played in range(1, 5)]
    assert facts == [
        "Exactly 2 of these digits are in the secret: 0, 5, 6, 7, 8, 9.",
        "1 is in the secret for 510 of the 870 secrets left.",
        "Exactly 1 of these digits is in the secret: 0, 9.",
        "9 is in the secret for 55 of the 70 secrets left.",
    ]


def test_a_suggestion_that_cannot_win_says_so_and_why_it_helps():
    rows = brute.played(RULES, "0856", "0123", "0456")
    text, guess = coach.hint(RULES, rows, 3)
    sizes = brute.sizes(RULES, brute.survivors(RULES, rows), guess)
    most, left = max(sizes), sum(sizes)
    assert not brute.fits(RULES, rows, guess)
    assert text == (
        f"Try {guess}. It cannot win, but its clue will leave at most {most} of the {left} secrets."
    )


def test_the_suggestion_for_a_last_guess_can_win():
    rules = BullsRules(max_tries=3)
    rows = brute.played(rules, "0856", "0123", "0456")
    text, guess = coach.hint(rules, rows, 3)
    assert brute.fits(rules, rows, guess)
    assert "last guess" in text


def test_number_hints_give_the_range_and_its_middle():
    rules = NumberRules()
    count, fact, guess = hints(rules, brute.played(rules, "31", "50", "25"))
    assert count.text == "24 numbers are still possible."
    assert "from 26 to 49" in fact.text
    assert guess.guess == "37"


def test_a_count_says_at_most_when_rows_are_missing():
    assert coach.hint(RULES, [], 1, at_most=True).text == "At most 5,040 secrets are still possible."


@pytest.mark.parametrize("step", [0, coach.HINT_STEPS + 1])
def test_there_is_no_other_step(step):
    with pytest.raises(ValueError, match="step is from 1 to 3"):
        coach.hint(RULES, [], step)


@pytest.mark.parametrize("rules", [RULES, HUGE], ids=["by the book", "from a sample"])
def test_a_hint_in_hard_mode_is_never_ruled_out(rules):
    rows = brute.played(rules, "1456789023"[: rules.digits], "0123456789"[: rules.digits])
    assert brute.fits(rules, rows, coach.best_guess(rules, rows, hard=True).guess)


def test_a_guess_from_a_sample_says_about():
    guess = coach.hint(HUGE, [], 3)
    assert guess.text == f"Try {HUGE.read(guess.guess)}. It is about as good as any."


def test_a_fact_that_only_the_sample_bears_out_is_not_stated_as_certain(monkeypatch):
    # Two secrets have much in common by chance.
    monkeypatch.setattr("game.coach.bulls.facts.SAMPLE_SIZE", 2)
    rules = BullsRules(6, True)
    rows = brute.played(rules, "456789", "001124")
    assert coach.hint(rules, rows, 2).text.endswith(f"of the {coach.count(rules, rows):,} secrets left.")


@pytest.mark.parametrize("rules", [RULES, HUGE])
def test_the_computer_finds_a_secret_by_following_its_own_advice(rules):
    secret, guesses = "9081726354"[: rules.digits], []
    while secret not in guesses and len(guesses) < 15:
        guesses.append(coach.best_guess(rules, brute.played(rules, secret, *guesses)).guess)
    assert guesses[-1] == secret


@pytest.mark.parametrize("ask", [coach.best_guess, coach.review])
def test_there_is_no_advice_on_clues_that_conflict(ask):
    with pytest.raises(coach.NoSecretFits):
        ask(NumberRules(), [Row(1, "50", Direction.HIGH), Row(2, "60", Direction.LOW)])


def test_the_adversary_plays_up_to_its_limit_and_no_further():
    rules = BullsRules(6, True)
    assert coach.secret_count(rules) == coach.ADVERSARY_LIMIT
    assert "0" not in coach.adversary_secret(rules, [], "000000")
    with pytest.raises(ValueError, match="at most 1,000,000 secrets"):
        coach.adversary_secret(BullsRules(7, True), [], "0000000")


def test_ordinary_play_and_the_number_game_never_load_numpy():
    script = """
import sys
from game import cli
from game import coach
from game.play import referee
from game.play import Game, Mode
from game.rules import BullsRules, NumberRules
referee.take_turn(referee.take_turn(Game(1, BullsRules(), "4567", Mode.HARD), "0123"), "4568")
referee.review(referee.take_turn(Game(1, NumberRules(), "31", Mode.ADVERSARY), "50"))
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize("seed", range(20))
def test_no_fact_comes_twice_in_a_game(seed):
    rules, dice = BullsRules(4, True, Scoring.MASTERMIND, 6, True), random.Random(seed)
    rows = brute.played(rules, *(rules.draw(dice) for _ in range(13)))
    facts = [coach.hint(rules, rows[:played], 2).text for played in range(len(rows) + 1)]
    assert len(set(facts)) == len(facts)


def test_a_range_is_written_as_on_the_board():
    rules = NumberRules(1_000_000)
    assert "from 500,001 to 1,000,000." in coach.hint(rules, brute.played(rules, "700000", "500000"), 2).text
