"""The board: one blueprint for every place that a game can be stored.

Solo play, the daily puzzle, a duel and a room's seat each register it inside their own blueprint, and
put their `GameStore` in `g.store`. So "/guess" below is /bulls/guess, /rooms/CODE/guess and so on.
"""

from abc import ABC, abstractmethod
from typing import Any

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game import coach
from game.i18n import lazy
from game.play import Game, moves, referee
from game.play.moves import Move
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.web.forms import GuessForm, HintForm, MoveForm, YesOrNoForm
from game.web.responses import is_redraw
from game.web.slow import if_there_is_time, slow_work

blueprint = Blueprint("board", __name__)


class GameStore(ABC):
    """Where one game is loaded and saved: a slot in the cookie, a side of a duel or a seat in a room."""

    template: str
    code: str | None = None
    """The code in the board's address, if it has one."""

    @property
    def seat_id(self) -> int | None:
        """The seat that the board's forms must name, in a room."""
        return None

    @abstractmethod
    def load(self) -> Game: ...

    @abstractmethod
    def change(self, move: Move) -> None:
        """Load the game, make the move and save the result, as one step."""

    def load_for_review(self) -> Game:
        return self.load()

    @property
    def rights(self) -> moves.Rights:
        return moves.Rights()

    def context(self, game: Game) -> dict[str, Any]:
        """Return what the template needs besides the game."""
        return {}

    def render(self, **values: Any) -> str:
        return render_template(self.template, **values)


@blueprint.get("")
def show() -> str:
    return render_board()


@blueprint.post("/guess")
def guess() -> ResponseReturnValue:
    form = GuessForm()
    if form.validate_on_submit() and form.guess.data:
        g.store.change(lambda game: moves.guess(game, form.position, form.guess.data))
        return _show_move()
    # An old page is a better reason than a bad guess, so that is checked first.
    g.store.change(lambda game: moves.require_in_play(game, form.position))
    return show_refusal(form.refusal) if form.refusal else redirect_to("give_up")


@blueprint.post("/hint")
def hint() -> ResponseReturnValue:
    if not g.store.rights.hints:
        raise OutOfPlay(lazy("Hints are off."))
    form = HintForm()
    if form.validate_on_submit():
        g.store.change(lambda game: moves.take_hint(game, form.position))
    return _show_move()


@blueprint.route("/give-up", methods=["GET", "POST"])
def give_up() -> ResponseReturnValue:
    form = YesOrNoForm()
    if form.validate_on_submit():
        if form.answer.data:
            g.store.change(lambda game: moves.give_up(game, form.position))
        return redirect_to("show")
    game = g.store.load()
    is_same_game = request.args.get("game_id", game.id, type=int) == game.id
    if form.refusal or (is_same_game and g.store.rights.giving_up and not game.over):
        return render_board(giving_up=True, refusal=form.refusal), form.status
    return redirect_to("show")


@blueprint.get("/review")
def review() -> ResponseReturnValue:
    return render_review(g.store.load_for_review())


@blueprint.get("/guess")
@blueprint.get("/hint")
@blueprint.get("/again")
def come_back() -> ResponseReturnValue:
    """After a refusal the address bar holds a form's address, and people reload it."""
    return redirect_to("show")


@blueprint.errorhandler(Refusal)
def show_refusal(refusal: Refusal) -> ResponseReturnValue:
    return render_board(refusal=refusal), 422


@blueprint.errorhandler(OutOfPlay)
def show_out_of_play(reason: OutOfPlay) -> ResponseReturnValue:
    return render_board(out_of_play=str(reason)), 409


def _show_move() -> ResponseReturnValue:
    """A redirect makes reloading safe. A script reloads nothing, so it is spared the second request."""
    return render_board() if is_redraw() else redirect_to("show")


def render_board(giving_up: bool = False, refusal: Refusal | None = None, out_of_play: str = "") -> str:
    """Draw the board as it is now, with any guess that was not played still typed in."""
    store: GameStore = g.store
    game, seat = store.load(), store.seat_id
    typed = GuessForm().guess.text if refusal or out_of_play else ""
    form: MoveForm
    if game.over or giving_up:
        form, field = YesOrNoForm.drawn_for(game, seat=seat), "answer"
    else:
        form, field = GuessForm.drawn_for(game, seat=seat, guess=typed), "guess"
    if refusal:
        refusal.field = field
        form.refuse(refusal)
    context = store.context(game)
    if giving_up and "live" in context:  # News redraws the question, for as long as it applies.
        context["live"] = context["live"]._replace(page=f"{board_url('give_up')}?game_id={game.id}")
    return store.render(
        game=game,
        form=form,
        typed=typed,
        giving_up=giving_up,
        refusal=refusal,
        out_of_play=out_of_play,
        hint_form=HintForm.drawn_for(game, seat=seat, hints=game.hints) if store.rights.hints else None,
        hints=_hints(game),
        skill=_skill(game) if game.over and store.rights.review else None,
        perfect=coach.perfect_average(game.rules) if game.over else None,
        allows_giving_up=store.rights.giving_up,
        **context,
    )


def render_review(game: Game, **values: Any) -> ResponseReturnValue:
    if not (game.over and g.store.rights.review):
        return redirect_to("show")
    with slow_work():
        review = referee.review(game)
    context = {**g.store.context(game), **values}
    if "live" in context:
        context["live"] = context["live"]._replace(aside=True)
    return render_template(
        "coach/review.html",
        game=game,
        review=review,
        perfect=coach.perfect_average(game.rules),
        form=YesOrNoForm.drawn_for(game),
        **context,
    )


def _skill(game: Game) -> float | None:
    """Neither a winning guess nor the end of a round should wait for the coach."""
    return if_there_is_time(lambda: referee.skill(game))


def _hints(game: Game) -> list[coach.Hint]:
    if game.over or not game.hints_this_turn:
        return []
    with slow_work():
        return referee.hints_taken(game)


def board_url(view: str = "show") -> str:
    """Return the address of one of this file's views, for the board that the request is about."""
    return url_for(f"{request.blueprints[-1]}.board.{view}", code=g.store.code)


def redirect_to(view: str) -> ResponseReturnValue:
    return redirect(board_url(view), 303)
