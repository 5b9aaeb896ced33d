"""Duels: making one, joining one, and the board with a side of a duel behind it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.classroom.names import read_label
from game.coach import Strength
from game.duels import Duels, OpenDuel, StoredDuel
from game.i18n import _, lazy
from game.play import Game, Mode, referee
from game.play.duel import Duel, new_duel
from game.play.moves import Move, Rights
from game.play.referee import OutOfPlay
from game.rules import BullsRules, Rules
from game.rules.text import read_choice, read_yes_or_no
from game.web.errors import error_page, explain_obstacle
from game.web.forms import MoveForm
from game.web.forms.fields import ButtonField, ChoiceField, DigitsField, TextField
from game.web.forms.settings import PRESETS, NewBullsGameForm
from game.web.responses import Live, poll_answer
from game.web.session import browser_id
from game.web.settings import dice, now, store
from game.web.slow import slow_work
from game.web.views import board

OPPONENTS = {
    "friend": lazy("A friend, by link or QR code"),
    Strength.EASY: lazy("The Calf: an easy computer"),
    Strength.MEDIUM: lazy("The Cow: a fair computer"),
    Strength.BEST: lazy("The Bull: the best computer"),
}
_SECRET_FIELD = DigitsField(
    lazy("Your secret"),
    description=lazy("The code that your opponent must find. Leave it empty for a random one."),
)
_NAME_FIELD = TextField(
    lazy("Your friend's name"),
    lambda text: read_label(text, "name"),
    description=lazy("Optional. Only you see it, to tell your duels apart."),
)

blueprint = Blueprint("duels", __name__, url_prefix="/duels")
side_blueprint = Blueprint("duel", __name__, url_prefix="/duels/<code>")
side_blueprint.register_blueprint(board.blueprint)
side_blueprint.register_error_handler(OutOfPlay, board.show_out_of_play)


class NewDuelForm(NewBullsGameForm):
    secret = _SECRET_FIELD
    opponent = ChoiceField(lazy("Who will you play?"), OPPONENTS)
    name = _NAME_FIELD
    preset = ButtonField(read=lambda text: text and read_choice(text, PRESETS))

    def __init__(self) -> None:
        super().__init__()
        self.mode.choices = {mode: self.mode.choices[mode] for mode in (Mode.NORMAL, Mode.HARD)}

    def validate_mode(self, field: ChoiceField) -> None:
        field.data = read_choice(field.text, field.choices)

    def applies(self, name: str) -> bool:
        """A preset's button takes the place of the game's settings."""
        return not (self.preset.text and name in BullsRules.__match_args__)

    def read_rules(self) -> Rules:
        preset = PRESETS.get(self.preset.text)
        return preset.rules if preset else super().read_rules()


class SecretForm(MoveForm):
    """For joining a duel, and for a rematch."""

    answer = ButtonField(read=read_yes_or_no, default=True)
    secret = _SECRET_FIELD
    name = _NAME_FIELD

    def __init__(self, rules: Rules, **options: Any) -> None:
        super().__init__(**options)
        self.rules = rules

    def applies(self, name: str) -> bool:
        """Saying no needs no secret."""
        return name != "secret" or self.answer.text != "n"

    def validate_secret(self, field: DigitsField) -> None:
        field.data = referee.read_optional_guess(self.rules, field.text) or self.rules.draw(dice())


@dataclass
class DuelStore(board.GameStore):
    code: str
    template = "duels/board.html"

    @cached_property
    def stored(self) -> StoredDuel:
        """Read once, so that a whole page is drawn from one moment. The computer takes its turn first."""
        stored = duels().own(self.code)
        if not stored.duel.awaits_computer:
            return stored
        with slow_work():
            replied = stored.duel.after_computers_move(dice())
        duels().change(self.code, lambda latest, side: replied if latest == stored.duel else latest)
        return duels().own(self.code)

    @property
    def side(self) -> int:
        return self.stored.side or 0

    def load(self) -> Game:
        return self.stored.duel.game_of(self.side)

    def change(self, move: Move) -> None:
        duels().change(self.code, lambda duel, side: duel.after_move(side, move))
        vars(self).pop("stored", None)
        self.load()  # So that the computer replies within this request.

    @property
    def rights(self) -> Rights:
        return Rights(hints=False, review=self.stored.duel.over and self.stored.duel.has_begun)

    def context(self, game: Game) -> dict[str, Any]:
        duel, code = self.stored.duel, self.code
        context = {
            "duel": duel,
            "side": self.side,
            "code": code,
            "link": url_for("duels.join", code=code, _external=True),
            "rematch_form": g.get("rematch_form") or SecretForm(duel.rules, formdata=None, game_id=game.id),
        }
        live = Live(
            board.board_url(), url_for("duel.poll", code=code), self.stored.changes, started=duel.number
        )
        return context if duel.computer else {**context, "live": live}

    def render(self, **values: Any) -> str:
        duels().note_as_seen(self.stored)
        return super().render(**values)


def duels() -> Duels:
    return Duels(store(), browser_id(), now().timestamp())


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    form = NewDuelForm()
    if form.validate_on_submit():
        computer = None if form.opponent.data == "friend" else form.opponent.data
        return _to_board(duels().add(new_duel(form.read_setup(), computer, dice(), form.name.data)))
    return render_template("duels/new.html", form=form, presets=PRESETS), form.status


@blueprint.route("/<code>/join", methods=["GET", "POST"])
def join(code: str) -> ResponseReturnValue:
    found = duels().look_up(code)
    if found.side is not None:
        return _to_board(code)
    found.duel.require_open()
    form = SecretForm(found.duel.rules)
    if form.validate_on_submit():
        duels().join(code, form.secret.data, form.name.data)
        return _to_board(code)
    return render_template("duels/join.html", form=form, duel=found.duel), form.status


@side_blueprint.url_value_preprocessor
def choose_store(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.store = DuelStore((values or {}).pop("code"))


@side_blueprint.get("/poll")
def poll() -> Response:
    return poll_answer(duels().own(g.store.code).changes)


@side_blueprint.get("/their-review")
def review_theirs() -> ResponseReturnValue:
    return board.render_review(g.store.stored.duel.game_of(1 - g.store.side), theirs=True)


@side_blueprint.post("/cancel")
def cancel() -> ResponseReturnValue:
    duels().change(g.store.code, lambda duel, side: duel.after_cancelling())
    return _to_board(g.store.code)


@side_blueprint.post("/again")
def rematch() -> ResponseReturnValue:
    shown, own_side = g.store.stored.duel, g.store.side
    form = g.rematch_form = SecretForm(shown.rules)
    if not form.validate_on_submit():
        return board.render_board(refusal=form.refusal), form.status
    if not (form.answer.data or shown.rematch[1 - own_side] or shown.declined == own_side):
        return redirect(url_for("duels.new"), 303)

    def answer(duel: Duel, side: int) -> Duel:
        if form.position.game_id == str(duel.number - 1):  # Sent twice, and the rematch has begun.
            return duel
        form.position.require(duel.number, duel.game_of(side).turn)
        if not form.answer.data:
            return duel.after_declining(side)
        return duel.after_offer(side, form.secret.data, dice())

    duels().change(g.store.code, answer)
    return _to_board(g.store.code)


@blueprint.errorhandler(OutOfPlay)
def explain_closed(reason: OutOfPlay) -> ResponseReturnValue:
    return error_page(409, str(reason), _("Ask your friend for a new link, or start a duel of your own."))


@blueprint.app_errorhandler(OpenDuel)
def invite_stranger(error: OpenDuel) -> ResponseReturnValue:
    if request.endpoint == "duel.board.show":  # The board's address was sent in place of the invitation.
        return redirect(url_for("duels.join", code=g.store.code), 303)
    return explain_obstacle(error)


def _to_board(code: str) -> ResponseReturnValue:
    return redirect(url_for("duel.board.show", code=code), 303)
