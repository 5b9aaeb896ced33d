"""A class's marks as one page: a summary for the teacher, then a slip to print for each pupil."""

from collections import Counter
from collections.abc import Sequence

from flask import Flask, render_template

from game.checker.exercises import Exercise
from game.checker.marking import Report
from game.checker.reports import commonest_mistakes, faulty_line, name_some, transcript_lines
from game.web.assets import FILES
from game.web.templating import equip_templates


def render_slips(
    exercise: Exercise, reports: Sequence[Report], styles: str = "", unlisted: Sequence[str] = ()
) -> str:
    """Render the page in the reader's language. It links to the site's stylesheet, unless given `styles`."""
    present = [report for report in reports if not report.absent]
    return render_template(
        "slips.html",
        exercise=exercise,
        reports=reports,
        counts=Counter(report.verdict for report in present),
        mistakes=commonest_mistakes(exercise, present),
        faulty_line=faulty_line,
        transcript_lines=transcript_lines,
        name_some=name_some,
        styles=styles,
        unlisted=unlisted,
    )


def slips_file(exercise: Exercise, reports: Sequence[Report], unlisted: Sequence[str] = ()) -> bytes:
    """Return the page as a file that needs no server. `unlisted` are names that fit no class list."""
    styles = "".join(
        (FILES / "static" / name).read_text(encoding="utf-8") for name in ("code.css", "slips.css")
    )
    app = Flask(__name__, template_folder=FILES / "templates")
    equip_templates(app)
    with app.test_request_context():
        page = render_slips(exercise, reports, styles, unlisted)
    return page.encode(errors="replace")
