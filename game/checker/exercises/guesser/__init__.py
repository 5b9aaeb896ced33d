"""The guesser: a program that cracks the code, raced against every secret."""

from collections.abc import Callable, Iterator

from game.checker.exercises.definition import Exercise, Stage, comment, stub
from game.checker.exercises.guesser import check_helpers, check_race
from game.checker.findings import Race
from game.checker.requirement import loads, valid_python, written_in
from game.coach import CLASSIC_TOTALS, Strategy
from game.i18n import _, lazy


def _starter() -> Iterator[str]:
    about = _(
        "Crack any code of 4 different digits. A code is a string such as '0582'. "
        "A clue is a pair: (bulls, cows)."
    )
    yield comment(about)
    yield stub("score(secret, guess)", _("Return the clue that this guess earns."))
    task = _("Return a list of those codes that would give this guess this clue.")
    yield stub("still_possible(codes, guess, clue)", task)
    task = _("possible lists the codes that fit every clue so far. Return the code to guess next.")
    yield stub("next_guess(possible)", task)


def _prelude() -> str:
    """Return code that makes a referee who speaks the reader's language."""
    words = {
        "secret": _("Your secret code:"),
        "not a code": _("Type 4 digits, all different, such as 0582."),
        "left": _("codes left: {count}"),
        "cracked": _("Cracked at guess {turn}!"),
        "too long": _("It was not cracked in {most} guesses."),
        "wrong": _("The game stops here: {call} returned {value}, which is not right. Check tells you more."),
    }
    return f"{check_race.MAKE_REFEREE}; referee.WORDS = {words!r}"


def _goal(reached: Callable[[Race], bool]) -> Stage:
    return Stage(reached=lambda mark: mark.race is not None and reached(mark.race))


EXERCISE = Exercise(
    name="guesser",
    title=lazy("The guesser"),
    filename="guesser.py",
    requirements=(valid_python, loads, *written_in(check_helpers, check_race)),
    write_starter=_starter,
    stages=(
        Stage("python", "loads", "score"),
        Stage("still-possible"),
        Stage("race"),
        _goal(lambda race: race.total < CLASSIC_TOTALS[Strategy.FIRST]),
        _goal(lambda race: race.mean < 5.40),
        _goal(lambda race: race.mean < 5.33),
        _goal(lambda race: race.mean < 5.30),
    ),
    sample_call="score('0582', '0125')",
    write_prelude=_prelude,
    run_call="print(referee.play(score, still_possible, next_guess))",
)
