"""Decides what a typed guess does to a game."""

from game.play import Game
from game.rules import BullsRules, Refusal, Rules

LONGEST_GUESS = 200


class OutOfPlay(Exception):
    """A move came at the wrong moment, and nothing was played. The message says why."""


def require_playing(game: Game) -> None:
    if game.over:
        raise OutOfPlay("This game has ended.")


def read_guess(rules: Rules, text: str) -> str:
    """Return the legal guess that `text` means, or refuse it."""
    if len(text) > LONGEST_GUESS:
        raise Refusal("That is too long", f"Type at most {LONGEST_GUESS} characters.")
    return rules.read(text)


def take_turn(game: Game, text: str) -> Game:
    """Return the game after this guess, or refuse the guess at no cost."""
    require_playing(game)
    guess = read_guess(game.rules, text)
    if isinstance(game.rules, BullsRules):
        _refuse_a_code_already_tried(game, guess)
    return game.with_guess(guess)


def was_last_guess(game: Game, text: str) -> bool:
    """Whether `text` means the guess that was played last."""
    try:
        return game.guesses[-1:] == (read_guess(game.rules, text),)
    except Refusal:
        return False


def _refuse_a_code_already_tried(game: Game, guess: str) -> None:
    if guess in game.guesses:
        row = game.rows[game.guesses.index(guess)]
        raise Refusal("Already tried", f"{guess} was guess {row.turn}, and got {row.clue}.", turn=row.turn)
