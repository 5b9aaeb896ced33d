"""The page that steps through a console's run. The lab and the marking page both lead to it."""

from typing import Any

from flask import render_template, request

from game.lab.console import Console
from game.lab.steps import steps_of
from game.web.views.lab.forms import read_id


def render_steps(console: Console, back: str, **values: Any) -> str:
    """Draw the step that the address names, or the nearest that there is. This is slow work."""
    run = steps_of(console)
    at = min(read_id(request.args.get("at")) or 1, len(run.steps))
    query = [(name, value) for name, value in request.args.items(multi=True) if name != "at"]
    return render_template(
        "lab/steps.html", console=console, run=run, at=at, query=query, back=back, **values
    )
