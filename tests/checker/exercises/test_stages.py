"""A learner who follows the stages in order earns one tick at a time."""

import pytest

from game import i18n
from game.checker.exercises import EXERCISES
from game.i18n import _, ngettext
from tests.support.programs import marked, solution


def number_game(stage):
    """Return the game as far as this stage, in the words that the reader's page shows."""
    ending = ngettext("It took you %(num)s try.", "It took you %(num)s tries.", 3, num="{tries}")
    lines = [
        (1, "import random"),
        (1, "secret = random.randint(1, 100)"),
        (4, "tries = 0"),
        (1, "while True:"),
        (1, "    " + next(line for line in EXERCISES["number"].starter.splitlines() if "input(" in line)),
        (4, "    tries = tries + 1"),
        (2, "    guess = int(text)"),
        (2, "    if guess == secret:"),
        (2, f"        print({_('You got it!')!r})"),
        (2, "        break"),
        (3, "    elif guess > secret:"),
        (3, f"        print({_('Too high! Try again.')!r})"),
        (3, "    else:"),
        (3, f"        print({_('Too low! Try again.')!r})"),
        (4, f"print(f{ending!r})"),
    ]
    return "\n".join(line for since, line in lines if since <= stage)


@pytest.mark.parametrize(
    ("language", "stage"), [("en", 1), ("en", 2), ("en", 3), ("en", 4), ("es", 4), ("zh", 4)]
)
def test_number_guessing(language, stage):
    with i18n.using(language):
        mark = marked("number", number_game(stage))
    exercise = EXERCISES["number"]
    assert exercise.stages_met(mark) == stage
    if stage < 4:
        assert exercise.current_stage(mark) == stage + 1
        assert exercise.leading_problem(mark).requirement in exercise.stages[stage].keys


@pytest.mark.parametrize(
    ("written", "stage", "problem"),
    [(0, 1, "score"), (1, 2, "secret"), (2, 3, "legal-guess"), (3, 4, "turn"), (4, 6, "dialogue")],
)
def test_bulls_and_cows_a_function_at_a_time(written, stage, problem):
    exercise = EXERCISES["bulls"]
    names = ["score", "make_secret", "check_guess", "make_guess"][:written]
    parts = solution("bulls-plain").split("\n\n\n")
    functions = [part for part in parts if part.startswith(tuple(f"def {name}(" for name in names))]
    mark = marked("bulls", "\n".join([exercise.starter, *functions]))
    assert (exercise.current_stage(mark), exercise.leading_problem(mark).requirement) == (stage, problem)


@pytest.mark.parametrize("in_loop", ["", "    secret = random.randint(1, 100)\n"])
def test_the_first_stage_needs_a_secret_that_is_drawn_once(in_loop):
    exercise = EXERCISES["number"]
    mark = marked("number", f"import random\nwhile True:\n{in_loop}    input('Your guess: ')")
    assert (exercise.current_stage(mark), exercise.leading_problem(mark).requirement) == (1, "random")


def test_a_turn_is_ticked_before_its_endings_are_written():
    source = solution("bulls-plain", ("guess == []", "False"), ("bulls == numdigits", "False"))
    assert EXERCISES["bulls"].current_stage(marked("bulls", source)) == 5


def test_the_goal_puzzle_with_a_function_for_each_word():
    source = "g = lambda a=None: 'g' + a if a else lambda b=None: 'go' + b if b else lambda c: 'goo' + c"
    assert EXERCISES["goal"].current_stage(marked("goal", source)) == 2
