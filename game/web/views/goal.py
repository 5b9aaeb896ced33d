"""The goal puzzle's playground: one script, run through all four attempts."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.goal.attempts import ATTEMPTS
from game.goal.trace import compare_attempts
from game.web.forms.goal import PlaygroundForm

blueprint = Blueprint("goal", __name__)


@blueprint.route("/goal", methods=["GET", "POST"])
def playground() -> ResponseReturnValue:
    form = PlaygroundForm(request.values)
    form.press()
    if request.method == "POST" and form.fits_in_address:
        anchor = None if form.pressed.text else "results"
        return redirect(url_for(".playground", _anchor=anchor, **form.query), 303)
    runs = compare_attempts(form.script.data) if form.validate() else []
    return render_template("goal/playground.html", form=form, attempts=ATTEMPTS, runs=runs), form.status
