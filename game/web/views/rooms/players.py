"""The host's page about one player."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from game.classroom import dashboard, seats
from game.rules import Refusal
from game.web.views.rooms import forms, overview
from game.web.views.rooms.visits import visit

blueprint = Blueprint("players", __name__, url_prefix="/rooms/<code>/players/<id:seat_id>")


@blueprint.route("", methods=["GET", "POST"])
def show(code: str, seat_id: int) -> ResponseReturnValue:
    room, seat, game = dashboard.player_detail(visit(), code, seat_id)
    form = forms.RenameForm(name=seat.name if request.method == "GET" else "")
    try:
        if form.validate_on_submit():
            seats.rename(visit(), code, seat_id, form.name.data)
            return overview.go_back(code)
    except Refusal as refusal:
        form.refuse(refusal)
    return render_template("rooms/player.html", room=room, seat=seat, game=game, form=form), form.status


@blueprint.post("/remove")
def remove(code: str, seat_id: int) -> ResponseReturnValue:
    seats.remove(visit(), code, [seat_id])
    return overview.go_back(code)
