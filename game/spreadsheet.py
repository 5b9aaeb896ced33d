"""Tables as CSV files that spreadsheets open safely."""

import csv
import io
import unicodedata
from collections.abc import Iterable

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@")


def to_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Return the file's bytes. Numbers stay numbers, None is an empty cell, and no text runs as a formula."""
    text = io.StringIO()
    # All text is quoted, so a semicolon or a tab inside it does not start a cell of its own.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_defused, row) for row in rows)
    # Without the byte order mark, Excel reads the file in the computer's local encoding.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _defused(cell: Cell) -> Cell:
    # Spreadsheets skip leading spaces, and some take the full-width = for the plain one.
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_STARTS):
        return "'" + cell
    return cell
