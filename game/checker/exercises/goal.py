"""The goal puzzle, and what its sheet asks for."""

from collections.abc import Iterator

from game.checker.exercises.definition import Exercise, Stage, comment, stub
from game.checker.findings import Fault, Words
from game.checker.requirement import loads, main_guard, requirement, valid_python
from game.checker.trials import Subject, Trial, show
from game.goal.script import Chain, read_script
from game.i18n import _, lazy
from game.sandbox import Name, Opaque


def _starter() -> Iterator[str]:
    yield comment(
        _("The goal puzzle: g('al') returns 'gal', g()('al') returns 'goal', and each () adds an o.")
    )
    no_ending = _("Given nothing, return something that can be called again.")
    yield stub("g(ending=None)", _("Given a string, return the finished word."), no_ending)
    yield '\n\nif __name__ == "__main__":\n    print(g("al"))'
    yield comment(_("When that works, try g()('al') and g()()('al')."), 4)


@requirement("defined", lazy("It defines g"), needs=loads)
def defined(subject: Subject) -> None:
    name = subject.once(_names).get("g")
    if not name or not name.callable:
        raise Fault(
            headline=lazy("There is no function named g"),
            expected=lazy("a function or a callable object named g"),
            got=lazy("g is a value that cannot be called") if name else lazy("nothing of that name"),
            hint=lazy("Start with: def g(ending=None):"),
        )


@requirement("basic", lazy("The three examples"), needs=defined)
def basic(subject: Subject) -> None:
    hint = lazy("The word is g, then one o for each (), then the string that was given.")
    headline, run = lazy("The word is wrong"), subject.load().run
    if "al" in run.text and run.evaluate(f"{_chain(1)} != {_chain(1)}").value is True:
        headline = lazy("One chain changes the next")
        hint = lazy("Your file's own chains run first. Does one leave something behind for the next?")
    _follow(subject, [_chain(0), "g()", _chain(1), _chain(2)], headline, hint)


@requirement("any-length", lazy("A chain of any length"), needs=basic)
def any_length(subject: Subject) -> None:
    scripts = [_chain(length) for length in (3, 4, 5, 6, 11, 30, 100)]
    hint = lazy("Let every () add one o to the letters so far, however many there are.")
    _follow(subject, scripts, lazy("A longer chain goes wrong"), hint)


@requirement("twice", lazy("Twice in a row"), needs=basic)
def twice(subject: Subject) -> None:
    scripts = [f"{_chain(first)}\n{_chain(second)}" for first, second in ((0, 0), (1, 1), (1, 0), (2, 1))]
    hint = lazy("Something from the first chain was still there when the second began.")
    _follow(subject, scripts, lazy("One chain changes the next"), hint)


@requirement("abandoned", lazy("After an abandoned chain"), needs=basic, uses=(twice,))
def abandoned(subject: Subject) -> None:
    scripts = [f"g()\n{_chain(0)}", f"g()\n{_chain(1)}", f"g()()\n{_chain(1)}"]
    hint = lazy(
        "A chain that is never finished never clears what it shares. Give each chain its own letters."
    )
    _follow(subject, scripts, lazy("An unfinished chain changes the next"), hint)


@requirement("saved", lazy("A saved chain can be extended, then finished"), needs=basic, uses=(twice,))
def saved(subject: Subject) -> None:
    h, k = (_unused(subject, letter) for letter in "hk")
    scripts = [
        f"{h} = g()\n{h}()\n{h}('al')",
        f"{h} = g()\n{h}('al')\n{h}('al')",
        f"{h} = g()\n{h}()('al')\n{h}('al')",
        f"{h} = g()\n{k} = g()()\n{h}('al')\n{k}('al')",
        f"{h} = g()()\n{h}()\n{h}()('al')\n{h}('al')",
    ]
    hint = lazy("No call may change a saved chain. Return a new function that carries one more o.")
    _follow(subject, scripts, lazy("A saved chain changes"), hint)


@requirement("any-ending", lazy("Any closing string"), needs=basic, extra=True)
def any_ending(subject: Subject) -> None:
    hint = lazy("Add the string that was given. Test it with `is None`, since an empty string is false too.")
    _follow(subject, ["g()('!')", "g()('')"], lazy("Another ending goes wrong"), hint)


def _chain(empty_calls: int) -> str:
    return "g" + "()" * empty_calls + "('al')"


def _names(subject: Subject) -> dict[str, Name]:
    return subject.load().run.names()


def _unused(subject: Subject, name: str) -> str:
    """Return a name for a saved chain that hides none of the program's own."""
    return _unused(subject, name + name[0]) if name in subject.once(_names) else name


def _follow(subject: Subject, scripts: list[str], headline: Words, hint: Words) -> None:
    """Run each script on a fresh import, so that one script's leftovers cannot spoil the next."""
    for script in scripts:
        trial, chains = subject.load(), read_script(script)
        for count, chain in enumerate(chains, start=1):
            try:
                trial.evaluate(f"{chain}; {chain.target}" if chain.target else str(chain))
                _judge(trial, chain, headline, hint)
            except Fault as fault:
                fault.given = "; ".join(map(str, chains[:count]))
                fault.expected = _expected(chain)
                raise


def _expected(chain: Chain) -> Words:
    return show(chain.spelled) if chain.finished else lazy("a function")


def _judge(trial: Trial, chain: Chain, headline: Words, hint: Words) -> None:
    value = trial.result()
    can_be_called = isinstance(value, Opaque) and value.callable
    if not chain.finished and not can_be_called:
        hint = lazy("A call with no argument must return something to call next.")
        fault = trial.wrong_value(lazy("The chain cannot go on"), _expected(chain), hint)
        # A kind of string that can be called reaches us as its text alone.
        if value is None or trial.run.evaluate(f"callable({chain.target or chain})").value is not True:
            raise fault
    if chain.finished and value != chain.spelled:
        if not isinstance(value, str) and chain.spelled in "".join(trial.output.split()):
            raise trial.printed_instead(_expected(chain))
        if can_be_called:
            hint = lazy("A call with a string ends the chain. Return the word then, not another function.")
        raise trial.wrong_value(headline, _expected(chain), hint)


EXERCISE = Exercise(
    name="goal",
    title=lazy("The goal puzzle"),
    filename="goal_puzzle.py",
    requirements=(
        valid_python,
        loads,
        defined,
        basic,
        any_length,
        twice,
        abandoned,
        saved,
        any_ending,
        main_guard,
    ),
    write_starter=_starter,
    stages=(
        Stage("python", "loads", "defined", "basic"),
        Stage("any-length"),
        Stage("twice", "abandoned", "saved"),
    ),
    sample_call="g()('al')",
)
