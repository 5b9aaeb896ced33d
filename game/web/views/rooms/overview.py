"""The two pages that watch a whole room: the host's own, and the screen for the projector."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game import coach
from game.classroom import dashboard, results, rounds, together
from game.classroom.dashboard import Overview
from game.classroom.results import leaders
from game.play import referee
from game.sandbox import SandboxUnavailable
from game.web.responses import Live
from game.web.settings import store
from game.web.slow import slow_work
from game.web.views.lab.editor import turn_to_run
from game.web.views.rooms.forms import ClassGuessForm, ControlForm
from game.web.views.rooms.invitation import invitation_to
from game.web.views.rooms.visits import visit
from game.web.work_queue import QueueFull

blueprint = Blueprint("screen", __name__, url_prefix="/rooms/<code>/screen")


@blueprint.get("")
@blueprint.get("/<id:number>")
def show(code: str, number: int | None = None) -> str:
    return render("screen", code, number)


@blueprint.get("/<id:number>/review")
@blueprint.get("/<id:number>/review/<id:seat_id>")
def show_review(code: str, number: int, seat_id: int | None = None) -> ResponseReturnValue:
    """Without a seat, the game is the one that the class played together."""
    game = dashboard.game_to_project(visit(), code, number, seat_id)
    if game is None:
        return redirect(url_for(".show", code=code), 303)
    with slow_work():
        review = referee.review(game)
    return render("screen", code, number, game=game, review=review, seat_id=seat_id)


def render(page: str, code: str, number: int | None = None, **context: Any) -> str:
    """`page` is "host" or "screen". Without a `number` it shows the latest round."""
    overview = _with_grades(dashboard.overview(visit(), code, number))
    room, round = overview.room, overview.round
    guess_form = None
    if overview.ballot:
        guess_form = ClassGuessForm.drawn_for(overview.ballot.game, page=page, guess=context.get("typed", ""))
    return render_template(
        f"rooms/{page}.html",
        page=page,
        overview=overview,
        room=room,
        round=round,
        live=follow(page, overview, aside=number is not None),
        invitation=invitation_to(room),
        results=results,
        leaders=leaders(overview.writing.pupils) if overview.writing else None,
        perfect=coach.perfect_play(round.rules) if round.race and round.ended else None,
        most_proposals=together.PROPOSALS_SHOWN if page == "screen" else None,
        control_form=ControlForm(formdata=None, round=round.number, page=page),
        guess_form=guess_form,
        same_again=rounds.as_plan_fields(round),
        **context,
    )


def follow(page: str, overview: Overview, aside: bool) -> Live:
    room = overview.room
    # A version that no poll gives makes the page ask again, and so carry on grading.
    version = "grading" if overview.being_graded else dashboard.version(room, overview.now)
    address, poll = url_for(f"{page}.show", code=room.code), url_for("host.poll", code=room.code)
    started = room.round.last_started
    if not aside:
        return Live(address, poll, version, room.round.id, started)
    # A review or an earlier round follows its pupils' names, and gives way when another round starts.
    if request.args.get("started", started, type=int) != started:
        abort(redirect(address, 303))
    here = f"{address}/{overview.round.number}" if page == "host" else request.script_root + request.path
    return Live(f"{here}?started={started}", poll, version, started=started)


def sending_page() -> str:
    """Both pages carry the round's buttons, and each form says which it is on."""
    return "screen" if ControlForm().page.text == "screen" else "host"


def go_back(code: str) -> ResponseReturnValue:
    return redirect(url_for(f"{sending_page()}.show", code=code), 303)


def _with_grades(overview: Overview) -> Overview:
    if not overview.being_graded:
        # Places change when a player is removed, and giving them out again is quick.
        is_ranked = overview.round.race and overview.round.ended
        return dashboard.with_grades(store(), overview) if is_ranked else overview
    if overview.writing and not overview.writing.needs_a_marker:
        return overview
    # The page is still worth having without its grades.
    with (
        suppress(QueueFull, SandboxUnavailable),
        turn_to_run() if overview.writing else slow_work(),
    ):
        return dashboard.with_grades(store(), overview)
    return overview
