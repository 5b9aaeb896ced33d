"""Bulls and Cows programs: each of the five functions is taken from one of the right solutions."""

import ast

from tests.support.programs import solution

# Each fault wraps a right function, so it can be planted whatever that function's style.
_PLANTED = {
    "a secret of numbers": (
        "make_secret",
        "[int(d) for d in right(*a)]",
        "The secret is not a list of digits",
    ),
    "a secret as text": ("make_secret", "''.join(right(*a))", "The secret is not a list of digits"),
    "a short secret": ("make_secret", "right(*a)[1:]", "The secret has the wrong length"),
    "repeats always": ("make_secret", "right(a[0], True)", "The secret repeats a digit"),
    "no leading zero": (
        "make_secret",
        "code if (code := right(*a))[0] != '0' else make_secret(*a)",
        "A secret never starts with 0",
    ),
    "cows first": ("score", "right(*a)[::-1]", "Bulls and cows are swapped"),
    "bulls as cows": ("score", "(right(*a)[0], sum(right(*a)))", "Bulls are counted as cows too"),
    "a list for a tuple": ("score", "list(right(*a))", "score returns no tuple"),
    "a printed score": ("score", "print(*right(*a))", "The answer is printed, not returned"),
    "mastermind": (
        "score",
        "(right(*a)[0], sum(min(a[0].count(d), a[1].count(d)) for d in set(a[1])) - right(*a)[0])",
        "Cows are counted by the other rule",
    ),
    "any length": ("check_guess", "right(len(a[2]), *a[1:])", "A guess of the wrong length is accepted"),
    "repeats let by": ("check_guess", "right(a[0], True, a[2])", "A guess with repeated digits is accepted"),
    "repeats refused": ("check_guess", "right(a[0], False, a[2])", "A legal guess is refused"),
    "text for True": ("check_guess", "str(right(*a))", "check_guess returns neither True nor False"),
    "capital letters": ("make_guess", "right(*a).upper()", "make_guess returns the wrong letter"),
    "secret shown": ("make_guess", "print(a[2]) or right(*a)", "The secret is shown"),
}
_EDITED = {"a misspelt name": ("A function's name is misspelt",), "one missing": ("A function is missing",)}
FAULTS = {name: (headline,) for name, (_, _, headline) in _PLANTED.items()} | _EDITED

_NAMES = ("make_secret", "score", "check_guess", "make_guess", "bulls_and_cows")
# The first has a __future__ import, which must stay first.
_STYLES = ("bulls-compact", "bulls-plain", "bulls-untidy")


def write(dice, fault):
    statements = {style: ast.parse(solution(style)).body for style in _STYLES}
    helpers = [
        ast.unparse(each)
        for body in statements.values()
        for each in body
        if not isinstance(each, ast.Expr | ast.If) and getattr(each, "name", "") not in _NAMES
    ]
    styles = dice.choices(_STYLES, k=len(_NAMES))
    styles[0] = styles[-1]  # One dialogue passes make_secret its arguments by name.
    functions = {
        name: next(ast.unparse(each) for each in statements[style] if getattr(each, "name", "") == name)
        for name, style in zip(_NAMES, styles, strict=True)
    }
    name = dice.choice(_NAMES)
    if fault == "one missing":
        del functions[name]
    elif fault == "a misspelt name":
        functions[name] = functions[name].replace(name, dice.choice([name.title(), name + "s"]), 1)
    elif fault:
        name, body, _ = _PLANTED[fault]
        functions[name] = functions[name].replace(name, "right", 1)
        functions[name] += f'\n\ndef {name}(*a):\n    """Do it wrongly."""\n    return {body}'
    return "\n\n".join([*helpers, *functions.values()]) + "\n", ()
