import pytest

from game.checker.criteria import Criteria, Extension
from tests.support.programs import faults, marked, solution

DRAW = "secret = random.randint(1, 100)"
ENDING = "    else:\n        break\n"
LIMIT = (ENDING, ENDING + '    if tries == 7:\n        exit(print(f"Out of guesses. It was {secret}."))\n')
POINTS = [
    ("tries += 1", "tries += abs(guess - secret)"),
    ("It took you {tries} tries.", "You scored {tries} points. Lower is better."),
]
CHOSEN_TOP = [
    (DRAW, 'top = int(input("Highest number? "))\nsecret = random.randint(1, top)'),
    ('"Enter your guess (1-100): "', 'f"Enter your guess (1-{top}): "'),
]
AS_TEXT = ('int(input("Enter your guess (1-100): "))', 'input("Enter your guess (1-100): ")')

# The edits to a correct solution, the one requirement that then fails, and words from its report.
MISTAKES = {
    "swapped hints": ([("high", "wide"), ("low", "high"), ("wide", "low")], "direction", "swapped"),
    "swapped, as advice": ([("Too high!", "Higher!"), ("Too low!", "Lower!")], "direction", "swapped"),
    "no hints": ([("Too high!", "No."), ("Too low!", "No.")], "hints", "which way"),
    "no loop": ([("while True", "if True"), ("break", "pass")], "hints", "in a loop"),
    "text against a number": ([AS_TEXT], "hints", '"50" is not 50'),
    "text against text": ([AS_TEXT, (DRAW, DRAW + "; secret = str(secret)")], "consistent", "as text"),
    "a new secret each try": ([("tries += 1", f"tries += 1; {DRAW}")], "consistent", "before the loop"),
    "a hint for the right guess": ([("guess > secret", "guess >= secret")], "win", ">="),
    "always too low": ([("Too high!", "Too low!")], "hints", "the same hint"),
    "one hint for all": ([("Too low!", "Too high!")], "hints", "the same hint"),
    "no way out of the loop": ([("break", 'print("You got it!", tries)')], "win", "break"),
    "one try too many": ([("tries = 0", "tries = 1")], "tries", "one too many"),
    "one try too few": ([("{tries}", "{tries - 1}")], "tries", "the right one too"),
    "no count": ([("It took you {tries} tries.", "Bye")], "tries", "print how many tries"),
    "lives for a count": ([("{tries} tries", "{20 - tries} lives")], "tries", "is not printed"),
    "a count that stays at 1": ([("tries += 1", "tries =+ 1")], "tries", "does not go up"),
    "no f before the string": ([('f"It took', '"It took')], "tries", "Put an f"),
    "points for tries": (POINTS, "tries", "are an extension"),
    "a cap of seven": ([LIMIT], "no-limit", "7 wrong guesses"),
    "a cap of a hundred": ([LIMIT, ("== 7", "== 100")], "no-limit", "100 wrong guesses"),
    "a cap in few words": ([LIMIT, ("== 7", "== 3"), ("Out of guesses. ", "")], "no-limit", "3 wrong"),
    "a fixed secret": ([(DRAW, "secret = 42")], "random", "42 every time"),
    "a fixed seed": ([(DRAW, f"random.seed(3)\n{DRAW}")], "random", "random.seed"),
    "the answer shown": ([(DRAW, f"{DRAW}\nprint(secret)")], "hidden", "Remove the print"),
    "a secret of 0": ([("randint(1,", "randint(0,")], "range", "the secret was 0"),
    "a secret of 101": ([("(1, 100)", "(1, 101)")], "range", "the secret was 101"),
    "one added to the guess": (
        [('(1-100): "))', '(1-100): ")) + 1')],
        "range",
        "drew 1, but the hints lead to 0",
    ),
    "a secret that creeps up": (
        [("tries += 1", "tries += 1; secret += 1")],
        "consistent",
        "as a first guess 39",
    ),
    "a secret that creeps down": (
        [("tries += 1", "tries += 1; secret -= 1")],
        "consistent",
        "as a first guess 35",
    ),
    "never 100": ([("randint", "randrange")], "range", "from 1 to 99"),
    "only to ten": ([("(1, 100)", "(1, 10)")], "range", "only secrets from 1 to 10 "),
    "another range": ([("100", "1000")], "range", "from 1 to 1000"),
    "a chosen top": (CHOSEN_TOP, "range", "is an extension"),
}


@pytest.mark.parametrize(("edits", "requirement", "words"), MISTAKES.values(), ids=MISTAKES)
def test_each_mistake_fails_for_its_own_reason(
    edits: list[tuple[str, str]], requirement: str, words: str
) -> None:
    found = faults(marked("number", solution("number-plain", *edits)))
    assert list(found) == [requirement]
    fault = found[requirement]
    assert words in " ".join([fault.headline, fault.given, fault.expected, fault.got, fault.hint])


@pytest.mark.parametrize(
    ("edits", "allow"),
    [
        ([LIMIT], "limit"),
        ([LIMIT, ("== 7", "== 5"), ("Out of guesses. It was", "Sorry, the correct number was")], "limit"),
        (POINTS, "points"),
        (CHOSEN_TOP, "range"),
        ([("100", "1000")], "range"),
        ([*CHOSEN_TOP, *POINTS], "range points"),
        ([], "range limit points"),
    ],
)
def test_an_allowed_extension_passes(edits: list[tuple[str, str]], allow: str) -> None:
    criteria = Criteria(allow=frozenset(map(Extension, allow.split())))
    report = marked("number", solution("number-plain", *edits), criteria)
    assert faults(report) == {}
    assert report.passed


@pytest.mark.parametrize(
    ("edits", "extension"), [([LIMIT], "limit"), (POINTS, "points"), (CHOSEN_TOP, "range")], ids=str
)
def test_a_game_with_an_extension_hears_that_it_works_and_how_to_allow_it(edits, extension) -> None:
    source = solution("number-plain", *edits)
    refused = marked("number", source)
    assert (refused.only_departs, refused.options) == (True, [("allow", extension)])
    assert str(refused.summary).startswith("the game works")
    assert "--" not in str(refused.first_problem.fault.hint)
    allowed = marked("number", source, Criteria(allow=frozenset({Extension(extension)})))
    assert (allowed.passed, allowed.only_departs, allowed.options) == (True, False, [])
    assert refused.extensions == allowed.extensions == [extension]
    title = refused.first_problem.title
    assert title not in [finding.title for finding in allowed.findings]


@pytest.mark.parametrize(
    "edits",
    [[LIMIT, ("tries = 0", "tries = 1")], [LIMIT, ("Out of guesses.", "You got it!")]],
    ids=["a wrong count", "a faulty limit"],
)
def test_a_faulty_game_with_an_extension_is_not_said_to_work(edits) -> None:
    report = marked("number", solution("number-plain", *edits))
    assert (report.only_departs, report.options) == (False, [("allow", "limit")])


def test_text_that_never_equals_the_secret_is_not_blamed_on_the_hints() -> None:
    edits = [AS_TEXT, ("guess > secret", "int(guess) > secret"), ("guess < secret", "guess != secret")]
    fault = faults(marked("number", solution("number-plain", *edits)))["win"]
    assert "<" not in fault.hint


def test_a_shown_secret_is_quoted_however_much_comes_before_it() -> None:
    source = solution("number-plain", (DRAW, f"{DRAW}\nprint('=' * 200)\nprint('debug', secret)"))
    assert faults(marked("number", source))["hidden"].got == '"debug 37"'


def test_an_unsure_mark_does_not_read_as_all_met() -> None:
    report = marked("number", solution("number-plain", ("Too high", "Over"), ("Too low", "Under")))
    assert (report.verdict, str(report.summary)) == ("unsure", "10 of 11 requirements met")
    assert "Too high" in str(report.first_problem.fault.hint)


@pytest.mark.parametrize("limit", [3, 5, 7])
def test_tries_left_are_not_taken_for_a_wrong_count(limit) -> None:
    edits = [LIMIT, ("== 7", f"== {limit}"), ("It took you {tries} tries", f"{{{limit} - tries}} tries left")]
    found = faults(marked("number", solution("number-plain", *edits)))
    assert found["tries"].headline == "The count of tries is not printed"


@pytest.mark.parametrize(
    ("line", "headline"), [(DRAW, "The secret changes during the game"), ("pass", "No secret is drawn")]
)
def test_the_secret_is_judged_before_there_are_any_hints(line, headline) -> None:
    source = f"import random\nwhile True:\n    {line}\n    text = input('Guess: ')\n"
    assert faults(marked("number", source))["random"].headline == headline


def test_years_in_a_banner_are_no_range() -> None:
    edits = [(" (1-100)", ""), (DRAW, f'{DRAW}\nprint("Ada Games 2019-2026")')]
    assert marked("number", solution("number-plain", *edits)).verdict == "pass"


@pytest.mark.parametrize(
    "remark", ['input("Do you need a break (y or n)? ")', 'prompt = "Again? Pick another: "; continue']
)
def test_a_remark_on_a_repeated_guess_is_no_ending(remark: str) -> None:
    source = solution(
        "number-plain",
        ('"Enter your guess (1-100): "', "prompt"),
        ("tries = 0", 'tries, seen, prompt = 0, [], "Guess: "'),
        ("    tries += 1\n", f"    if guess in seen: {remark}\n    seen.append(guess)\n    tries += 1\n"),
    )
    assert faults(marked("number", source)) == {}


def test_wrong_points_fail_even_when_points_are_allowed() -> None:
    source = solution("number-plain", *POINTS, ("abs(guess - secret)", "guess - secret"))
    assert list(faults(marked("number", source, Criteria(allow=frozenset(Extension))))) == ["tries"]


def test_a_game_that_is_defined_but_never_called_is_told_so() -> None:
    source = solution("number-recursive").partition("if __name__")[0]
    assert "call it at the end" in faults(marked("number", source))["asks"].hint


def test_a_wrong_count_is_caught_in_a_language_that_the_checker_cannot_read() -> None:
    assert list(faults(marked("number", solution("number-chinese", ("次数 = 1", "次数 = 0"))))) == ["tries"]


def test_a_right_draw_is_not_blamed_for_a_shifted_win_and_no_secret_is_claimed() -> None:
    source = solution("number-plain", ("guess > secret", "guess > secret + 1"), ("< secret", "< secret + 1"))
    fault = faults(marked("number", source))["range"]
    assert (fault.line, fault.got) == (None, "random drew 100, but the hints lead to 101")
    assert "with the secret" not in fault.given


def test_a_secret_that_is_worked_out_from_the_draw_passes() -> None:
    source = solution("number-plain", (DRAW, "secret = 101 - random.randint(1, 100)"))
    assert marked("number", source).verdict == "pass"
