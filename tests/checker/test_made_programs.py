"""A sample of the programs made from parts. `python -m bench.accuracy` marks a thousand."""

import pytest

from game.checker.findings import Status, Verdict
from game.lab.console import play
from tests.support.made_programs import make
from tests.support.programs import marked

# Each run of 57 seeds for `number` plants every fault once.
QUICK = [("number", seed) for seed in range(57)] + [
    (name, seed) for name in ("bulls", "goal") for seed in range(6)
]
MORE = [("number", seed) for seed in range(57, 114)] + [("bulls", seed) for seed in range(6, 27)]
SAMPLE = [*QUICK, *(pytest.param(*each, marks=pytest.mark.slow) for each in MORE)]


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
