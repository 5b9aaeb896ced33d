"""The ways in: making a room, joining one, and coming back to a seat.

A school can guard two of them: with a password for hosts, and with a lab for its classes alone.
"""

import hmac
import unicodedata

from flask import Blueprint, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from wtforms.widgets import PasswordInput

from game.classroom import names, rooms, seats
from game.classroom.access import SeatHeld
from game.classroom.models import Naming
from game.errors import NotFound
from game.i18n import _, lazy
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.web.errors import error_page
from game.web.forms import Form
from game.web.forms.fields import TextField
from game.web.settings import ROOMS_ONLY, key_for
from game.web.views.rooms import forms
from game.web.views.rooms.visits import visit

blueprint = Blueprint("classroom", __name__)


class PasswordForm(Form):
    password = TextField(
        lazy("Host password"),
        description=lazy("Whoever runs this site has it. This browser will remember it."),
        widget=PasswordInput(),
    )

    def validate_password(self, field: TextField) -> None:
        if not field.text.strip():
            raise Refusal(lazy("Type the host password."))
        given, password = _fingerprint(field.text), _fingerprint(current_app.config["HOST_PASSWORD"])
        rooms.require_password(visit(), given, password, request.remote_addr or "")
        session["host"] = given


@blueprint.get("/classroom")
def landing() -> str:
    hosted, joined = rooms.my_rooms(visit())
    return render_template("rooms/landing.html", form=forms.JoinForm(), hosted=hosted, joined=joined)


@blueprint.route("/rooms/new", methods=["GET", "POST"])
def make_room() -> ResponseReturnValue:
    form, gate = forms.NewRoomForm(), _password_form()
    if gate and not gate.validate_on_submit():
        return render_template("rooms/new.html", form=form, gate=gate, refusal=gate.refusal), gate.status
    if form.validate_on_submit():
        address = request.remote_addr or ""
        code = rooms.make_room(visit(), form.read_plan(), form.title.data, form.naming.data, address)
        return redirect(url_for("host.show", code=code), 303)
    return render_template("rooms/new.html", form=form), form.status


@blueprint.get("/join")
def ask_to_join() -> ResponseReturnValue:
    """With a code, as from a QR code, the page asks for the kind of name that the room wants."""
    form = forms.JoinForm(code=request.args.get("code"), name=names.offer())
    if not form.code.data:
        return render_template("rooms/join.html", form=form)
    try:
        doorway = seats.look_up(visit(), form.code.data)
    except NotFound as problem:
        form.refuse(_wrong(problem, "code"))
        return render_template("rooms/join.html", form=form), 404
    if doorway.room.naming is Naming.REAL or doorway.has_list:
        form.name.data = ""
    return render_template("rooms/join.html", form=form, **doorway._asdict())


@blueprint.post("/join")
def join() -> ResponseReturnValue:
    form = forms.JoinForm()
    try:
        if form.validate_on_submit():
            return _to_board(seats.join(visit(), form.code.data, form.name.data, form.leave.data).code)
    except Refusal as refusal:
        form.refuse(refusal)
    except NotFound as problem:
        form.refuse(_wrong(problem, "code"))
        return render_template("rooms/join.html", form=form), 404
    except OutOfPlay as reason:
        return _render_doorway(form, closed=str(reason)), 409
    except SeatHeld:
        return _render_doorway(form), 409
    return _render_doorway(form), form.status


@blueprint.route("/join/again", methods=["GET", "POST"])
def move_seat() -> ResponseReturnValue:
    form = forms.MoveSeatForm()
    try:
        if form.validate_on_submit():
            return _to_board(seats.move_seat_here(visit(), form.personal_code.data))
    except NotFound as problem:
        form.refuse(_wrong(problem, "personal_code"))
    return render_template("rooms/move_seat.html", form=form), 404 if form.refusal else 200


def _password_form() -> PasswordForm | None:
    """Return the form, if this browser must give the password before it makes a room."""
    password = current_app.config["HOST_PASSWORD"]
    return PasswordForm() if password and session.get("host") != _fingerprint(password) else None


def _fingerprint(password: str) -> bytes:
    """The cookie holds this, so a new password is asked for again. Keyboards differ in how they send é."""
    text = unicodedata.normalize("NFKC", password).strip()
    return hmac.digest(key_for("host password"), text.encode(errors="surrogatepass"), "sha256")[:16]


@blueprint.before_app_request
def keep_the_lab_for_rooms() -> ResponseReturnValue | None:
    is_restricted = "lab" in request.blueprints and current_app.config["LAB"] == ROOMS_ONLY
    if is_restricted and not any(rooms.my_rooms(visit())):
        advice = _("On this site the lab is for classes. Choose Classroom, and type your teacher's code.")
        return error_page(403, _("Join a room first"), advice)
    return None


def _render_doorway(form: forms.JoinForm, **known: object) -> str:
    """The page says why the room is closed, or whose seat this browser holds."""
    doorway = seats.look_up(visit(), form.code.text)
    return render_template("rooms/join.html", form=form, **doorway._asdict() | known)


def _wrong(problem: NotFound, field: str) -> Refusal:
    return Refusal(problem.heading, lazy("Check each letter."), field=field)


def _to_board(code: str) -> ResponseReturnValue:
    return redirect(url_for("seat.board.show", code=code), 303)
