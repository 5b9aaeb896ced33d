"""Puts the site together."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from flask import Flask
from flask.typing import ResponseReturnValue
from flask_wtf import CSRFProtect
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import IntegerConverter

from game.lab.preparation import Preparation
from game.rules import GAMES
from game.storage import Store
from game.web import errors, languages, policies, session
from game.web.assets import FILES, describe_file
from game.web.responses import add_headers
from game.web.session import SealedCookies
from game.web.settings import read_settings, warn_of_open_hosting
from game.web.templating import equip_templates
from game.web.views import challenge, daily, duels, goal, lab, pages, reverse, rooms, sheets, solo, stats
from game.web.work_queue import WorkQueue

BLUEPRINTS = [
    errors.blueprint,
    languages.blueprint,
    pages.blueprint,
    daily.blueprint,
    challenge.blueprint,
    duels.blueprint,
    duels.side_blueprint,
    stats.blueprint,
    goal.blueprint,
    goal.levels_blueprint,
    *rooms.blueprints,
    sheets.blueprint,
    lab.blueprint,
]

LARGEST_ID = 2**31 - 1  # In an address. It is the largest that every database takes.


class Site(Flask):
    def handle_user_exception(self, e: Exception) -> HTTPException | ResponseReturnValue:
        """Give an error inside an error handler its own page too. Flask would answer 500.

        A refusal's handler draws the board again, and may only then find that it is gone, or a stranger's.
        """
        try:
            return super().handle_user_exception(e)
        except Exception as second:
            if second is e:  # It has no handler.
                raise
            return super().handle_user_exception(second)


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Make the site. `config` holds settings without their `BULLS_` prefix, and wins over the environment."""
    app = Site(__name__, template_folder=FILES / "templates", static_folder=FILES / "static")
    app.config.update(read_settings(config))
    warn_of_open_hosting(app.config)
    app.url_map.strict_slashes = False
    app.session_interface = SealedCookies()
    app.extensions["rooms"] = Store(app.config["DATA_DIR"], app.config["DATABASE_URL"])
    app.extensions["started"] = app.config["CLOCK"]().timestamp()
    app.extensions.update(work_queue=WorkQueue(), quick_queue=WorkQueue(), sandbox=Preparation())
    app.url_map.converters["id"] = partial(IntegerConverter, max=LARGEST_ID)  # type: ignore[assignment]

    app.before_request(languages.use_readers_language)  # First, since any later step may draw an error page.
    app.before_request(policies.require_whole_body)
    CSRFProtect(app).exempt(languages.blueprint)  # Its form checks its own token.
    app.before_request(session.welcome)  # After the CSRF check, so that a refused POST sets no cookie.
    app.after_request(add_headers)
    app.after_request(describe_file)
    equip_templates(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    for kind in GAMES:  # /bulls, /bulls/reverse, /number and /number/reverse
        app.register_blueprint(solo.blueprint, name=kind, url_prefix=f"/{kind}")
        app.register_blueprint(reverse.blueprint, name=f"{kind}_reverse", url_prefix=f"/{kind}/reverse")
    if proxies := app.config["TRUSTED_PROXIES"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1)  # type: ignore[method-assign]
    return app
