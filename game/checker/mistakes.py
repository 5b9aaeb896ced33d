"""Hints for the errors that beginners meet most."""

import re

ENDLESS_LOOP = "Look at the loop around this line. What changes inside it, so that it can end?"
TEXT_IS_NOT_A_NUMBER = 'input() gives text, and "50" is not 50. Use int() to make a number of it.'
NOT_TEXT = "This is not a text file. Save the program from a code editor, as a .py file."

# These match Python's message, with the faulty line on a line below it.
_SYNTAX_HINTS = {
    r"\n(>>>|Python 3\.)": "This is a copy of Python's shell. Put the code in a new file, without the >>>.",
    r"\n\{\\rtf": NOT_TEXT,
    r"U\+201[89CD]": "Curly quotes come from a handout or a word processor. Type them again as ' or \".",
    r"non-printable": "An invisible character came with pasted text. Delete this line and type it again.",
    r"invalid character": "Type that character again, with the keyboard set to plain English letters.",
    r"call to 'print'": "This is Python 2. In Python 3, write print(...) with brackets.",
    r"^.*(indent|tabs)": "Lines in one block start with the same number of spaces. Use four, and no tabs.",
    r"": "Python cannot read this line. If it looks right, look for an open bracket on the line above.",
}
_CRASH_HINTS = {
    r"TypeError.*('str' and 'int'|'int' and 'str')": TEXT_IS_NOT_A_NUMBER,
    r"can only concatenate str|expected str instance": "Use str() to make text of a number before joining.",
    r"invalid literal for int": "int() fails on text that is no number. Check the text first.",
    r"'list' object has no attribute": "A code is a list, not a string. ''.join(code) makes a string of it.",
    r"'NoneType' object": "A function that reaches its end without a return gives None.",
    r"'str' object is not callable": "A word came back where a function was needed.",
    r"missing \d+ required|positional arguments? but": "Compare the def line with the sheet's calls.",
    r"name 'raw_input'": "This is Python 2. In Python 3, raw_input is called input.",
    r"name 'random'|name 'randint'": "Import it at the top of the file: import random.",
    r"^UnboundLocalError": "The function uses this variable before giving it a value of its own.",
    r"^NameError": "Check the spelling, and that the name gets its value before this line runs.",
    r"^IndexError": "The places of a list of 4 are 0, 1, 2 and 3. Check the length first.",
    r"^(ModuleNotFound|Import|FileNotFound)Error": "Your file runs alone, so put the whole program in it.",
    r"^RecursionError": "A function keeps calling itself. What should make it stop?",
    r"^MemoryError": "The program filled the memory. Does something grow in a loop that never ends?",
    r"": "Run your program with this input, and read Python's message from the bottom up.",
}


def hint_for_syntax(message: str, line: str) -> str:
    return _first_that_fits(_SYNTAX_HINTS, f"{message}\n{line}")


def hint_for_crash(message: str) -> str:
    return _first_that_fits(_CRASH_HINTS, message)


def _first_that_fits(hints: dict[str, str], message: str) -> str:
    return next(hint for pattern, hint in hints.items() if re.search(pattern, message))
