"""An attempt's own source, so that what a learner reads is what runs."""

import inspect
from functools import cache

from game.goal.attempts import Attempt


@cache
def highlighted_source(attempt: Attempt) -> str:
    """HTML with Pygments' classes. The colours are in levels.css, since the site allows no inline style."""
    # Slow to import, and only the levels need it.
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    return highlight(inspect.getsource(attempt.make), PythonLexer(), HtmlFormatter(nowrap=True))
