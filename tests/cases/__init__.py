import csv
from pathlib import Path


def read_cases(name):
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


CLUES = read_cases("clues.csv")

# The table describes some refusals in brackets. These words must then be in the message.
_WORDS = {
    "(names the range)": "Must be from 1 to 1000000",
    "(asks for a whole number)": "whole number",
    "(says that it could be 1 or 1000)": "could be 1 or 1000",
    "(says that al needs quotes)": "al needs quotes",
    "(points at the missing bracket)": "closing bracket is missing after g()('al'",
    "(says that a finished word cannot be called)": "finished word cannot be called",
    "(says what a chain looks like)": "A chain looks like",
}


def typed(field):
    """Return (typed, read as, words of the refusal) for each case of this field."""
    rows = (row for row in read_cases("typed.csv") if row["field"] == field)
    return [(row["typed"], row["read_as"], _WORDS.get(row["refusal"], row["refusal"])) for row in rows]
