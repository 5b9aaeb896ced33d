import random
from collections import Counter

import pytest

from game.rules import BullsRules, Refusal, Scoring
from game.rules.bulls import score
from tests.cases import CLUES


@pytest.mark.parametrize("scoring", Scoring)
def test_every_clue_in_the_table(scoring):
    assert [str(score(row["secret"], row["guess"], scoring)) for row in CLUES] == [
        row[scoring] for row in CLUES
    ]


def test_anywhere_is_the_default_and_is_not_symmetric():
    assert (score("1234", "1111"), score("1111", "1234")) == ((1, 3), (1, 0))
    assert BullsRules() == BullsRules(4, False, Scoring.ANYWHERE, 10)


@pytest.mark.parametrize(
    ("rules", "different"),
    [(BullsRules(1), 10), (BullsRules(2, symbols=3), 6), (BullsRules(2, repeats=True, symbols=3), 9)],
)
def test_every_code_is_drawn_about_equally_often(rules, different):
    dice = random.Random(0)
    drawn = Counter(rules.draw(dice) for _ in range(500 * different))
    assert len(drawn) == different
    assert all(400 < times < 600 for times in drawn.values())


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"digits": 0}, "digits"),
        ({"digits": 11}, "digits"),
        ({"symbols": 1}, "symbols"),
        ({"symbols": 11}, "symbols"),
    ],
)
def test_impossible_settings_are_refused(settings, field):
    with pytest.raises(Refusal) as refused:
        BullsRules(**settings)
    assert refused.value.field == field


def test_the_edges_of_the_settings_are_allowed():
    assert sorted(BullsRules(digits=2, symbols=2).draw(random)) == ["0", "1"]
    assert len(BullsRules(digits=100, repeats=True).draw(random)) == 100


@pytest.mark.parametrize(
    ("guess", "reason", "advice"),
    [
        (
            "012",
            "Wrong number of digits",
            "The code has 4 digits, and you typed 3. No digit may be repeated.",
        ),
        ("01234", "Wrong number of digits", "The code has 4 digits, and you typed 5."),
        ("0126", "Must be digits", "Use only 0 to 5."),
        ("0121", "Repeated digits", "You used 1 more than once, and this game has no repeats."),
    ],
)
def test_a_refusal_says_what_to_change(guess, reason, advice):
    with pytest.raises(Refusal) as refused:
        BullsRules(symbols=6).read(guess)
    assert (refused.value.reason, refused.value.advice) == (reason, advice)


def test_a_guess_may_use_every_symbol():
    assert BullsRules(digits=3, symbols=3).read("210") == "210"


@pytest.mark.parametrize("guess", ["123", "12345"])
def test_codes_of_different_lengths_cannot_be_scored(guess):
    with pytest.raises(ValueError, match="must have the same length"):
        score("1234", guess)
