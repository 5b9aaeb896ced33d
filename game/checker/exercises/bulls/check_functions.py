"""What the Bulls and Cows sheet asks of its first three functions. `check_dialogue` has the other two."""

import difflib
import inspect
import random
import re
import string
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import TypeVar

from game.checker.findings import CannotTell, Fault, Words, shorten
from game.checker.requirement import loads, requirement
from game.checker.trials import Subject, Trial, show
from game.i18n import lazy
from game.rules import BullsRules, Refusal, Scoring
from game.rules.bulls import score
from game.sandbox import Name
from game.terminal import bulls as model

Case = TypeVar("Case")

FUNCTIONS = (model.make_secret, model.score, model.check_guess, model.make_guess, model.bulls_and_cows)
PARAMETERS = {function.__name__: list(inspect.signature(function).parameters) for function in FUNCTIONS}
REFUSALS = ("Wrong number of digits", "Must be digits", "Repeated digits")

# A fair draw misses a given first digit this many times running about once in a billion.
DRAWS = 200
# Few enough that a program which prints as it draws stays under the cap on output.
DRAWS_AT_ONCE = 50

# Evaluated beside the program. It is true of a function with only a docstring, `pass` or `...` in it.
_IS_EMPTY = """all(
    step.opname in ("RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST")
    and not step.argrepr.strip("None")
    for step in __import__("dis").get_instructions({})
)"""

_OTHER_SCORING = {
    Scoring.MASTERMIND: lazy(
        "You count cows the Mastermind way, matching each digit of the secret at most once. Here every "
        "guessed digit that is no bull and is anywhere in the secret is a cow."
    ),
    Scoring.ANYWHERE: lazy(
        "You count every guessed digit that is anywhere in the secret. "
        "Under Mastermind's rule, each digit of the secret is matched at most once, bulls first."
    ),
}


class Outline:
    """The program's names, and which of the five functions can be called and have been written."""

    def __init__(self, subject: Subject) -> None:
        trial = subject.load()
        self.names: dict[str, Name] = trial.run.names()
        self.usable = [
            name
            for name, parameters in PARAMETERS.items()
            if name in self.names and self.names[name].accepts(len(parameters))
        ]
        self.written = [name for name in self.usable if not trial.run.evaluate(_IS_EMPTY.format(name)).value]


def require_written(subject: Subject, name: str, first_check: bool = False) -> None:
    """Let a function that is still empty fail one check, and skip its others."""
    outline = subject.once(Outline)
    if first_check and name in outline.usable and name not in outline.written:
        raise Fault(
            headline=lazy("%(function)s is not written yet", function=name),
            got=lazy("a function with no code in it"),
            hint=lazy(
                "Write %(function)s next, then check again. Each function is checked by itself.",
                function=name,
            ),
        )
    if name not in outline.written:
        raise CannotTell


def says(output: str, phrase: str) -> bool:
    """Say whether the phrase is there, whatever its capitals and spaces."""
    return "".join(phrase.casefold().split()) in "".join(output.casefold().split())


def refuse_shown_secret(trial: Trial, secret: str) -> None:
    """Fail if the last step printed the secret, as text or as a list."""
    if secret in re.sub(r"""[ ,'"]""", "", trial.output):
        hint = lazy("Remove the print that you used for testing.")
        expected = lazy("no sign of the secret")
        raise trial.wrong_output(lazy("The secret is shown"), expected, hint)


@requirement("functions", lazy("It defines the five functions"), needs=loads)
def functions(subject: Subject) -> None:
    outline = subject.once(Outline)
    missing = [name for name in PARAMETERS if name not in outline.usable]
    if not missing:
        return
    name, wanted = missing[0], ", ".join(f"{each}({', '.join(PARAMETERS[each])})" for each in missing)
    others = [other for other, found in outline.names.items() if found.own and other not in PARAMETERS]
    alike = {each: difflib.get_close_matches(each, map(str.lower, others), 1, 0.8) for each in missing}
    # A slip in a name or a def line is the cause only if no function is simply absent.
    all_there = all(each in outline.names or alike[each] for each in missing)
    present = [_call_of(each, found) for each, found in outline.names.items() if found.own]
    got: Words
    if all_there and not alike[name] and outline.names[name].callable:
        headline = lazy("A function has other parameters")
        got, hint = _call_of(name, outline.names[name]), lazy("Use the sheet's parameters, in its order.")
    elif all_there and not alike[name]:
        headline = lazy("A variable hides a function")
        got = lazy("%(name)s is a variable", name=name)
        hint = lazy("A function and a variable cannot share a name. Give the variable another one.")
    elif all_there:
        headline, hint = lazy("A function's name is misspelt"), lazy("Spell each name as the sheet does.")
        got = shorten(", ".join(other for other in others if [other.lower()] in alike.values()))
    elif outline.usable:
        headline, got = (
            lazy("A function is missing"),
            lazy("only %(names)s", names=shorten(", ".join(present))),
        )
        hint = lazy("Write the missing functions one at a time. Those that are there are checked already.")
    else:
        headline = lazy("The sheet's five functions are missing")
        got = (
            lazy("other functions: %(names)s", names=shorten(", ".join(present)))
            if present
            else lazy("no functions")
        )
        hint = lazy(
            "Even if your game works, the sheet asks for these five functions. Move your code into them."
        )
    raise Fault(expected=wanted, got=got, hint=hint, headline=headline)


@requirement("docstrings", lazy("Each function has a docstring"), needs=loads)
def docstrings(subject: Subject) -> None:
    outline = subject.once(Outline)
    bare = [name for name in outline.usable if not outline.names[name].doc.strip()]
    if due := [name for name in bare if name in outline.written]:
        raise Fault(
            headline=lazy("A docstring is missing"),
            got=lazy("no docstring in %(names)s", names=", ".join(due)),
            hint=lazy(
                'Just under each def, between """ and """, give its description, type and preconditions.'
            ),
            departure=True,
        )
    if bare or not outline.usable:
        raise CannotTell


@requirement("secret", lazy("make_secret draws a code"), needs=loads)
def secret(subject: Subject) -> None:
    require_written(subject, "make_secret", first_check=True)
    trial = subject.load()
    for digits, repeat in product((1, 2, 3, 4, 6), (False, True)):
        _draw(trial, digits, repeat)
    for repeat in (False, True):
        _draws_all_kinds(trial, repeat)
    for digits, repeat in ((10, False), (12, True)):
        refuse_shown_secret(trial, _draw(trial, digits, repeat))


@requirement("leading-zero", lazy("A secret can start with 0"), needs=secret)
def leading_zero(subject: Subject) -> None:
    trial = subject.load()
    for repeat in (False, True):
        if not any(code.startswith("0") for code in _many_draws(trial, repeat)):
            raise trial.fault(
                lazy("A secret never starts with 0"),
                lazy("about one in ten starts with '0'"),
                lazy("none of %(count)s did", count=DRAWS),
                lazy("A code is not a number: 0582 is a good secret. Any digit may come first."),
            )


@requirement("score", lazy("score counts bulls and cows"), needs=loads)
def scores(subject: Subject) -> None:
    require_written(subject, "score", first_check=True)
    pairs = list(_secrets_and_guesses())

    def counts_rightly(trial: Trial, pair: tuple[str, str]) -> None:
        if _score(trial, *pair) != (clue := score(*pair, subject.criteria.scoring)):
            raise trial.wrong_value(_MISCOUNTED, show(tuple(clue)), _COUNTING_HINT)

    try:
        _try_each(subject, pairs[:2], counts_rightly)
        # One step for all the pairs is far quicker than a step each, but cannot show what went wrong.
        calls = f"[(score(code, [*guess]), code) for text, guess in {pairs} for code in [[*text]]]"
        right = [(score(code, guess, subject.criteria.scoring), list(code)) for code, guess in pairs]
        if subject.load().run.evaluate(calls).value != right:
            _try_each(subject, pairs, counts_rightly)
    except Fault as fault:
        if fault.headline == _MISCOUNTED:
            fault.headline, fault.hint = _name_the_miscount(subject, pairs)
            fault.departure = fault.hint in _OTHER_SCORING.values()
            if fault.hint == _OTHER_SCORING[Scoring.MASTERMIND]:
                fault.option = ("scoring", Scoring.MASTERMIND)
        raise


@requirement("legal-guess", lazy("check_guess accepts a legal guess"), needs=loads)
def legal_guess(subject: Subject) -> None:
    require_written(subject, "check_guess", first_check=True)
    guesses = [(1, False, "1"), (1, False, "0"), (2, False, "09"), (2, True, "11"), (10, False, "1234567890")]
    hint = lazy("A guess may use any digit, may start with 0, and may repeat a digit when repeat is True.")
    _check_guesses(subject, guesses, lazy("A legal guess is refused"), hint)


@requirement("wrong-length", lazy("check_guess refuses the wrong number of digits"), needs=loads)
def wrong_length(subject: Subject) -> None:
    guesses = [(1, False, "12"), (2, False, "1"), (4, True, "123"), (4, True, "12345")]
    hint = lazy("Compare len(guess) with numdigits. A guess can be too short or too long.")
    _check_guesses(subject, guesses, lazy("A guess of the wrong length is accepted"), hint)


@requirement("not-digits", lazy("check_guess refuses what is not a digit"), needs=loads)
def not_digits(subject: Subject) -> None:
    guesses = [(1, False, "x"), (2, False, "1x"), (2, True, "x1"), (2, True, "-1"), (4, False, "1.23")]
    hint = lazy(
        "Every character of the guess must be one of 0 to 9. Look at them all before you return True."
    )
    _check_guesses(subject, guesses, lazy("A guess that is not all digits is accepted"), hint)


@requirement("repeated", lazy("check_guess refuses repeated digits"), needs=loads)
def repeated(subject: Subject) -> None:
    guesses = [(2, False, "11"), (3, False, "121"), (4, False, "1233"), (4, False, "0120")]
    hint = lazy("When repeat is False no digit may come twice, side by side or apart.")
    _check_guesses(subject, guesses, lazy("A guess with repeated digits is accepted"), hint)


@requirement("refusal-order", lazy("The first reason that applies is given"), needs=loads, extra=True)
def refusal_order(subject: Subject) -> None:
    hint = lazy("Our game tests the length first, then for digits, then for repeats.")
    try:
        _check_guesses(subject, [(4, False, "55x"), (4, False, "55x2")], "", hint)
    except Fault as fault:
        fault.headline, fault.hint = lazy("Another reason is given first"), hint
        raise


@requirement("value-error", lazy("Impossible arguments raise ValueError"), needs=loads, extra=True)
def value_error(subject: Subject) -> None:
    for call in ("make_secret(0, True)", "score(['1'], ['1', '2'])"):
        trial = subject.load()
        try:
            got = show(trial.evaluate(call).value)
        except Fault as crash:
            got = crash.got
        if not (error := trial.run.last.error) or error.kind != "ValueError":
            hint = lazy("A call that breaks the preconditions could raise ValueError.")
            raise trial.fault(lazy("Impossible arguments raise no ValueError"), "ValueError", got, hint)


_MISCOUNTED = lazy("Bulls or cows are miscounted")
_COUNTING_HINT = lazy(
    "Take the guess a digit at a time. In its right place it is a bull; if not, it may be a cow."
)


def _call_of(name: str, function: Name) -> str:
    return shorten(f"{name}({', '.join(function.parameters or ())})")


def _try_each(subject: Subject, cases: Sequence[Case], test: Callable[[Trial, Case], None]) -> None:
    """Try all the cases on one import, which is quick. Show a failure on a fresh one, which is short."""
    trial = subject.load()
    for count, case in enumerate(cases):
        try:
            test(trial, case)
        except Fault as fault:
            if count:
                test(subject.load(), case)
                fault.given = shorten("; ".join(trial.calls[-3:][-count - 1 :]))
                fault.headline = lazy("One call changes the next")
                fault.hint = lazy(
                    "Alone, the last call is right. Start your variables afresh inside the function."
                )
            raise


def _draw(trial: Trial, digits: int, repeat: bool) -> str:
    trial.call("make_secret", digits, repeat)
    if trial.result() is None and re.search(r"\d", trial.output):
        raise trial.printed_instead(lazy("a list of one-character strings"))
    return _read_secret(trial, trial.result(), digits, repeat)


def _many_draws(trial: Trial, repeat: bool) -> Iterator[str]:
    for _ in range(DRAWS // DRAWS_AT_ONCE):
        # Each is copied at once, in case the program returns the same list every time.
        trial.evaluate(f"[make_secret(4, {repeat})[:] for _ in [0] * {DRAWS_AT_ONCE}]")
        call = f"make_secret(4, {repeat})"
        trial.description = lazy("%(call)s, many times", call=call)
        codes = trial.result()
        yield from (
            _read_secret(trial, code, 4, repeat) for code in (codes if isinstance(codes, list) else [codes])
        )


def _read_secret(trial: Trial, code: object, digits: int, repeat: bool) -> str:
    if not isinstance(code, list) or not all(digit in list(string.digits) for digit in code):
        headline, expected = (
            lazy("The secret is not a list of digits"),
            lazy("a list of one-character strings"),
        )
        hint = lazy("Return a code that looks like ['0', '5', '8', '2']: each item is one digit, as text.")
    elif len(code) != digits:
        headline, expected = (
            lazy("The secret has the wrong length"),
            lazy("a list of length %(length)s", length=digits),
        )
        hint = lazy("Start each call with an empty list, and return it when it holds numdigits digits.")
    elif not repeat and len(set(code)) < digits:
        headline, expected = lazy("The secret repeats a digit"), lazy("no digit twice")
        hint = lazy("When repeat is False, skip a digit that is already used. Remember that '5' is not 5.")
    else:
        return "".join(code)
    raise trial.fault(headline, expected, show(code), hint)


def _draws_all_kinds(trial: Trial, repeat: bool) -> None:
    codes = set(_many_draws(trial, repeat))
    if len(codes) == 1:
        got = lazy("%(secret)s every time", secret=codes.pop())
        hint = lazy("Draw it with random, and do not call random.seed.")
        raise trial.fault(lazy("The secret is always the same"), lazy("different secrets"), got, hint)
    if missing := set(string.digits) - set("".join(codes)):
        got = lazy("never a %(digit)s", digit=min(missing))
        hint = lazy("Draw from all of 0 to 9. randint(0, 9) includes both ends, but range(9) stops at 8.")
        raise trial.fault(lazy("A digit is never drawn"), lazy("all ten digits in use"), got, hint)
    if repeat and all(len(set(code)) == 4 for code in codes):
        expected, got = lazy("some with a digit twice"), lazy("none of %(count)s did", count=DRAWS)
        hint = lazy("When repeat is True, digits may repeat.")
        raise trial.fault(lazy("A secret never repeats a digit"), expected, got, hint)


def _secrets_and_guesses() -> Iterator[tuple[str, str]]:
    """Yield every pattern of up to three digits, shortest first, then a sample of longer codes."""
    for code in ("1", "12", "11", "123", "112", "121", "122", "111"):
        digits = [*sorted(set(code)), "0"]
        yield from ((code, "".join(guess)) for guess in product(digits, repeat=len(code)))
    dice = random.Random(0)
    for length, repeats in product((4, 5, 10), (False, True)):
        rules = BullsRules(length, repeats)
        yield from ((rules.draw(dice), rules.draw(dice)) for _ in range(5))


def _score(trial: Trial, code: str, guess: str) -> object:
    step = trial.call("score", list(code), list(guess))
    expected = lazy("a tuple, (bulls, cows)")
    if trial.result() is None and trial.output.strip():
        raise trial.printed_instead(expected)
    if not isinstance(step.value, tuple):
        raise trial.wrong_value(
            lazy("score returns no tuple"), expected, lazy("End with: return bulls, cows")
        )
    if step.arguments[:1] != (list(code),):
        got = lazy("it became %(secret)s", secret=show(next(iter(step.arguments), None)))
        hint = lazy("The next guess needs the secret too. Work on a copy: list(secret).")
        raise trial.fault(lazy("score changes the secret"), lazy("the secret left as it was"), got, hint)
    return step.value


def _name_the_miscount(subject: Subject, pairs: list[tuple[str, str]]) -> tuple[Words, Words]:
    """Return a headline and a hint. A known mistake is named only if it explains every answer."""
    run = subject.load().run
    answers = [run.call("score", list(code), list(guess)).value for code, guess in pairs]
    for scoring, hint in _OTHER_SCORING.items():
        clues = [score(*pair, scoring) for pair in pairs]
        if answers == clues:
            return lazy("Cows are counted by the other rule"), hint
        if answers == [(clue.cows, clue.bulls) for clue in clues]:
            return lazy("Bulls and cows are swapped"), lazy("The two counts are swapped. Bulls come first.")
        if answers == [(clue.bulls, clue.bulls + clue.cows) for clue in clues]:
            hint = lazy("You count each bull as a cow too. A digit is one or the other.")
            return lazy("Bulls are counted as cows too"), hint
    return _MISCOUNTED, _COUNTING_HINT


def _check_guesses(
    subject: Subject, guesses: list[tuple[int, bool, str]], headline: Words, hint: Words
) -> None:
    require_written(subject, "check_guess")

    def answers_rightly(trial: Trial, case: tuple[int, bool, str]) -> None:
        digits, repeat, guess = case
        reason = _refusal(BullsRules(digits, repeat), guess)
        trial.call("check_guess", digits, repeat, list(guess))
        if not isinstance(answer := trial.result(), bool):
            what_to_return = lazy("Return True or False, with no quote marks. Print the reason with print().")
            raise trial.wrong_value(
                lazy("check_guess returns neither True nor False"), str(not reason), what_to_return
            )
        if answer and reason and says(trial.output, reason):
            raise trial.wrong_value(headline, "False", lazy("After printing the reason, return False."))
        if answer != (not reason):
            raise trial.wrong_value(headline, str(not reason), hint)
        if [each for each in REFUSALS if says(trial.output, each)] != ([reason] if reason else []):
            raise trial.wrong_output(
                lazy("The reason is not the sheet's"),
                f'"{reason}"' if reason else lazy("nothing"),
                lazy("Print only the reason that applies, in the sheet's very words."),
            )

    _try_each(subject, guesses, answers_rightly)


def _refusal(rules: BullsRules, guess: str) -> str:
    try:
        rules.check(guess)
    except Refusal as refusal:
        return refusal.reason
    return ""
