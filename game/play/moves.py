"""Moves that arrive on a form, which may be old or sent twice.

Each returns the game after the move. The last accepted move, sent again, returns the game as it is.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.i18n import lazy
from game.play import Game, referee, reverse
from game.play.referee import OutOfPlay
from game.play.reverse import Answer, ReverseGame
from game.rules import Dice, Refusal

Move = Callable[[Game], Game]


class OtherGame(OutOfPlay):
    """The form was drawn for a game that has since been replaced."""


class Rights(NamedTuple):
    """What a board's player may do besides guess. A review shows the secret of a game that is over."""

    hints: bool = True
    giving_up: bool = True
    review: bool = True


class FormPosition(NamedTuple):
    """The game and turn that a form was drawn for, as it sent them. A part left out means the current one."""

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
            raise OtherGame(lazy("That page was from another game."))
        if not self.names_turn(game_id, turn):
            raise OutOfPlay(lazy("That page was from an earlier turn."))


Stamp = FormPosition  # Its released name, which `guess` keeps for its argument too.


def guess(game: Game, stamp: FormPosition, text: str) -> Game:
    if stamp.is_one_behind(game.id, game.turn) and referee.was_last_guess(game, text) and not game.gave_up:
        return game
    stamp.require(game.id, game.turn)
    return referee.take_turn(game, text)


def require_in_play(game: Game, position: FormPosition) -> Game:
    position.require(game.id, game.turn)
    referee.require_playing(game)
    return game


def take_hint(game: Game, position: FormPosition) -> Game:
    require_in_play(game, position)
    return referee.take_hint(game) if position.hints in (None, str(game.hints)) else game


def give_up(game: Game, position: FormPosition) -> Game:
    if game.gave_up and position.names_turn(game.id, game.turn):
        return game
    return require_in_play(game, position).given_up()


def play_again(game: Game, position: FormPosition, dice: Dice) -> Game:
    if position.game_id == str(game.previous_id) and game.tries == 0 and not game.over:
        return game
    position.require(game.id, game.turn)
    if not game.over:
        raise OutOfPlay(lazy("This game is still going."))
    return game.another(dice)


def take_up(game: Game, position: FormPosition, challenge: Game, recent: Collection[int] = ()) -> Game:
    """Replace a game with a challenge. One under way must be the one that the player was warned about."""
    if game.id == challenge.id:
        return game
    if challenge.id in recent:
        raise OutOfPlay(lazy("You have played this challenge already."))
    if game.under_way and not position.names_turn(game.id, game.turn):
        raise OutOfPlay(lazy("You have played on since that page was opened."))
    return challenge


def answer(game: ReverseGame, position: FormPosition, given: Answer, asked: str | None = None) -> ReverseGame:
    """Give the computer a clue, or correct one. `asked` is the guess that the form showed."""
    if game.rows and position.is_one_behind(game.id, game.turn):
        with suppress(Refusal):
            if reverse.answer(replace(game, rows=game.rows[:-1]), given) == game:
                return game
    require_answerable(game, position, given.row is not None, asked)
    return reverse.answer(game, given)


def require_answerable(
    game: ReverseGame, position: FormPosition, correcting: bool, asked: str | None
) -> None:
    position.require(game.id, game.turn)
    if correcting:
        return
    if game.solved:
        raise OutOfPlay(lazy("Your secret is found already."))
    if game.lost:
        raise OutOfPlay(lazy("This game has ended."))
    # A correction made in another tab changes the computer's guess, but not the turn.
    if asked not in (None, reverse.question(game)):
        raise OutOfPlay(lazy("That page was from before a correction."))
