"""Moves that arrive on a form, which may be old or sent twice.

Each returns the game after the move. The last accepted move, sent again, returns the game as it is.
"""

from typing import NamedTuple

from game import referee
from game.play import Game
from game.referee import OutOfPlay
from game.rules import Dice


class Stamp(NamedTuple):
    """The position that a form was drawn for, as the form sent it. A part left out means the current one."""

    game_id: str | None = None
    turn: str | None = None
    hints: str | None = None

    def names_game(self, game_id: int) -> bool:
        return self.game_id in (None, str(game_id))

    def names_turn(self, game_id: int, turn: int) -> bool:
        return self.names_game(game_id) and self.turn in (None, str(turn))

    def is_one_behind(self, game_id: int, turn: int) -> bool:
        return self.names_game(game_id) and self.turn == str(turn - 1)

    def require(self, game_id: int, turn: int) -> None:
        if not self.names_game(game_id):
            raise OutOfPlay("That page was from another game.")
        if not self.names_turn(game_id, turn):
            raise OutOfPlay("That page was from an earlier turn.")


def guess(game: Game, stamp: Stamp, text: str) -> Game:
    if stamp.is_one_behind(game.id, game.turn) and referee.was_last_guess(game, text) and not game.gave_up:
        return game
    stamp.require(game.id, game.turn)
    return referee.take_turn(game, text)


def require_in_play(game: Game, stamp: Stamp) -> Game:
    stamp.require(game.id, game.turn)
    referee.require_playing(game)
    return game


def give_up(game: Game, stamp: Stamp) -> Game:
    if game.gave_up and stamp.names_turn(game.id, game.turn):
        return game
    return require_in_play(game, stamp).given_up()


def play_again(game: Game, stamp: Stamp, dice: Dice) -> Game:
    if stamp.game_id == str(game.previous_id) and game.tries == 0 and not game.over:
        return game
    stamp.require(game.id, game.turn)
    if not game.over:
        raise OutOfPlay("This game is still going.")
    return game.another(dice)
