"""The host's pages about the whole class: its list, its cards and its markbook."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField

from game.checker.submissions.class_list import pupils_in, pupils_in_file
from game.checker.submissions.files import BadInput
from game.classroom import class_list, marks, reports
from game.i18n import lazy
from game.rules import Refusal
from game.web.forms import Form
from game.web.forms.fields import TextAreaField
from game.web.responses import download
from game.web.settings import store
from game.web.views.rooms.invitation import invitation_to
from game.web.views.rooms.programs import with_marks
from game.web.views.rooms.visits import visit

blueprint = Blueprint("class_list", __name__, url_prefix="/rooms/<code>")


class ClassListForm(Form):
    names = TextAreaField(
        lazy("Names"), description=lazy("One on each line, or columns copied from a spreadsheet.")
    )
    file = FileField()

    def check(self) -> None:
        try:
            pupils = pupils_in(self.names.text) if self.names.text.strip() else []
            pupils += pupils_in_file(self.file.data.stream) if self.file.data else []
        except BadInput as problem:
            raise Refusal(lazy("That list cannot be used."), problem.args[0], field="names") from problem
        if not pupils:
            raise Refusal(lazy("Paste the names, or choose a file."), field="names")
        self.listed = class_list.read_names([pupil.name for pupil in pupils])


@blueprint.route("/class-list", methods=["GET", "POST"])
def show(code: str) -> ResponseReturnValue:
    room, seats = class_list.whole_class(visit(), code)
    form = ClassListForm()
    try:
        if form.validate_on_submit():
            added = class_list.add(visit(), code, form.listed)
            return redirect(url_for(".show", code=code, added=added), 303)
    except Refusal as refusal:
        form.refuse(refusal)
    added_now = request.args.get("added", type=int)
    return render_template(
        "rooms/class_list.html", room=room, seats=seats, form=form, added=added_now
    ), form.status


@blueprint.post("/class-list/remove-absent")
def remove_absent(code: str) -> ResponseReturnValue:
    class_list.remove_absent(visit(), code)
    return redirect(url_for(".show", code=code), 303)


@blueprint.get("/cards")
def cards(code: str) -> str:
    room, seats = class_list.whole_class(visit(), code)
    return render_template("rooms/cards.html", room=room, seats=seats, invitation=invitation_to(room))


@blueprint.get("/markbook.csv")
def download_markbook(code: str) -> Response:
    room, seats = class_list.whole_class(visit(), code)
    exercises = []
    for round in reports.rounds_for_markbook(store(), room):
        _room, whole = marks.look_at(visit(), code, round.number)
        exercises.append(with_marks(room, whole.as_if_ended()))
    return download(reports.markbook(seats, exercises), f"{room.code}-markbook.csv", "text/csv")
