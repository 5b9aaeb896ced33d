"""The puzzle's three examples, run for real."""

from game.goal import g


def print_examples() -> None:
    print(g("al"))
    print(g()("al"))
    print(g()()("al"))
