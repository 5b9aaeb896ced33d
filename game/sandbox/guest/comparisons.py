"""Rewrites a program so that each condition shows what it compared, and what it decided.

    if guess < secret:

becomes

    if decide(0, True if note(0, guess) < note(0, secret) else False) if on else guess < secret:

Python still makes the comparison, once and in its own place, so errors and side effects stay the same.
"""

import ast
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .lint import Found, accepts_either, walk
from .reprs import show

# The built-in through which the program reaches its Comparisons.
HOOK = "__comparisons__"
_GAP = "\0"


@dataclass
class Site:
    """A condition. `shape` has a gap for each operand. `pairs` are the places of those before == or !=."""

    line: int
    shape: ast.expr
    operands: list[ast.expr]
    pairs: list[int]
    test: ast.expr
    repeats: bool

    @cached_property
    def between_operands(self) -> list[str]:
        return ast.unparse(self.shape).split(_GAP)


class Comparisons:
    """`decided` is given each condition's site, the operands that were worked out, and its result."""

    def __init__(self, decided: Callable[[Site, dict[int, object], object], None]) -> None:
        self.on = True
        self._decided = decided
        self._sites: list[Site] = []
        self._values: dict[tuple[int, int], dict[int, object]] = {}

    def note(self, site: int, place: int, value: object) -> object:
        # A condition may call the function that it is in, so each frame has values of its own.
        self._values.setdefault((site, id(sys._getframe(1))), {})[place] = value
        return value

    def decide(self, site: int, result: object) -> object:
        self._decided(self._sites[site], self._values.pop((site, id(sys._getframe(1))), {}), result)
        return result

    def rewrite(self, tree: ast.Module) -> None:
        for node in walk(tree):
            match node:
                case ast.If(test) | ast.While(test) | ast.IfExp(test) if not isinstance(test, ast.Constant):
                    node.test = self._watch(test, node)
                case ast.Assign(value=ast.Compare() as test) | ast.Return(ast.Compare() as test):
                    node.value = self._watch(test, None)
                case ast.GeneratorExp(ast.Compare() as test) | ast.ListComp(ast.Compare() as test):
                    node.elt = self._watch(test, None)

    def _watch(self, test: ast.expr, statement: ast.AST | None) -> ast.expr:
        number, operands, pairs = len(self._sites), list[ast.expr](), list[int]()

        def noted(comparison: ast.Compare) -> list[ast.expr]:
            first, sides = len(operands), [comparison.left, *comparison.comparators]
            operands.extend(sides)
            pairs.extend(
                first + at for at, op in enumerate(comparison.ops) if isinstance(op, ast.Eq | ast.NotEq)
            )
            return [_call("note", number, first + at, value=side) for at, side in enumerate(sides)]

        watched = _with_operands(test, noted)
        shape = _with_operands(test, lambda each: [ast.Name(_GAP, ast.Load())] * (len(each.ops) + 1))
        self._sites.append(Site(test.lineno, shape, operands, pairs, test, isinstance(statement, ast.While)))
        if statement:
            watched = ast.IfExp(watched, ast.Constant(True), ast.Constant(False))
        either = ast.IfExp(_hook("on"), _call("decide", number, value=watched), test)
        return ast.fix_missing_locations(ast.copy_location(either, test))


def written_out(site: Site, values: dict[int, object]) -> str:
    """Return the condition with its values in place. What Python did not need to work out stays as code."""
    texts = [show(values[at]) if at in values else ast.unparse(each) for at, each in enumerate(site.operands)]
    return "".join(part + text for part, text in zip(site.between_operands, [*texts, ""], strict=True))


def text_and_number(site: Site, values: dict[int, Any], typed: set[str]) -> Found | None:
    """Find digits that were tested for being equal to a number."""
    for first in site.pairs:
        for one, other in (first, first + 1), (first + 1, first):
            text, number = values.get(one), values.get(other)
            if type(text) is not str or type(number) not in (int, float):
                continue
            # A loop may rightly begin with a stand-in, as in `guess = "0"`, until something is typed.
            stand_in = site.repeats and not typed & {text.strip(), show(number)}
            if text.strip().removeprefix("-").isdecimal() and not stand_in and not accepts_either(site.test):
                names = {"text": ast.unparse(site.operands[one]), "number": ast.unparse(site.operands[other])}
                return "text-and-number", site.line, names | {"one": show(text), "other": show(number)}
    return None


def _with_operands(test: ast.expr, operands: Callable[[ast.Compare], list[ast.expr]]) -> ast.expr:
    """Return a copy of a condition, in which each comparison has other operands."""
    copy: ast.expr
    match test:
        case ast.Compare(ops=signs):
            left, *rest = operands(test)
            copy = ast.Compare(left, signs, rest)
        case ast.BoolOp(word, parts):
            copy = ast.BoolOp(word, [_with_operands(part, operands) for part in parts])
        case ast.UnaryOp(ast.Not(), part):
            copy = ast.UnaryOp(ast.Not(), _with_operands(part, operands))
        case _:
            return test
    return ast.copy_location(copy, test)


def _hook(name: str) -> ast.expr:
    return ast.Attribute(ast.Name(HOOK, ast.Load()), name, ast.Load())


def _call(name: str, *numbers: int, value: ast.expr) -> ast.expr:
    return ast.Call(_hook(name), [*map(ast.Constant, numbers), value], [])
