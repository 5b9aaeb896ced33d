"""A program that is run by hand. No process waits for the next line: the run is played again up to it."""

import json
import unicodedata
from dataclasses import asdict, dataclass

from game.checker.findings import Replay
from game.checker.mistakes import explain, explain_limit
from game.i18n import Message, Number, lazy
from game.rules import Refusal
from game.sandbox import Error, Exchange, Limit, Program, Run, State, open_host

VERSION = 2
SECONDS_FOR_A_RUN = 10
MOST_LINES_TYPED = 300
LONGEST_LINE = 200
MOST_CHARACTERS_SHOWN = 20_000


@dataclass(frozen=True)
class Console:
    """`source` is the program as it was when the run began. `cut` says that earlier output was dropped."""

    source: str
    replay: Replay
    transcript: tuple[Exchange, ...]
    cut: bool
    state: State
    line: int | None
    error: Error | None
    limit: Limit | None

    @property
    def waiting(self) -> bool:
        return self.state is State.WAITING

    @property
    def position(self) -> str:
        """A name for this point of this run, which a form sends back with the next line."""
        return f"{self.replay.seed}-{len(self.replay.typed)}"

    @property
    def source_line(self) -> str:
        return "".join(self.source.split("\n")[self.line - 1 : self.line]) if self.line else ""

    @property
    def explanation(self) -> Message | None:
        if self.error:
            return explain(self.error)
        return explain_limit(self.limit) if self.limit else None

    def after(self, line: str) -> "Console":
        """Return the console once this line has been typed."""
        if len(self.replay.typed) >= MOST_LINES_TYPED:
            raise Refusal(
                lazy("One run may take %(most)s lines.", most=Number(MOST_LINES_TYPED)),
                lazy("Press Run to start again."),
                field="line",
            )
        return play(self.source, self.replay._replace(typed=(*self.replay.typed, line)))


def play(source: str, replay: Replay) -> Console:
    """Run a program in the sandbox, typing the replay's lines. This is slow work."""
    with open_host(sandbox=True, seconds=SECONDS_FOR_A_RUN) as host:
        run = replay.play(host, Program(source))
    whole = _transcript(run, replay.code)
    shown = _ending(whole)
    last = run.last
    played = replay._replace(typed=tuple(run.typed))
    return Console(source, played, shown, shown != whole, last.state, last.line, last.error, last.limit)


def read_line(text: str) -> str:
    """Return what a terminal would pass on: one line, with no control characters but tabs."""
    if len(text) > LONGEST_LINE:
        raise Refusal(lazy("A line may have %(most)s characters.", most=Number(LONGEST_LINE)))
    return "".join(each for each in text if each == "\t" or unicodedata.category(each) != "Cc")


def _transcript(run: Run, code: str) -> tuple[Exchange, ...]:
    """A call is shown as Python's own prompt would show it, except that None is shown too."""
    exchanges = [exchange for exchange in run.transcript if exchange.text]
    if code:
        exchanges.insert(0, Exchange(">>> ", code))
        if run.last.state is State.ENDED and not run.last.exited:
            exchanges.append(Exchange(f"{run.last.value!r}\n"))
    return tuple(exchanges)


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
    seed, draws, code, typed = stored["replay"]
    return Console(
        source=stored["source"],
        replay=Replay(seed, tuple(draws), code, tuple(typed)),
        transcript=tuple(Exchange(*exchange) for exchange in stored["transcript"]),
        cut=stored["cut"],
        state=State(stored["state"]),
        line=stored["line"],
        error=stored["error"] and Error(**stored["error"]),
        limit=stored["limit"] and Limit(stored["limit"]),
    )
