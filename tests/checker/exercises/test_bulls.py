import pytest

from game.checker.criteria import Criteria
from game.checker.findings import Status
from game.rules import Scoring
from tests.support.programs import faults, marked, solution

MASTERMIND = (
    "    return bulls, cows",
    "    return bulls, sum(min(secret.count(d), guess.count(d)) for d in set(guess)) - bulls",
)

# The edit to a correct solution, the first requirement that then fails, and words from its report.
MISTAKES = {
    "a misspelt name": (("def score", "def Score"), "functions", "Spell each name"),
    "a missing parameter": (("def score(secret, guess)", "def score(guess)"), "functions", "parameters"),
    "a comment for a docstring": (('"""Play one turn."""', "# Play one turn."), "docstrings", "make_guess"),
    "a secret as a string": (("return secret", "return ''.join(secret)"), "secret", "one-character"),
    "a secret of numbers": (("str(random.randint(0, 9))", "random.randint(0, 9)"), "secret", "one-character"),
    "never a nine": (("randint(0, 9)", "randrange(9)"), "secret", "never a 9"),
    "repeats always": (("repeat or digit not in secret", "True"), "secret", "no digit twice"),
    "repeats never": (("repeat or digit not in", "numdigits > 9 or digit not in"), "secret", "may repeat"),
    "a fixed seed": (("    secret = []", "    random.seed(1)\n    secret = []"), "secret", "always the same"),
    "no leading zero": (("randint(0, 9)", "randint(0 if secret else 1, 9)"), "leading-zero", "0582"),
    "mastermind cows": (MASTERMIND, "score", "the Mastermind way"),
    "bulls as cows too": (("elif guess[i] in", "if guess[i] in"), "score", "each bull as a cow too"),
    "cows first": (("return bulls, cows", "return cows, bulls"), "score", "swapped"),
    "a printed score": (("return bulls, cows", "print(bulls, cows)"), "score", "Printing is not returning"),
    "a spoilt secret": (("bulls += 1", "bulls += 1; secret[i] = 'x'"), "score", "copy"),
    "refusing zero": (('"0123456789"', '"123456789"'), "legal-guess", "start with 0"),
    "long guesses let by": (("len(guess) != numdigits", "len(guess) < numdigits"), "wrong-length", "False"),
    "one digit looked at": (("for digit in guess:", "for digit in guess[:1]:"), "not-digits", "['1', 'x']"),
    "a silent refusal": (('print("Repeated digits")', "pass"), "repeated", '"Repeated digits" nothing'),
    "a clue in other words": (("{bulls}B {cows}C", "{bulls} bulls"), "turn", "1B 0C"),
    "always four bulls": (("bulls == numdigits", "bulls == 4"), "turn", "A wrong guess wins"),
    "a secret shown as a list": (('"".join(secret)', "secret"), "give-up", "join"),
    "'n' taken as true": (('(y or n)? ") == "y"', '(y or n)? ")'), "dialogue", "'n' is true"),
    "a secret each turn": (('if answer == "y":', "if True:"), "dialogue", "once a game"),
    "always 4 long": (
        ("make_secret(numdigits, repeats)", "make_secret(4, repeats)"),
        "dialogue",
        "(3, True)",
    ),
    "no way to leave": (("while numdigits != 0", "while True"), "dialogue", "0 digits leaves"),
}


@pytest.mark.parametrize(("edit", "requirement", "words"), MISTAKES.values(), ids=MISTAKES)
def test_each_mistake_fails_for_its_own_reason(edit: tuple[str, str], requirement: str, words: str) -> None:
    first, fault = next(iter(faults(marked("bulls", solution("bulls-plain", edit))).items()))
    assert first == requirement
    assert words in " ".join([fault.headline, fault.given, fault.expected, fault.got, fault.hint])


def test_mastermind_cows_are_the_only_failure_and_are_shown_on_the_smallest_input() -> None:
    found = faults(marked("bulls", solution("bulls-plain", MASTERMIND)))
    assert list(found) == ["score"]
    fault = found["score"]
    assert (fault.flag, "--" in fault.hint) == ("--scoring mastermind", False)
    assert (fault.given, fault.expected, fault.got) == ("score(['1', '2'], ['1', '1'])", "(1, 1)", "(1, 0)")


def test_scoring_mastermind_accepts_that_rule_and_no_other() -> None:
    criteria = Criteria(scoring=Scoring.MASTERMIND)
    assert marked("bulls", solution("bulls-plain", MASTERMIND), criteria).passed
    assert "at most once" in faults(marked("bulls", solution("bulls-plain"), criteria))["score"].hint


def test_a_missing_function_skips_its_checks_and_leaves_the_others_marked() -> None:
    report = marked("bulls", solution("bulls-plain").partition("def make_guess")[0])
    assert list(faults(report)) == ["functions"]
    skipped = [finding.requirement for finding in report.having(Status.SKIPPED)]
    assert skipped == ["turn", "win", "give-up", "dialogue"]
