"""Explains the errors that beginners meet most, in plain sentences."""

import difflib
import re
import sys
from dataclasses import replace

from game.i18n import Message, lazy
from game.sandbox import Error, Limit

ENDLESS_LOOP = lazy(
    "The program ran out of time in this loop. Does it ever end? Look at what changes inside it."
)
LONG_LOOP = lazy("The program ran out of time in this loop. It has too many passes to make. Can it do fewer?")
OUT_OF_TIME = lazy("The program ran out of time. Look for a huge sum, or for a loop that goes on too long.")
NOT_AVAILABLE = lazy("That module is not available here. Do without it: input() and print() are enough.")
OUT_OF_MEMORY = lazy("The program filled the memory. Does something grow in a loop that never ends?")
NOT_TEXT = lazy("This is not a text file. Save the program from a code editor, as a .py file.")

_BARE_WORDS = r"[^\W\d]\w*,?( +[^\W\d][\w ,.]*)?(?<=\w)[!?:. ]*"

# Each pattern is searched for in "Kind: message", with the faulty line below it. The first to fit is used.
_SYNTAX_ERRORS = {
    r"\n(>>>|Python 3\.)": lazy(
        "This is a copy of Python's shell. Put the code in a new file, without the >>>."
    ),
    r"\n\{\\rtf|null bytes": NOT_TEXT,
    r"U\+201[89CD]": lazy(
        "Curly quotes come from a handout or a word processor. Type them again as ' or \"."
    ),
    r"non-printable": lazy(
        "An invisible character came with pasted text. Delete this line and type it again."
    ),
    r"invalid character": lazy("Type that character again, with the keyboard set to plain English letters."),
    r"^TabError": lazy(
        "This block mixes tabs and spaces. Delete the indents, and type four spaces for each."
    ),
    r"call to 'print'": lazy("This is Python 2. In Python 3, write print(...) with brackets."),
    r"expected an indented": lazy(
        "After a line that ends in a colon, start the next line with four more spaces."
    ),
    r"^Indentation": lazy("Lines in one block start with the same number of spaces. Use four, and no tabs."),
    r"\nelse if\b": lazy('In Python, "else if" is written elif.'),
    r"\nelse +[\w(]": lazy("else takes no condition. Write else: alone, or use elif."),
    r"expected ':'": lazy("A line that starts with if, elif, else, while, for or def ends in a colon."),
    r"=<|=>": lazy("The = comes second: write <= or >=."),
    r"&&|\|\|": lazy("Python writes these as words: and, or."),
    r"\+\+\s*$": lazy("Python has no ++. To add one, write += 1."),
    r"\n(If|Elif|Else|While|For|Def|Import|Return)\b": lazy(
        "Python's own words, such as if and while, have no capital letters."
    ),
    r"meant '=='": lazy("One = gives a name a value. To compare two values, write ==."),
    r"(unterminated|invalid syntax).*\n[^'\"#]*'[^'\"]*[^\W\d]'[^\W\d][^\"]*'": lazy(
        'The apostrophe ends the text too soon. Put this text in double quotes, as in "That\'s it".'
    ),
    rf"(comma|invalid syntax|invalid decimal).*\n.*\b(print|input)\(\s*{_BARE_WORDS}\)": lazy(
        'The quotes are missing. Words to show go between quotes, as in print("Hello there").'
    ),
    r"unterminated": lazy("Text starts with a quote mark and must end with the same one."),
    r"never closed": lazy("A bracket opens on this line and never closes. Count the brackets."),
    r"unmatched|does not match opening": lazy("A closing bracket has no partner. Count the brackets."),
    r"forgot a comma": lazy("Two values stand side by side. Is a comma or a + missing between them?"),
    r"outside loop|not properly in loop": lazy(
        "break and continue work only inside a loop. Check the indentation."
    ),
    r"'return' outside": lazy("return works only inside a function. Check the indentation."),
    r"expected 'except'": lazy("Each try needs an except below it, indented as far as the try."),
    r"\n(else|elif)\b.*:$": lazy("else and elif go straight after an if block, indented as far as their if."),
    r"": lazy("Python cannot read this line. If it looks right, look at the line above."),
}
_CRASHES = {
    r"(invalid literal|to float).*\n.*\binput\(\s*(int|float)\(": lazy(
        'The two calls are the wrong way round. Ask first, then make a number: int(input("Guess: ")).'
    ),
    r"input expected at most 1": lazy(
        'input takes one text, not several values. Join them first, as in input(f"Guess {tries}: ").'
    ),
    r"TypeError.*('str' and 'int'|'int' and 'str')": lazy(
        'This line mixes text and a number: "50" is not 50. input() gives text; int() makes it a number.'
    ),
    r"can only concatenate str|expected str instance": lazy(
        "Use str() to make text of a value before joining."
    ),
    r"invalid literal for int|convert string to float": lazy(
        "This text is not a number, so Python cannot make one of it. Check the text first."
    ),
    r"'list' object has no attribute": lazy(
        "This value is a list, not a string. ''.join() makes a string of it."
    ),
    r"'NoneType'": lazy("A value here is None. A function that reaches its end without a return gives None."),
    r"'module' object is not callable": lazy(
        "This is a module. Call a function in it, as in random.randint."
    ),
    r"object is not callable": lazy(
        "Brackets follow a value that is no function. Does a variable have the same name as a function?"
    ),
    r"'int' object is not (iterable|subscriptable)|type 'int' has no len": lazy(
        "This value is one number, but the line needs a list or text."
    ),
    r"'builtin_function_or_method'|'(function|method)' and|and '(function|method)'": lazy(
        "A function is named here but not called. Put brackets after its name."
    ),
    r"does not support item assignment": lazy(
        "Text and tuples cannot be changed. Use list() to make a list."
    ),
    r"cannot unpack|values to unpack": lazy(
        "The names left of = and the values on its right must be as many."
    ),
    r"empty range": lazy("The lowest number comes first, as in random.randint(1, 100)."),
    r"randint\(\) (missing|takes)": lazy(
        "randint takes two numbers with a comma between them, as in random.randint(1, 100)."
    ),
    r"Sample larger": lazy("random.sample never repeats, so it cannot take more items than there are."),
    r"missing \d+ required|positional arguments? but": lazy(
        "The call and the def line must agree on the number of arguments."
    ),
    r"name 'raw_input'": lazy("This is Python 2. In Python 3, raw_input is called input."),
    r"name '(true|false|none)' is": lazy("True, False and None start with a capital letter."),
    r"name '(Print|Input|Int|Str|Random|Break)' is": lazy("Python writes this word with no capital letter."),
    r"name 'random' is": lazy("Import it at the top of the file: import random."),
    r"name 'randint' is": lazy("Put import random at the top of the file, and write random.randint."),
    r"name '(\w+)' is not defined\n.*\b(print|input)\(\1\)": lazy(
        "If this is a word to show, put it between quotes. If it is a variable, give it a value first."
    ),
    r"name '(\w+)' is not defined\n\s*\1 *(\+=|= *\1 *\+) *1\b": lazy(
        "This variable has no value to add to yet. Set it to 0 first, before the loop."
    ),
    r"^UnboundLocalError": lazy("The function uses this variable before giving it a value of its own."),
    r"^NameError": lazy("Check the spelling, and that the name gets its value before this line runs."),
    r"^AttributeError": lazy("The name after the dot does not exist. Check its spelling."),
    r"^IndexError": lazy(
        "There is no item at that place. Places start at 0, so the last is the length minus 1."
    ),
    r"^KeyError": lazy("The dictionary has no such key. Check it first, with in."),
    r"^ZeroDivisionError": lazy("This line divides by zero."),
    r"^(ModuleNotFound|Import)Error": lazy(
        "That module or name is not here. Check its spelling, or do without it."
    ),
    r"^(FileNotFound|Permission)Error": lazy(
        "The program runs without your other files. Do without this one."
    ),
    r"^RecursionError": lazy("A function keeps calling itself. What should make it stop?"),
    r"^MemoryError": OUT_OF_MEMORY,
    r"": lazy("Python stopped at this line. Its message says why."),
}

# By the kind of a crash's cause.
_CAUSES = {
    "set-outside": lazy(
        "%(name)s is set outside the function, on line %(line)s. To change it inside, begin the function "
        "with global %(name)s. Or pass it in, and return the new value."
    ),
    "hidden": lazy(
        "Line %(line)s makes %(name)s a variable in this whole function, which hides the usual %(name)s. "
        "Give the variable another name."
    ),
    "number": lazy(
        "The name %(name)s was given a number on line %(line)s, which replaced the usual %(name)s. "
        "Give the variable another name."
    ),
    "replaced": lazy(
        "The name %(name)s was given the value %(value)s on line %(line)s, which replaced the usual "
        "%(name)s. Give the variable another name."
    ),
}
_LIMITS = {
    Limit.TIME: OUT_OF_TIME,
    Limit.OUTPUT: lazy(
        "A loop keeps printing. Should it ask for a new line with input(), or end with break?"
    ),
    Limit.MEMORY: OUT_OF_MEMORY,
    Limit.CRASH: lazy("Look for os._exit, sys.setrecursionlimit, or something that fills the memory."),
}


def explain(error: Error) -> Message:
    """Return a plain sentence about an error's likely cause."""
    if error.cause:
        kind, line, words = error.cause
        sentence = _CAUSES.get(words.get("kind", "")) or _CAUSES.get(kind, _CAUSES["replaced"])
        return replace(sentence, values={"name": "", "value": "", **words, "line": line})
    if lacks_a_package(error):
        return NOT_AVAILABLE
    hints = _SYNTAX_ERRORS if error.is_syntax else _CRASHES
    text = f"{error.kind}: {error.message}\n{error.source_line}"
    return next(hint for pattern, hint in hints.items() if re.search(pattern, text))


def lacks_a_package(error: Error) -> bool:
    """Say whether the import may work on the learner's computer, being neither a misspelling nor our game."""
    missing = re.match(r"No module named '(\w+)", error.message)
    if error.kind != "ModuleNotFoundError" or not missing or missing[1] == "game":
        return False
    standard = sys.stdlib_module_names
    return missing[1] in standard or not difflib.get_close_matches(missing[1].lower(), standard, 1, 0.8)


def explain_limit(limit: Limit, source_line: str = "") -> Message:
    """Return a plain sentence about why a program had to be stopped, at the line given."""
    if limit is Limit.TIME and (loop := re.search(r"\b(while|for)\b", source_line)):
        return ENDLESS_LOOP if loop[1] == "while" else LONG_LOOP
    return _LIMITS[limit]
