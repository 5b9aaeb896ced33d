"""A finished game as text to pass around: its clues, without its guesses or its secret."""

from game.i18n import lazy, ngettext
from game.play import Game, State, number
from game.rules import Clue, Direction, Score

MOST_LINES = 12
_DIRECTIONS = {
    Direction.HIGH: lazy("⬇️ too high"),
    Direction.LOW: lazy("⬆️ too low"),
    Direction.RIGHT: lazy("✅ right"),
}


def share_text(game: Game, title: str, link: str = "") -> str:
    lines = [_picture(row.clue) for row in game.rows]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 2 : -1] = ["…"]
    outcome = _outcome(game)
    if game.rules.points:
        points = number.points(game)
        outcome = ngettext(
            "%(outcome)s, for %(num)s point", "%(outcome)s, for %(num)s points", points, outcome=outcome
        )
    if game.hints:
        outcome = ngettext(
            "%(outcome)s, with %(num)s hint", "%(outcome)s, with %(num)s hints", game.hints, outcome=outcome
        )
    return "\n".join([title, outcome, *lines, link]).rstrip()


def _outcome(game: Game) -> str:
    if game.state is State.WON:
        return ngettext("Got it in %(num)s guess", "Got it in %(num)s guesses", game.tries)
    if game.state is State.LOST:
        return ngettext(
            "Out of guesses after %(num)s guess", "Out of guesses after %(num)s guesses", game.tries
        )
    return ngettext("Gave up after %(num)s guess", "Gave up after %(num)s guesses", game.tries)


def _picture(clue: Clue) -> str:
    if isinstance(clue, Score):
        return f"{clue.label} {'🔴' * clue.bulls}{'🔵' * clue.cows}".rstrip()
    return str(_DIRECTIONS[clue])
