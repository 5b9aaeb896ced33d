"""The race: `next_guess` plays every secret at once.

The game tree is kept here. At each node the guesser is asked for a guess, which splits the node's codes by
their clues into the next level's nodes. There is no secret for a program to find.
"""

import inspect
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from game.checker.exercises.guesser import referee
from game.checker.exercises.guesser.check_helpers import load_with, still_possible
from game.checker.exercises.guesser.referee import CODES, MOST_GUESSES, clue_for, is_code
from game.checker.findings import Fault, Race, Words, shorten
from game.checker.requirement import requirement
from game.checker.trials import Subject, Trial, show
from game.i18n import Number, lazy
from game.sandbox import Exchange, Limit, Program, State, Step

# Twice the fuel that it takes to try 40 codes each turn, and choose the one that leaves fewest on average.
BUDGET = 14_000_000_000
# One step for each node would take seconds. Small batches still tell how far a slow guesser got.
CODES_A_BATCH = 1000
MOST_CODES_IN_A_CALL = 6

MAKE_REFEREE = (
    "referee = __import__('types').ModuleType('referee'); "
    f"exec({inspect.getsource(referee)!r}, referee.__dict__)"
)


class Node(NamedTuple):
    """The codes that fit after some guesses. Any of them gives these guesses the same clues."""

    codes: list[str]
    guesses: tuple[str, ...] = ()

    @property
    def rows(self) -> list[str]:
        return ["{} {}B {}C".format(guess, *clue_for(self.codes[0], guess)) for guess in self.guesses]

    def call(self, program: Program) -> str:
        """Return the plainest call that asks as the race did. Only the referee seeds `random`."""
        if len(self.codes) <= MOST_CODES_IN_A_CALL and "random" not in repr(program):
            return f"next_guess({self.codes})"
        return f"next_guess(referee.possible_after({', '.join(map(repr, self.rows))}))"

    def split(self, guess: str) -> list["Node"]:
        groups = defaultdict(list)
        for code in self.codes:
            if code != guess:
                groups[clue_for(code, guess)].append(code)
        return [Node(codes, (*self.guesses, guess)) for codes in groups.values()]

    def shown_in(self, fault: Fault) -> Fault:
        """Put the game that leads here before whatever the call printed."""
        rows = "".join(f"{turn}. {row}\n" for turn, row in enumerate(self.rows, start=1))
        fault.transcript = (Exchange(f"{rows}possible = {show(self.codes)}\n"), *fault.transcript)
        fault.replay = fault.replay and fault.replay._replace(prelude=MAKE_REFEREE)
        return fault


@requirement(
    "race", lazy("next_guess cracks every code within 15 guesses and the budget"), needs=still_possible
)
def race(subject: Subject) -> Race:
    subject.host.end_python()  # So that the fuel used is the race's alone.
    run = load_with(subject, "next_guess", "possible").run
    run.evaluate(MAKE_REFEREE)
    counts, level = Counter[int](), [Node(CODES)]
    longest: tuple[str, ...] = ()
    for turn in range(1, MOST_GUESSES + 1):
        nodes, level = level, []
        for batch in _batches(nodes):
            run.fuel_per_step = max(BUDGET - run.fuel_used, 1)
            step = run.evaluate(f"referee.ask(next_guess, {[' '.join(node.codes) for node in batch]})")
            guesses = list(takewhile(is_code, step.output.split()))
            for node, guess in zip(batch, guesses, strict=False):
                level += node.split(guess)
                if guess in node.codes:
                    counts[turn] += 1
                    longest = (*node.guesses, guess)
            if step.limit is Limit.TIME and (run.fuel_used >= BUDGET or not _is_in_while(subject, step)):
                raise _over_budget(counts.total(), turn)
            if len(guesses) < len(batch):
                raise _bad_answer(subject, batch[len(guesses)], step)
        if not level:
            return Race(dict(counts), longest, run.fuel_used / BUDGET if run.fuel_used else None)
    raise _too_long(subject, level[0])


def _batches(nodes: list[Node]) -> Iterator[list[Node]]:
    batch, size = [], 0
    for node in nodes:
        batch.append(node)
        size += len(node.codes)
        if size >= CODES_A_BATCH or node is nodes[-1]:
            yield batch
            batch, size = [], 0


def _is_in_while(subject: Subject, step: Step) -> bool:
    """Say whether the run was stopped at a `while` loop, which suggests that the loop never ends."""
    return "while" in subject.program.line(step.line)


def _ask_alone(subject: Subject, node: Node) -> Trial:
    """Make one of the race's calls again, as the learner can."""
    trial = subject.load()
    trial.run.evaluate(MAKE_REFEREE)
    trial.evaluate(node.call(subject.program))
    trial.result()
    return trial


def _bad_answer(subject: Subject, node: Node, step: Step) -> Fault:
    try:
        trial = _ask_alone(subject, node)
    except Fault as fault:
        return node.shown_in(fault)
    guess, expected = trial.run.last.value, lazy("a string of 4 different digits, such as '0582'")
    if is_code(guess):
        return node.shown_in(_remembers(trial, step))
    if guess is None and trial.output:
        return node.shown_in(trial.printed_instead(expected))
    if isinstance(guess, str):
        hint = lazy(
            "A guess has exactly 4 digits, and no digit twice. Every code in possible is a legal guess."
        )
        return node.shown_in(trial.wrong_value(lazy("The guess is not legal"), expected, hint))
    hint = lazy("Return one code, as a string. A number would lose the 0 at the start of '0582'.")
    return node.shown_in(trial.wrong_value(lazy("The guess is not a string"), expected, hint))


def _remembers(trial: Trial, step: Step) -> Fault:
    outcome: Words = show(step.value) if step.state is State.ENDED and not step.exited else lazy("no guess")
    got = lazy(
        "%(alone)s when asked alone, but in the race: %(outcome)s",
        alone=show(trial.run.last.value),
        outcome=shorten(str(step.error)) if step.error else outcome,
    )
    hint = lazy(
        "next_guess is asked about many games in turn. "
        "Let it use possible alone, and keep nothing between calls."
    )
    return trial.fault(lazy("The guesser remembers other games"), "", got, hint, step.line)


def _too_long(subject: Subject, last: Node) -> Fault:
    """Show the first guess that is made again with nothing learnt, or else the whole game."""
    node = Node(CODES)
    for guess, following in zip(last.guesses, (*last.guesses[1:], None), strict=True):
        after = next(each for each in node.split(guess) if last.codes[0] in each.codes)
        if after.codes == node.codes and guess == following:
            break
        node = after
    else:
        got = lazy(
            "%(secret)s was not cracked after %(most)s guesses", secret=last.codes[0], most=MOST_GUESSES
        )
        hint = lazy("Choose guesses that rule out more codes. Once only one code is left, guess it.")
        return last.shown_in(_fault_at(subject, last, lazy("A game takes too many guesses"), got, hint))
    got = lazy("%(guess)s, which rules out no code, so it is guessed again and again", guess=show(guess))
    hint = lazy(
        "The same list gets the same guess, even from random. "
        "A guess from possible either wins or makes the list shorter."
    )
    return node.shown_in(_fault_at(subject, node, lazy("A guess tells nothing new"), got, hint))


def _fault_at(subject: Subject, node: Node, headline: Words, got: Words, hint: Words) -> Fault:
    return _ask_alone(subject, node).fault(headline, "", got, hint)


def _over_budget(cracked: int, turn: int) -> Fault:
    return Fault(
        headline=lazy("The guesser ran out of budget"),
        got=lazy(
            "it had cracked %(cracked)s of %(codes)s codes, and was choosing guess number %(turn)s",
            cracked=Number(cracked),
            codes=Number(len(CODES)),
            turn=turn,
        ),
        hint=lazy(
            "Trying every code against every code is slow: 5,040 × 5,040 is 25 million scores. "
            "Fix the first guess, try only a few codes each turn, and keep score short and simple."
        ),
    )
