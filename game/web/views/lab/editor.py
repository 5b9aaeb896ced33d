"""The lab's page and its forms. Whoever registers this blueprint puts a `Lab` in `g.lab`.

A button's request has one transaction that saves the editor's text, then runs the program, and then has
another that stores the result.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from game.checker.findings import Replay
from game.i18n import lazy
from game.lab.console import Console, mark_with_warnings, play
from game.lab.drafts import Conflict, LabFull, texts_in
from game.lab.preparation import NotReady, Preparation
from game.lab.steps import steps_of
from game.lab.workspaces import Workspace
from game.play.referee import OutOfPlay
from game.rules import Refusal
from game.sandbox import SandboxUnavailable
from game.web import languages
from game.web.forms import Form
from game.web.forms.fields import read_id
from game.web.responses import REDRAW, download
from game.web.settings import dice, players_now
from game.web.slow import RETRY_SECONDS, slow_work
from game.web.templating import stage_words
from game.web.views.lab.forms import ActionForm, CallForm, EditorForm, FileForm, LineForm
from game.web.work_queue import QueueFull

blueprint = Blueprint("editor", __name__)

Edit = Callable[[Any], object]

_EDITS: dict[str, Edit] = {
    "starter": lambda workspace: workspace.open(workspace.exercise.starter),
    "bring-back": Workspace.bring_back,
}


@dataclass(frozen=True)
class Lab:
    """One place where the lab is shown. Its forms go to `address`, and `page` gives the page's own.

    `context` is what its template needs besides the lab's values, and `edits` are buttons of its own.
    """

    open: Callable[..., AbstractContextManager[Workspace]]
    address: str
    page: Callable[[Any], str]
    template: str
    context: Callable[[Any], dict[str, Any]]
    edits: Mapping[str, Edit] = field(default_factory=dict)


@contextmanager
def opened(*, writing: bool = False) -> Iterator[Workspace]:
    """Open the draft of `g.lab`, in one transaction."""
    with g.lab.open(writing=writing) as workspace:
        g.page = g.lab.page(workspace)
        workspace.translate_starter()
        yield workspace


def save_and(form: Form | None = None, edit: Edit = lambda workspace: None) -> Workspace:
    """Save the editor's text if it was sent, then check a button's own form and make its edit."""
    editor, problem = EditorForm(), None
    g.sent, g.unsaved = form, editor if editor.code.raw_data else None
    if not editor.validate() and editor.refusal:
        raise editor.refusal
    with opened(writing=True) as workspace:
        try:
            if editor.code.raw_data:
                workspace.judge_by(editor.criteria)
                workspace.save(editor.save)
            if form and not form.validate() and form.refusal:
                raise form.refusal
            edit(workspace)
        except (Refusal, OutOfPlay) as refusal:
            problem = refusal  # Raised once the text is stored.
    if not isinstance(problem, Conflict):
        g.unsaved = None
    if problem:
        raise problem
    return workspace


def preparation() -> Preparation:
    found: Preparation = current_app.extensions["sandbox"]
    return found


def turn_to_run(*, quick: bool = False) -> AbstractContextManager[None]:
    """Wait until this browser may use the sandbox."""
    if not (current_app.config["LAB"] and preparation().start()):
        raise NotReady(preparation().problem)
    return slow_work(quick=quick)


def lab_url(name: str) -> str:
    """Return the address of a page under the lab. Late work names its round there."""
    return f"{g.lab.address}/{name}?{urlsplit(g.page).query}".removesuffix("?")


def render_lab(**values: Any) -> str:
    """Draw the page of `g.lab`. Text that was sent and not saved stays in the editor."""
    with opened() as workspace:
        context, current_stage = g.lab.context(workspace), workspace.current_stage
    stored, unsaved, sent = workspace.draft, g.get("unsaved"), g.get("sent")
    draft = replace(stored, code=unsaved.code.text.replace("\r\n", "\n")) if unsaved else stored
    last_call = draft.console and draft.console.replay.code
    fresh = [
        LineForm(formdata=None),
        CallForm(formdata=None, call="" if last_call == workspace.exercise.run_call else last_call),
    ]
    line, call = (sent if type(sent) is type(form) else form for form in fresh)
    return render_template(
        g.lab.template,
        lab=g.lab,
        lab_url=lab_url,
        exercise=workspace.exercise,
        draft=draft,
        stored=stored,
        current_stage=current_stage,
        allows_hints=workspace.allows_hints,
        revision=unsaved.revision.text if unsaved and not values.get("conflict") else stored.revision,
        tab=secrets.token_hex(8),
        forms={"line": line, "call": call},
        ready=current_app.config["LAB"] and preparation().start(),
        problem=preparation().problem,
        **context,
        **values,
    )


@blueprint.post("")
def submit() -> ResponseReturnValue:
    form, edits = ActionForm(), {**_EDITS, **g.lab.edits}
    form.actions = ("run", "check", "save", "replay", *edits)
    workspace = save_and(form, lambda workspace: form.do.data in edits and edits[form.do.data](workspace))
    draft = workspace.draft
    if form.lang.data:
        languages.switch_to(form.lang.data)
    match form.do.data:
        case "run":
            return _show(lambda: _run(workspace))
        case "replay":
            game = workspace.exercise.failed_game(draft.mark, request.args.get("requirement"))
            return _show(lambda: play(draft.code, game) if game else _run(workspace))
        case "check" | "hand-in":
            with turn_to_run():
                mark = mark_with_warnings(workspace.exercise, draft.code, draft.criteria)
            with opened(writing=True) as latest:
                latest.note_check(draft, mark)
            return back_to("result")
    if request.environ.get(REDRAW) == "save" and draft.code == form.code.text:
        return Response(draft.revision, mimetype="text/plain")
    return back_to("editor")


@blueprint.post("/input")
def type_line() -> ResponseReturnValue:
    form = LineForm()
    workspace = save_and(form)
    console = workspace.draft.console
    # Without a script, the Enter key in either field comes here while the program waits.
    if console and not form.line.data and request.form.get("call", "") not in ("", console.replay.code):
        return call()
    if not console or not console.waiting or form.position.text not in ("", console.position):
        raise Conflict(
            lazy("The program is not waiting for that line any more."),
            lazy("The console shows where it is now."),
            field="line",
        )
    return _show(lambda: console.after(form.line.data, _clock()))


@blueprint.post("/call")
def call() -> ResponseReturnValue:
    form = CallForm()
    workspace = save_and(form)
    return _show(lambda: _run(workspace, form.call.data))


@blueprint.get("/steps")
def show_steps() -> ResponseReturnValue:
    """Step through the console's run or, if the address names a requirement, the game that failed it."""
    with opened() as workspace:
        draft, exercise = workspace.draft, workspace.exercise
        stage = workspace.current_stage
    requirement = request.args.get("requirement")
    game = None if requirement is None else exercise.failed_game(draft.mark, requirement)
    with turn_to_run(quick=True):
        if not (console := play(draft.code, game) if game else draft.console):
            return back_to("console")
        changed = console.source != draft.code
        return render_steps(console, f"{g.page}#editor", exercise=exercise, stage=stage, changed=changed)


@blueprint.post("/open")
def open_file() -> ResponseReturnValue:
    form = FileForm()
    save_and(form, lambda workspace: workspace.open(form.program))
    return back_to("editor")


@blueprint.post("/hint")
def open_hint() -> ResponseReturnValue:
    stage, seen = read_id(request.form.get("stage")) or 0, read_id(request.args.get("seen"))

    def edit(workspace: Workspace) -> None:
        stages = stage_words(workspace.exercise)
        if not 1 <= stage <= len(stages):
            raise Refusal(lazy("The stages go from 1 to %(last)s.", last=len(stages)))
        workspace.open_hint(stage, len(stages[stage - 1].hints), seen)

    opened_now = save_and(edit=edit).draft.hints[stage]
    return back_to(f"hint-{stage}-{opened_now}")


@blueprint.get("/versions")
def show_versions() -> str:
    with opened() as workspace:
        texts, context = texts_in(workspace.versions), g.lab.context(workspace)
    context.pop("live", None)
    with slow_work(quick=True):
        return render_template("lab/versions.html", texts=texts, workspace=workspace, **context)


@blueprint.post("/versions")
def restore() -> ResponseReturnValue:
    save_and(edit=lambda workspace: workspace.restore(read_id(request.form.get("version"))))
    return back_to("editor")


@blueprint.get("/download")
def download_program() -> Response:
    with opened() as workspace:
        return download(workspace.draft.code, workspace.exercise.filename, "text/x-python")


@blueprint.get("/input")
@blueprint.get("/call")
@blueprint.get("/open")
@blueprint.get("/hint")
def come_back() -> ResponseReturnValue:
    """After a refusal the address bar holds a form's address, and people reload it."""
    with opened():
        return redirect(g.page, 303)


@blueprint.errorhandler(Refusal)
def show_refusal(refusal: Refusal) -> ResponseReturnValue:
    status = 409 if isinstance(refusal, Conflict) else 503 if isinstance(refusal, LabFull) else 422
    return render_lab(refusal=refusal, conflict=status == 409 and refusal.field == "code"), status


@blueprint.errorhandler(OutOfPlay)
def show_out_of_play(reason: OutOfPlay) -> ResponseReturnValue:
    return render_lab(out_of_play=str(reason)), 409


@blueprint.errorhandler(QueueFull)
def ask_to_wait(_: QueueFull) -> ResponseReturnValue:
    return render_lab(busy=True), 503, {"Retry-After": str(RETRY_SECONDS)}


@blueprint.errorhandler(SandboxUnavailable)
def show_why_unavailable(error: SandboxUnavailable) -> ResponseReturnValue:
    if not isinstance(error, NotReady):
        preparation().fail(error)
    return back_to("notices")


def render_steps(console: Console, back: str, **values: Any) -> str:
    """Draw the step that the address names, or the nearest that there is. This is slow work."""
    run = steps_of(console)
    at = min(read_id(request.args.get("at")) or 1, len(run.steps))
    query = [(name, value) for name, value in request.args.items(multi=True) if name != "at"]
    return render_template(
        "lab/steps.html", console=console, run=run, at=at, query=query, back=back, **values
    )


def _run(workspace: Workspace, call: str = "") -> Console:
    exercise = workspace.exercise
    replay = Replay(dice().randint(1, 2**31 - 1), (), call or exercise.run_call, (), exercise.write_prelude())
    return play(workspace.draft.code, replay, (_clock(),))


def _clock() -> float:
    """The sandbox knows no time zones, so its clock is set to what the learner's own shows."""
    return players_now().replace(tzinfo=UTC).timestamp()


def _show(run: Callable[[], Console]) -> ResponseReturnValue:
    with turn_to_run(quick=True):
        console = run()
    with opened(writing=True) as workspace:
        workspace.note_run(console)
    return back_to("line" if console.waiting else "console")


def back_to(element_id: str) -> ResponseReturnValue:
    return redirect(f"{g.page}#{element_id}", 303)
