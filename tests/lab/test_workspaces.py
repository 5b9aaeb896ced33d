from game.checker.exercises import EXERCISES
from game.checker.findings import Fault, Finding, Mark, Status
from game.lab.workspaces import in_browser
from game.web.settings import store


def test_the_error_that_repeats_is_the_one_that_the_pupil_was_shown(app):
    with app.app_context(), in_browser(store(), "b", EXERCISES["number"], 1, 10, writing=True) as workspace:
        for shown in ("No secret is drawn", "The secret is always the same"):
            later_stage = Finding("hints", "", Status.FAILED, Fault(headline="There are no hints"))
            first_stage = Finding("random", "", Status.FAILED, Fault(headline=shown))
            workspace.note_check(workspace.draft, Mark([later_stage, first_stage]))
    assert (workspace.draft.error, workspace.draft.repeats) == (shown, 1)
