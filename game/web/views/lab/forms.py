"""The lab's forms."""

from collections.abc import Collection

from flask import request
from flask_wtf.file import FileField

from game import i18n
from game.checker.criteria import Criteria, Extension
from game.i18n import lazy
from game.lab.console import read_line
from game.lab.drafts import Save, read_file, read_program
from game.rules import Refusal, Scoring
from game.rules.text import read_choice
from game.web.forms import Form
from game.web.forms.fields import ButtonField, CheckboxesField, HiddenField, TextAreaField, TextField, read_id


class EditorForm(Form):
    """The editor's text. Every button in the lab sends it, beside the fields of its own form."""

    revision = HiddenField()
    tab = HiddenField()
    count = HiddenField()
    replacing = HiddenField()
    final = HiddenField()
    code = TextAreaField(lazy("Your program"), read_program)
    allow = CheckboxesField(lazy("Check my extensions"), {each: each.label for each in Extension})
    scoring = TextField(read=lambda text: read_choice(text, Scoring), default=Scoring.ANYWHERE)

    @property
    def criteria(self) -> Criteria:
        """The ticked boxes, and those that the address of "Allow and check again" adds."""
        added = {read_choice(text, Extension) for text in request.args.getlist("allow")}
        scoring = read_choice(request.args.get("scoring", self.scoring.data), Scoring)
        return Criteria(scoring, self.allow.data | added)

    @property
    def save(self) -> Save:
        tab = self.tab.text if self.tab.text.isalnum() and len(self.tab.text) <= 32 else ""
        count = read_id(self.count.text) or 0
        return Save(
            self.code.data,
            self.revision.text or None,
            tab,
            count,
            self.replacing.text == "y",
            self.final.text == "y",
        )


class ActionForm(Form):
    """The language switch sends this form too, with `lang`, so that switching loses no text."""

    lang = ButtonField(read=lambda text: read_choice(text, i18n.LANGUAGES))
    code = HiddenField()
    do = ButtonField(default="save")

    actions: Collection[str] = ()

    def validate_code(self, field: HiddenField) -> None:
        if not field.raw_data:
            raise Refusal(lazy("No program was sent."))

    def validate_do(self, field: ButtonField) -> None:
        field.data = read_choice(field.text, self.actions)


class LineForm(Form):
    position = HiddenField()
    line = TextField(lazy("Type a line for your program"), read_line)


class CallForm(Form):
    call = TextField(lazy("Try a call"), lambda text: read_line(text).strip())

    def check(self) -> None:
        if not self.call.data:
            raise Refusal(lazy("Type a call to one of your functions."), field="call")


class FileForm(Form):
    file = FileField()

    def check(self) -> None:
        if not self.file.data:
            raise Refusal(lazy("Choose a file first."), field="file")
        self.program = read_file(self.file.data.filename, self.file.data.read())
