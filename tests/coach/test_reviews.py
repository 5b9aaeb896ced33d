import os
import random
import subprocess
import sys

import pytest

from game import coach
from game.coach import Grade
from game.coach.steps import grade_of
from game.rules import BullsRules, NumberRules, Scoring
from tests.support import brute

RULES = BullsRules()


def review(rules, secret, *guesses, hard=False):
    return coach.review(rules, brute.played(rules, secret, *guesses), hard)


@pytest.mark.parametrize(
    ("skill", "grade"),
    [
        (1, "Best"),
        (0.99, "Best"),
        (0.98, "Good"),
        (0.89, "Loose"),
        (0.69, "Weak"),
        (0.001, "Weak"),
        (0, "Wasted"),
    ],
)
def test_grades(skill, grade):
    assert grade_of(skill) == grade


def test_perfect_play_is_best_at_every_step():
    guesses = ["7261"]
    while guesses[-1] != "3274":
        guesses.append(coach.best_guess(RULES, brute.played(RULES, "3274", *guesses)).guess)
    result = review(RULES, "3274", *guesses)
    assert {(step.grade, step.better) for step in result.steps} == {(Grade.BEST, None)}
    assert (result.skill, result.about, result.steps[-1].won) == (1, False, True)


def test_a_guess_that_cannot_win_may_be_the_best():
    rules = BullsRules(2)
    secrets = brute.survivors(rules, brute.played(rules, "09", "01", "21", "34"))
    best = brute.best_by(brute.bits, rules, secrets, brute.codes(rules))
    assert best not in secrets
    step = review(rules, "09", "01", "21", "34", best).steps[-1]
    assert (step.grade, step.better) == (Grade.BEST, None)
    assert step.comment == "Clue 1 had ruled it out, but it was a good test. 3 codes left."


def test_a_wasted_guess_names_its_clue_and_a_better_guess():
    first, step = review(RULES, "4567", "0123", "3210").steps
    assert (step.grade, step.before, step.after, step.luck) == (Grade.WASTED, 360, 360, 0)
    assert step.ruled_out_by == first.row
    assert step.comment == "Clue 1 had ruled it out. Unlike 4567, it told nothing new."


def test_luck_is_told_apart_from_skill():
    rules = NumberRules()
    lucky, unlucky = (review(rules, secret, "90").steps[0] for secret in ("95", "5"))
    assert lucky.skill == unlucky.skill < 0.7
    assert lucky.luck > 0 > unlucky.luck
    assert lucky.comment == "50 was much better. A lucky clue left only 10."
    assert lucky.better == "50"


def test_the_luckiest_guess_is_one_that_was_lucky():
    rules = NumberRules()
    assert review(rules, "95", "20", "90", "93").luckiest.row.guess == "90"
    assert review(rules, "95", "50", "75").luckiest is None


def test_halving_reads_as_perfect_play_with_only_true_figures():
    result = review(NumberRules(), "100", "50", "75", "88", "94", "97", "99", "100")
    assert [step.comment for step in result.steps] == [
        *(f"Halving is perfect play. {left} numbers left." for left in (50, 25, 12, 6, 3)),
        "Halving is perfect play. 1 number left.",
        "Only one was left, and this was it.",
    ]
    assert result.percent == 100


@pytest.mark.parametrize("digits", range(5, 11))
def test_without_repeats_every_opening_is_best(digits):
    (step,) = review(BullsRules(digits), "9081726354"[:digits], "1234567890"[:digits]).steps
    assert (step.skill, step.better, step.about) == (1, None, False)
    assert step.comment.startswith("All openings are equal.")


@pytest.mark.parametrize("rules", [BullsRules(5, True), BullsRules(7, True, Scoring.MASTERMIND)])
def test_sampling_noise_costs_a_relabelled_best_guess_nothing(rules):
    best, dice = coach.best_guess(rules, []).guess, random.Random(1)
    for _ in range(50):
        names = str.maketrans(rules.alphabet, "".join(dice.sample(rules.alphabet, 10)))
        assert coach.split(rules, [], best.translate(names)).share == 1
    assert coach.split(rules, [], "0" * rules.digits).share < 0.5


def test_a_sampled_split_and_review_agree_even_after_a_guess_that_told_nothing():
    rules = BullsRules(7, True)
    rows = brute.played(rules, "3141592", "0011223", "0000000", "7777777", "7700770", "4444455")
    steps = coach.review(rules, rows).steps
    splits = [coach.split(rules, rows[:played], row.guess) for played, row in enumerate(rows)]
    assert [split.share for split in splits] == [step.skill for step in steps]


def test_a_last_guess_is_graded_by_whether_it_could_win():
    rules = BullsRules(max_tries=3)
    could, could_not = (review(rules, "0856", "0123", "0456", last).steps[-1] for last in ("0756", "4758"))
    assert (could.grade, could_not.grade) == (Grade.BEST, Grade.WASTED)
    assert could.comment == "It could win, as a last guess must. It had a 1 in 9 chance."
    assert f"A last guess must be able to win, like {could_not.better}." in could_not.comment


def test_a_win_states_its_odds():
    assert "1 in 5,040 chance" in review(RULES, "0123", "0123").steps[0].comment


def test_with_one_secret_left_only_naming_it_counts():
    *_, missed, found = review(NumberRules(3), "3", "2", "1", "3").steps
    assert (missed.grade, found.grade) == (Grade.WASTED, Grade.BEST)
    assert missed.comment == "Clue 1 had ruled it out. It had to be 3."


def test_survivors_are_listed_when_few_and_before_the_winning_guess():
    assert review(RULES, "0132", "0123", "0132").survivors == ("0132", "0213", "0321", "1023", "2103", "3120")
    assert review(RULES, "4567", "0123").survivors is None


def test_a_game_given_up_at_once_has_no_skill():
    assert (review(RULES, "0123").steps, coach.mean_skill(RULES, [])) == ((), None)


def test_the_mean_skill_is_the_reviews_unless_the_game_is_large():
    rows = brute.played(RULES, "4567", "0123", "3210")
    assert coach.mean_skill(RULES, rows) == 0.5
    large = BullsRules(7, True)
    assert coach.mean_skill(large, brute.played(large, "1234567", "0000000")) is None


def test_a_long_game_at_the_largest_size_is_counted_exactly():
    rules, dice = BullsRules(10, True, Scoring.MASTERMIND), random.Random(1)
    rows = brute.played(rules, *(rules.draw(dice) for _ in range(121)))
    result = coach.review(rules, rows)
    assert result.about
    assert len(result.steps) == 120
    assert [step.after for step in result.steps[:4]] == [coach.count(rules, rows[:n]) for n in range(1, 5)]
    assert [brute.fits(rules, rows, secret) for secret in result.survivors] == [True]


def test_a_sampled_review_is_the_same_in_every_process():
    script = """
from game import coach
from game.rules import BullsRules, Row, Score
print(coach.review(BullsRules(7, True), [Row(1, "0011223", Score(1, 4))]))
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert b"about=True" in first
    assert first == second


def test_a_better_guess_that_cannot_win_is_said_to_test_more():
    rows = brute.played(RULES, "6749", "5964", "8546", "4096", "2649", "8416")
    steps = coach.review(RULES, rows).steps
    assert steps[-1].comment == "Clue 1 had ruled it out. 0139 could not win, but would have tested more."
    for played, step in enumerate(steps):
        cannot_win = bool(step.better) and not brute.fits(RULES, rows[:played], step.better)
        assert ("could not win" in step.comment) == cannot_win


def test_a_grade_agrees_with_the_percentage_that_is_shown():
    for skill in (thousandths / 1000 for thousandths in range(1001)):
        bounds = {"Best": 99, "Good": 90, "Loose": 70, "Weak": 1, "Wasted": 0}
        assert grade_of(skill) == next(grade for grade in bounds if coach.percent(skill) >= bounds[grade])
