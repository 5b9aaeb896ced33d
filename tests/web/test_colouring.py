import pytest
from bs4 import BeautifulSoup

from game.web.colouring import coloured_lines


def soup(line):
    return BeautifulSoup(f"<pre>{line}</pre>", "html.parser")


def test_each_kind_of_word_has_its_colour():
    (line,) = coloured_lines("def f(x): return len('ab') in x or 12  # why")
    coloured = {}
    for span in soup(line).select("span"):
        coloured[span["class"][0]] = coloured.get(span["class"][0], "") + span.text
    assert coloured == {"k": "defreturninor", "nf": "f", "nb": "len", "s": "'ab'", "m": "12", "c": "# why"}


@pytest.mark.parametrize(
    "source",
    [
        "\n\nx = 1\n\n\ty = 2  ",
        'print("<script>&amp;</script>")  # <b>',
        'text = """one\ntwo\n\nthree"""\nx',
        "print('never closed\nx = 5 – 2 ？ $ 😀",
        "a\x0cb\u2028c",
    ],
)
def test_the_text_and_its_lines_are_kept(source):
    assert [soup(line).text for line in coloured_lines(source)] == source.split("\n")


def test_a_last_newline_makes_no_line_and_windows_newlines_make_one_each():
    assert coloured_lines("a\r\nb\r\n") == ["a", "b"]


@pytest.mark.parametrize(
    ("columns", "underlined"),
    [((0, 2), "if"), ((4, 9), "😀<' ="), ((3, 3), "'"), ((12, 13), " "), ((11, 99), "x")],
)
def test_columns_are_underlined_in_the_marked_line_alone(columns, underlined):
    first, second = coloured_lines("if '😀<' == x\nif '😀<' == x", 2, columns)
    assert "<mark>" not in first
    assert soup(second).mark.text == underlined
    assert soup(second).text.rstrip() == "if '😀<' == x"


def test_a_program_with_a_huge_line_is_shown_whole_without_colour():
    assert coloured_lines(f"if x < 1:\n{'#' * 501}\n") == ["if x &lt; 1:", "#" * 501]
