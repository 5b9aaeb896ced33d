"""The classroom's forms."""

from dataclasses import replace
from typing import Any

from flask import current_app, request

from game.checker.criteria import Criteria, Extension
from game.checker.exercises import EXERCISES, exercises_with
from game.checker.findings import Verdict
from game.classroom import feedback, names
from game.classroom.models import Naming, Style
from game.classroom.rounds import Plan
from game.i18n import lazy
from game.lab.console import read_line
from game.play.settings import optional_number
from game.rules.text import read_yes_or_no
from game.web.forms import Condition, Form, GuessForm
from game.web.forms.fields import (
    ButtonField,
    CheckboxesField,
    CheckboxField,
    ChoiceField,
    DigitsField,
    HiddenField,
    TextAreaField,
    TextField,
    read_id,
)
from game.web.forms.settings import NewAnyGameForm

_PLAYED: Condition = {"style": [Style.RACE, Style.TOGETHER]}
_WRITTEN: Condition = {"style": [Style.WRITE]}


class ControlForm(Form):
    """One of the host's buttons. It names its round, and says whether it is on the screen."""

    round = HiddenField()
    page = HiddenField()


class AddressForm(ControlForm):
    address = ButtonField()


class RemoveForm(ControlForm):
    seat = CheckboxesField("", {})

    @property
    def seat_ids(self) -> set[int]:
        """A player who has gone already is no fault, so the ids are not checked against the room."""
        return set(filter(None, map(read_id, self.seat.ticked)))


class ClassGuessForm(GuessForm):
    page = HiddenField()


class NewRoundForm(NewAnyGameForm, ControlForm):
    style = ChoiceField(
        lazy("What will the class do?"),
        {
            Style.RACE: lazy("Race: everyone plays a game of their own"),
            Style.TOGETHER: lazy("Together: one board on the projector. Pupils need no devices"),
            Style.WRITE: lazy("Write: everyone writes a program, and hands it in"),
        },
    )
    exercise = ChoiceField(lazy("Exercise"), {name: each.title for name, each in EXERCISES.items()})
    allow = CheckboxesField(lazy("Extensions to allow"), {each: each.label for each in Extension})
    same_secret = CheckboxField(
        lazy("Give everyone the same secret"),
        description=lazy("In a race. It is drawn, so you will not know it."),
        folded=True,
    )
    secret = DigitsField(
        lazy("Secret"),
        description=lazy("To choose everyone's secret yourself. Mind the projector as you type."),
        folded=True,
    )
    keep_secret = CheckboxField(
        lazy("Keep the secret that is already set"),
        description=lazy("Untick this to have a new one drawn."),
    )

    hints = HiddenField(read=lambda text: read_yes_or_no(text) if text else None, default=None)

    def __init__(self, has_secret: bool = False, **options: Any) -> None:
        # Drawn ticked, so that a working extension costs no pass.
        drawn = {"allow": " ".join(Extension)} if request.method == "GET" else {}
        super().__init__(**{**drawn, **options})
        if not has_secret:
            del self.keep_secret
        if not current_app.config["LAB"]:
            self.style.choices = {style: self.style.choices[style] for style in _PLAYED["style"]}
            del self.exercise, self.allow

    def conditions(self, name: str, choice: str = "") -> list[Condition]:
        if name in ("style", "title", "naming", "round", "page", "hints"):
            return [{}]
        if name == "exercise":
            return [_WRITTEN]
        if name == "allow":
            return [{**_WRITTEN, "exercise": exercises_with("allow")}]
        played = [{**_PLAYED, **condition} for condition in super().conditions(name, choice)]
        scored = name == "scoring" and "exercise" in self
        return [*played, {**_WRITTEN, "exercise": exercises_with("scoring")}] if scored else played

    def read_plan(self) -> Plan:
        if self.style.data is Style.WRITE:
            allowed = self.allow.data if self.applies("allow") else frozenset()
            plan = Plan.of_writing(self.exercise.data, Criteria(self.scoring.data, allowed))
            return replace(plan, hints=self.hints.data)
        keep_secret = "keep_secret" in self and self.keep_secret.data
        return Plan(
            self.read_setup(), self.style.data, self.same_secret.data, keep_secret, hints=self.hints.data
        )

    def check(self) -> None:
        self.read_plan()


class NewRoomForm(NewRoundForm):
    title = TextField(
        lazy("Name of the room"),
        lambda text: names.read_label(text, "title"),
        description=lazy("Optional. It tells your rooms apart."),
    )
    naming = ChoiceField(
        lazy("Players' names"),
        {
            Naming.ANY: lazy("Offer each a friendly name, which they may change"),
            Naming.OFFERED: lazy("Offered names only"),
            Naming.REAL: lazy("Ask for real names"),
        },
        folded=True,
    )


class JoinForm(Form):
    code = TextField(lazy("Room code"), description=lazy("The letters on your teacher's screen."))
    name = TextField(lazy("Your name"))
    leave = CheckboxField("")


class MoveSeatForm(Form):
    personal_code = TextField(
        lazy("Personal code"),
        description=lazy("It is under “Your seat” on your other device. The host can see it too."),
    )


class RenameForm(Form):
    name = TextField(lazy("Name"), names.read_own_name)


class FeedbackForm(Form):
    comment = TextAreaField(
        lazy("Your comment"), feedback.read_comment, description=lazy("The pupil sees it.")
    )
    verdict = ChoiceField(
        lazy("Mark"),
        {"checker": lazy("As the checker says"), Verdict.PASS: lazy("Pass"), Verdict.FAIL: lazy("Not yet")},
    )

    shared = CheckboxField("")
    revision = HiddenField()
    next = ButtonField()

    def read_feedback(self) -> feedback.Feedback:
        ruling = None if self.verdict.data == "checker" else Verdict(self.verdict.data)
        return feedback.Feedback(self.comment.data or "", ruling, self.revision.text, self.shared.data)


class AllowForm(ControlForm):
    allow = CheckboxesField(lazy("Extensions to allow"), {each: each.label for each in Extension})


class RunForm(Form):
    """The host's run of a pupil's program. Nothing is stored, so the form holds every line typed so far."""

    class Meta(Form.Meta):
        csrf = False

    seed = TextField(read=optional_number(1, 2**33), default=None)
    call = TextField(lazy("Try a call"), read_line)
    line = TextField(lazy("Type a line for your program"))

    def validate_line(self, field: TextField) -> None:
        field.data = tuple(map(read_line, field.raw_data or ()))
