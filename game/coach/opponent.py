"""The computer as an opponent: a player in a duel, or an adversary whose secret dodges but never lies."""

from collections.abc import Sequence
from enum import StrEnum

from game.coach.position import opening, playable, position_after
from game.coach.turn import Turn, best_guess
from game.i18n import Number, lazy
from game.rules import Dice, Refusal, Row, Rules, Score


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    BEST = "best"


ADVERSARY_LIMIT = 1_000_000
# The chance in 100 of overlooking each older clue, drawn afresh every turn.
OVERLOOKS = {Strength.EASY: 75, Strength.MEDIUM: 35}
TOO_PLAIN_TO_OVERLOOK = Score(bulls=0, cows=0)


def computer_guess(
    rules: Rules, rows: Sequence[Row], strength: Strength, dice: Dice, hard: bool = False
) -> str:
    """Choose the computer's next guess. It is never one that was already tried."""
    turn = Turn(rules, tuple(rows), hard)
    if strength is Strength.BEST:
        return _best(turn, dice)
    overlooks = 0 if turn.aim.must_be_possible else OVERLOOKS[strength]
    heeded = [
        row
        for row in rows
        if row is rows[-1] or row.clue == TOO_PLAIN_TO_OVERLOOK or dice.randint(1, 100) > overlooks
    ]
    position = playable(opening(rules).after(heeded))
    tried = {row.guess: row for row in rows if not rules.is_win(row)}
    while (guess := position.draw(dice)) in tried:
        position = playable(position.after([tried[guess]]))
    return guess


def _best(turn: Turn, dice: Dice) -> str:
    if turn.rows or not turn.book:
        return best_guess(turn.rules, turn.rows, turn.hard).guess
    # Any relabelling of the book's opening is perfect, and a random one hides which secrets take it longest.
    while not turn.is_book_move(guess := turn.rules.draw(dice)):
        pass
    return guess


def require_adversary_size(rules: Rules) -> None:
    if rules.secret_count > ADVERSARY_LIMIT:
        raise Refusal(
            lazy("The adversary plays games of at most %(most)s secrets.", most=Number(ADVERSARY_LIMIT)),
            lazy("This one has %(count)s. Choose fewer digits or symbols.", count=Number(rules.secret_count)),
            field="mode",
        )


def adversary_secret(rules: Rules, rows: Sequence[Row], guess: str) -> str:
    """Return a secret that fits the rows, from the largest group that `guess` leaves."""
    require_adversary_size(rules)
    position = position_after(rules, rows)
    groups = (position.after([Row(len(rows) + 1, guess, clue)]) for clue in position.clues())
    # max() keeps the first of equals, and the win comes last: it is given only when nothing else is left.
    return max(groups, key=lambda group: group.size).examples(1)[0]
