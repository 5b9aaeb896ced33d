"""The lab's forms."""

from collections.abc import Collection

from flask_wtf.file import FileField

from game import i18n
from game.checker.criteria import Criteria, Extension
from game.i18n import lazy
from game.lab.console import read_line
from game.lab.drafts import read_file, read_program
from game.rules import Refusal, Scoring
from game.rules.text import read_choice
from game.web.forms import Form
from game.web.forms.fields import ButtonField, CheckboxesField, HiddenField, TextAreaField, TextField


class LabForm(Form):
    """In a room, a form names its round, so that a late one is still saved to the right exercise."""

    round = HiddenField()

    @property
    def round_number(self) -> int | None:
        text = self.round.text
        return int(text) if text.isdecimal() and len(text) < 10 else None


class ProgramForm(LabForm):
    """The language switch sends this form too, with `lang`, so that switching loses no text."""

    revision = HiddenField()
    lang = ButtonField(read=lambda text: read_choice(text, i18n.LANGUAGES))
    code = TextAreaField(lazy("Your program"), read_program)
    do = ButtonField(default="save")
    allow = CheckboxesField(lazy("Check my extensions"), {each: each.label for each in Extension})
    scoring = TextField(read=lambda text: read_choice(text, Scoring), default=Scoring.ANYWHERE)

    actions: Collection[str] = ()

    def validate_code(self, field: TextAreaField) -> None:
        if not field.raw_data:
            raise Refusal(lazy("No program was sent."))

    def validate_do(self, field: ButtonField) -> None:
        field.data = read_choice(field.text, self.actions)

    @property
    def criteria(self) -> Criteria:
        return Criteria(self.scoring.data, self.allow.data)


class LineForm(LabForm):
    position = HiddenField()
    line = TextField(lazy("Type a line for your program"), read_line)


class CallForm(LabForm):
    call = TextField(lazy("Try a call"), lambda text: read_line(text).strip())

    def check(self) -> None:
        if not self.call.data:
            raise Refusal(lazy("Type a call to one of your functions."), field="call")


class FileForm(LabForm):
    file = FileField()

    def check(self) -> None:
        if not self.file.data:
            raise Refusal(lazy("Choose a file first."), field="file")
        self.code = read_file(self.file.data.filename, self.file.data.read())
