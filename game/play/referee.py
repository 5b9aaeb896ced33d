"""Decides what a typed guess does to a game."""

from dataclasses import replace

from game import coach
from game.i18n import lazy
from game.play import Game, Mode
from game.rules import Refusal, Rules
from game.rules.text import is_blank, limit_length

LONGEST_GUESS = 200  # Longer text is refused before time is spent on it.


class OutOfPlay(Exception):
    """A move came at the wrong moment, and nothing was played. The message says why."""


def require_playing(game: Game) -> None:
    if game.over:
        raise OutOfPlay(lazy("This game has ended."))


def read_guess(rules: Rules, text: str) -> str:
    """Return the legal guess that `text` means, or refuse it."""
    return rules.read(limit_length(text, LONGEST_GUESS))


def read_optional_guess(rules: Rules, text: str) -> str | None:
    return None if is_blank(text) else read_guess(rules, text)


def take_turn(game: Game, text: str) -> Game:
    """Return the game after this guess, or refuse the guess at no cost."""
    require_playing(game)
    guess = read_guess(game.rules, text)
    if game.rules.refuses_repeats:
        _refuse_a_code_already_tried(game, guess)
    if game.mode is Mode.HARD:
        _refuse_a_guess_ruled_out(game, guess)
    # With rows folded away, a new secret might not fit their clues.
    if game.mode is Mode.ADVERSARY and not game.folded.tries:
        game = replace(game, secret=coach.adversary_secret(game.rules, game.rows, guess))
    return game.with_guess(guess)


def take_hint(game: Game) -> Game:
    """Return the game with the next hint taken, if this turn has one left."""
    require_playing(game)
    if game.hints_this_turn >= coach.HINT_STEPS:
        return game
    return replace(game, hints=game.hints + 1, hints_this_turn=game.hints_this_turn + 1)


def hints_taken(game: Game) -> list[coach.Hint]:
    """The hints that were asked for since the last guess."""
    return [
        coach.hint(game.rules, game.rows, step, hard=game.mode is Mode.HARD, at_most=game.folded.tries > 0)
        for step in range(1, game.hints_this_turn + 1)
    ]


def review(game: Game) -> coach.Review:
    return coach.review(game.rules, game.rows, hard=game.mode is Mode.HARD)


def skill(game: Game) -> float | None:
    """Return the review's skill, or None in a game too large to grade quickly."""
    return coach.mean_skill(game.rules, game.rows, hard=game.mode is Mode.HARD)


def was_last_guess(game: Game, text: str) -> bool:
    """Whether `text` means the guess that was played last."""
    try:
        return game.guesses[-1:] == (read_guess(game.rules, text),)
    except Refusal:
        return False


def _refuse_a_code_already_tried(game: Game, guess: str) -> None:
    if guess in game.guesses:
        row = game.rows[game.guesses.index(guess)]
        advice = lazy(
            "%(guess)s was guess %(turn)s, and got %(clue)s.", guess=guess, turn=row.turn, clue=row.clue.label
        )
        raise Refusal(lazy("Already tried."), advice, turn=row.turn)


def _refuse_a_guess_ruled_out(game: Game, guess: str) -> None:
    if row := coach.ruled_out_by(game.rules, game.rows, guess):
        advice = lazy(
            "%(earlier)s got %(clue)s. If the secret were %(guess)s, it would have got %(other)s.",
            earlier=row.guess,
            clue=row.clue.label,
            guess=guess,
            other=game.rules.clue(guess, row.guess).label,
        )
        raise Refusal(lazy("Ruled out by clue %(turn)s.", turn=row.turn), advice, turn=row.turn)
