"""The levels, in the order of the lesson: use a chain, read one, break three attempts, meet the closure."""

import struct
from dataclasses import dataclass
from typing import Any

from game.goal.attempts import ATTEMPTS, Attempt
from game.goal.script import read_script
from game.goal.tasks import Break, Build, Predict, Task, Verdict, Withstand
from game.goal.trace import TracedChain, trace
from game.i18n import Message, lazy

_PLAIN, _COUNTER, _RESET, _CLOSURE = ATTEMPTS


@dataclass(frozen=True)
class Level:
    """In the sentences, `backticks` mark code. `example` is pictured until there is an answer."""

    number: int
    title: Message
    attempt: Attempt
    task: Task
    question: Message
    hint: Message
    lesson: Message
    example: str = "g()('al')"

    def judge(self, answer: Any) -> Verdict:
        """Judge a word from `read_prediction`, or chains from `read_chains`, as the task asks."""
        return self.task.judge(self.attempt, answer)

    def trace_example(self) -> list[TracedChain]:
        return trace(self.attempt, read_script(self.example))


# Saved progress holds these numbers, so add new levels at the end only.
LEVELS = (
    Level(
        1,
        lazy("Score a goal"),
        _COUNTER,
        Build("goal", ending="al"),
        question=lazy(
            "`g('al')` returns “gal”, and each `()` before the `('al')` adds an “o”. "
            "Build the chain that returns “goal”."
        ),
        hint=lazy("Start with `g`, add one `()`, and finish with `('al')`."),
        lesson=lazy(
            "`g()` returns a function, so more brackets can follow it. Only a string ends the chain."
        ),
        example="g('al')",
    ),
    Level(
        2,
        lazy("Another ending"),
        _COUNTER,
        Build("gooood", ending="d"),
        question=lazy(
            "Any string can close a chain, if you type it in place of `al`. "
            "Build the chain that returns “gooood”, with a `()` for each “o”."
        ),
        hint=lazy("Count the letters between the “g” and the “d”. Each needs a `()`."),
        lesson=lazy(
            "Each call is over before the next begins, so something has to remember the letters. "
            "Here it is the variable `count`."
        ),
    ),
    Level(
        3,
        lazy("Save it for later"),
        _COUNTER,
        Predict("h = g()()\nh()('al')"),
        question=lazy(
            "A function is a value, so half a chain can be saved under a name and carried on later."
        ),
        hint=lazy("Count every `()`, on both lines."),
        lesson=lazy(
            "`h` is no copy. This `g` returns itself, so `g` and `h` are two names for one function, "
            "with one box."
        ),
        example="h = g()\nh('al')",
    ),
    Level(
        4,
        lazy("Read the code"),
        _COUNTER,
        Predict("g()()('al')\ng('al')"),
        question=lazy("Go by what the code below does, which may not be what the puzzle asks for."),
        hint=lazy("What is `count` when the second line starts? Look for a line that makes it smaller."),
        lesson=lazy(
            "The puzzle asks for “gal”. You have found a bug by reading: the first chain's letters "
            "were still in the box."
        ),
    ),
    Level(
        5,
        lazy("Break plain"),
        _PLAIN,
        Break(),
        question=lazy(
            "This attempt can spell every word, if it is told how many “o”s. "
            "Write a chain on which it goes wrong."
        ),
        hint=lazy("Look at what this `g` must be given. Does a chain ever give it that?"),
        lesson=lazy(
            "`plain` needs a number, and a chain never gives one. It keeps nothing between calls and "
            "never returns a function. It only looks right in the playground, which counts the `()` for it."
        ),
        example="",
    ),
    Level(
        6,
        lazy("Break counter"),
        _COUNTER,
        Break(),
        question=lazy("This attempt gets any one chain right. Write a script on which it goes wrong."),
        hint=lazy("Use two lines. What does the first leave in the box for the second?"),
        lesson=lazy(
            "Every chain shares one box, and nothing empties it. A test of one chain cannot show that."
        ),
    ),
    Level(
        7,
        lazy("Break reset"),
        _RESET,
        Break(),
        question=lazy(
            "This attempt empties the box whenever it returns a word, so the same chain works twice. "
            "Write a script on which it still goes wrong."
        ),
        hint=lazy("When does `count = 0` run? A line does not have to finish its chain."),
        lesson=lazy(
            "Emptying the box only works while chains take turns and every one is finished, once. "
            "The trouble is that they share a box at all."
        ),
        example="g()('al')\ng()('al')",
    ),
    Level(
        8,
        lazy("Try to break closure"),
        _CLOSURE,
        Withstand((_COUNTER, _RESET)),
        question=lazy("Give this attempt your hardest script: one that breaks `counter` or `reset`."),
        hint=lazy("Save `h = g()`, extend it with `h()`, then finish `h('al')` twice."),
        lesson=lazy(
            "No script can break it. No line of its code changes `letters`: each `()` makes a new "
            "function with a new box, and leaves the old one as it was. So what a function returns depends "
            "only on the chain that made it. A function together with its box is called a closure. "
            "`counter` made one for all chains to share; this makes one for every call."
        ),
    ),
)

VERSION = 1

# The version, then a bit for each of up to 16 levels.
_RECORD = struct.Struct(">BH")


@dataclass(frozen=True)
class SolvedLevels:
    solved: frozenset[int] = frozenset()

    def __contains__(self, level: Level) -> bool:
        return level.number in self.solved

    def after_solving(self, level: Level) -> "SolvedLevels":
        return SolvedLevels(self.solved | {level.number})

    def next_level(self, after: int = 0) -> Level | None:
        """The first unsolved level beyond number `after`, or else the first that was skipped."""
        return next((level for level in LEVELS[after:] + LEVELS[:after] if level not in self), None)


def pack_solved(progress: SolvedLevels) -> bytes:
    return _RECORD.pack(VERSION, sum(1 << (number - 1) for number in progress.solved))


def unpack_solved(record: bytes) -> SolvedLevels:
    version, bits = _RECORD.unpack(record)
    if version != VERSION:
        raise ValueError(f"Unknown version {version}")
    return SolvedLevels(frozenset(level.number for level in LEVELS if bits & 1 << (level.number - 1)))
