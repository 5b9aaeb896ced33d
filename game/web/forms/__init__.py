"""The base of every form, and the forms for a move. Those for a game's settings are in `settings`."""

from collections.abc import Callable
from typing import Any, Self

from flask import request
from flask_wtf import FlaskForm

from game.i18n import lazy
from game.play.moves import FormPosition
from game.play.referee import LONGEST_GUESS
from game.rules import Refusal
from game.rules.text import is_blank, limit_length, read_yes_or_no, tidy
from game.web.forms.fields import ButtonField, DigitsField, HiddenField

Condition = dict[str, list[str]]
"""The values that some fields must have, by the fields' names."""


class Form(FlaskForm):
    """A form shows one refusal at a time: the first, in the order that its fields are declared."""

    __init__: Callable[..., None]  # Flask-WTF gives these no types.
    validate_on_submit: Callable[..., bool]

    refusal: Refusal | None = None

    class Meta(FlaskForm.Meta):
        def wrap_formdata(self, form: Any, formdata: Any) -> Any:
            # Fields read only text, and JSON may hold anything.
            return None if request.is_json else super().wrap_formdata(form, formdata)  # type: ignore[no-untyped-call]

    def validate(self, extra_validators: Any = None) -> bool:
        try:
            valid = super().validate(extra_validators)
            self.check()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return valid

    def conditions(self, name: str, choice: str = "") -> list[Condition]:
        """Return when a field, or one of its choices, applies: if any one of these holds."""
        return [{}]

    def applies(self, name: str) -> bool:
        """A field that does not apply is not read, and a script hides it."""
        return any(
            all(tidy(self[other].text).lower() in values for other, values in condition.items())  # type: ignore[attr-defined]
            for condition in self.conditions(name)
        )

    def check(self) -> None:
        """Refuse fields that are each valid, but do not go together."""

    def refuse(self, refusal: Refusal) -> None:
        """Show a refusal beside the field that it names, in place of any earlier one."""
        self.refusal = refusal
        for field in self:
            field.errors = [refusal] if field.name == refusal.field else []  # type: ignore[list-item]

    @property
    def status(self) -> int:
        """The status of the page that draws this form."""
        return 422 if self.refusal else 200


class MoveForm(Form):
    """A form that says which game and turn it was drawn for, and in a room which seat."""

    class Meta(Form.Meta):
        csrf = False  # CSRFProtect has checked the token already, and a board makes several of these forms.

    game_id = HiddenField()
    turn = HiddenField()
    seat = HiddenField()

    @classmethod
    def drawn_for(cls, game: Any, **values: object) -> Self:
        """Return a fresh form for the game's next move, whatever this request sent."""
        form: Self = cls(formdata=None, game_id=game.id, turn=game.turn, **values)
        return form

    def draw_for(self, game: Any, **values: object) -> None:
        """Keep what was typed, but name the game as it is now."""
        for name, value in {"game_id": game.id, "turn": game.turn, **values}.items():
            self[name].raw_data = [str(value)]

    @property
    def position(self) -> FormPosition:
        return FormPosition(self.game_id.text or None, self.turn.text or None)


class GuessForm(MoveForm):
    """Whether the guess is legal depends on the game, so the move itself checks that."""

    guess = DigitsField(
        lazy("Guess"), lambda text: "" if is_blank(text) else limit_length(text, LONGEST_GUESS)
    )


class HintForm(MoveForm):
    hints = HiddenField()

    @property
    def position(self) -> FormPosition:
        return super().position._replace(hints=self.hints.text or None)


class YesOrNoForm(MoveForm):
    answer = ButtonField()

    def validate_answer(self, field: ButtonField) -> None:
        field.data = read_yes_or_no(field.text)
