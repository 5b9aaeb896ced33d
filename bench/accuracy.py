"""How often the checker is wrong about programs made from parts. Run `python -m bench.accuracy`."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from game.checker.findings import Mark, Verdict
from game.sandbox import ensure_build
from tests.support.made_programs import Made, make
from tests.support.programs import marked

COUNTS = {"number": 1000, "bulls": 60, "goal": 60}


def measure(exercise: str, seeds: range, sandbox: bool) -> int:
    """Print each error and doubt, then the totals. Return the number of errors."""

    def mark(seed: int) -> tuple[Made, Mark]:
        made = make(exercise, seed)
        return made, marked(exercise, made.source, made.criteria, sandbox)

    totals = Counter[str]()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for made, report in pool.map(mark, seeds):
            if outcome := "unsure" if report.verdict is Verdict.UNSURE else made.error_in(report):
                totals[outcome] += 1
                said = report.first_problem.headline if report.first_problem else "passed"
                print(f"  seed {made.seed}, {made.planted or 'right'}: {outcome}: {said}", flush=True)
    print(
        f"{exercise}: {len(seeds)} programs, {totals['wrong verdict']} wrong verdicts, "
        f"{totals['wrong first failure']} wrong first failures, {totals['unsure'] / len(seeds):.1%} unsure"
    )
    return totals.total() - totals["unsure"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exercise", choices=COUNTS, help="all three, unless one is named")
    parser.add_argument("--count", type=int, help="how many programs for each exercise")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--no-sandbox", action="store_true", help="run them in a child process")
    parser.add_argument("--show", action="store_true", help="print the first program, and mark nothing")
    options = parser.parse_args()
    if options.show:
        print(make(options.exercise or "number", options.first).source)
        return
    if not options.no_sandbox:
        ensure_build()
    errors = [
        measure(name, range(options.first, options.first + (options.count or count)), not options.no_sandbox)
        for name, count in COUNTS.items()
        if options.exercise in (None, name)
    ]
    sys.exit(any(errors))


if __name__ == "__main__":
    main()
