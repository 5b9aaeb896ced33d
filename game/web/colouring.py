"""Python source as coloured HTML. The colours are in code.css, since the site allows no inline style."""

from functools import cache, lru_cache

from markupsafe import Markup, escape
from pygments.token import Comment, Keyword, Name, Number, Operator, String, _TokenType

LONGEST_LINE_COLOURED = 500

# Pygments' own short names. editor.js uses them too.
_CLASSES = {
    Keyword: "k",
    Operator.Word: "k",
    String: "s",
    Number: "m",
    Comment: "c",
    Name.Builtin: "nb",
    Name.Exception: "nb",
    Name.Function: "nf",
    Name.Class: "nf",
}

# Some text, and the class that colours it, if any.
Piece = tuple[str, str]


def coloured_lines(
    source: str, marked: int | None = None, columns: tuple[int, int] | None = None
) -> list[Markup]:
    """Return each line as HTML. `columns` are underlined in line `marked`, and count as a slice does."""
    lines = []
    for number, pieces in enumerate(_lines(source), 1):
        if number == marked and columns:
            start, end = columns[0], max(columns[1], columns[0] + 1)
            each = [(character, colour) for text, colour in pieces for character in text]
            # A missing colon is after the line's end, so a space is underlined there.
            parts = _html(each[:start]), _html(each[start:end]) or " ", _html(each[end:])
            lines.append(Markup("{}<mark>{}</mark>{}").format(*parts))
        else:
            lines.append(_html(pieces))
    return lines


@lru_cache(maxsize=8)  # Stepping and marking show one program again and again.
def _lines(source: str) -> list[list[Piece]]:
    from pygments.lexers.python import PythonLexer  # Slow to import, and no game needs it.

    # The lexer's time can grow with the square of a line's length.
    if max(map(len, source.split("\n"))) > LONGEST_LINE_COLOURED:
        return [[(line, "")] for line in source.removesuffix("\n").split("\n")]
    lines: list[list[Piece]] = [[]]
    for token, text in PythonLexer(stripnl=False).get_tokens(source):
        colour = _class_of(token)
        first, *rest = text.split("\n")
        lines[-1].append((first, colour))
        lines.extend([(part, colour)] for part in rest)
    return lines[:-1]  # The lexer ends every text with a newline.


@cache
def _class_of(token: _TokenType) -> str:
    return next((name for kind, name in _CLASSES.items() if kind in token.split()), "")


def _html(pieces: list[Piece]) -> Markup:
    spans = (
        f'<span class="{colour}">{escape(text)}</span>' if colour else escape(text)
        for text, colour in pieces
        if text
    )
    return Markup("".join(spans))
