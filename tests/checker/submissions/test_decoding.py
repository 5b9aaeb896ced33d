import pytest

from game.checker.submissions.programs import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("print('Éclair 小猫')\n", "utf-8"),
        ("print('Éclair 小猫')\n", "utf-8-sig"),
        ("print('Éclair 小猫')\n", "utf-16"),
        ("print('Félicitations, c’est gagné')\n", "cp1252"),
        ("print(“Too high”)\n", "cp1252"),
        ("print('Félicitations')\n", "cp1252"),
        ("print('太大了')  # 提示\n", "gbk"),
        ("# coding: utf-8\nprint('太大了')\n", "gbk"),
        ("# coding: cp1251\nprint('Привет')\n", "cp1251"),
        ("# -*- coding: latin-1 -*-\nprint('¡Más alto!')\n", "latin-1"),
        ("print('\x1b[31mToo high\x1b[0m')\n", "ascii"),
        ("print(a+bc-d, '~{ab~}')\n", "ascii"),
        ("", "ascii"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_program_is_read_as_it_was_saved(text: str, encoding: str, line_end: str) -> None:
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


def test_an_accent_at_the_end_of_a_long_file_is_read():
    text = "tries = 1\n" * 30_000 + "print('¡Más!')\n"
    assert decode(text.encode()) == text
