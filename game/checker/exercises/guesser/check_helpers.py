"""The two functions that a guesser is built from: `score` and `still_possible`."""

import random

from game.checker.exercises.guesser.referee import CODES, clue_for
from game.checker.findings import Fault
from game.checker.requirement import loads, requirement
from game.checker.trials import Subject, Trial, show
from game.i18n import lazy

SECRET = "0582"
OTHER_PAIRS = 40
# A guess for each clue, with the plainest first.
GUESSES = list(
    {clue_for(SECRET, guess): guess for guess in (SECRET, "1346", *CODES[::7], "0528", "5820")}.values()
)


def load_with(subject: Subject, name: str, *parameters: str) -> Trial:
    """Import the program, which must define this function."""
    trial = subject.load()
    found = trial.run.names().get(name)
    trial.check()
    if not found or not found.accepts(len(parameters)):
        raise Fault(
            headline=lazy("The function %(name)s is missing, or has other parameters", name=name),
            expected=f"def {name}({', '.join(parameters)}):",
            got=f"def {name}({', '.join(found.parameters)}):"
            if found and found.parameters is not None
            else lazy("no function of that name"),
            hint=lazy("Copy this line from the starter, and write the function under it."),
        )
    return trial


@requirement("score", lazy("score returns the clue"), needs=loads)
def score(subject: Subject) -> None:
    trial = load_with(subject, "score", "secret", "guess")
    dice = random.Random(0)
    pairs = [(SECRET, guess) for guess in GUESSES] + [dice.sample(CODES, 2) for _ in range(OTHER_PAIRS)]
    for secret, guess in pairs:
        trial.call("score", secret, guess)
        value, clue = trial.result(), clue_for(secret, guess)
        if value is None and trial.output:
            raise trial.printed_instead(show(clue))
        if not (isinstance(value, tuple) and [isinstance(each, int) for each in value] == [True, True]):
            hint = lazy("Return two whole numbers, with a comma and no square brackets: return bulls, cows")
            raise trial.wrong_value(lazy("The clue is not a pair of numbers"), show(clue), hint)
        if value != clue:
            hint = lazy(
                "Bulls come first. A bull is a digit in its right place. "
                "A cow is in the secret, but in another place."
            )
            raise trial.wrong_value(lazy("The clue is wrong"), show(clue), hint)


@requirement("still-possible", lazy("still_possible keeps the codes that fit"), needs=score)
def still_possible(subject: Subject) -> None:
    trial = load_with(subject, "still_possible", "codes", "guess", "clue")
    few = ["0123", "0132", "1023", "4567", "4568"]
    cases = [(few, "0123", clue) for clue in ((2, 2), (0, 0), (4, 0), (1, 1))]
    cases += [([guess, *CODES[5::101]], SECRET, clue_for(guess, SECRET)) for guess in GUESSES]
    for codes, guess, clue in cases:
        codes = sorted(set(codes))
        trial.call("still_possible", codes, guess, clue)
        value, fitting = trial.result(), [code for code in codes if clue_for(code, guess) == clue]
        if not isinstance(value, list):
            hint = lazy("Start with an empty list, append each code that fits, and return the list.")
            raise trial.wrong_value(lazy("The answer is not a list"), show(fitting), hint)
        if sorted(value, key=str) != fitting:
            hint = lazy(
                "Suppose that each code is the secret. "
                "Add it to a new list if the guess would then get this very clue."
            )
            raise trial.wrong_value(lazy("The wrong codes are kept"), show(fitting), hint)
