import codecs
import csv
import io

import pytest

from game.spreadsheet import to_csv


def cells(data: bytes) -> list[list[str]]:
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_names_in_any_script_follow_a_byte_order_mark() -> None:
    data = to_csv([["Éclair"], ["小猫"]])
    assert data.startswith(codecs.BOM_UTF8)
    assert cells(data) == [["Éclair"], ["小猫"]]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1+1"])
def test_a_formula_becomes_text(text: str) -> None:
    assert cells(to_csv([[text]])) == [["'" + text]]


def test_numbers_stay_numbers_even_below_zero() -> None:
    assert to_csv([[3, -2, 0.5]]) == codecs.BOM_UTF8 + b"3,-2,0.5\r\n"


def test_none_is_an_empty_cell() -> None:
    assert cells(to_csv([["Ana", None, 1]])) == [["Ana", "", "1"]]


def test_separators_quotes_and_line_breaks_stay_inside_their_cell() -> None:
    row = ['Doe, "Jo"', "two\nlines", "a;=1+1"]
    assert cells(to_csv([row])) == [row]
    assert b'"a;=1+1"' in to_csv([row])


def test_a_name_from_an_undecodable_file_name_is_still_written() -> None:
    assert cells(to_csv([["Ren\udce9"]])) == [["Ren?"]]
