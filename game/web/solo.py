"""Playing alone, at /bulls and /number: the game is kept in the cookie."""

from dataclasses import dataclass
from typing import Any

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue

from game import moves
from game.options import DEFAULT_RULES, as_fields, read_options
from game.play import Game, Origin
from game.rules import Refusal
from game.web import board, forms
from game.web.settings import dice
from game.web.visitor import GAMES


@dataclass
class SoloKeeper(board.Keeper):
    kind: str
    template = "board/solo.html"

    def load(self) -> Game:
        return GAMES[self.kind].load()

    def change(self, move: board.Move) -> None:
        GAMES[self.kind].save(move(self.load()))

    def context(self) -> dict[str, Any]:
        flagged = current_app.config["SHOW_SECRET"]
        return {"solo": True, "show_secret": flagged and self.load().origin in (Origin.DRAWN, Origin.CHOSEN)}


def choose_settings(keeper: SoloKeeper) -> str:
    game = keeper.load()
    form = forms.NEW_GAME[keeper.kind](data=as_fields(game.rules, game.mode))
    return render_template("board/new.html", game=game, form=form)


def start_game(keeper: SoloKeeper) -> ResponseReturnValue:
    try:
        options = read_options(keeper.kind, request.form)
    except Refusal as refusal:
        form = forms.NEW_GAME[keeper.kind]()
        form.refuse(refusal)
        return render_template("board/new.html", game=keeper.load(), form=form, refusal=refusal), 422
    keeper.change(lambda _: options.start(dice()))
    return board.go_to()


def play_again(keeper: SoloKeeper) -> ResponseReturnValue:
    if not board.answered_yes():
        return board.go_to("choose_settings")
    keeper.change(lambda game: moves.play_again(game, board.stamp(), dice()))
    return board.go_to()


def _blueprint_for(kind: str) -> Blueprint:
    def find_keeper() -> SoloKeeper:
        return SoloKeeper(kind)

    blueprint = Blueprint(kind, __name__, url_prefix=f"/{kind}")
    board.add_board(blueprint, find_keeper)
    board.add_route(blueprint, find_keeper, "/new", choose_settings, "GET")
    board.add_route(blueprint, find_keeper, "/new", start_game, "POST")
    board.add_route(blueprint, find_keeper, "/again", play_again, "POST")
    return blueprint


blueprints = [_blueprint_for(kind) for kind in DEFAULT_RULES]
