"""The goal puzzle's playground and levels.

An answer travels in the address, since typed text never goes into the cookie.
"""

import inspect

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.goal.attempts import ATTEMPTS
from game.goal.levels import LEVELS, Level, SolvedLevels, pack_solved, unpack_solved
from game.goal.tasks import Predict, Verdict
from game.goal.trace import compare_attempts
from game.i18n import _
from game.play import saves
from game.web.forms.goal import GoalForm, PlaygroundForm, PredictionForm, ScriptForm
from game.web.session import Slot

blueprint = Blueprint("goal", __name__)
levels_blueprint = Blueprint("levels", __name__)

PROGRESS = Slot("levels", pack_solved, saves.reading()(unpack_solved), SolvedLevels)
levels_blueprint.add_app_template_global(PROGRESS.load, "solved_levels")


@blueprint.route("/goal", methods=["GET", "POST"])
def playground() -> ResponseReturnValue:
    """Run one script through all four attempts."""
    form = PlaygroundForm(request.values)
    form.press()
    if request.method == "POST" and form.fits_in_address:
        anchor = None if form.pressed.text else "results"
        return redirect(url_for(".playground", _anchor=anchor, **form.query), 303)
    runs = compare_attempts(form.script.data) if form.validate() else []
    return render_template("goal/playground.html", form=form, attempts=ATTEMPTS, runs=runs), form.status


@levels_blueprint.get("/goal/levels")
def index() -> str:
    return render_template("levels/index.html", levels=LEVELS, progress=PROGRESS.load())


@levels_blueprint.route("/goal/levels/<int:number>", methods=["GET", "POST"])
def show(number: int) -> ResponseReturnValue:
    level = _level_or_404(number)
    form = (PredictionForm if isinstance(level.task, Predict) else ScriptForm)(request.values)
    if form.validate_on_submit():
        if level.judge(form.answer.data).solved:
            PROGRESS.save(PROGRESS.load().after_solving(level))
        return redirect(url_for(".show", number=number, _anchor="verdict", **form.query), 303)
    if form.answer.name in request.args and form.validate():
        return _render_level(level, form, level.judge(form.answer.data))
    return _render_level(level, form)


@levels_blueprint.route("/goal/levels/<int:number>/build", methods=["GET", "POST"])
def build(number: int) -> ResponseReturnValue:
    """Edit the script with one of the builder's buttons, without judging it."""
    level = _level_or_404(number)
    if isinstance(level.task, Predict):
        return redirect(url_for(".show", number=number), 303)
    form = ScriptForm(request.values)
    form.press()
    if not form.fits_in_address:
        form.validate()  # It is too long to run as well, so say so.
    elif request.method == "POST":
        return redirect(url_for(".build", number=number, **form.query), 303)
    return _render_level(level, form)


@levels_blueprint.post("/goal/levels/reset")
def reset() -> ResponseReturnValue:
    PROGRESS.save(SolvedLevels())
    return redirect(url_for(".index"), 303)


def _level_or_404(number: int) -> Level:
    if not 1 <= number <= len(LEVELS):
        abort(404, _("The levels go from 1 to %(last)s.", last=len(LEVELS)))
    return LEVELS[number - 1]


def _render_level(level: Level, form: GoalForm, verdict: Verdict | None = None) -> ResponseReturnValue:
    page = render_template(
        "levels/level.html",
        level=level,
        levels=LEVELS,
        progress=PROGRESS.load(),
        form=form,
        verdict=verdict,
        example=level.trace_example(),
        source=inspect.getsource(level.attempt.make),
    )
    return page, form.status
