"""Players' names: the friendly ones on offer, and the reading of typed ones."""

import re
import secrets
import unicodedata
from collections.abc import Collection
from functools import cache
from itertools import product

from game.classroom.limits import LONGEST_NAME, LONGEST_RUN_OF_MARKS
from game.classroom.models import Naming
from game.i18n import LANGUAGES, _, language, lazy, using
from game.rules import Refusal
from game.rules.text import is_invisible, limit_length, tidy

# Translators: Keep at least 45 words, with commas between them. Each must suit every animal.
_QUALITIES = lazy(
    "Agile, Amber, Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Curious, Daring, Dashing, "
    "Eager, Fearless, Friendly, Gentle, Glad, Golden, Happy, Honest, Jolly, Keen, Kind, Lively, Loyal, "
    "Lucky, Merry, Mighty, Nimble, Noble, Patient, Plucky, Polite, Quick, Rapid, Sharp, Silver, Snowy, "
    "Speedy, Steady, Sunny, Swift, Wise, Witty"
)
# Translators: Keep at least 45 animals, with commas between them. None may be used as an insult.
_ANIMALS = lazy(
    "Alpaca, Badger, Bison, Cheetah, Condor, Crane, Dolphin, Eagle, Falcon, Ferret, Finch, Fox, Gazelle, "
    "Gecko, Giraffe, Hare, Hawk, Hedgehog, Heron, Ibis, Jaguar, Kestrel, Koala, Lark, Leopard, Lion, Llama, "
    "Lynx, Meerkat, Moose, Ocelot, Osprey, Otter, Owl, Panda, Panther, Pelican, Penguin, Puffin, Raven, "
    "Robin, Swan, Tiger, Toucan, Zebra"
)
_LOOK_ALIKE_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK", "ARMENIAN", "CHEROKEE"}

# They draw nothing themselves, but Persian, Indian scripts and emoji are spelled with them.
_JOINERS = "\u200c\u200d\ufe0f"


def key_of(name: str) -> str:
    """Names with the same key would be mistaken for each other, as Ana and ana would."""
    return tidy(unicodedata.normalize("NFKC", name)).casefold()


def loose_key_of(name: str) -> str:
    """Is the same for a name as a register has it and as its owner types it: Núñez, José and jose nunez."""
    last, _comma, first = name.partition(",")
    return key_of(re.sub(r"[\u0300-\u036f'’.-]", "", unicodedata.normalize("NFKD", first + last)))


def alphabetical(name: str) -> str:
    """Sorts Éclair among the other E's, whatever order the database would choose."""
    return unicodedata.normalize("NFKD", name).casefold()


@cache
def offered(code: str) -> dict[str, str]:
    """Return the friendly names of one language, by their keys."""
    with using(code):
        pairs = product(str(_QUALITIES).split(", "), str(_ANIMALS).split(", "))
        names = [_("%(quality)s %(animal)s", quality=quality, animal=animal) for quality, animal in pairs]
    return {key_of(name): name for name in names}


def offer(taken: Collection[str] = ()) -> str:
    """Return a friendly name whose key is not taken. There are twice as many as a room has seats."""
    return secrets.choice([name for key, name in offered(language.get()).items() if key not in taken])


def as_offered(name: str) -> str | None:
    """Return the friendly name that this spells, in any language."""
    key = key_of(name)
    return next((offered(code)[key] for code in LANGUAGES if key in offered(code)), None)


def read_label(text: str, field: str) -> str:
    """Return a name or a title on one line, without the characters that hide or reorder text."""
    seen = "".join(filter(_is_kept, unicodedata.normalize("NFC", text)))
    label = limit_length(" ".join(seen.split()), LONGEST_NAME, field)
    kinds = "".join(unicodedata.category(each)[0] for each in label if each not in _JOINERS)
    if "M" * (LONGEST_RUN_OF_MARKS + 1) in kinds:
        raise Refusal(lazy("That has too many accents on one letter."), field=field)
    return label if key_of(label) else ""


def read_own_name(text: str) -> str:
    """Return a typed name. One that mixes look-alike scripts in a word could pass for a classmate's."""
    name = read_label(text, "name")
    for word in re.split(r"[\s-]", unicodedata.normalize("NFKC", name)):
        scripts = {unicodedata.name(each, "").partition(" ")[0] for each in word if each.isalpha()}
        if len(scripts & _LOOK_ALIKE_SCRIPTS) > 1:
            advice = lazy("Type each word with one keyboard.")
            raise Refusal(lazy("That name mixes alphabets that look alike."), advice, field="name")
    return name


def read_name(text: str, naming: Naming) -> str:
    """Return the name that a joining pupil asks for, or "" for any name on offer."""
    name = read_own_name(text)
    if naming is Naming.REAL and (not name or as_offered(name)):
        raise Refusal(lazy("This room asks for your real name."), field="name")
    if naming is Naming.OFFERED and name and not as_offered(name):
        advice = lazy("Clear this box to be given one.")
        raise Refusal(lazy("This room gives out the names."), advice, field="name")
    return as_offered(name) or name


def _is_kept(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return not is_invisible(character) and unicodedata.category(character) not in ("Cc", "Cs")
