"""Runs a learner's program, in the WebAssembly sandbox or in a child process."""

from game.sandbox.build import SandboxUnavailable, ensure_build, find_build
from game.sandbox.hosts import Host, open_host
from game.sandbox.moments import Moment, Outcome
from game.sandbox.runs import Exchange, Program, Run, Steer, repeat_draws
from game.sandbox.steps import Draw, Error, Limit, Name, Opaque, Remark, State, Step, Variable

__all__ = [
    "Draw",
    "Error",
    "Exchange",
    "Host",
    "Limit",
    "Moment",
    "Name",
    "Opaque",
    "Outcome",
    "Program",
    "Remark",
    "Run",
    "SandboxUnavailable",
    "State",
    "Steer",
    "Step",
    "Variable",
    "ensure_build",
    "find_build",
    "open_host",
    "repeat_draws",
]
