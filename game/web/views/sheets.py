"""Learn, the exercise sheets, and the teacher's lessons."""

from flask import Blueprint, Response, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from game.checker.exercises import EXERCISES, Exercise
from game.i18n import _
from game.lab.progress import path_of
from game.web.responses import download
from game.web.session import browser_id
from game.web.settings import store

blueprint = Blueprint("sheets", __name__)


@blueprint.get("/learn")
def index() -> str:
    return render_template("sheets/index.html", path=path_of(store(), browser_id()))


@blueprint.get("/learn/sheets")
@blueprint.get("/lab")
def redirect_to_index() -> ResponseReturnValue:
    """Each exercise has a sheet and a lab of its own, and Learn lists them."""
    return redirect(url_for(".index"))


@blueprint.get("/learn/sheets/<name>")
def show(name: str) -> str:
    return render_template("sheets/sheet.html", exercise=_exercise_or_404(name))


@blueprint.get("/learn/sheets/<name>/starter")
def starter(name: str) -> Response:
    exercise = _exercise_or_404(name)
    return download(exercise.starter_file, exercise.filename, "text/x-python")


@blueprint.get("/learn/own-computer")
def own_computer() -> str:
    return render_template("sheets/own_computer.html")


@blueprint.get("/teach")
def teach() -> str:
    return render_template("sheets/teach.html")


def _exercise_or_404(name: str) -> Exercise:
    if name not in EXERCISES:
        abort(404, _("There is no such sheet. Learn lists them all."))
    return EXERCISES[name]
