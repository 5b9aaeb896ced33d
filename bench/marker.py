"""Marks programs in the sandbox for `bench.checker`, with whichever version of `game` is in this folder.

Each line in is an exercise and a program, and each line out is the processor time and the report.
"""

import json
import sys
import time

import psutil

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES
from game.checker.marking import mark
from game.checker.submissions.hand_ins import Submission


def processor_seconds() -> float:
    return time.process_time() + sum(sum(worker.cpu_times()[:2]) for worker in psutil.Process().children())


if __name__ == "__main__":
    for name, source in map(json.loads, sys.stdin):
        before = processor_seconds()
        report = mark(EXERCISES[name], Submission("work.py", source), Criteria(), sandbox=True)
        time.sleep(0.03)  # The worker makes its next instance meanwhile, which is part of the cost.
        findings = [
            [each.requirement, each.status, each.fault and str(each.fault.got)] for each in report.findings
        ]
        print(json.dumps([processor_seconds() - before, report.verdict, findings]), flush=True)
