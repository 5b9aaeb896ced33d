"""Number guessing games: an opening, a draw, a loop, wordings and an ending, chosen apart."""

from string import Template
from textwrap import indent

from tests.support.made_programs.words import CHINESE, ENGLISH, SPANISH

_NO_HINT = ("A wrong guess gets no hint", "A high guess and a low guess get the same reply")
_NO_WIN = ("The right guess does not win", "The right guess gets a hint")

# Each fault, with the headlines that name it.
FAULTS = {
    "swapped hints": ("The hints are swapped",),
    "one hint for all": ("Every miss gets the same hint", "A wrong guess gets no hint"),
    "no hints": _NO_HINT,
    "warm and cold": _NO_HINT,
    "a guess swallowed": _NO_HINT,
    "one try": ("There is only one try", "A wrong guess ends the game"),
    "if for elif": ("A wrong guess wins", "A wrong guess ends the game"),
    "a secret each turn": ("The secret changes during the game",),
    "text against text": ("Guesses are compared as text",),
    "text against a number": ("The program crashes with TypeError",),
    "text never equal": (*_NO_WIN, "No guess wins"),
    "first guess not tested": _NO_WIN,
    ">= for >": ("The right guess gets a hint", "No guess wins"),
    "no break": ("The game goes on after a win", "The right guess does not end the game"),
    "100 refused": ("A guess at the end of the range is refused",),
    "a crash at the win": ("The program crashes with TypeError",),
    "count one over": ("The count is one too many",),
    "count one short": ("The count is one short",),
    "count doubled": ("The count of tries is wrong",),
    "count stuck": ("The count of tries does not go up",),
    "no count": ("The count of tries is not printed",),
    "coins for a count": ("The count of tries is not printed",),
    "count runs on": ("The count runs on into the next game",),
    "secret kept": ("The next game keeps the old secret",),
    "no means yes": ("No starts another game too",),
    "fixed secret": ("The secret is always the same",),
    "fixed seed": ("The secret is always the same",),
    "secret shown": ("The secret is shown",),
    "secret 0": ("The secret can be outside the range",),
    "secret 101": ("The secret can be outside the range",),
    "never 100": ("Some numbers are never the secret",),
    "range not allowed": ("The game has another range",),
    "limit not allowed": ("There is a limit on tries",),
    "points not allowed": ("Points are given in place of tries",),
    "a lock-out": ("There is a limit on tries",),
    "last try lost": ("A win on the last try is lost",),
    "a win is a loss too": ("The right guess is called wrong",),
    "a loss is a win too": ("A lost game ends like a won one",),
}

_LOOPS = [
    """\
while True:
    guess = $read
    $count
    if $high:
        $say_high
    elif $low:
        $say_low
    else:
        break
$win""",
    """\
while True:
    guess = $read
    $count
    if guess == secret:
        $win
        break
    elif $low:
        $say_low
    else:
        $say_high""",
    """\
guess = None
while guess != secret:
    guess = $read
    $count
    if $low:
        $say_low
    if $high:
        $say_high
$win""",
    """\
guess = $read
$count
while guess != secret:
    if $high:
        $say_high
    else:
        $say_low
    guess = $read
    $count
$win""",
    """\
found = False
while not found:
    guess = $read
    $count
    if $high:
        $say_high
    elif $low:
        $say_low
    elif guess == secret:
        $win
        found = True""",
    """\
def turn(tries, points):
    guess = $read
    $count
    if guess == secret:
        $win
        return
    if $high:
        $say_high
    else:
        $say_low
    turn(tries, points)
turn(tries, points)""",
]

_LIMITED_LOOPS = [
    """\
for _ in range($limit):
    guess = $read
    $count
    if guess == secret:
        $win
        break
    elif $high:
        $say_high
    else:
        $say_low
else:
    $loss""",
    """\
lives = $limit
guess = -1
while lives > 0 and guess != secret:
    guess = $read
    $count
    lives -= 1
    if $low:
        $say_low
    elif $high:
        $say_high
if guess == secret:
    $win
else:
    $loss""",
]

# Faults in a loop's own shape: the loop, and an edit to it.
_BROKEN_LOOPS = {
    "a guess swallowed": (_LOOPS[3], "        $say_low", "        $say_low\n        guess = $read"),
    "one try": (_LOOPS[4], "while not found", "if not found"),
    "if for elif": (_LOOPS[0], "elif $low", "if $low"),
    "a secret each turn": (_LOOPS[1], "    guess = $read", "    secret = $draw\n    guess = $read"),
    "first guess not tested": (
        _LOOPS[3].replace("guess != secret", "True").replace("else:", "elif $low:"),
        "$win",
        "    if guess == secret:\n        break\n$win",
    ),
    ">= for >": (_LOOPS[0], "$high", "guess >= secret"),
    "no break": (_LOOPS[1], "        break\n", ""),
    "a lock-out": (_LOOPS[1], "    if guess ==", "    if tries > 10:\n        $locked\n    elif guess =="),
    "last try lost": (_LIMITED_LOOPS[1], "if guess == secret:", "if lives > 0:"),
    "a win is a loss too": (_LIMITED_LOOPS[0], "else:\n    $loss", "$loss"),
    "a loss is a win too": (_LIMITED_LOOPS[1], "if guess == secret:\n    $win\nelse:\n    $loss", "$win"),
}

_DRAWS = [
    "random.randint(1, top)",
    "random.randint(1, top)",
    "random.randrange(1, top + 1)",
    "random.randrange(top) + 1",
    "random.choice(range(1, top + 1))",
    "int(random.random() * top) + 1",
]
_BROKEN_DRAWS = {
    "fixed secret": ["42", "7"],
    "secret 0": ["random.randint(0, top)", "random.randrange(top + 1)", "random.randrange(top)"],
    "secret 101": ["random.randint(1, top + 1)", "random.randint(1, top) + 1"],
    "never 100": ["random.randrange(1, top)", "random.choice(range(1, top))", "random.randint(1, top - 1)"],
}

_CAREFUL_READ = """\
def ask():
    while True:
        text = input($ask)
        if text.isdigit() and 1 <= int(text) $within top:
            return int(text)
        $refusal
"""

_LIMIT_FAULTS = ("limit not allowed", "last try lost", "a win is a loss too", "a loss is a win too")
_REPLAY_FAULTS = ("count runs on", "secret kept", "no means yes")


def write(dice, fault):
    """Return a program, and the extensions to allow."""
    words = {
        name: dice.choice(choices)
        for name, choices in dice.choice([ENGLISH, ENGLISH, SPANISH, CHINESE]).items()
    }
    has = {name for name in ("range", "limit", "points") if dice.random() < 0.15}
    if fault in _LIMIT_FAULTS:
        has.add("limit")
    elif fault in _BROKEN_LOOPS:
        has.discard("limit")
    if fault in _BROKEN_DRAWS or fault in ("100 refused", "text against text"):
        has.discard("range")
    if fault and ("count" in fault or "text" in fault or fault == "a crash at the win"):
        has.discard("points")
    refused = {fault.removesuffix(" not allowed")} if fault and fault.endswith("not allowed") else set()
    has |= refused

    loop = dice.choice(_LIMITED_LOOPS if "limit" in has else _LOOPS)
    if fault in _BROKEN_LOOPS:
        loop, old, new = _BROKEN_LOOPS[fault]
        assert old in loop
        loop = loop.replace(old, new)
    elif fault == "text never equal":
        loop = dice.choice(_LOOPS[1:])
    elif fault == "count runs on" and "def turn" in loop:
        loop = _LOOPS[0]
    parts = _parts(dice, words, has, fault)
    source = "import random\n" + _opening(dice, words, has) + _CAREFUL_READ * (parts["read"] == "ask()")
    source += _games(dice, words, loop, fault)
    return Template(source).substitute(parts), has - refused


def _say(text):
    return f'print(f"{text}")'


def _parts(dice, words, has, fault):
    too_high, too_low = map(_say, words["hints"])
    ask = f'f"{words["ask"]}"'
    count = dice.choice(["tries += 1", "tries = tries + 1"])
    report = words["points" if "points" in has else "count"]
    parts = {
        "ask": ask,
        "read": dice.choice([f"int(input({ask}))", f"int(input({ask}))", "ask()"]),
        "within": "<=",
        "refusal": _say(words["refusal"]),
        "draw": dice.choice(_BROKEN_DRAWS.get(fault, _DRAWS)),
        "count": count + "; points += abs(guess - secret)" * ("points" in has),
        "start": 0,
        "high": dice.choice(["guess > secret", "secret < guess"]),
        "low": dice.choice(["guess < secret", "secret > guess"]),
        "say_high": too_high,
        "say_low": too_low,
        "win": _say(words["win"] + dice.choice([" ", "\\n"]) + report),
        "limit": dice.choice([5, 7, 10]),
        "loss": _say(words["loss"]),
        "locked": _say(words["locked"]),
    }
    near = 'print("{}" if abs(guess - secret) < {} else "{}")'.format(
        words["near"][0], dice.choice([5, 10, 30]), words["near"][1]
    )
    as_text = {"read": f"input({ask})"}
    return parts | {
        "swapped hints": {"say_high": too_low, "say_low": too_high},
        "one hint for all": {"say_low": too_high},
        "no hints": dict.fromkeys(("say_high", "say_low"), _say(words["wrong"])),
        "warm and cold": {"say_high": near, "say_low": near},
        "text against text": as_text | {"draw": f"str({parts['draw']})"},
        "text against a number": as_text,
        "text never equal": as_text | {"high": "int(guess) > secret", "low": "int(guess) < secret"},
        "100 refused": {"read": "ask()", "within": "<"},
        "a crash at the win": {"win": f'print(f"{words["win"]} " + tries)'},
        "count one over": {"start": 1},
        "count one short": {"start": -1},
        "count doubled": {"count": "tries += 2"},
        "count stuck": {"count": "tries =+ 1"},
        "no count": {"win": _say(words["win"])},
        "coins for a count": {"win": _say(f"{words['win']} {words['coins']}")},
    }.get(fault, {})


def _opening(dice, words, has):
    first = dice.choice(
        [
            "",
            "",
            f'name = input("{words["name"]}")\nprint(name + "!")\n',
            f'input("{words["pause"]}")\n',
            f'if input("{words["ready"]}").lower() != "{words["yes"]}":\n    exit()\n',
            f'while input("{words["menu"]}") != "1":\n    exit()\n',
        ]
    )
    top = "top = 100\n"
    if "range" in has:
        asked = f'top = int(input("{words["top"]}"))\n'
        top = dice.choice(["top = 20\n", "top = 50\n", "top = 1000\n", asked, asked])
    banner = dice.choice(["", _say(words["banner"]) + "\n"])
    return dice.choice([first + top + banner, top + banner + first])


def _games(dice, words, loop, fault):
    """Return one game and what follows it, or a loop of games."""
    draw, start = "secret = $draw\n", "tries = $start\npoints = 0\n"
    draw = {"fixed seed": "random.seed(5)\n" + draw, "secret shown": draw + "print(secret)\n"}.get(
        fault, draw
    )
    if fault not in _REPLAY_FAULTS and dice.random() < 0.7:
        ending = dice.choice(["", _say(words["board"]), "input()"])
        return f"{draw}{start}{loop}\n{ending}\n"
    once = {"count runs on": start, "secret kept": draw}.get(fault, "")
    game = indent((draw + start).replace(once, "") + loop, "    ")
    test = f'again == "{words["yes"]}"' + ' or "Y"' * (fault == "no means yes")
    return f'{once}again = "{words["yes"]}"\nwhile {test}:\n{game}\n    again = input("{words["again"]}")\n'
