"""A mark depends on the program's text alone: not on the computer, and not on runs sharing a Python."""

from dataclasses import replace

import pytest

from game.checker import judging
from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES
from game.checker.judging import mark_program
from game.checker.requirement import requirement
from game.checker.saves import pack_mark, unpack_mark
from game.sandbox import hosts
from game.sandbox.process import Worker
from tests.support.made_programs import make
from tests.support.programs import solution

REALLY_SLEEPS = "import sys\ndel sys.modules['time']\nimport time\ntime.sleep(100)\n"


def mark(exercise, source, sandbox=True, **criteria):
    return mark_program(EXERCISES[exercise], source, Criteria(**criteria), sandbox)


def record(mark):
    return [finding.as_record() for finding in mark.findings]


@pytest.fixture
def kill_workers(monkeypatch):
    """Kill so many workers, each when it is sent a command."""

    def kill(count, command):
        killed, send = [], Worker.send

        def send_or_kill(worker, line):
            if f'"do": "{command}"' in line and len(killed) < count:
                killed.append(worker)
                worker.process.kill()
                worker.process.wait()
            send(worker, line)

        monkeypatch.setattr(Worker, "send", send_or_kill)
        return killed

    return kill


@pytest.mark.parametrize(("sandbox", "command"), [(True, "compile"), (True, "names"), (False, "evaluate")])
def test_a_killed_worker_does_not_change_the_mark(kill_workers, sandbox, command):
    killed = kill_workers(1, command)
    assert mark("goal", solution("goal-plain"), sandbox).verdict == "pass"
    assert killed


def test_after_three_tries_the_trouble_is_reported_as_ours(kill_workers):
    killed = kill_workers(99, "names")
    stored = unpack_mark(pack_mark(mark("goal", solution("goal-plain"))))
    assert (len(killed), stored.verdict, stored.unmarked, stored.passed) == (3, "unsure", True, False)
    assert "shut down" in str(stored.first_problem.fault.got)


def test_the_clock_is_a_guard_and_fails_nobody():
    result = mark("goal", REALLY_SLEEPS, seconds=0.2)
    assert (result.verdict, result.unmarked) == ("unsure", True)
    assert str(result.first_problem.fault.got) == "it was still running after 0.2 s"


def test_an_error_in_a_check_fails_nobody(caplog):
    broken = requirement("broken", "Broken")(lambda subject: 1 / 0)
    result = mark_program(replace(EXERCISES["goal"], requirements=(broken,)), "", Criteria())
    assert (result.verdict, result.unmarked) == ("unsure", True)
    assert caplog.text.count("ZeroDivisionError") == 3


def test_using_up_the_fuel_is_the_programs_doing(monkeypatch):
    monkeypatch.setattr(judging, "FUEL_FOR_A_CHECK", 500_000_000)
    slow = mark("goal", "for _ in range(200_000): pass\n" + solution("goal-plain"))
    assert (slow.verdict, str(slow.first_problem.headline)) == ("fail", "The program is too slow to check")
    assert mark("goal", solution("goal-plain")).verdict == "pass"


@pytest.mark.parametrize(
    "leftover",
    [
        "import string\nstring.digits = string.digits[1:]\nassert string.digits[:1] == '1'\n",
        "import string\nstring.kept = [*getattr(string, 'kept', []), bytes(30_000_000)]\n",
    ],
)
def test_what_one_run_leaves_behind_cannot_fail_the_next(leftover):
    assert mark("goal", leftover + solution("goal-plain")).verdict == "pass"


def test_programs_share_nothing():
    mark("goal", "import builtins\nbuiltins.g = print")
    assert mark("goal", "g").first_problem.fault.got.startswith("NameError")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("exercise", "seed"),
    [*(("number", seed) for seed in range(0, 57, 5)), ("bulls", 1), ("bulls", 3), ("goal", 1), ("goal", 2)],
)
def test_sharing_a_python_changes_no_report(exercise, seed, monkeypatch):
    made = make(exercise, seed)
    shared = mark_program(EXERCISES[exercise], made.source, made.criteria)
    monkeypatch.setattr(hosts, "RUNS_PER_PYTHON", 1)
    assert record(shared) == record(mark_program(EXERCISES[exercise], made.source, made.criteria))
