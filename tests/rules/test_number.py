import random

import pytest

from game.rules import Bounds, Direction, NumberRules, Refusal


def test_both_ends_are_drawn():
    dice = random.Random(0)
    assert {NumberRules(3).draw(dice) for _ in range(100)} == {"1", "2", "3"}


@pytest.mark.parametrize(
    ("top", "par"), [(1, 1), (2, 2), (3, 2), (100, 7), (127, 7), (128, 8), (1_000_000, 20)]
)
def test_par(top, par):
    assert NumberRules(top).par == par


@pytest.mark.parametrize("top", [0, 1_000_001])
def test_a_top_out_of_range_is_refused(top):
    with pytest.raises(Refusal, match="from 1 to 1000000") as refused:
        NumberRules(top)
    assert refused.value.field == "top"


def test_the_clue_is_said_of_the_guess_as_a_number():
    assert [NumberRules().clue("31", guess) for guess in ("100", "4", "31")] == ["high", "low", "right"]
    assert NumberRules(1_000_000).clue("999999", "999999") == "right"


@pytest.mark.parametrize(
    ("guess", "clue", "left"),
    [
        (15, "high", (10, 14)),
        (16, "high", (10, 15)),
        (15, "low", (16, 20)),
        (15, "right", (15, 15)),
        (30, "high", (10, 20)),
        (2, "low", (10, 20)),
    ],
)
def test_bounds_only_narrow(guess, clue, left):
    assert Bounds(10, 20).after(guess, Direction(clue)) == left


def test_the_size_of_bounds():
    assert [Bounds(3, high).size for high in (1, 2, 3, 4, 7)] == [0, 0, 1, 2, 5]


def test_the_default_game_is_from_1_to_100_with_no_options():
    rules = NumberRules()
    assert (rules.bounds, rules.limit, rules.points) == ((1, 100), False, False)
