import pytest

from game.classroom.authorship import without_name
from game.classroom.work import substance


@pytest.mark.parametrize(
    ("name", "program", "shown"),
    [
        ("José Núñez", "# by Jose NUNEZ", "# by ••• •••"),
        ("José Núñez", 'jose_name = "Josés game"', '•••_name = "•••s game"'),
        ("Max Al", "max(g('al'))  # Max, Al", "max(g('al'))  # •••, •••"),
        ("Ana", "banana = analyse()", "banana = analyse()"),
        ("王小明", "# 我是王小明", "# 我是•••"),
        ("José", "# JoseGame\nmyJose = JOSE_2", "# •••Game\nmy••• = •••_2"),
        ("Low", 'low = 1  # too low\nprint("Too Low!")', 'low = 1  # too low\nprint("Too Low!")'),
        ("Low", '# Low\nprint("Made by Low")', '# •••\nprint("Made by •••")'),
        ("Amy Low", 'print("Amy Low says: too low")', 'print("••• ••• says: too low")'),
        ("7", "x = 7", "x = 7"),
    ],
)
def test_a_name_is_blanked_however_it_is_typed(name, program, shown):
    assert without_name(program, name, "Too low! Try again.") == shown


@pytest.mark.parametrize(
    ("changed", "is_same"),
    [
        ("# mine\n\nif x:  \n    print('#1')  # it's fine\n\n", True),
        ("if x:\n    print('#2')", False),
        ("if x:\nprint('#1')", False),
        ("if x:\n    # print('#1')", False),
    ],
)
def test_only_blank_lines_comments_and_trailing_spaces_leave_a_program_the_same(changed, is_same):
    assert (substance(changed) == substance("if x:\n    print('#1')")) == is_same
