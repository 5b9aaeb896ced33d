"""The lab outside any room, where a draft belongs to a browser."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, current_app, g, redirect, url_for
from flask.typing import ResponseReturnValue

from game.checker.exercises import EXERCISES
from game.i18n import _
from game.lab.progress import following
from game.lab.workspaces import in_browser
from game.web.session import browser_id
from game.web.settings import now, store
from game.web.views.lab import editor

blueprint = Blueprint("lab", __name__, url_prefix="/lab/<exercise>")
blueprint.register_blueprint(editor.blueprint)


@blueprint.url_value_preprocessor
def take_exercise(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.exercise = (values or {}).pop("exercise")


@blueprint.before_request
def open_lab() -> None:
    if not current_app.config["LAB"]:
        abort(404, _("This site has switched the lab off. The sheets say how to check a program yourself."))
    if g.exercise not in EXERCISES:
        abort(404, _("There is no such exercise. Learn lists them all."))
    most, address = current_app.config["LAB_DRAFTS"], url_for("lab.show", exercise=g.exercise)
    open = partial(in_browser, store(), browser_id(), EXERCISES[g.exercise], now().timestamp(), most)
    context = {"following": following(g.exercise)}
    g.lab = editor.Lab(open, address, lambda workspace: address, "lab/alone.html", lambda workspace: context)


@blueprint.get("")
def show() -> str:
    return editor.render_lab()


@blueprint.post("/clear")
def clear() -> ResponseReturnValue:
    """Delete this browser's drafts and their versions, for every exercise."""
    with editor.opened(writing=True) as workspace:
        workspace.drafts.delete_all_of(browser_id())
    return redirect(g.page, 303)
