"""The names that every template can use."""

from flask import Flask

from game import coach, number_story
from game.rules.words import count_of
from game.share import share_text
from game.web import charts
from game.web.board import board_url


def equip_templates(app: Flask) -> None:
    app.jinja_env.trim_blocks = True
    app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        board_url=board_url,
        charts=charts,
        coach=coach,
        count_of=count_of,
        number_story=number_story,
        share_text=share_text,
    )
    app.jinja_env.filters["commas"] = "{:,}".format
