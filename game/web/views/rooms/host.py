"""The host's page, and the pages that it leads to."""

from contextlib import suppress

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.classroom import dashboard, reports, rooms, rounds, seats
from game.classroom.models import Listing
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.storage import StorageError
from game.web.responses import download, poll_answer
from game.web.settings import store
from game.web.slow import slow_work
from game.web.views.rooms import forms, overview
from game.web.views.rooms.invitation import invitation_to
from game.web.views.rooms.visits import visit

blueprint = Blueprint("host", __name__, url_prefix="/rooms/<code>")


@blueprint.app_template_global()
def hosted_rooms() -> list[Listing]:
    """The lessons can still be read while the database is down."""
    with suppress(StorageError):
        return rooms.my_rooms(visit())[0]
    return []


@blueprint.get("/host")
@blueprint.get("/host/<id:number>")
def show(code: str, number: int | None = None) -> str:
    return overview.render("host", code, number)


@blueprint.get("/host/poll")
def poll(code: str) -> Response:
    asking = visit()
    return poll_answer(dashboard.version(rooms.hosted_room(asking, code), asking.now))


@blueprint.route("/next", methods=["GET", "POST"])
def next_round(code: str) -> ResponseReturnValue:
    room = rooms.hosted_room(visit(), code)
    has_secret = rounds.secret_to_keep(room.round) is not None
    last = {**rounds.as_plan_fields(room.round), "keep_secret": "y", "page": request.args.get("page", "")}
    if room.round.ended:
        last.pop("allow", None)
    form = forms.NewRoundForm(has_secret, **(last if request.method == "GET" else {}))
    try:
        if form.validate_on_submit():
            rounds.next_round(visit(), code, form.round.text or None, form.read_plan())
            return overview.go_back(code)
        if form.refusal:  # An old page is a better reason than a bad setting.
            rounds.require_ready_for(form.round.text or None, room.round)
    except Refusal as refusal:
        form.refuse(refusal)
    except OutOfPlay as reason:
        return overview.render(overview.sending_page(), code, out_of_play=str(reason)), 409
    form.round.raw_data = [str(room.round.next_number)]
    return render_template("rooms/next.html", form=form, room=room), form.status


@blueprint.route("/players/<id:seat_id>", methods=["GET", "POST"])
def show_player(code: str, seat_id: int) -> ResponseReturnValue:
    room, seat, game = dashboard.player_detail(visit(), code, seat_id)
    form = forms.RenameForm(name=seat.name if request.method == "GET" else "")
    try:
        if form.validate_on_submit():
            seats.rename(visit(), code, seat_id, form.name.data)
            return overview.go_back(code)
    except Refusal as refusal:
        form.refuse(refusal)
    return render_template("rooms/player.html", room=room, seat=seat, game=game, form=form), form.status


@blueprint.post("/players/<id:seat_id>/remove")
def remove_player(code: str, seat_id: int) -> ResponseReturnValue:
    seats.remove(visit(), code, [seat_id])
    return overview.go_back(code)


@blueprint.get("/results.csv")
def download_results(code: str) -> Response:
    room = rooms.hosted_room(visit(), code)
    with slow_work():
        return download(reports.by_round(store(), room), f"{room.code}-results.csv", "text/csv")


@blueprint.get("/gradebook.csv")
def download_gradebook(code: str) -> Response:
    room = rooms.hosted_room(visit(), code)
    with slow_work():
        return download(reports.gradebook(store(), room), f"{room.code}-gradebook.csv", "text/csv")


@blueprint.get("/link")
def show_link(code: str) -> str:
    """On a page of its own, because the host's page is often on the projector."""
    room = rooms.hosted_room(visit(), code)
    link = invitation_to(room).site + url_for(".offer_to_restore", code=room.code, key=room.host_key)
    return render_template("rooms/link.html", room=room, link=link)


@blueprint.post("/link")
def replace_link(code: str) -> ResponseReturnValue:
    rooms.replace_host_link(visit(), code)
    return redirect(url_for(".show_link", code=code), 303)


@blueprint.get("/link/<key>")
def offer_to_restore(code: str, key: str) -> str:
    """Opening the link changes nothing, since mail programs open links to preview them."""
    return render_template("rooms/restore.html", room=rooms.room_of_link(visit(), code, key))


@blueprint.post("/link/<key>")
def restore(code: str, key: str) -> ResponseReturnValue:
    rooms.restore_host(visit(), code, key)
    return overview.go_back(code)


@blueprint.get("/delete")
def ask_to_delete(code: str) -> str:
    return render_template("rooms/delete.html", room=rooms.hosted_room(visit(), code))


@blueprint.post("/delete")
def delete(code: str) -> ResponseReturnValue:
    rooms.delete_room(visit(), code)
    return redirect(url_for("classroom.landing"), 303)
