"""One thing that a sheet asks of a program."""

from collections.abc import Callable
from dataclasses import dataclass

from game.checker.findings import CannotTell, Fault, Finding, Status
from game.checker.program import Program
from game.checker.running import crash


@dataclass(frozen=True)
class Requirement:
    """`check` raises a Fault if the program falls short.

    An `extra` is not on the sheet, so it earns advice at most. When an `essential` one fails, the rest
    are skipped.
    """

    key: str
    title: str
    check: Callable[[Program], object]
    extra: bool = False
    essential: bool = False

    def finding(self, status: Status, fault: Fault | None = None) -> Finding:
        return Finding(self.key, self.title, status, fault)

    def unmet(self, fault: Fault) -> Finding:
        return self.finding(Status.ADVICE if self.extra else Status.FAILED, fault)

    def judge(self, program: Program) -> Finding:
        try:
            self.check(program)
        except CannotTell:
            return self.finding(Status.SKIPPED)
        except Fault as fault:
            return self.unmet(fault)
        except Exception as error:
            # Just comparing a value that the learner returned can run their code, in an __eq__.
            return self.unmet(crash(error))
        return self.finding(Status.PASSED)


def _runs_nothing_on_import(program: Program) -> None:
    if lines := program.load().lines_that_ask:
        raise Fault(
            got="the file asks for input as soon as it is imported",
            hint='Put that line under  if __name__ == "__main__":  so that a test can import the file.',
            line=lines[0],
        )


VALID_PYTHON = Requirement("python", "The file is valid Python", lambda program: program.code, essential=True)
LOADS = Requirement("loads", "The file can be imported", Program.load, essential=True)
MAIN_GUARD = Requirement("main-guard", "Importing it starts no game", _runs_nothing_on_import, extra=True)
