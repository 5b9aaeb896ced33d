"""Making a challenge link, and taking one up."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.i18n import _, lazy
from game.play import Game, Origin, challenge, moves
from game.play.referee import OutOfPlay
from game.play.saves import UnreadableSave
from game.rules import GAMES
from game.web.forms import MoveForm
from game.web.forms.fields import DigitsField
from game.web.forms.settings import NewAnyGameForm
from game.web.session import GAME_SLOTS, Slot, browser_id
from game.web.settings import dice, key_for

blueprint = Blueprint("challenge", __name__, url_prefix="/challenge")

SOURCES = {
    kind: Slot(f"{kind}-to-beat", challenge.pack_source, challenge.unpack_source, challenge.Source)
    for kind in GAMES
}
RECENT: Slot[tuple[int, ...]] = Slot("challenges", challenge.pack_recent, challenge.unpack_recent, tuple)
_PURPOSE = "challenge link"


class NewChallengeForm(NewAnyGameForm):
    secret = DigitsField(
        lazy("Secret"), description=lazy("The code or number to find. Leave it empty for a random one.")
    )


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    form = NewChallengeForm()
    if form.validate_on_submit():
        return redirect(_url_to_send(form.read_setup().start(dice())), 303)
    return render_template("challenge/new.html", form=form), form.status


@blueprint.get("/<token>/send")
def send(token: str) -> str:
    link = url_for(".offer", token=token, _external=True)
    return render_template("challenge/send.html", challenge=_open(token), link=link)


@blueprint.route("/<token>", methods=["GET", "POST"])
def offer(token: str) -> ResponseReturnValue:
    offered = _open(token)
    kind = offered.game.rules.kind
    current = GAME_SLOTS[kind].load()
    if offered.came_back_to(_mark()):
        results = _compare(offered.source.authors_result, offered.source.to_beat)
        page = render_template("challenge/results.html", game=offered.game, **results)
        return page, 409 if request.method == "POST" else 200
    form = MoveForm()
    if not form.validate_on_submit():
        return _render_offer(offered, current)
    try:
        GAME_SLOTS[kind].save(moves.take_up(current, form.position, offered.game, RECENT.load()))
    except OutOfPlay as reason:
        return _render_offer(offered, current, out_of_play=str(reason)), 409
    SOURCES[kind].save(offered.source)
    return redirect(url_for(f"{kind}.board.show"), 303)


def remember(game: Game) -> None:
    if game.origin is Origin.CHALLENGE:
        RECENT.save(challenge.remember(RECENT.load(), game))


def ending_context(game: Game) -> dict[str, Any]:
    """For a finished solo game: a link that passes it on, and how it compares if it came from one."""
    context: dict[str, Any] = {"challenge_url": _url_to_send(game)}
    if game.origin is Origin.CHALLENGE:
        context.update(_compare(challenge.Outcome.of(game), SOURCES[game.rules.kind].load().to_beat))
    return context


def _compare(yours: challenge.Outcome, theirs: challenge.Outcome) -> dict[str, Any]:
    return {"yours": yours, "theirs": theirs, "lead": challenge.compare(yours, theirs)}


def _render_offer(offered: challenge.Challenge, current: Game, out_of_play: str = "") -> str:
    form = MoveForm.drawn_for(current)
    played = offered.game.id != current.id and offered.game.id in RECENT.load()
    return render_template(
        "challenge/offer.html",
        played=played,
        challenge=offered,
        current=current,
        form=form,
        out_of_play=out_of_play,
    )


def _url_to_send(game: Game) -> str:
    token = challenge.seal(key_for(_PURPOSE), game, _mark(), SOURCES[game.rules.kind].load())
    return url_for("challenge.send", token=token)


def _mark() -> bytes:
    return bytes.fromhex(browser_id())[: challenge.MARK_SIZE]


def _open(token: str) -> challenge.Challenge:
    try:
        return challenge.unseal(key_for(_PURPOSE), token)
    except UnreadableSave:
        abort(
            404, _("This challenge link was cut short or changed, or is from another site. Ask for it again.")
        )
