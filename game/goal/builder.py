"""Builds a script a call at a time, for people without a handy keyboard."""

LINE_STARTS = ("g", "h = g", "h")
CALLS = ("()", "('al')")
UNDO = "Undo"
CLEAR = "Clear"


def press(script: str, button: str) -> str:
    """Return the script after one press. An unknown button changes nothing."""
    trimmed = script.rstrip()
    if button in LINE_STARTS:
        return f"{trimmed}\n{button}".lstrip()
    if button in CALLS:
        # A finished word takes no more calls, so the call begins a new chain.
        finished = not trimmed or trimmed.endswith(("')", '")'))
        return (press(trimmed, "g") if finished else trimmed) + button
    if button == UNDO:
        return _without_last_piece(trimmed)
    return "" if button == CLEAR else script


def _without_last_piece(script: str) -> str:
    earlier_lines, _, last_line = script.rpartition("\n")
    before_last_call, bracket, _ = last_line.rpartition("(")
    return f"{earlier_lines}\n{before_last_call if bracket else ''}".strip()
