"""Reads a script of chains. It is parsed, never evaluated."""

import ast
import keyword
import re
import warnings
from typing import NamedTuple

from game.i18n import Number, lazy
from game.rules import Refusal
from game.rules.text import is_invisible

LONGEST_SCRIPT = 2000

# What phones and word processors put in place of Python's punctuation.
_PLAIN_PUNCTUATION = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛′＇", "'"),
        **dict.fromkeys("“”„‟″＂", '"'),
        **dict.fromkeys("\u00a0\u2009\u202f\u3000", " "),
        **dict(zip("（）＝；＃", "()=;#", strict=True)),
    }
)
_PROMPT = ">>>"
_STRING = re.compile(r"""(['"])(?:\\.|[^\\])*?\1""")
_GOOD_START = re.compile(
    r"(?:(?P<target>\w+)\s*=\s*)?(?P<calls>\w+\s*(?:\([\s$]*\)\s*)*(?P<unclosed>\([\s$]*(?=\(|$))?)"
)
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")

_LOOKS_LIKE = lazy("A chain looks like g()()('al').")
_ANOTHER_NAME = lazy("Save the chain under another name: h = g().")
_STRING_OR_NOTHING = lazy("Leave the brackets empty, or put one string in them: ('al').")

# Python's warnings about a learner's script, such as an unknown escape, do not belong in the server's log.
_FILENAME = "goal-script"
warnings.filterwarnings("ignore", module=_FILENAME)


class Chain(NamedTuple):
    """`target = start()()('ending')`, where the target and the ending are optional.

    `spelled` is the letters that a correct `g` has gathered by the end of the chain.
    """

    target: str | None
    start: str
    empty_calls: int
    ending: str | None
    spelled: str
    finished: bool

    def __str__(self) -> str:
        saving = f"{self.target} = " if self.target else ""
        closing = "" if self.ending is None else f"({self.ending!r})"
        return saving + self.start + "()" * self.empty_calls + closing


def is_too_long(script: str) -> bool:
    return len(script.replace("\r\n", "\n")) > LONGEST_SCRIPT  # Browsers send a line break as two characters.


def read_script(script: str) -> list[Chain]:
    """Return the script's chains, or refuse its first bad line."""
    if is_too_long(script):
        raise Refusal(
            lazy("That script is too long."),
            lazy("Type at most %(most)s characters.", most=Number(LONGEST_SCRIPT)),
        )
    names = {"g": Chain(None, "g", 0, None, spelled="g", finished=False)}
    chains = []
    for number, line in _lines_of_code(script):
        try:
            for statement in _parse(line):
                chain = _read_chain(statement, names)
                if chain.target:
                    names[chain.target] = chain
                chains.append(chain)
        except Refusal as refusal:
            message = lazy("Line %(number)s: %(problem)s", number=number, problem=refusal.message)
            raise Refusal(message, refusal.advice) from refusal
    return chains


def _lines_of_code(script: str) -> list[tuple[int, str]]:
    """Number the lines. In a session pasted from Python, leave out the prompts and the words printed."""
    visible = "".join(character for character in script if not is_invisible(character))
    is_session = visible.lstrip().startswith(_PROMPT)
    return [
        (number, line.removeprefix(_PROMPT).lstrip())
        for number, line in enumerate(map(str.strip, visible.splitlines()), start=1)
        if not (is_session and _STRING.fullmatch(line.translate(_PLAIN_PUNCTUATION)))
    ]


def _parse(line: str) -> list[ast.stmt]:
    """Parse the line as it was typed or, if that is not Python, with plain punctuation."""
    plain = line.translate(_PLAIN_PUNCTUATION)
    for code in (line, plain):
        try:
            return ast.parse(code, _FILENAME).body
        except (SyntaxError, ValueError, RecursionError, MemoryError):  # The last two mean deep nesting.
            continue
    raise _explain_bad_syntax(plain)


def _explain_bad_syntax(line: str) -> Refusal:
    shape = outline(line)
    if re.search("['\"]", shape):
        return Refusal(lazy("A closing quote is missing."), lazy("Put the same quote on both sides: ('al')."))
    good = _GOOD_START.match(shape)
    if not good:
        return Refusal(_LOOKS_LIKE)
    if keyword.iskeyword(name := good["target"] or ""):
        return Refusal(lazy("Python keeps the word %(name)s for itself.", name=name), _ANOTHER_NAME)
    code, rest = line[slice(*good.span("calls"))].rstrip(), shape[good.end() :]
    if good["unclosed"]:
        return Refusal(lazy("A closing bracket is missing after %(code)s.", code=code))
    if rest.startswith((")", "$")):
        return Refusal(lazy("An opening bracket is missing after %(code)s.", code=code))
    if re.match(r"\w", rest):
        return Refusal(_LOOKS_LIKE, lazy("Put one chain on each line."))
    return Refusal(_LOOKS_LIKE, _STRING_OR_NOTHING)


def outline(line: str) -> str:
    """Return the line without its comment, and with $ for each character of a string.

    Every bracket that is left is a real one, and is where it was in the line.
    """
    plain = "".join(" " if is_invisible(character) else character for character in line)
    masked = _STRING.sub(lambda string: "$" * len(string[0]), plain.translate(_PLAIN_PUNCTUATION))
    return masked.partition("#")[0].rstrip()


def _read_chain(statement: ast.stmt, names: dict[str, Chain]) -> Chain:
    target: str | None
    match statement:
        case ast.Assign(targets=[ast.Name(id="g")]):
            raise Refusal(lazy("The name g is taken."), _ANOTHER_NAME)
        case ast.Assign(targets=[ast.Name(id=target)], value=node):
            pass
        case ast.Expr(value=node):
            target = None
        case _:
            raise Refusal(_LOOKS_LIKE)

    # The last call is the outermost. A loop unwraps them, since a long chain is too deep for recursion.
    calls: list[ast.Call] = []
    while isinstance(node, ast.Call):
        calls.append(node)
        node = node.func
    start = _read_start(node, names)
    arguments = [_read_argument(call, names) for call in reversed(calls)]

    earlier = names[start]
    if (earlier.finished and arguments) or any(argument is not None for argument in arguments[:-1]):
        raise Refusal(
            lazy("A finished word cannot be called."),
            lazy("Nothing can follow the call with a string in it."),
        )
    empty_calls = arguments.count(None)
    ending = arguments[-1] if arguments else None
    spelled = earlier.spelled + "o" * empty_calls + (ending or "")
    return Chain(target, start, empty_calls, ending, spelled, earlier.finished or ending is not None)


def _read_start(node: ast.expr, names: dict[str, Chain]) -> str:
    if not isinstance(node, ast.Name):
        raise Refusal(_LOOKS_LIKE)
    # A phone starts each line with a capital, so an unknown G or H means g or h.
    for name in (node.id, node.id[0].lower() + node.id[1:]):
        if name in names:
            return name
    raise Refusal(_LOOKS_LIKE, lazy("It starts with g, or with a name that an earlier line saved: h = g()."))


def _read_argument(call: ast.Call, names: dict[str, Chain]) -> str | None:
    """Return the call's string, or None for an empty call."""
    match [*call.args, *call.keywords]:
        case []:
            return None
        case [ast.Constant(value=str(ending))]:
            if _LONE_SURROGATE.search(ending):  # An escape can make one, and no page can hold it.
                raise Refusal(lazy("That string has a character that cannot be shown."))
            return ending
        case [ast.Name(id=word)] if word not in names:
            raise Refusal(lazy("%(word)s needs quotes.", word=word), lazy("Write ('%(word)s').", word=word))
        case [ast.Constant(value=number), *_] if type(number) in (int, float):
            raise Refusal(
                lazy("A chain takes no number."),
                lazy("Write one () for each “o”, then a string: g()()('al')."),
            )
    raise Refusal(lazy("A call takes one string, or nothing."), _STRING_OR_NOTHING)
