"""A sample of the programs made from parts. `python -m bench.accuracy` marks a thousand."""

import pytest

from game.checker.findings import Status, Verdict
from game.lab.console import play
from tests.support.made_programs import make
from tests.support.programs import marked

# These seeds plant every fault once. The first tier takes one in four.
SEEDS = {"number": 57, "bulls": 27, "goal": 8}
SAMPLE = [
    pytest.param(exercise, seed, marks=[pytest.mark.slow] if seed % 4 else [])
    for exercise, count in SEEDS.items()
    for seed in range(count)
]
# A lock-out that cuts short the search for the secret, and a refusal that states the range.
SAMPLE += [("number", 736), ("number", 1390)]
# Shared letters, and a chain of the file's own that runs before the checker's.
SAMPLE += [("goal", 29)]


@pytest.mark.parametrize(("exercise", "seed"), SAMPLE)
def test_the_first_failure_names_the_planted_fault_and_its_game_can_be_replayed(exercise, seed):
    made = make(exercise, seed)
    report = marked(exercise, made.source, made.criteria, sandbox=True)
    assert made.error_in(report) is None
    assert (report.verdict is Verdict.UNSURE) <= ("Over!" in made.source)
    for finding in report.having(Status.FAILED) if exercise == "number" else []:
        replayed = play(made.source, finding.fault.replay).transcript
        assert as_text(replayed).startswith(as_text(finding.fault.transcript))


def as_text(transcript):
    return "".join(exchange.text for exchange in transcript)
