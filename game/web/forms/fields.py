"""Form fields. Each takes a reader from `game`, which turns text into a value or raises a Refusal."""

from collections.abc import Callable, Mapping
from typing import Any

from wtforms import Field, widgets
from wtforms.form import BaseForm

from game.i18n import Message
from game.rules import Refusal
from game.rules.text import read_checkbox, read_choice


class TextField(Field):
    """After validation `data` is what `read` returned. A field that was left out keeps its default.

    A `folded` field is one that most people never need, and is drawn under "More settings".
    """

    widget: Any = widgets.TextInput()

    def __init__(
        self,
        label: Message | str = "",
        read: Callable[[str], Any] = str,
        *,
        default: object = "",
        description: Message | str = "",
        folded: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(label, default=default, description=description, **options)  # type: ignore[arg-type]
        self.read = read
        self.folded = folded

    @property
    def text(self) -> str:
        """What was typed, or else the field's value."""
        return str(self.raw_data[0] if self.raw_data else "" if self.data is None else self.data)

    @property
    def is_changed(self) -> bool:
        return self.text != str("" if self.default is None else self.default)

    def _value(self) -> str:  # WTForms' widgets call this.
        return self.text

    def process_formdata(self, valuelist: list[Any]) -> None:
        """Leave the reading until validation, which goes in order and stops at the first refusal."""

    def pre_validate(self, form: BaseForm) -> None:
        if self.raw_data:
            self.data = self.read(self.text)

    def validate(self, form: BaseForm, extra_validators: Any = ()) -> bool:
        if not form.applies(self.name):  # type: ignore[attr-defined]
            return True
        try:
            return super().validate(form, extra_validators)
        except Refusal as refusal:
            refusal.field = refusal.field or self.name
            raise


class DigitsField(TextField):
    """Text for which a phone offers its number keys. WTForms' IntegerField would read 1_0 as 10."""

    def __call__(self, **attributes: Any) -> Any:
        return super().__call__(inputmode="numeric", **attributes)


class TextAreaField(TextField):
    widget = widgets.TextArea()


class HiddenField(TextField):
    widget = widgets.HiddenInput()


class ButtonField(TextField):
    """The value of the button that was pressed. The template draws the buttons."""


class CheckboxField(TextField):
    widget = widgets.CheckboxInput()

    def __init__(self, label: Message | str, **options: Any) -> None:
        super().__init__(label, read_checkbox, default=False, **options)

    @property
    def checked(self) -> bool:
        return self.text not in ("", "n", "no") if self.raw_data else bool(self.data)

    def _value(self) -> str:
        return "y"


class ChoiceField(TextField):
    """Radio buttons. `choices` maps each value to its label."""

    choices: Mapping[Any, Message | str]

    def __init__(self, label: Message | str, choices: Mapping[Any, Message | str], **options: Any) -> None:
        options.setdefault("read", lambda text: read_choice(text, self.choices))
        options.setdefault("default", next(iter(choices)))
        super().__init__(label, **options)
        self.choices = choices


class CheckboxesField(TextField):
    """Any number of choices. Each is sent as a value of its own, or several with spaces between them."""

    def __init__(self, label: Message | str, choices: Mapping[Any, Message | str], **options: Any) -> None:
        super().__init__(label, **options)
        self.choices = choices

    @property
    def ticked(self) -> list[str]:
        return " ".join(self.raw_data or [self.text]).split()

    def pre_validate(self, form: BaseForm) -> None:
        self.raw_data = self.ticked or [""]
        self.data = frozenset(read_choice(text, self.choices) for text in self.ticked)


def read_id(text: str | None) -> int | None:
    """Return the number that a page put in a hidden field. Anything else names nothing."""
    return int(text) if text and text.isdecimal() and len(text) < 10 else None
