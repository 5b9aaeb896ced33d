"""The forms of the goal playground and levels."""

from typing import Any, cast

from game.goal.builder import CALLS, CHAIN_STARTS, CLEAR, UNDO, press
from game.goal.script import is_too_long, read_script
from game.goal.tasks import read_chains, read_prediction
from game.i18n import lazy
from game.web.forms import Form
from game.web.forms.fields import ButtonField, CheckboxField, HiddenField, TextAreaField, TextField

_AS_TYPED = {"autocapitalize": "off", "autocorrect": "off"}


class ScriptField(TextAreaField):
    """A box that grows with its script, so that the last line shows without JavaScript."""

    def __call__(self, **attributes: Any) -> Any:
        rows = min(max(self.text.count("\n") + 2, 4), 30)
        box = super().__call__(rows=rows, **_AS_TYPED, **attributes)
        return box.replace("\r\n", "\n", 1)  # Form tests expect the box to open with a plain line feed.


class GoalForm(Form):
    """A form that is posted, and then read again from the address, so that a result can be shared."""

    class Meta(Form.Meta):
        csrf = False  # An address has no token. CSRFProtect still checks every POST.

    answer_name: str

    @property
    def answer(self) -> TextField:
        return cast(TextField, self[self.answer_name])

    @property
    def query(self) -> dict[str, Any]:
        return {field.name: field.text for field in self if isinstance(field, TextField) and field.raw_data}

    def validate(self, extra_validators: Any = None) -> bool:
        self.answer.raw_data = [self.answer.text]  # Read the default too, if the field was left out.
        return super().validate(extra_validators)


class BuilderForm(GoalForm):
    """A script with the builder's buttons. `add` is a press to make, and `pressed` one that was made."""

    answer_name = "script"
    code_buttons = CHAIN_STARTS + CALLS
    edit_buttons = ((UNDO, lazy("Undo")), (CLEAR, lazy("Clear")))

    script: ScriptField
    add = ButtonField()
    pressed = ButtonField()

    @property
    def fits_in_address(self) -> bool:
        return not is_too_long(self.script.text)

    def press(self) -> None:
        if self.add.text:
            self.script.raw_data = [press(self.script.text, self.add.text)]
            self.pressed.raw_data, self.add.raw_data = self.add.raw_data, []


class PlaygroundForm(BuilderForm):
    script = ScriptField(
        lazy("Script"),
        read_script,
        description=lazy(
            "Put one chain on each line. Finish it, leave it as g()(), or save it with h = g()."
        ),
        default="g('al')\ng()('al')\ng()()('al')",
    )


class ScriptForm(BuilderForm):
    script = ScriptField(
        lazy("Your script"), read_chains, description=lazy("Type one chain on each line, or use the buttons.")
    )
    hint = CheckboxField(lazy("Show the hint"))


class PredictionForm(GoalForm):
    answer_name = "guess"

    guess = TextField(
        lazy("What does the last line return?"),
        read_prediction,
        description=lazy("Type the word."),
        render_kw=_AS_TYPED,
    )
    hint = CheckboxField(lazy("Show the hint"))
    retry = HiddenField()
