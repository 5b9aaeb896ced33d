"""Playing every secret at once: games that have had the same clues share their next guess."""

from collections.abc import Iterator

import numpy as np

from game.coach.codes import Codes, clue_of
from game.coach.scoring import clues_for
from game.coach.strategies import Chooser
from game.play import Row


def play_out(choose: Chooser, secrets: Codes, rows: tuple[Row, ...] = ()) -> Iterator[tuple[Row, ...]]:
    """Yield the rows of each secret's game."""
    guess = choose(secrets, rows)
    clues = clues_for(secrets, guess)
    for number in np.unique(clues).tolist():
        clue = clue_of(secrets.rules, number)
        played = (*rows, Row(len(rows) + 1, guess, clue))
        if clue.bulls == secrets.rules.digits:
            yield played
        else:
            yield from play_out(choose, secrets.where(clues == number), played)
