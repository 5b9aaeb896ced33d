"""The statistics, the counters behind them, and moving them to another browser."""

from datetime import timedelta
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game import coach
from game.i18n import _
from game.play import Game, Origin, daily, links, stats
from game.play.saves import UnreadableSave
from game.rules import GAMES, BullsRules
from game.web.session import Slot
from game.web.settings import key_for, now, players_now
from game.web.views.goal import PROGRESS

blueprint = Blueprint("stats", __name__, url_prefix="/stats")

STATS = Slot("stats", stats.pack_stats, stats.unpack_stats, stats.no_stats)
KEPT = Slot("daily", daily.pack_kept, daily.unpack_kept, lambda: None)
# The offset from UTC of the place where the last daily puzzle was finished.
OFFSET = Slot(
    "daily-offset", daily.pack_offset, daily.unpack_offset, lambda: now().utcoffset() or timedelta()
)
_MOVED: tuple[Slot[Any], ...] = (STATS, OFFSET, PROGRESS)
_PURPOSE = "statistics link"


def count_move(before: Game, after: Game, secret_shown: bool = False) -> None:
    if after.over and not before.over:
        STATS.save(stats.after_move(STATS.load(), before, after, secret_shown, _days_lost()))
        if after.origin is Origin.DAILY:
            OFFSET.save(players_now().utcoffset() or timedelta())


def streak(tally: stats.Tally) -> int:
    return tally.streak_on(players_now().date(), _days_lost())


def standing(game: Game, secret_shown: bool = False) -> dict[str, Any]:
    """Return what a board says about how its game counts."""
    tally = STATS.load()[stats.tally_name(game)] if game.over else None
    return {"counting": stats.counting(game, secret_shown), "streak": tally and streak(tally)}


@blueprint.get("")
def show() -> str:
    tallies = STATS.load()
    rules = {"daily": BullsRules(), **{kind: rules() for kind, rules in GAMES.items()}}
    perfect = {name: coach.perfect_play(rules[name]) for name, tally in tallies.items() if tally.won}
    return render_template("stats/show.html", stats=tallies, streak=streak, rules=rules, perfect=perfect)


@blueprint.post("/reset")
def reset() -> ResponseReturnValue:
    STATS.save(stats.no_stats())
    return redirect(url_for(".show"), 303)


@blueprint.get("/move")
def offer_to_move() -> str:
    token = links.seal_progress(key_for(_PURPOSE), {slot.name: slot.pack(slot.load()) for slot in _MOVED})
    link = url_for(".move_here", token=token, _external=True)
    return render_template("stats/move.html", link=link)


@blueprint.route("/move/<token>", methods=["GET", "POST"])
def move_here(token: str) -> ResponseReturnValue:
    try:
        records = links.unseal_progress(key_for(_PURPOSE), token)
        arriving = {slot.name: slot.unpack(records[slot.name]) for slot in _MOVED}
    except UnreadableSave:
        abort(404, _("This link was cut short or changed, or is from another site. Make it again."))
    if request.method == "POST":
        kept = KEPT.load()
        arriving[STATS.name] = stats.with_later_puzzles(
            arriving[STATS.name], STATS.load(), kept and kept.game
        )
        for slot in _MOVED:
            slot.save(arriving[slot.name])
        return redirect(url_for(".show"), 303)
    here = {slot.name: slot.load() for slot in _MOVED}
    return render_template("stats/replace.html", here=here, arriving=arriving, streak=streak)


def _days_lost() -> int:
    return daily.days_lost(players_now(), OFFSET.load())
