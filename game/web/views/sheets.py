"""The pages that are made to be printed: the exercise sheets, and the teacher's lessons."""

from typing import Any

from flask import Blueprint, Response, abort, current_app, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from game.checker.exercises import EXERCISES, Exercise
from game.i18n import _
from game.web.downloads import download

blueprint = Blueprint("sheets", __name__)


@blueprint.app_template_global()
def words_for(exercise: Exercise) -> Any:
    """Return the macros that hold an exercise's words."""
    return current_app.jinja_env.get_template(f"exercises/{exercise.name}.html").module


@blueprint.get("/learn")
def index() -> str:
    return render_template("sheets/index.html", exercises=EXERCISES)


@blueprint.get("/learn/sheets")
def redirect_to_index() -> ResponseReturnValue:
    return redirect(url_for(".index"))


@blueprint.get("/learn/sheets/<name>")
def show(name: str) -> str:
    return render_template("sheets/sheet.html", exercise=_exercise_or_404(name))


@blueprint.get("/learn/sheets/<name>/starter")
def starter(name: str) -> Response:
    exercise = _exercise_or_404(name)
    return download(exercise.starter, exercise.filename, "text/x-python")


@blueprint.get("/teach")
def teach() -> str:
    return render_template("sheets/teach.html")


def _exercise_or_404(name: str) -> Exercise:
    if name not in EXERCISES:
        abort(404, _("There is no such sheet. Learn lists them all."))
    return EXERCISES[name]
