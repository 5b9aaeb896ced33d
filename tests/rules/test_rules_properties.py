from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from game.rules import BullsRules, NumberRules, Refusal, Scoring
from game.rules.bulls import score


def two_codes(length):
    code = st.text("01234", min_size=length, max_size=length)
    return st.tuples(code, code)


pairs = st.integers(1, 10).flatmap(two_codes)


def slow_score(secret, guess, cross_out):
    misses = [place for place in range(len(secret)) if secret[place] != guess[place]]
    available = [secret[place] for place in misses] if cross_out else list(secret)
    cows = 0
    for place in misses:
        if guess[place] in available:
            cows += 1
            if cross_out:
                available.remove(guess[place])
    return len(secret) - len(misses), cows


@given(pairs)
def test_both_scorings_match_the_obvious_way(pair):
    assert score(*pair, Scoring.ANYWHERE) == slow_score(*pair, cross_out=False)
    assert score(*pair, Scoring.MASTERMIND) == slow_score(*pair, cross_out=True)


@given(st.text("0123456789", min_size=4, max_size=4), st.permutations("0123456789"))
def test_the_scorings_agree_on_a_guess_without_repeats(secret, digits):
    assert score(secret, digits[:4], Scoring.ANYWHERE) == score(secret, digits[:4], Scoring.MASTERMIND)


@given(st.text() | st.text("0123４٥²,-+._ ", max_size=6), st.sampled_from([BullsRules(2), NumberRules(1000)]))
def test_any_text_is_refused_or_read_as_plain_digits(text, rules):
    with suppress(Refusal):
        guess = rules.read(text)
        assert guess.isascii()
        assert guess.isdigit()
        assert rules.read(guess) == guess


@given(st.integers(1, 1_000_000), st.randoms(use_true_random=False))
def test_halving_wins_within_par(top, dice):
    rules = NumberRules(top)
    secret, bounds, guesses = rules.draw(dice), rules.bounds, []
    for _ in range(rules.par):
        guesses.append(str(sum(bounds) // 2))
        bounds = bounds.after(int(guesses[-1]), rules.clue(secret, guesses[-1]))
    assert secret in guesses
