import math
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import coach
from game.coach.bulls.facts import ORDINALS
from game.rules import Row
from tests.support import brute, drawn

FACT = re.compile(
    r"(\d) is (not )?(?:in the secret|the (\w+) digit)(?: for ([\d,]+) of the ([\d,]+) secrets left)?\."
)
SET_FACT = re.compile(r"Exactly (\d) of these digits (?:is|are) in the secret: (.+)\.")
PLACES = [str(ordinal) for ordinal in ORDINALS]


@given(drawn.positions(drawn.either_game(100)), st.booleans())
def test_the_best_guess_tells_the_most_and_ties_go_by_knuths_rule(position, hard):
    rules, rows, _ = position
    secrets = brute.survivors(rules, rows)
    legal = secrets if hard else brute.codes(rules)
    best = coach.best_guess(rules, rows, hard)
    expected = brute.best_by(brute.bits, rules, secrets, legal)
    assert not best.about
    if rules.kind == "bulls":
        assert best.guess == expected
    else:
        assert sorted(brute.sizes(rules, secrets, best.guess)) == sorted(
            brute.sizes(rules, secrets, expected)
        )


@given(drawn.positions(drawn.bulls_rules(750)).filter(lambda position: position[1]))
def test_a_fact_is_true_and_a_certain_one_is_new_and_in_no_single_clue(position):
    rules, rows, _ = position
    secrets = brute.survivors(rules, rows)
    text = coach.hint(rules, rows, 2).text
    if text == f"Guess {len(rows)} told nothing new.":
        assert secrets == brute.survivors(rules, rows[:-1])
        return
    if about_a_set := SET_FACT.fullmatch(text):
        held, digits = int(about_a_set[1]), set(about_a_set[2].split(", "))
        assert {len(digits & set(secret)) for secret in secrets} == {held}
        for fewer_rows in (rows[:-1], rows[1:][-1:]):
            assert {len(digits & set(secret)) for secret in brute.survivors(rules, fewer_rows)} != {held}
        assert all(digits != set(row.guess) for row in rows)
        return
    digit, denied, place, some, among = FACT.fullmatch(text).groups()

    def holds(secret):
        return (digit in (secret[PLACES.index(place)] if place else secret)) != bool(denied)

    assert sum(map(holds, secrets)) == int(some or len(secrets))
    assert len(secrets) == int(among or len(secrets))
    if not some and len(secrets) > 1:
        for fewer_rows in (rows[:-1], *([row] for row in rows)):
            assert not all(map(holds, brute.survivors(rules, fewer_rows)))


@given(drawn.positions(drawn.either_game(100)), st.booleans())
def test_a_review_agrees_with_brute_force(position, hard):
    rules, rows, _ = position
    steps = coach.review(rules, rows, hard).steps
    assert [step.row for step in steps] == rows
    for played, step in enumerate(steps):
        secrets = brute.survivors(rules, rows[:played])
        legal = secrets if hard else brute.codes(rules)
        most = max(brute.bits(brute.sizes(rules, secrets, guess)) for guess in legal)
        expected = brute.bits(brute.sizes(rules, secrets, step.row.guess))
        assert (step.before, step.after) == (len(secrets), len(brute.survivors(rules, rows[: played + 1])))
        assert step.skill == pytest.approx(min(1, expected / most) if most else 0)
        assert step.luck == pytest.approx(math.log2(step.before / step.after) - expected)
        assert (step.ruled_out_by is None) == (step.row.guess in secrets)
        assert step.better != step.row.guess
        assert step.worst == max(brute.sizes(rules, secrets, step.row.guess))
        assert step.skill == coach.split(rules, rows[:played], step.row.guess, hard).share
        assert 1 <= len(re.findall(r"[.!](?: |$)", step.comment)) <= 2
        assert len(step.comment.split()) <= 20
        assert "None" not in step.comment
        assert step.better is None or step.better in step.comment


def secrets_found(rules, secrets, guess, guesses_left):
    """Count the secrets that are found in time if this guess is played, and then the best one."""
    return int(guess in secrets) if guesses_left == 1 else len(brute.groups(rules, secrets, guess))


@given(drawn.positions(drawn.bulls_rules(100)), st.sampled_from([1, 2]), st.booleans())
def test_near_a_limit_the_advice_gives_the_best_chance_of_winning(position, guesses_left, hard):
    rules, rows, guess = position
    rules = replace(rules, max_tries=len(rows) + guesses_left)
    secrets = brute.survivors(rules, rows)
    found = {
        code: secrets_found(rules, secrets, code, guesses_left)
        for code in (secrets if hard else brute.codes(rules))
    }
    guess = guess if guess in found else secrets[-1]
    row = Row(len(rows) + 1, guess, rules.clue(secrets[0], guess))

    advised = coach.hint(rules, rows, 3, hard).guess
    step = coach.review(rules, [*rows, row], hard).steps[-1]

    assert found[advised] == max(found.values())
    if len(secrets) > 1:
        assert (step.skill == 1) == (found[guess] == found[advised])
    assert step.better is None or found[step.better] == found[advised]


@given(drawn.careless_positions(drawn.bulls_rules(100), most_rows=4), st.integers(1, 99))
def test_a_limit_changes_no_count_conflict_or_adversary(position, max_tries):
    rules, rows = position
    limited = replace(rules, max_tries=max_tries)
    assert coach.count(limited, rows) == len(brute.survivors(rules, rows))
    assert len(coach.conflict(limited, rows)) == brute.smallest_conflict_size(rules, rows)
    assert coach.adversary_secret(limited, [], rows[0].guess) == coach.adversary_secret(
        rules, [], rows[0].guess
    )


@given(drawn.positions(drawn.either_game(750)))
def test_a_split_agrees_with_brute_force(position):
    rules, rows, guess = position
    sizes = brute.sizes(rules, brute.survivors(rules, rows), guess)
    split = coach.split(rules, rows, guess)
    assert split.worst == max(sizes)
    assert split.expected_left == pytest.approx(sum(size * size for size in sizes) / sum(sizes))


@given(drawn.positions(drawn.either_game(750)))
def test_the_adversary_keeps_a_largest_group_and_never_lies(position):
    rules, rows, guess = position
    secrets = brute.survivors(rules, rows)
    secret = coach.adversary_secret(rules, rows, guess)
    groups = brute.groups(rules, secrets, guess)
    assert secret in secrets
    assert next(len(group) for group in groups if secret in group) == max(map(len, groups))
    assert secret != guess or secrets == [guess]
