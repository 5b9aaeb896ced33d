"""A console with its clock, its warnings and its error's place. Version 1 is in rooms-v2.sqlite3."""

from pathlib import Path

from game.lab.console import unpack_console
from game.lab.steps import steps_of


def test_a_console_of_version_2_opens_and_can_be_stepped(sandbox):
    console = unpack_console(Path(__file__).with_name("console-v2.json").read_text("utf-8"))
    assert (console.transcript, console.times) == ((("Guess: ", "5"),), (1_800_000_000, 1_800_000_004))
    assert (console.warnings[0].line, console.error.place[1:], console.last.calls) == (
        3,
        (4, 13),
        (("f(5)", 4),),
    )
    assert [step.line for step in steps_of(console).steps] == [1, 4, 2, 3, 3]
