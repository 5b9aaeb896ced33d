"""Playing alone, with the game in the cookie. The factory registers this once a game: /bulls and /number."""

from dataclasses import asdict, dataclass
from typing import Any

from flask import Blueprint, abort, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.play import Game, Origin, moves
from game.play.moves import Move
from game.play.referee import OutOfPlay
from game.play.settings import Setup
from game.web.forms import YesOrNoForm
from game.web.forms.settings import NEW_GAME_FORMS, PresetForm, SetupForm
from game.web.session import GAME_SLOTS
from game.web.settings import dice
from game.web.views import board, challenge
from game.web.views.stats import count_move, standing

blueprint = Blueprint("solo", __name__)
blueprint.register_blueprint(board.blueprint)
blueprint.register_error_handler(OutOfPlay, board.show_out_of_play)


@dataclass
class SoloStore(board.GameStore):
    kind: str
    template = "board/solo.html"

    def load(self) -> Game:
        return GAME_SLOTS[self.kind].load()

    def change(self, move: Move) -> None:
        before = self.load()
        after = move(before)
        GAME_SLOTS[self.kind].save(after)
        challenge.remember(after)
        count_move(before, after, _shows_secret(before))

    def context(self, game: Game) -> dict[str, Any]:
        ending = challenge.ending_context(game) if game.over else {}
        return {
            "solo": True,
            "show_secret": _shows_secret(game),
            **ending,
            **standing(game, _shows_secret(game)),
        }


@blueprint.url_value_preprocessor
def choose_store(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.store = SoloStore(kind=request.blueprints[-1])


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    # Only a GET starts from the last settings. In a POST, one that is left out takes its default.
    form = NEW_GAME_FORMS[g.store.kind]() if request.method == "POST" else _form_with_last_settings()
    if form.validate_on_submit():
        return _start(form.read_setup())
    return _render_settings(form, PresetForm(g.store.kind)), form.status


@blueprint.post("/preset")
def start_preset() -> ResponseReturnValue:
    form = PresetForm(g.store.kind)
    if not form.presets:
        abort(404)
    if form.validate_on_submit():
        return _start(Setup(form.preset.data))
    return _render_settings(_form_with_last_settings(), form), form.status


@blueprint.post("/again")
def again() -> ResponseReturnValue:
    form = YesOrNoForm()
    if not form.validate_on_submit():
        return board.render_board(refusal=form.refusal), form.status
    if not form.answer.data:
        return redirect(url_for(".new"), 303)
    g.store.change(lambda game: moves.play_again(game, form.position, dice()))
    return board.redirect_to("show")


def _start(setup: Setup) -> ResponseReturnValue:
    g.store.change(lambda _: setup.start(dice()))
    return board.redirect_to("show")


def _form_with_last_settings() -> SetupForm:
    game = g.store.load()
    return NEW_GAME_FORMS[game.rules.kind](formdata=None, data=asdict(game.rules), mode=game.mode)


def _render_settings(form: SetupForm, preset_form: PresetForm) -> str:
    return render_template(
        "board/new.html", game=g.store.load(), form=form, preset_form=preset_form, refusal=preset_form.refusal
    )


def _shows_secret(game: Game) -> bool:
    return bool(current_app.config["SHOW_SECRET"]) and game.origin is not Origin.CHALLENGE
