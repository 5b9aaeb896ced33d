"""I guess yours. The factory registers this once a game: /bulls/reverse and /number/reverse."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.i18n import lazy
from game.play import moves, referee, reverse
from game.play.referee import OutOfPlay
from game.play.reverse import Answer, ReverseGame
from game.rules import GAMES, BullsRules, Clue, NumberRules, Refusal, Score
from game.rules.text import is_blank, read_whole_number
from game.web.forms import MoveForm
from game.web.forms.fields import ButtonField, DigitsField, HiddenField
from game.web.forms.settings import BullsSettings, NumberRange, SettingsForm
from game.web.session import Slot
from game.web.settings import dice
from game.web.slow import slow_work

blueprint = Blueprint("reverse", __name__)


class ClueForm(MoveForm):
    """A subclass adds the fields of one game's clue, and sets `clue` from them."""

    asked = HiddenField()
    row = DigitsField(lazy("Clue to correct"), description=lazy("Its number in the list above."))
    guess = DigitsField(
        lazy("A guess of your own"), description=lazy("To solve a game that you are playing elsewhere.")
    )

    clue: Clue

    def __init__(self, game: ReverseGame, **options: Any) -> None:
        super().__init__(**options)
        self.game = game

    def validate_row(self, field: DigitsField) -> None:
        field.data = reverse.read_row(self.game, field.text)

    def validate_guess(self, field: DigitsField) -> None:
        field.data = referee.read_optional_guess(self.game.rules, field.text)


class BullsClueForm(ClueForm):
    bulls = DigitsField(lazy("Bulls"))
    cows = DigitsField(lazy("Cows"))

    @property
    def rules(self) -> BullsRules:
        assert isinstance(self.game.rules, BullsRules)
        return self.game.rules

    def validate_bulls(self, field: DigitsField) -> None:
        field.data = read_whole_number(field.text, 0, self.rules.digits)

    def validate_cows(self, field: DigitsField) -> None:
        self.clue = Score(self.bulls.data, read_whole_number(field.text, 0, self.rules.digits))
        self.rules.check_clue(self.clue)


class NumberClueForm(ClueForm):
    answer = ButtonField()

    def validate_answer(self, field: ButtonField) -> None:
        self.clue = reverse.read_direction(field.text)


CLUE_FORMS: dict[str, type[ClueForm]] = {BullsRules.kind: BullsClueForm, NumberRules.kind: NumberClueForm}
SETTINGS_FORMS: dict[str, type[SettingsForm]] = {form.kind: form for form in (BullsSettings, NumberRange)}


@blueprint.url_value_preprocessor
def choose_game(endpoint: str | None, values: Any) -> None:
    values["kind"] = request.blueprints[0].removesuffix("_reverse")


@blueprint.get("")
@blueprint.get("/new")
@blueprint.get("/answer")
def show(kind: str) -> str:
    game = _slot(kind).load()
    return _render(game, CLUE_FORMS[kind](game, formdata=request.args))


@blueprint.post("/new")
def new(kind: str) -> ResponseReturnValue:
    settings = SETTINGS_FORMS[kind]()
    if settings.validate_on_submit():
        _slot(kind).save(reverse.new_reverse_game(settings.read_rules(), dice()))
        return redirect(_page_url(kind), 303)
    game = _slot(kind).load()
    return _render(game, CLUE_FORMS[kind](game, formdata=None), settings), settings.status


@blueprint.post("/answer")
def answer(kind: str) -> ResponseReturnValue:
    game = _slot(kind).load()
    form = CLUE_FORMS[kind](game)
    asked = form.asked.text or None
    try:
        if form.validate_on_submit():
            given = Answer(form.clue, form.guess.data, form.row.data)
            _slot(kind).save(moves.answer(game, form.position, given, asked))
            return redirect(_page_url(kind), 303)
        # An old page is a better reason than a bad clue.
        moves.require_answerable(game, form.position, not is_blank(form.row.text), asked)
    except Refusal as refusal:
        form.refuse(refusal)
    except OutOfPlay as reason:
        return _render(game, form, out_of_play=str(reason)), 409
    return _render(game, form), form.status


def _slot(kind: str) -> Slot[ReverseGame]:
    # The first game is the same for everyone, so a GET need not save it.
    first = ReverseGame(0, GAMES[kind]())
    return Slot(f"{kind}-reverse", reverse.pack_reverse_game, reverse.unpack_reverse_game, lambda: first)


def _page_url(kind: str) -> str:
    return url_for(f"{kind}_reverse.show")


def _render(
    game: ReverseGame, form: ClueForm, settings: SettingsForm | None = None, out_of_play: str = ""
) -> str:
    settings = settings or SETTINGS_FORMS[game.rules.kind](formdata=None, obj=game.rules)
    correcting = next((row for row in game.rows if str(row.turn) == form.row.text.strip()), None)
    with slow_work():
        asking = None if correcting else game.next_guess
    form.draw_for(game, asked=asking.guess if asking else "")
    return render_template(
        "reverse.html",
        game=game,
        form=form,
        settings=settings,
        correcting=correcting,
        asking=asking,
        other_games=[rules for kind, rules in GAMES.items() if kind != game.rules.kind],
        refusal=settings.refusal,
        out_of_play=out_of_play,
    )
