"""What a school can switch on: a password for hosts, and a lab for its classes alone."""

import hmac
import unicodedata

from flask import Blueprint, current_app, request, session
from flask.typing import ResponseReturnValue
from wtforms.widgets import PasswordInput

from game.classroom import rooms
from game.i18n import _, lazy
from game.rules import Refusal
from game.web.errors import error_page
from game.web.forms import Form
from game.web.forms.fields import TextField
from game.web.settings import ROOMS_ONLY, key_for
from game.web.views.rooms.visits import visit

blueprint = Blueprint("school", __name__)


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


def password_form() -> PasswordForm | None:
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
