"""The home page, and pages that only explain."""

from flask import Blueprint, Response, abort, current_app, jsonify, render_template, url_for

from game import coach
from game.checker.exercises.guesser.referee import MOST_GUESSES, is_code
from game.duels import DAYS_KEPT as DUEL_DAYS
from game.i18n import _
from game.lab.drafts import DAYS_KEPT as DRAFT_DAYS
from game.lab.workspaces import MOST_VERSIONS
from game.play import Game, referee
from game.play.daily import day_of
from game.rules import BullsRules, Scoring
from game.rules.bulls import score
from game.web.assets import static
from game.web.settings import ROOMS_ONLY
from game.web.slow import slow_work
from game.web.views.daily import DailyStore, played_elsewhere
from game.web.views.duels import duels
from game.web.views.stats import STATS, streak

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def home() -> str:
    store = DailyStore()
    daily = store.load()
    return render_template(
        "home.html",
        score=score,
        daily=daily,
        is_earlier=day_of(daily) < store.today,
        played_elsewhere=played_elsewhere(daily),
        streak=streak(STATS.load()["daily"]),
        duels=duels().to_list(),
    )


@blueprint.get("/how-to-play")
def how_to_play() -> str:
    return render_template("how_to_play.html", score=score, Scoring=Scoring)


@blueprint.get("/privacy")
def privacy() -> str:
    return render_template(
        "privacy.html",
        versions=MOST_VERSIONS,
        draft_days=DRAFT_DAYS,
        duel_days=DUEL_DAYS,
        rooms_only=current_app.config["LAB"] == ROOMS_ONLY,
    )


@blueprint.get("/coach")
def how_the_coach_thinks() -> str:
    return render_template("coach/help.html", thresholds=coach.THRESHOLDS)


@blueprint.get("/coach/strategies")
def strategies() -> str:
    with slow_work():
        results = coach.compare_strategies()
    return render_template("coach/strategies.html", results=results)


@blueprint.get("/coach/games/<guesses>")
def review_game(guesses: str) -> str:
    """Review a won game of the usual kind, whose guesses are joined with hyphens."""
    *misses, secret = codes = guesses.split("-")
    if len(codes) > MOST_GUESSES or secret in misses or not all(map(is_code, codes)):
        abort(404)
    game = Game(0, BullsRules(), secret, guesses=tuple(codes))
    with slow_work():
        review = referee.review(game)
    return render_template("coach/game.html", game=game, review=review)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    """What a phone needs in order to put the site on its home screen."""
    icons = [
        {"src": static(f"icon-{px}.png"), "sizes": f"{px}x{px}", "type": "image/png"} for px in (192, 512)
    ]
    response = jsonify(
        name=_("Bulls and Cows"),
        start_url=url_for(".home"),
        display="minimal-ui",
        background_color="#f7f6f0",
        theme_color="#1f5136",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/apple-touch-icon.png")
def home_screen_icon() -> Response:
    """An iPhone looks here without being told, so pages need no link to it."""
    return current_app.send_static_file("icon-192.png")
