"""The host's pages for a round of writing: each pupil's program, and the class's marks."""

import time
from contextlib import suppress
from functools import cache
from itertools import product

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game import i18n
from game.checker.exercises import EXERCISES
from game.checker.findings import Replay
from game.classroom import authorship, feedback, marks, reports
from game.classroom.marks import ClassWork
from game.classroom.models import Room
from game.classroom.work import Work
from game.lab.console import MOST_LINES_TYPED, play
from game.lab.drafts import revision_of, texts_in
from game.play.referee import OutOfPlay
from game.sandbox import SandboxUnavailable
from game.web.responses import download
from game.web.settings import now, store
from game.web.slips import render_slips
from game.web.slow import slow_work
from game.web.templating import words_for
from game.web.views.lab.editor import render_steps, turn_to_run
from game.web.views.rooms import overview
from game.web.views.rooms.forms import AllowForm, FeedbackForm, RunForm
from game.web.views.rooms.visits import visit
from game.web.work_queue import QueueFull

blueprint = Blueprint("programs", __name__, url_prefix="/rooms/<code>")
blueprint.add_app_template_global(revision_of)


@blueprint.get("/marks.csv")
@blueprint.get("/rounds/<id:number>/marks.csv")
def download_marks(code: str, number: int | None = None) -> Response:
    room, whole = marks.look_at(visit(), code, number)
    table = reports.as_marks(with_marks(room, whole.as_if_ended()))
    return download(table, _file_name(room, whole, "marks.csv"), "text/csv")


@blueprint.get("/programs.zip")
@blueprint.get("/rounds/<id:number>/programs.zip")
def download_programs(code: str, number: int | None = None) -> Response:
    room, whole = marks.look_at(visit(), code, number)
    return download(
        reports.as_zip(whole.as_if_ended()), _file_name(room, whole, "programs.zip"), "application/zip"
    )


@blueprint.get("/slips")
@blueprint.get("/rounds/<id:number>/slips")
def show_slips(code: str, number: int | None = None) -> str:
    room, whole = marks.look_at(visit(), code, number)
    return render_slips(whole.exercise, reports.for_slips(with_marks(room, whole.as_if_ended())))


@blueprint.route("/rounds/<id:number>/programs/<id:seat_id>", methods=["GET", "POST"])
def show(code: str, number: int, seat_id: int) -> ResponseReturnValue:
    """The marking page."""
    form = FeedbackForm()
    if form.validate_on_submit():
        following = feedback.respond(visit(), code, number, seat_id, form.read_feedback())
        saved = "y"
        if form.next.text:
            seat_id, saved = (following, "last") if following else (seat_id, "all")
        return redirect(url_for(".show", code=code, number=number, seat_id=seat_id, saved=saved), 303)
    room, whole = marks.look_at(visit(), code, number)
    with suppress(QueueFull, SandboxUnavailable):  # She can still read and comment.
        whole = with_marks(room, whole)
    whole = whole.as_if_ended()
    work = whole.pupil_in(seat_id)
    if not form.refusal:
        form = FeedbackForm(
            comment=work.comment, verdict=work.ruling or "checker", revision=revision_of(work.code)
        )
    run_form = RunForm(formdata=request.args)
    console = None
    if (game := _asked_for(run_form)) and work.counting:
        with turn_to_run(quick=True):
            console = play(work.code, game)
    page = render_template(
        "rooms/program.html",
        room=room,
        whole=whole,
        work=work,
        form=form,
        run_form=run_form,
        console=console,
        new_seed=int(now().timestamp()),  # A run's clock starts at its seed.
        same_texts=authorship.same_texts(whole.pupils, _given()),
    )
    return page, form.status


@blueprint.get("/rounds/<id:number>/programs/<id:seat_id>/steps")
def show_steps(code: str, number: int, seat_id: int) -> ResponseReturnValue:
    """Step through the run that the address describes, or else the game that a check failed."""
    whole = marks.look_at(visit(), code, number)[1].as_if_ended()
    work, form = whole.pupil_in(seat_id), RunForm(formdata=request.args)
    back = url_for(".show", code=code, number=number, seat_id=seat_id)
    game = _asked_for(form) or whole.exercise.failed_game(work.mark, request.args.get("requirement"))
    if not work.counting or not game:
        return redirect(back, 303)
    with turn_to_run(quick=True):
        return render_steps(play(work.code, game), back, exercise=whole.exercise, marking=True)


@blueprint.get("/rounds/<id:number>/programs/<id:seat_id>/versions")
def show_versions(code: str, number: int, seat_id: int) -> str:
    room, work, versions = marks.versions_of(visit(), code, number, seat_id)
    with slow_work(quick=True):
        return render_template("rooms/versions.html", room=room, work=work, texts=texts_in(versions))


@blueprint.post("/rounds/<id:number>/programs/<id:seat_id>/show")
@blueprint.post("/rounds/<id:number>/hide-program")
def show_on_screen(code: str, number: int, seat_id: int | None = None) -> ResponseReturnValue:
    feedback.show_on_screen(visit(), code, number, seat_id, request.form.get("revision", ""), _given())
    if request.form.get("page") == "marking" and seat_id:
        return redirect(url_for(".show", code=code, number=number, seat_id=seat_id), 303)
    return overview.go_back(code)


@blueprint.post("/rounds/<id:number>/keep-open", defaults={"is_open": True})
@blueprint.post("/rounds/<id:number>/close", defaults={"is_open": False})
def keep_open(code: str, number: int, is_open: bool) -> ResponseReturnValue:
    feedback.keep_open(visit(), code, number, is_open=is_open)
    return _to_round(code, number)


@blueprint.post("/rounds/<id:number>/allow")
def allow(code: str, number: int) -> ResponseReturnValue:
    form = AllowForm()
    if not form.validate_on_submit():
        return overview.render("host", code, number, refusal=form.refusal), 422
    feedback.mark_again(visit(), code, number, form.allow.data)
    return _to_round(code, number)


@blueprint.post("/rounds/<id:number>/mark-again")
def mark_again(code: str, number: int) -> ResponseReturnValue:
    feedback.mark_again(visit(), code, number)
    return _to_round(code, number)


@blueprint.errorhandler(OutOfPlay)
def show_out_of_play(reason: OutOfPlay) -> ResponseReturnValue:
    return overview.render("host", (request.view_args or {})["code"], out_of_play=str(reason)), 409


@blueprint.app_template_filter()
def unnamed(program: str, work: Work) -> str:
    """Return the program as the screen would show it."""
    return authorship.without_name(program, work.seat.name, _given())


def with_marks(room: Room, whole: ClassWork) -> ClassWork:
    while whole.awaiting_marks:
        with turn_to_run():  # Short turns, so that pupils' checks get in between.
            whole = marks.marked(store(), room, whole, timeout=1)
        time.sleep(0.1 if whole.awaiting_marks else 0)  # Another page may have the rest in hand.
    return whole


def _to_round(code: str, number: int) -> ResponseReturnValue:
    return redirect(url_for("host.show", code=code, number=number), 303)


def _file_name(room: Room, whole: ClassWork, ending: str) -> str:
    return f"{room.code}-round-{whole.round.number}-{whole.exercise.name}-{ending}"


@cache
def _given() -> str:
    """Return the words that the exercises put before every pupil."""
    texts = []
    for language, exercise in product(i18n.LANGUAGES, EXERCISES.values()):
        with i18n.using(language):
            words = words_for(exercise)
            texts += [exercise.starter_file, words.description().striptags(), words.sample().striptags()]
    return "\n".join(texts)


def _asked_for(form: RunForm) -> Replay | None:
    if not (form.validate() and form.seed.data):
        return None
    return Replay(form.seed.data, (), form.call.data, form.line.data[:MOST_LINES_TYPED])
