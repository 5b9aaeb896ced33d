"""How fast learners' programs are marked. Run `python -m bench.checker`."""

import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game.checker.exercises import EXERCISES, Exercise
from game.checker.marking import mark
from game.checker.options import Options
from game.checker.submissions import find_submissions

SOLUTIONS = Path(__file__).parents[1] / "tests" / "checker" / "solutions"
CLASS_SIZE = 30
RUNS = 3
TROUBLE = [
    "while True:\n    tries = 1\n",
    "while True:\n    print('Too high')\n",
    "print(“Too high”)\n",
]


def seconds(action: Callable[[], object]) -> float:
    """The median of a few runs."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def command(*arguments: object, status: int = 0) -> None:
    done = subprocess.run([sys.executable, "-m", "game", *map(str, arguments)], capture_output=True)
    if done.returncode != status or done.stderr:
        raise SystemExit(f"{arguments} went wrong:\n{(done.stdout + done.stderr).decode()}")


def one_after_another(exercise: Exercise, folder: Path) -> None:
    for submission in find_submissions(folder):
        mark(exercise, submission, Options())


def write_class(folder: Path, exercise: Exercise, solutions: list[Path]) -> None:
    """Correct files in every style, two untouched starters, and three files that never end or never run."""
    sources = [*TROUBLE, exercise.starter, exercise.starter]
    styles = cycle(solutions)
    sources += [next(styles).read_text(encoding="utf-8") for _ in range(CLASS_SIZE - len(sources))]
    for number, source in enumerate(sources):
        (folder / f"pupil{number}_{exercise.filename}").write_text(source, encoding="utf-8")


def main() -> None:
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
    print(f"Median of {RUNS} runs. The command with nothing to mark: {seconds(partial(command, '-h')):.2f} s")
    print(
        f"{'exercise':10}{'slowest correct file':>22}{f'class of {CLASS_SIZE}':>14}{'one after another':>20}"
    )
    for name, exercise in EXERCISES.items():
        solutions = sorted(SOLUTIONS.glob(f"{name}-*"))
        one = max(seconds(partial(command, "check", name, path)) for path in solutions)
        with TemporaryDirectory() as folder:
            write_class(Path(folder), exercise, solutions)
            whole = seconds(partial(command, "check", name, folder, status=1))
            baseline = seconds(partial(one_after_another, exercise, Path(folder)))
        print(f"{name:10}{one:20.2f} s{whole:12.1f} s{baseline:18.1f} s", flush=True)


if __name__ == "__main__":
    main()
