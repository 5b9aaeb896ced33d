"""Small helpers for the games' sentences."""


def count_of(count: int, singular: str, plural: str = "") -> str:
    """Return "1 try" or "3 tries"."""
    return f"{count} {singular if count == 1 else plural or singular + 's'}"
