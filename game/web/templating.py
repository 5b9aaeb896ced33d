"""The names that every template can use, and the macros that hold a game's or an exercise's words."""

from collections.abc import Callable, Hashable
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from babel.dates import format_skeleton, get_timezone_name
from flask import Flask, current_app
from markupsafe import Markup

from game import coach, i18n
from game.checker.exercises import EXERCISES, Exercise
from game.play import number
from game.play.challenge import audience
from game.play.share import share_text
from game.rules import Rules
from game.web import charts
from game.web.assets import static
from game.web.colouring import coloured_lines
from game.web.languages import this_page
from game.web.policies import policy
from game.web.responses import is_redraw
from game.web.settings import players_now
from game.web.views.board import board_url


def equip_templates(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        i18n.translate, i18n.translate_plural, newstyle=True, pgettext=i18n.translate_in
    )
    # Each `import` in a template walks Jinja's chain of globals, which would add over a tenth to a guess.
    jinja.make_globals = lambda d: {**jinja.globals, **(d or {})}  # type: ignore[method-assign]
    jinja.filters.update(number=i18n.Number, date=format_date, zone=name_zone)
    jinja.globals.update(
        _=translate,  # Quicker than Jinja's own.
        audience=lambda link: audience(urlsplit(link).hostname or ""),
        board_url=board_url,
        charts=charts,
        coloured_lines=coloured_lines,
        policy=policy,
        exercises=EXERCISES,
        is_redraw=is_redraw,
        languages=i18n.LANGUAGES,
        percent=coach.percent,
        qr_code=qr_code,
        this_page=this_page,
        language=i18n.language.get,
        macros_for=macros_for,
        number_game=number,
        now=players_now,
        reuse=reuse,
        share_text=share_text,
        stage_words=stage_words,
        static=static,
        words_for=words_for,
    )


def translate(text: str, /, **values: object) -> Markup:
    """A message may hold tags, and its values are escaped."""
    return Markup(i18n.translate(text)) % values if values else _plain(text, i18n.language.get())


@cache
def _plain(text: str, language: str) -> Markup:
    return Markup(i18n.translate(text) % {})


def macros_for(rules: Rules) -> Any:
    """Return the macros that draw this kind of game."""
    return current_app.jinja_env.get_template(f"games/{rules.kind}.html").module


def format_date(day: date, parts: str = "yMMMMd") -> str:
    """`parts` is a CLDR skeleton, which names the parts and leaves their order to the language."""
    return format_skeleton(parts, day, locale=_locale())


def name_zone(moment: datetime) -> str:
    """Name a time zone as people do, such as Pacific Standard Time."""
    return get_timezone_name(moment, locale=_locale())


def _locale() -> str:
    code = i18n.language.get()
    return "en_GB" if code == i18n.ENGLISH else code


@lru_cache(maxsize=64)
def qr_code(link: str) -> Markup:
    """Draw a link that will move from a screen to a phone."""
    import segno  # Slow to import, and most visits never need it.

    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="white", svgclass=None, lineclass=None))


def reuse(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Call a macro, or reuse its last answer. A board draws the same rows again after every guess."""
    return _call(macro, (i18n.language.get(), i18n.readers_separators()), arguments)


@lru_cache(maxsize=16_384)  # Enough for the rows of a full room.
def _call(macro: Callable[..., str], reader: Hashable, arguments: tuple[Hashable, ...]) -> str:
    return macro(*arguments)


class StageWords(NamedTuple):
    title: str
    text: str
    hints: tuple[str, ...]


def words_for(exercise: Exercise) -> Any:
    """Return the macros that hold an exercise's words."""
    return current_app.jinja_env.get_template(f"exercises/{exercise.name}.html").module


def stage_words(exercise: Exercise) -> list[StageWords]:
    return _collect(words_for(exercise).stages, i18n.language.get())


@lru_cache  # Colouring the examples again would slow every page of the lab.
def _collect(stages_macro: Callable[..., str], language: str) -> list[StageWords]:
    """Run the macro with a `stage` and a `hint` that keep their blocks instead of drawing them."""
    stages: list[StageWords] = []
    hints: list[str] = []

    def hint(caller: Callable[[], str]) -> str:
        hints.append(caller())
        return ""

    def stage(title: str, caller: Callable[[], str]) -> str:
        hints.clear()
        text = caller()
        stages.append(StageWords(title, text, tuple(hints)))
        return ""

    stages_macro(stage, hint)
    return stages
