"""A program that is run by hand. No process waits for the next line: the run is played again up to it."""

import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace

from msgspec import convert

from game.checker.criteria import Criteria
from game.checker.exercises import Exercise
from game.checker.findings import Mark, Replay
from game.checker.judging import mark_program
from game.checker.mistakes import explain, explain_limit
from game.i18n import Message, Number, lazy
from game.lab.colours import Pen, Piece
from game.rules import Refusal
from game.sandbox import Error, Exchange, Limit, Moment, Program, Remark, Run, State, open_host, repeat_draws
from game.sandbox.guest.channel import FUEL_PER_STEP
from game.sandbox.moments import MOST_MOMENTS

VERSION = 2
SECONDS_FOR_A_RUN = 10
FUEL_FOR_WARNINGS = 1_000_000_000  # For each step, so that an endless loop is soon left.
MOST_LINES_TYPED = 300
LONGEST_LINE = 200
MOST_CHARACTERS_SHOWN = 20_000
SHORTEST_PROMPT = 300

# The code of a replay that only imports the program.
IMPORT = "pass"


@dataclass(frozen=True)
class Console:
    """`source` is the program as it was when the run began. `cut` says that earlier output was dropped.

    `times` say when the run began and when each line was typed. A check's game has none, and keeps the
    clock that its seed gave it. `last` is how things stood at the end. `import_failed` says that the
    replay's code could not be tried, so the console shows the import.
    """

    source: str
    replay: Replay
    transcript: tuple[Exchange, ...]
    cut: bool
    state: State
    line: int | None
    error: Error | None
    limit: Limit | None
    times: tuple[float, ...] = ()
    warnings: tuple[Remark, ...] = ()
    last: Moment = field(default_factory=Moment)
    import_failed: bool = False

    @property
    def waiting(self) -> bool:
        return self.state is State.WAITING

    @property
    def position(self) -> str:
        """A name for this point of this run, which a form sends back with the next line."""
        return f"{self.replay.seed}-{len(self.replay.typed)}"

    @property
    def source_line(self) -> str:
        return Program(self.source).line(self.line)

    @property
    def explanation(self) -> Message | None:
        if self.error:
            return explain(self.error)
        return explain_limit(self.limit, self.source_line) if self.limit else None

    @property
    def screen(self) -> tuple[list[Piece], list[Piece]]:
        """The transcript in colour, in two parts. The second is the last lines that ask for an answer."""
        earlier, prompt = list(self.transcript), ""
        if self.waiting and earlier and earlier[-1].typed is None:
            printed = earlier[-1].printed
            start = printed.rfind("\n", 0, -SHORTEST_PROMPT) + 1
            earlier[-1], prompt = Exchange(printed[:start]), printed[start:]
        pen = Pen()
        return pen.write(earlier), pen.write([Exchange(prompt)])

    def after(self, line: str, now: float | None = None) -> "Console":
        """Return the console once this line has been typed."""
        if len(self.replay.typed) >= MOST_LINES_TYPED:
            raise Refusal(
                lazy("One run may take %(most)s lines.", most=Number(MOST_LINES_TYPED)),
                lazy("Press Run to start again."),
                field="line",
            )
        times = (*self.times, now or self.times[-1]) if self.times else ()
        return play(self.source, self.replay._replace(typed=(*self.replay.typed, line)), times)


def play(source: str, replay: Replay, times: tuple[float, ...] = ()) -> Console:
    """Run a program in the sandbox, typing the replay's lines. This is slow work."""
    run, typed, import_failed = _perform(source, replay, times)
    last = run.last
    if import_failed and last.error and last.error.kind == "NameError":
        return replace(play(source, replay._replace(code=IMPORT), times), replay=replay, import_failed=True)
    whole = tuple(exchange for exchange in run.transcript if exchange.text)
    shown = _ending(whole)
    ending = last.state, last.line, last.error, last.limit
    played = replay._replace(typed=typed)
    final = replace(run.seen.last, line=last.line)
    return Console(source, played, shown, shown != whole, *ending, times, _warnings(run), final)


def trace(console: Console) -> tuple[list[Moment], bool]:
    """Return the moment before each of the run's first lines, and whether it ran more. This is slow work."""
    replay = console.replay._replace(code=IMPORT) if console.import_failed else console.replay
    eager = console.limit in (Limit.TIME, Limit.CRASH)
    run, *_ = _perform(console.source, replay, console.times, lambda run: run.trace(eager), lint=False)
    moments = run.seen.moments
    return moments, run.seen.room <= 0 or (len(moments) == MOST_MOMENTS and bool(run.last.limit))


def mark_with_warnings(exercise: Exercise, source: str, criteria: Criteria) -> Mark:
    """Check a program, and watch the game that it failed for slips. This is slow work."""
    mark = mark_program(exercise, source, criteria)
    game = exercise.failed_game(mark) or Replay(0, (), IMPORT, ())
    run, *_ = _perform(source, game, fuel=FUEL_FOR_WARNINGS)
    return replace(mark, warnings=_warnings(run))


def _perform(
    source: str,
    replay: Replay,
    times: tuple[float, ...] = (),
    begin: Callable[[Run], object] = lambda run: None,
    lint: bool = True,
    fuel: int = FUEL_PER_STEP,
) -> tuple[Run, tuple[str, ...], bool]:
    """Return the run, the lines that it took, and whether code was tried though the import had failed.

    `begin` is called just before the part that the console shows.
    """
    with open_host(sandbox=True, seconds=SECONDS_FOR_A_RUN) as host:

        def start() -> Run:
            steer = repeat_draws(replay.draws) if replay.draws else None
            run = host.start(Program(source), seed=replay.seed, steer=steer)
            run.watch(times, lint)
            run.fuel_per_step = fuel
            return run

        run, import_failed = start(), False
        if replay.code in ("", IMPORT):
            begin(run)
            run.load() if replay.code else run.main()
        else:
            # A line such as `"50" == 50` needs nothing from the program, so it is tried whatever happens.
            import_failed = run.load().state is not State.ENDED
            run = start() if run.last.limit else run
            if replay.prelude:
                run.evaluate(replay.prelude)
            run.transcript.clear()
            begin(run)
            for statement in re.split(r"\n(?=\S)", replay.code):
                if run.attempt(statement).state in (State.ERROR, State.STOPPED):
                    break
        taken = 0
        while run.last.waiting and taken < len(replay.typed):
            run.type(replay.typed[taken])
            taken += 1
    return run, replay.typed[:taken], import_failed


def _warnings(run: Run) -> tuple[Remark, ...]:
    return tuple(warning for _line, warning in sorted(run.seen.warnings.items()))


def read_line(text: str) -> str:
    """Return what a terminal would pass on: one line, with no control characters but tabs."""
    if len(text) > LONGEST_LINE:
        raise Refusal(lazy("A line may have %(most)s characters.", most=Number(LONGEST_LINE)))
    return "".join(each for each in text if each == "\t" or unicodedata.category(each) != "Cc")


def _ending(transcript: tuple[Exchange, ...]) -> tuple[Exchange, ...]:
    kept: list[Exchange] = []
    room = MOST_CHARACTERS_SHOWN
    for exchange in reversed(transcript):
        if room > 0:
            kept.append(exchange._replace(printed=exchange.printed[-room:]))
        room -= len(exchange.text)
    return tuple(reversed(kept))


def pack_console(console: Console) -> str:
    return json.dumps({"version": VERSION, **asdict(console)}, ensure_ascii=False)


def unpack_console(text: str) -> Console:
    stored = json.loads(text)
    if stored["version"] > VERSION:
        raise ValueError(f"A console of version {stored['version']} needs a newer Bulls and Cows.")
    if stored["version"] == 1:  # What was printed and what was typed were separate entries.
        stored["transcript"] = [
            ("", text.removesuffix("\n")) if typed else (text, None) for text, typed in stored["transcript"]
        ]
    return convert({"last": {"line": stored["line"]}, **stored}, Console)
