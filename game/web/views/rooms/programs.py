"""The host's pages for a round of writing: each pupil's program, and the class's marks."""

import time

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.checker.findings import Replay
from game.checker.reports import as_csv
from game.classroom import marks, programs
from game.classroom.marks import ClassWork
from game.i18n import _
from game.lab.console import MOST_LINES_TYPED, Console, play
from game.play.referee import OutOfPlay
from game.sandbox import SandboxUnavailable
from game.web.downloads import download
from game.web.errors import error_page
from game.web.settings import dice, store
from game.web.slips import render_slips
from game.web.views.lab.editor import NotReady, preparation, turn_to_run
from game.web.views.rooms import overview
from game.web.views.rooms.forms import FeedbackForm, RunForm
from game.web.views.rooms.visits import visit

blueprint = Blueprint("programs", __name__, url_prefix="/rooms/<code>")


@blueprint.get("/marks.csv")
@blueprint.get("/rounds/<id:number>/marks.csv")
def download_marks(code: str, number: int | None = None) -> Response:
    name, whole = _marked(code, number)
    return download(as_csv(whole.exercise, programs.reports(whole)), f"{name}-marks.csv", "text/csv")


@blueprint.get("/programs.zip")
@blueprint.get("/rounds/<id:number>/programs.zip")
def download_programs(code: str, number: int | None = None) -> Response:
    room, whole = marks.as_if_ended(visit(), code, number)
    return download(programs.as_zip(whole), f"{room.code}-programs.zip", "application/zip")


@blueprint.get("/slips")
@blueprint.get("/rounds/<id:number>/slips")
def show_slips(code: str, number: int | None = None) -> str:
    _name, whole = _marked(code, number)
    return render_slips(whole.exercise, programs.reports(whole))


@blueprint.route("/rounds/<id:number>/programs/<id:seat_id>", methods=["GET", "POST"])
def show(code: str, number: int, seat_id: int) -> ResponseReturnValue:
    room, whole = marks.as_if_ended(visit(), code, number)
    work = whole.pupil_in(seat_id)
    feedback = work.feedback_on(work.code)
    form = FeedbackForm(comment=feedback and feedback.comment, verdict=work.ruling or "checker")
    if form.validate_on_submit():
        marks.respond(visit(), code, number, seat_id, form.comment.data, form.overruled)
        return redirect(
            url_for(".show", code=code, number=number, seat_id=seat_id, saved="y") + "#feedback", 303
        )
    run_form = RunForm(formdata=request.args)
    wants_run = run_form.validate() and run_form.seed.data and work.counting
    page = render_template(
        "rooms/program.html",
        room=room,
        whole=whole,
        work=work,
        form=form,
        run_form=run_form,
        console=_run(work.code, run_form) if wants_run else None,
        new_seed=dice().randint(1, 2**31 - 1),
    )
    return page, form.status


@blueprint.post("/rounds/<id:number>/programs/<id:seat_id>/show")
@blueprint.post("/rounds/<id:number>/hide-program")
def show_on_screen(code: str, number: int, seat_id: int | None = None) -> ResponseReturnValue:
    try:
        marks.show_on_screen(visit(), code, number, seat_id)
    except OutOfPlay as reason:
        return overview.render("host", code, out_of_play=str(reason)), 409
    return overview.go_back(code)


@blueprint.errorhandler(NotReady)
@blueprint.errorhandler(SandboxUnavailable)
def explain_sandbox(error: Exception) -> ResponseReturnValue:
    advice = str(error) or preparation().problem or _("Python is still being set up. Try again in a minute.")
    return error_page(503, _("Programs cannot run just now"), advice)


def _marked(code: str, number: int | None) -> tuple[str, ClassWork]:
    room, whole = marks.as_if_ended(visit(), code, number)
    while whole.awaiting_marks:
        with turn_to_run():  # Short turns, so that pupils' checks get in between.
            whole = marks.marked(store(), room, whole, timeout=1)
        time.sleep(0.1 if whole.awaiting_marks else 0)  # Another page may have the rest in hand.
    return room.code, whole


def _run(program: str, form: RunForm) -> Console:
    with turn_to_run(quick=True):
        return play(program, Replay(form.seed.data, (), form.call.data, form.line.data[:MOST_LINES_TYPED]))
