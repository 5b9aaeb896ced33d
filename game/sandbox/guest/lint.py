"""Finds likely mistakes that Python accepts in silence, by reading a program and running none of it.

A warning is its kind, its line, and the words for its sentence. A program that is right must get none.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

Found = tuple[str, int, dict[str, str]]

_TEXT_METHODS = {"lower", "upper", "strip", "title", "capitalize", "casefold", "replace", "isdigit"}
_NUMBER_MAKERS = {"int", "float", "len", "randint", "randrange"}
_SCREEN = {"input", "print"}


def walk(tree: ast.AST) -> list[ast.AST]:
    """Return what `ast.walk` does, less the nodes that hold nothing. In the sandbox that is far quicker."""
    nodes = [tree]
    for node in nodes:
        for value in node.__dict__.values():
            if type(value) is list:
                nodes += [each for each in value if isinstance(each, ast.AST)]
            elif isinstance(value, ast.AST) and value._fields:
                nodes.append(value)
    return nodes


def lint(tree: ast.Module, source: str) -> Iterator[Found]:
    nodes = walk(tree)
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    kinds = _kinds_of_names(nodes)
    lines = source.encode().split(b"\n")  # Python counts columns in bytes.
    for node in nodes:
        match node:
            case ast.Expr(value):
                yield from _without_effect(value, functions)
            case ast.Assign([ast.Name(name)], value):
                yield from _assignment(name, value, lines)
            case ast.If(test) | ast.While(test):
                yield from _condition(test, kinds)
    yield from _never_called(tree)


def _without_effect(value: ast.expr, functions: set[str]) -> Iterator[Found]:
    match value:
        case ast.Compare(ast.Name() | ast.Subscript() | ast.Attribute(), [ast.Eq()]):
            yield "compares-only", value.lineno, {}
        case ast.Name(name) if name in functions or name in {*_SCREEN, "exit", "quit"}:
            yield "no-brackets", value.lineno, {"name": name}
        case ast.BinOp(ast.Name(name), ast.Add() | ast.Sub()) | ast.Call(
            ast.Attribute(ast.Name(name), "lower" | "upper" | "strip")
        ):
            yield "result-dropped", value.lineno, {"name": name, "code": ast.unparse(value)}


def _assignment(name: str, value: ast.expr, lines: list[bytes]) -> Iterator[Found]:
    match value:
        case ast.UnaryOp(ast.UAdd() | ast.USub(), operand):
            touches = lines[value.lineno - 1][: value.col_offset].endswith(b"=")
            spaced = operand.col_offset > value.col_offset + 1
            sign = "+" if isinstance(value.op, ast.UAdd) else "-"
            if (touches or spaced) if sign == "+" else (touches and spaced):  # `x=-1` is usually meant.
                yield "sign-swapped", value.lineno, {"sign": sign}
        case ast.Constant() | ast.JoinedStr() | ast.Tuple() | ast.BinOp() if name in _SCREEN:
            yield "assigned-not-called", value.lineno, {"name": name}
        case ast.Attribute(ast.Call(ast.Name("input")), method) if method in _TEXT_METHODS:
            yield "no-brackets", value.lineno, {"name": method}


def _condition(test: ast.expr, kinds: dict[str, set[str]]) -> Iterator[Found]:
    match test:
        case ast.BoolOp(ast.Or(), [ast.Compare() as first, *rest]) if lone := [
            each for each in rest if isinstance(each, ast.Constant) and each.value
        ]:
            yield "always-true", test.lineno, _choices(first, [first.comparators[0], *lone])
        case ast.BoolOp(ast.Or(), [one, other, *_]) if name := _differs_from_both(one, other):
            yield "always-different", test.lineno, {"name": name}
        case ast.BoolOp(values=parts) if not accepts_either(test):
            for part in parts:
                yield from _condition(part, kinds)
        case ast.UnaryOp(ast.Not(), operand):
            yield from _condition(operand, kinds)
        case ast.Compare(comparators=[ast.BoolOp(ast.Or(), [ast.Constant(), *_] as choices)]):
            yield "first-choice-only", test.lineno, _choices(test, choices)
        case ast.Attribute(text, method) | ast.Compare(ast.Attribute(text, method)):
            if method in _TEXT_METHODS and "typed" in _kinds(text, kinds):
                yield "no-brackets", test.lineno, {"name": method}
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            for text, number in (left, right), (right, left):
                given = _kinds(text, kinds)
                # After `guess = 0`, `guess == 0` asks whether anything has been typed yet.
                start = "text" if isinstance(number, ast.Constant) else "number"
                if {"typed"} in (given - {"text"}, given - {start}) and _kinds(number, kinds) == {"number"}:
                    words = {"text": ast.unparse(text), "number": ast.unparse(number)}
                    yield "typed-and-number", test.lineno, words


def accepts_either(test: ast.expr) -> bool:
    """Say whether a test allows for a number and for its text, as in `level == 1 or level == "1"`."""
    values = [node.value for node in walk(test) if isinstance(node, ast.Constant)]
    return any(type(value) is int and str(value) in values for value in values)


def _choices(comparison: ast.Compare, choices: list[ast.expr]) -> dict[str, str]:
    word = "not in" if isinstance(comparison.ops[0], ast.NotEq) else "in"
    return {"code": f"{ast.unparse(comparison.left)} {word} {ast.unparse(ast.Tuple(choices, ast.Load()))}"}


def _differs_from_both(one: ast.expr, other: ast.expr) -> str:
    """Return the `x` of `x != "y"` and `x != "n"`, if the two are of that shape."""
    match one, other:
        case (
            ast.Compare(left, [ast.NotEq()], [ast.Constant(first)]),
            ast.Compare(again, [ast.NotEq()], [ast.Constant(second)]),
        ) if first != second and ast.dump(left) == ast.dump(again):
            return ast.unparse(left)
    return ""


def _kinds_of_names(nodes: list[ast.AST]) -> dict[str, set[str]]:
    """Return the kinds of value that each name is given, anywhere in the program."""
    given: dict[ast.AST, ast.expr] = {}
    kinds = defaultdict[str, set[str]](set)
    for node in nodes:  # A statement comes before the names in it.
        match node:
            case ast.Assign([target], value) | ast.NamedExpr(target, value) | ast.AugAssign(target, _, value):
                given[target] = value
            case ast.Name(name, ast.Store()) | ast.arg(name):
                kinds[name] |= _kinds(given.get(node), {})
    return kinds


def _kinds(value: ast.expr | None, names: dict[str, set[str]]) -> set[str]:
    match value:
        case ast.Name(name):
            return names.get(name, {"unknown"})
        case ast.Call(ast.Name("input")):
            return {"typed"}
        case ast.NamedExpr(_, inner) | ast.Call(ast.Attribute(inner, "strip" | "lower" | "upper")):
            return _kinds(inner, names)
        case ast.Constant(str() | None):
            return {"text"}
        case ast.Constant(int()):
            return {"number"}
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _NUMBER_MAKERS:
            return {"number"}
    return {"unknown"}


def _never_called(tree: ast.Module) -> Iterator[Found]:
    """Find the functions that hold the game, when nothing that runs prints or asks."""
    functions = {each.name: each for each in tree.body if isinstance(each, ast.FunctionDef)}
    uses = {name: _names_in([function]) - {name} for name, function in functions.items()}

    def reached(names: set[str]) -> set[str]:
        more = names.union(*(uses.get(name, ()) for name in names))
        return names if more == names else reached(more)

    top = _names_in([each for each in tree.body if not isinstance(each, ast.FunctionDef)])
    mentioned = top.union(*uses.values())
    missing = _SCREEN - reached(top)
    for name, function in functions.items():
        unused = name not in mentioned and not function.decorator_list
        if unused and "input" in missing and (name == "main" or missing & reached({name})):
            yield "never-called", function.lineno, {"name": name}


def _names_in(statements: list[ast.stmt]) -> set[str]:
    return {node.id for each in statements for node in walk(each) if isinstance(node, ast.Name)}
