"""Lists what a program can rely on, one item to a line, so that two releases can be compared."""

import importlib
import inspect
import re
from itertools import product

import click

from game.cli import main
from tests.support.tour import RELEASED

PACKAGES = ("game", "game.coach", "game.goal", "game.rules", "game.web")
NAMES = {
    "game.play": ["Game", "Row", "Mode", "State", "new_game"],
    "game.referee": ["take_turn"],
    "game.moves": ["guess"],
}
_VARYING = r"(?<=^/rooms/)[A-Z]{5}|(?<=^/duels/)(?!new$)[^/]+|[\w=-]{30,}|[?#].*"


def python_names(app):
    exported = {name: importlib.import_module(name).__all__ for name in PACKAGES}
    for module, names in {**exported, **NAMES}.items():
        for name in names:
            value = getattr(importlib.import_module(module), name)
            yield from _describe(f"{module}.{name}", value)
            for member in _members(value):
                yield from _describe(f"{module}.{name}.{member}", getattr(value, member, None))


def _members(value):
    ours = [kind for kind in getattr(value, "__mro__", ()) if kind.__module__.startswith("game")]
    names = {name for kind in ours for name in (*vars(kind), *inspect.get_annotations(kind))}
    return [name for name in names if not name.startswith("_")]


def _describe(name, value):
    yield name
    is_record = inspect.isclass(value) and hasattr(value, "__match_args__")
    if is_record or inspect.isfunction(inspect.unwrap(value)):
        for place, argument in enumerate(inspect.signature(value).parameters.values()):
            yield f"{name}({argument.name}{'' if argument.kind is argument.KEYWORD_ONLY else f' at {place}'})"


def commands(app, command=main, name=""):
    yield from (f"{name} {flag}".strip() for option in command.params for flag in option.opts)
    if isinstance(command, click.Group):
        for each in command.list_commands(click.Context(command)):
            yield from commands(app, command.get_command(click.Context(command), each), f"{name} {each}")


def routes(app):
    for rule in app.url_map.iter_rules():
        parts = re.split(r"<any\((.*?)\):\w+>", rule.rule)
        choices = [re.findall(r"[\w-]+", part) if place % 2 else [part] for place, part in enumerate(parts)]
        for method, *path in product(rule.methods - {"HEAD", "OPTIONS"}, *choices):
            yield f"{method} {re.sub('<[^>]+>', '*', ''.join(path)).rstrip('/')}"


def forms_and_hooks(app):
    for part in RELEASED:
        for stop, player in part(app):
            for form in player.page.soup("form"):
                action = re.sub(_VARYING, "*", form["action"])
                for field in (form, *form.select("[name]")):
                    yield f"{stop}: {action} {field.get('name', '')}".strip()
            for element in player.page.soup(True):
                yield from (f"{stop}: {name}" for name in element.attrs if name.startswith("data-"))


KINDS = (python_names, commands, routes, forms_and_hooks)
