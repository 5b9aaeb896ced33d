"""How fast learners' programs are marked. Run `python -m bench.checker [PART]...`."""

import json
import os
import platform
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import psutil

from bench.baseline import COMMIT, both_versions
from game.checker.exercises import EXERCISES, Exercise
from game.sandbox import Program, ensure_build, open_host

SOLUTIONS = Path(__file__).parents[1] / "tests" / "checker" / "solutions"
CLASS_SIZE = 30
RUNS = 3
PROMPTS = 31
MEMORY_CAP = 500_000_000
HOSTS = ("--sandbox", "--no-sandbox")
FIRST_PROMPT = 'import random\nsecret = random.randint(1, 100)\ninput("Guess: ")\n'
TROUBLE = [
    "while True:\n    tries = 1\n",
    "while True:\n    print('Too high')\n",
    "print(“Too high”)\n",
]


class Time(NamedTuple):
    """Seconds on the clock, and seconds of processor time, which other programs disturb far less."""

    clock: float
    processor: float

    def __str__(self) -> str:
        return f"{self.clock:.2f} s ({self.processor:.2f})"


def processor_seconds() -> float:
    used = os.times()
    return used.user + used.system + used.children_user + used.children_system


def seconds(action: Callable[[], object]) -> Time:
    """The median of a few runs."""
    times = []
    for _ in range(RUNS):
        clock, processor = time.perf_counter(), processor_seconds()
        action()
        times.append(Time(time.perf_counter() - clock, processor_seconds() - processor))
    return sorted(times)[RUNS // 2]


def command(*arguments: object, says: str, capped: bool = False) -> None:
    """Run the command, and make sure that it did the work that is being timed."""
    done = subprocess.run(
        [sys.executable, "-m", "game", *map(str, arguments)],
        capture_output=True,
        text=True,
        preexec_fn=cap_memory if capped else None,
    )
    if says not in done.stdout + done.stderr or "Traceback" in done.stderr:
        raise SystemExit(f"{arguments} went wrong:\n{done.stdout}{done.stderr}")


def cap_memory() -> None:
    psutil.Process().rlimit(psutil.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def hosted_prompt(sandbox: bool) -> float:
    """Return the seconds from asking for a fresh run to its first prompt."""
    start = time.perf_counter()
    with open_host(sandbox=sandbox) as host:
        assert host.start(Program(FIRST_PROMPT)).main().waiting
        return time.perf_counter() - start


def bare_prompt(program: Path) -> float:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        assert python.stdout
        assert python.stdout.read(6) == b"Guess:"
        elapsed = time.perf_counter() - start
        python.communicate(b"50\n")
    return elapsed


def write_class(folder: Path, exercise: Exercise, solutions: list[Path]) -> None:
    """Correct files in every style, two untouched starters, and three files that never end or never run."""
    sources = [*TROUBLE, exercise.starter, exercise.starter]
    styles = cycle(solutions)
    sources += [next(styles).read_text(encoding="utf-8") for _ in range(CLASS_SIZE - len(sources))]
    for number, source in enumerate(sources):
        (folder / f"pupil{number}_{exercise.filename}").write_text(source, encoding="utf-8")


def write_zip(path: Path, files: dict[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> Path:
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


class Marked(NamedTuple):
    processor: float
    verdict: str
    findings: list[list[str]]
    """Each requirement, its status, and what the program was seen to do wrong."""


@contextmanager
def marker(version: Path) -> Iterator[Callable[[str, str], Marked]]:
    script = Path(__file__).with_name("marker.py").read_text("utf-8")
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=version, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def mark(exercise: str, source: str) -> Marked:
            assert process.stdout
            print(json.dumps([exercise, source]), file=process.stdin, flush=True)
            return Marked(*json.loads(process.stdout.readline()))

        mark("goal", "")  # This starts the worker.
        yield mark


def compare_checks(folder: Path) -> None:
    """The two versions take turns, so that a change in the machine's speed falls on both."""
    print(
        f"\nA right program's Check in the sandbox: mean processor time, the worker's included\n"
        f"{'':8}{COMMIT:>10}{'now':>10}  ratio  worst ratio  same verdicts  same reports"
    )
    with both_versions() as versions, ExitStack() as stack:
        old, new = (stack.enter_context(marker(version)) for version in versions.values())
        for name in ("number", "bulls", "goal"):
            sources = [path.read_text("utf-8") for path in sorted(SOLUTIONS.glob(f"{name}-*"))]
            pairs = [(old(name, source), new(name, source)) for source in sources]
            before, after = (mean(each.processor for each in side) for side in zip(*pairs, strict=True))
            worst = max(second.processor / first.processor for first, second in pairs)
            verdicts = sum(first.verdict == second.verdict for first, second in pairs)
            reports = sum(first.findings == second.findings for first, second in pairs)
            print(
                f"{name:8}{before:8.2f} s{after:8.2f} s{after / before:7.2f}{worst:13.2f}"
                f"{verdicts:10} of {len(pairs)}{reports:9} of {len(pairs)}",
                flush=True,
            )


def time_prompts(folder: Path) -> None:
    program = folder / "program.py"
    program.write_text(FIRST_PROMPT)
    print(f"\nTo the first prompt, median of {PROMPTS}")
    print(f"{'sandbox, with its worker to start (once)':44}{hosted_prompt(True) * 1000:7.1f} ms")
    for label, run in (
        ("sandbox, a fresh instance", partial(hosted_prompt, True)),
        ("child process", partial(hosted_prompt, False)),
        ("python program.py", partial(bare_prompt, program)),
    ):
        print(f"{label:44}{median(run() for _ in range(PROMPTS)) * 1000:7.1f} ms", flush=True)


def time_checks(folder: Path) -> None:
    print(f"\nCommands are the median of {RUNS} runs, with processor time in brackets.")
    print(f"The command with nothing to mark: {seconds(partial(command, '-h', says='Usage'))}")
    print(f"\n{'':32}{HOSTS[0]:>18}{HOSTS[1]:>18}")
    for name, exercise in EXERCISES.items():
        solutions = sorted(SOLUTIONS.glob(f"{name}-*"))
        one = [
            max(
                seconds(partial(command, "check", name, path, host, "--json", says='"passed": true'))
                for path in solutions
            )
            for host in HOSTS
        ]
        print(f"{f'{name}, slowest right file':32}{one[0]!s:>18}{one[1]!s:>18}", flush=True)
        (folder / name).mkdir()
        write_class(folder / name, exercise, solutions)
        summary = f"of {CLASS_SIZE} pupils passed"
        whole = [
            seconds(partial(command, "check", name, folder / name, host, says=summary)) for host in HOSTS
        ]
        print(f"{f'{name}, class of {CLASS_SIZE}':32}{whole[0]!s:>18}{whole[1]!s:>18}", flush=True)


def time_limits(folder: Path) -> None:
    huge = folder / "huge.py"
    with huge.open("wb") as file:
        file.truncate(2_000_000_000)
    large = write_zip(folder / "large.zip", {"guess.py": bytes(600_000_000)})
    many = write_zip(folder / "many.zip", {f"Ana/{number}.png": b"" for number in range(100_000)})
    long = write_zip(folder / "long.zip", {f"p{number}.py": b"x = 1\n" * 150_000 for number in range(100)})
    video = write_zip(folder / "video.zip", {"Ana/demo.mp4": bytes(600_000_000)}, zipfile.ZIP_STORED)
    print(f"\nWith memory capped at {MEMORY_CAP // 1_000_000} MB")
    for label, arguments, says in (
        ("a program of 2 GB", [huge], "larger than 1 MB"),
        ("a class list of 2 GB", [video, "--class-list", huge], "larger than 1 MB"),
        ("a zipped program of 600 MB", [large], "larger than 1 MB"),
        ("a zip of 100,000 files", [many], "20,000 files"),
        ("a zip of 90 MB of programs", [long], "50 MB of programs"),
        ("a zip with a video of 600 MB", [video], "no Python file"),
    ):
        taken = seconds(partial(command, "check", "number", *arguments, says=says, capped=True))
        print(f"{label:32}{taken!s:>18}", flush=True)


PARTS = {"compare": compare_checks, "prompts": time_prompts, "commands": time_checks, "limits": time_limits}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """By default, compare and prompts. The commands take some minutes, and the limits need Linux."""
    ensure_build(print)
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
    with TemporaryDirectory() as folder:
        for part in parts or ("compare", "prompts"):
            PARTS[part](Path(folder))
    print(f"Load at the end: {psutil.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
