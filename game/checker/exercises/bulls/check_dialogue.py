"""What the Bulls and Cows sheet asks of the two functions that talk to the player."""

import re

from game.checker.exercises.bulls import check_functions
from game.checker.exercises.bulls.check_functions import REFUSALS, refuse_shown_secret, require_written, says
from game.checker.findings import Words
from game.checker.requirement import loads, requirement
from game.checker.trials import Subject, Trial, show
from game.i18n import lazy
from game.sandbox import Draw

GUESS = "Guess"
HOW_MANY = "How many digits"
REPEATS = "Allow repeated digits"
GIVE_UP = "Do you give up"
ANOTHER = "Do you want another game with {} digits"
SECRETS = ("0582", "9461", "112")

# Evaluated beside the program. The checker steers its choice, and reads what it was asked for.
_STAND_IN = f"""\
def make_secret(*settings, **named):
    make_secret.settings = [*settings, *named.values()]
    return [*__import__("random").choice({SECRETS})]
make_secret.settings = []"""

_CLUE = re.compile(r"\d+ *B *\d+ *C", re.IGNORECASE)
_SHEETS_WORDS = lazy("Follow the sheet's dialogue, in its very words.")
_HELPERS = (
    check_functions.scores,
    check_functions.legal_guess,
    check_functions.wrong_length,
    check_functions.not_digits,
    check_functions.repeated,
)


@requirement("turn", lazy("make_guess plays a turn"), needs=loads, uses=_HELPERS)
def turn(subject: Subject) -> None:
    require_written(subject, "make_guess", first_check=True)
    for secret, repeats, guess, clue in [
        ("12", False, "13", "1B 0C"),
        ("12", False, "01", "0B 1C"),
        ("12", True, "33", "0B 0C"),
        ("0582", False, "5012", "1B 2C"),
        ("94613", False, "94610", "4B 0C"),
    ]:
        trial = _start_turn(subject, secret, repeats)
        _answer(
            trial,
            guess,
            clue,
            hint=lazy("Give list(text) to check_guess and score. Print the clue like 1B 2C."),
        )
        if says(trial.output, "Got it"):
            hint = lazy("The game is won only when the bulls number numdigits.")
            raise trial.wrong_output(lazy("A wrong guess wins"), f'"{clue}"', hint)
        if len(secret) > 2:
            refuse_shown_secret(trial, secret)
        _returns(trial, "c")
    for guess, reason in zip(("1", "1x", "33"), REFUSALS, strict=True):
        trial = _start_turn(subject, "12")
        _answer(
            trial,
            guess,
            reason,
            hint=lazy("Give list(text) and the settings to check_guess, before you score."),
        )
        if _CLUE.search(trial.output):
            expected = lazy('"%(reason)s", and no clue', reason=reason)
            hint = lazy("When check_guess returns False, return 'c' at once, without scoring the guess.")
            raise trial.wrong_output(lazy("A refused guess is scored"), expected, hint)
        _returns(trial, "c")


@requirement("win", lazy("make_guess ends a won game"), needs=loads, uses=_HELPERS)
def win(subject: Subject) -> None:
    require_written(subject, "make_guess")
    for secret, answer in [("7", "y"), ("7", "n"), ("0582", "y"), ("112", "n")]:
        trial = _start_turn(subject, secret, repeats=len(set(secret)) < len(secret))
        _answer(
            trial, secret, f"{len(secret)}B 0C", hint=lazy("A winning guess gets its clue too, like 4B 0C.")
        )
        _expect(trial, "Got it", hint=lazy("When the bulls number numdigits, say so in the sheet's words."))
        _expect(
            trial, ANOTHER.format(len(secret)), hint=lazy("Ask this in make_guess, with numdigits in it.")
        )
        trial.type(answer)
        _returns(trial, answer)


@requirement("give-up", lazy("make_guess lets the player give up"), needs=loads)
def give_up(subject: Subject) -> None:
    require_written(subject, "make_guess")
    for answers, letter in [("n", "c"), ("yy", "y"), ("yn", "n")]:
        trial = _start_turn(subject, "0582")
        _answer(trial, "", GIVE_UP, hint=lazy("Test for an empty guess first, and ask in the sheet's words."))
        trial.type(answers[0])
        if answers[0] == "y":
            hint = lazy("After y, use the sheet's words, and show the digits with ''.join(secret).")
            _expect(trial, "The secret number is 0582", hint=hint)
            _expect(trial, ANOTHER.format(4), hint=lazy("Ask this in make_guess, with numdigits in it."))
            trial.type(answers[1])
        elif says(trial.output, "The secret number is"):
            hint = lazy("Show the secret only if the answer is y.")
            raise trial.wrong_output(lazy("Saying no gives up too"), lazy("no sign of the secret"), hint)
        _returns(trial, letter)


@requirement(
    "dialogue",
    lazy("bulls_and_cows holds the whole dialogue"),
    needs=loads,
    uses=(check_functions.secret, turn, win, give_up),
)
def dialogue(subject: Subject) -> None:
    require_written(subject, "bulls_and_cows", first_check=True)
    for digits, repeat in ((4, False), (3, True)):
        _passes_on_the_settings(subject, digits, repeat)
    dealer = _Dealer()
    trial = _start_games(subject, dealer, 4, False)
    refuse_shown_secret(trial, "0582")
    dealer.secret = "9461"
    _answer(
        trial, "5512", "Repeated digits", GUESS, hint=lazy("Pass the player's settings on to make_guess.")
    )
    keep_it = lazy("Draw the secret once a game, not once a turn, and loop while make_guess returns 'c'.")
    _answer(trial, "5012", "1B 2C", GUESS, hint=keep_it)
    refuse_shown_secret(trial, "0582")
    _answer(trial, "0582", "Got it", ANOTHER.format(4), hint=keep_it)
    _answer(trial, "y", GUESS, hint=lazy("After 'y', start another game with the same settings."))
    refuse_shown_secret(trial, "9461")
    _answer(trial, "", GIVE_UP)
    _answer(
        trial, "y", "The secret number is 9461", hint=lazy("Each game needs a new secret from make_secret.")
    )
    dealer.secret = "112"
    _answer(trial, "n", HOW_MANY, hint=lazy("After 'n', go back to choosing the settings."))
    _answer(trial, "3", REPEATS, hint=lazy("After 'n', ask for both settings again."))
    _answer(trial, "y", GUESS)
    _answer(
        trial, "112", "Got it", ANOTHER.format(3), hint=lazy("Use the new settings, and draw a new secret.")
    )
    _answer(trial, "n", HOW_MANY, hint=lazy("After 'n', go back to choosing the settings."))
    _leaves(trial)
    _leaves(_start_dialogue(subject, dealer))
    _plays_with_its_own_secret(subject)


@requirement("yes", lazy("Yes is an answer too"), needs=loads, extra=True)
def yes(subject: Subject) -> None:
    trial = _start_turn(subject, "05")
    trial.type("")
    _answer(
        trial,
        "Yes",
        "The secret number is",
        hint=lazy("answer.strip().lower()[:1] lets Y and Yes count as y."),
    )


def _expect(trial: Trial, *phrases: str, hint: Words = _SHEETS_WORDS) -> None:
    for phrase in phrases:
        if not says(trial.output, phrase):
            headline = lazy('"%(words)s" does not appear when it should', words=phrase)
            raise trial.wrong_output(headline, f'"{phrase}"', hint)


def _answer(trial: Trial, text: str, *phrases: str, hint: Words = _SHEETS_WORDS) -> None:
    trial.type(text)
    _expect(trial, *phrases, hint=hint)


def _returns(trial: Trial, letter: str) -> None:
    if trial.result() != letter:
        hint = lazy("Return 'c' while the game goes on. Once it has ended, return the player's 'y' or 'n'.")
        raise trial.wrong_value(lazy("make_guess returns the wrong letter"), show(letter), hint)


def _start_turn(subject: Subject, secret: str, repeats: bool = False) -> Trial:
    trial = subject.load()
    trial.call("make_guess", len(secret), repeats, list(secret))
    _expect(trial, GUESS, hint=lazy('Start the turn with input("Guess: ").'))
    if len(secret) > 2:  # A shorter one could be any number in the prompt.
        refuse_shown_secret(trial, secret)
    return trial


class _Dealer:
    """Steers the stand-in for make_secret."""

    secret = SECRETS[0]

    def __call__(self, draw: Draw) -> int | None:
        return SECRETS.index(self.secret) if (draw.kind, draw.high) == ("item", len(SECRETS) - 1) else None


def _start_dialogue(subject: Subject, dealer: _Dealer) -> Trial:
    trial = subject.load(dealer)
    trial.evaluate(_STAND_IN)
    trial.call("bulls_and_cows")
    trial.description = lazy("bulls_and_cows() with the secrets 0582, 9461 and 112")
    _expect(trial, "Welcome to Bulls and Cows", HOW_MANY)
    return trial


def _start_games(subject: Subject, dealer: _Dealer, digits: int, repeat: bool) -> Trial:
    trial = _start_dialogue(subject, dealer)
    _answer(trial, str(digits), REPEATS)
    _answer(trial, "y" if repeat else "n", GUESS, hint=lazy("Draw a secret, then call make_guess in a loop."))
    return trial


def _passes_on_the_settings(subject: Subject, digits: int, repeat: bool) -> None:
    dealer = _Dealer()
    dealer.secret = next(secret for secret in SECRETS if len(secret) == digits)
    trial = _start_games(subject, dealer, digits, repeat)
    value = trial.run.evaluate("make_secret.settings").value
    settings = value if isinstance(value, list) else []
    # In any order, since they may have been passed by name.
    if digits not in settings or repeat not in settings:
        got = (
            f"make_secret({', '.join(str(show(each)) for each in settings)})" if settings else lazy("no call")
        )
        hint = lazy("Pass the player's settings on to make_secret: a whole number, and True or False.")
        if "n" in settings:
            hint = lazy("The text 'n' is true! Pass on answer == 'y'.")
        raise trial.fault(
            lazy("make_secret gets the wrong settings"), f"make_secret({digits}, {repeat})", got, hint
        )


def _leaves(trial: Trial) -> None:
    if trial.type("0").waiting:
        hint = lazy("0 digits leaves at once, with no more questions.")
        raise trial.wrong_output(lazy("0 digits does not leave"), lazy("it ends"), hint)


def _plays_with_its_own_secret(subject: Subject) -> None:
    """Play a turn without the stand-in, which would hide a crash between the five functions."""
    trial = subject.load()
    trial.call("bulls_and_cows")
    for line in ("4", "n", "0123"):
        trial.type(line)
