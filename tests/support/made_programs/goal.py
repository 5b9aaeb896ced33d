"""Answers to the goal puzzle: each right design, with the edits that plant a fault in it."""

FAULTS = {
    "another name": ("There is no function named g",),
    "printed": ("The answer is printed, not returned",),
    "no return": ("A function returns nothing",),
    "two letters": ("The word is wrong",),
    "shared": ("One chain changes the next", "A saved chain changes"),
}

_DESIGNS = {
    """\
def chain(letters):
    def step(ending=None):
        if ending is None:
            return chain(letters + "o")
        return letters + ending
    return step
g = chain("g")
""": ('return chain(letters + "o")', 'nonlocal letters; letters += "o"; return step'),
    """\
class Chain:
    def __init__(self, letters):
        self.letters = letters
    def __call__(self, ending=None):
        letters = self.letters
        if ending is None:
            return Chain(letters + "o")
        return letters + ending
g = Chain("g")
""": ('return Chain(letters + "o")', 'self.letters += "o"; return self'),
    """\
def g(ending=None, letters="g"):
    if ending is None:
        return lambda ending=None: g(ending, letters + "o")
    return letters + ending
""": (
        'letters="g"):\n    if ending is None:\n',
        'letters="g", seen=[]):\n    letters = "g" + "".join(seen)\n    if ending is None:\n'
        '        seen.append("o")\n',
    ),
    """\
class Word(str):
    kept = ""
    def __call__(self, ending=None):
        letters = str(self) + Word.kept
        if ending is None:
            return Word(letters + "o")
        return letters + ending
g = Word("g")
""": ('return Word(letters + "o")', 'Word.kept += "o"; return self'),
}
_ENDINGS = ["", "print(g()('al'))\n", "if __name__ == '__main__':\n    print(g('al'))\n"]


def write(dice, fault):
    source, shared = dice.choice(list(_DESIGNS.items()))
    edits = {
        "printed": ("return letters + ending", "print(letters + ending)"),
        "no return": ("return letters + ending", "letters + ending"),
        "two letters": ('"o"', '"oo"'),
        "shared": shared,
    }
    if fault == "another name":
        return source + "goal = g\ndel g\n", ()
    return source.replace(*edits.get(fault, ("", ""))) + dice.choice(_ENDINGS), ()
