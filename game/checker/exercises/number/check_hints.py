"""Checks what a number guessing game does with a wrong guess."""

import re
from collections.abc import Iterator
from contextlib import suppress

from game.checker.exercises.number import replies, wordings
from game.checker.exercises.number.games import Game, Turn
from game.checker.exercises.number.opening import MIDDLE
from game.checker.exercises.number.player import Player
from game.checker.exercises.number.replies import HIGH, LOW, OPPOSITE
from game.checker.findings import CannotTell, Doubt, Fault, quote
from game.checker.requirement import requirement, valid_python
from game.checker.trials import Subject
from game.i18n import Message, lazy
from game.rules import Direction

TRUE_HINT = {LOW: lazy("a hint that the guess is too low"), HIGH: lazy("a hint that the guess is too high")}
USE_ELIF = lazy("An else belongs only to the if just above it. Join the three cases with if, elif and else.")
_BOTH_BRANCHES = lazy("One branch needs < and says too low. The other needs > and says too high.")


@requirement("asks", lazy("It asks for a guess"), needs=valid_python)
def asks(subject: Subject) -> None:
    subject.once(Player)


@requirement("hints", lazy("A wrong guess gets a hint and another try"), needs=asks)
def hints(subject: Subject) -> None:
    player = subject.once(Player)
    for game in player.probes:
        game.trial.check()
    for side in (LOW, HIGH):
        if player.ends_at_once(side):
            raise _ends_on_a_miss(player, *player.probed(side, 0)[0])
    for side in (LOW, HIGH):
        first_misses = [(game, turn) for game, turn in player.probed(side, 0) if not turn.over]
        if all(_says_nothing_useful(player, turn) for _, turn in first_misses):
            game, turn = first_misses[0]
            asked = replies.phrases(game.opening[-1])
            reading = wordings.direction_in([phrase for phrase in turn.phrases if phrase not in asked])
            if reading is OPPOSITE[side]:
                headline = lazy("Every miss gets the same hint")
                raise game.wrong_reply(headline, TRUE_HINT[side], _BOTH_BRANCHES, turn)
            if reading is None:
                raise _no_hint(game, turn, side)


@requirement("direction", lazy("The hints point the right way"), needs=hints)
def direction(subject: Subject) -> None:
    player = subject.once(Player)
    with suppress(CannotTell):  # So that a fault can name its game's secret.
        player.secrets  # noqa: B018
    readings = {}
    for side in (LOW, HIGH):
        misses = [(game, turn) for game, turn in player.probed(side) if not turn.over]
        misses = [(game, turn) for game, turn in misses if player.habits.learnt_hint(turn.phrases) is side]
        readings[side] = [(player.habits.reading(turn.phrases), game, turn) for game, turn in misses]
    said = {side: {reading for reading, _, _ in readings[side] if reading} for side in readings}
    for side, other in OPPOSITE.items():
        if said[side] == {other}:
            _, game, turn = min((each for each in readings[side] if each[0]), key=lambda each: each[2].end)
            headline, hint = lazy("A hint points the wrong way"), _BOTH_BRANCHES
            if said[other] == {side}:
                headline = lazy("The hints are swapped")
                hint = lazy("The hints are swapped. When guess < secret, the guess is too low.")
            raise game.wrong_reply(headline, TRUE_HINT[side], hint, turn)
    if not any(said.values()) or any(other in said[side] for side, other in OPPOSITE.items()):
        game = player.probes[0]
        expected = lazy("words that mean too low, then words that mean too high")
        hint = lazy(
            "The checker cannot tell from these words whether the hints are swapped. "
            'It can read "Too high" and "Too low".'
        )
        got = quote("\n".join(turn.reply for turn in game.turns))
        raise Doubt(game.fault(lazy("The checker cannot read the hints"), expected, got, hint))


@requirement("consistent", lazy("The hints all fit one number"), needs=hints)
def consistent(subject: Subject) -> None:
    player = subject.once(Player)
    if player.contradiction:
        raise _contradiction(*player.contradiction)
    misses = [
        (secret, game, turn)
        for secret, game in _games_of_misses(player)
        for turn in _fresh(game.turns[: player.locked_out and player.locked_out - 1], secret)
    ]
    seen = {
        (_side(turn.guess, secret), frozenset(turn.phrases)) for secret, _, turn in misses if not turn.over
    }
    for secret, game, turn in misses:
        if fault := _judge_miss(player, secret, game, turn, seen):
            alone = player.play(game.deal, turn.guess)
            raise (alone.turns and _judge_miss(player, secret, alone, alone.turns[0], seen)) or fault
    if player.wins_by_mistake:
        raise _ends_on_a_miss(player, player.long_game, player.long_game.turns[-1])


@requirement("not-a-number", lazy("A guess that is no number is asked again"), needs=hints, extra=True)
def not_a_number(subject: Subject) -> None:
    game = subject.once(Player).start(MIDDLE)
    game.type("abc")
    if not (step := game.run.last).waiting:
        got = str(step.error) if step.error else game.trial.ending
        hint = lazy("Catch the ValueError from int(), say what is wrong, and ask again.")
        raise game.fault(lazy("A word ends the game"), lazy("another question"), got, hint, line=step.line)


def _side(guess: int, secret: int) -> Direction:
    return LOW if guess < secret else HIGH


def _says_nothing_useful(player: Player, turn: Turn) -> bool:
    own = [phrase for phrase in turn.phrases if phrase not in player.habits.neutral]
    return all(map(replies.says_only_wrong, own))


def _no_hint(game: Game, turn: Turn, side: Direction) -> Fault:
    hint = lazy("Compare every guess with the secret, and say which way it is wrong.")
    if game.run.last.waiting and len(turn.reply.strip().splitlines()) <= 1 and not turn.reply.endswith("\n"):
        hint = lazy(
            "The program only asks again. Compare each guess with the secret before the next input()."
        )
    headline = lazy("A wrong guess gets no hint")
    return game.wrong_reply(headline, TRUE_HINT[side], hint, turn)


def _ends_on_a_miss(player: Player, game: Game, turn: Turn) -> Fault:
    headline = lazy("A wrong guess ends the game")
    hint = lazy(
        "End the game only when the guess equals the secret. Check each condition, and where break is."
    )
    source = player.subject.program.source
    if player.ends_at_once(LOW) and player.ends_at_once(HIGH):
        if not re.search(r"^[ \t]*(?:while|for)\b", source, re.MULTILINE):
            headline = lazy("There is only one try")
            hint = lazy("Put the question and the hints in a loop that goes on until the guess is right.")
    elif wordings.direction_in(turn.phrases) and re.search(r"\belse\b", source) and "elif" not in source:
        hint = USE_ELIF
    if replies.tells_of_a_win(turn.reply):
        headline = lazy("A wrong guess wins")
    got = lazy("the game ended after printing %(output)s", output=quote(turn.reply))
    return game.fault(headline, lazy("a hint, then another question"), got, hint, turn)


def _contradiction(game: Game, earlier: Turn, turn: Turn) -> Fault:
    got = lazy(
        "%(first)s got %(first_reply)s, yet %(second)s got %(second_reply)s",
        first=earlier.guess,
        first_reply=quote(earlier.reply),
        second=turn.guess,
        second_reply=quote(turn.reply),
    )
    if game.habits.redraws:
        return redrawn(game, turn, got)
    got = lazy(
        "as a first guess %(guess)s gets %(first_reply)s, but here it got %(second_reply)s",
        guess=turn.guess,
        first_reply=quote(earlier.reply),
        second_reply=quote(turn.reply),
    )
    hint = lazy("Store each new guess in the variable that you compare, and leave the secret as it is.")
    return game.fault(
        lazy("A later guess gets the wrong hint"), lazy("hints that fit one number"), got, hint, turn
    )


def redrawn(game: Game, turn: Turn, got: Message | None = None) -> Fault:
    expected, got = lazy("one secret for the whole game"), got or lazy("random draws again after a guess")
    hint = lazy("A new secret is drawn for each guess. Draw it once, before the loop.")
    line = game.run.draws[-1].line if game.run.draws else None
    return game.fault(lazy("The secret changes during the game"), expected, got, hint, turn, line)


def _games_of_misses(player: Player) -> Iterator[tuple[int, Game]]:
    """Yield secrets and games: near misses, numbers that sort differently as text, and then every miss."""
    low, high = player.range
    for deal, secret in player.known:
        for guesses in ((secret - 1, secret + 1), (9, high)):
            if wrong := [guess for guess in guesses if low <= guess <= high and guess != secret]:
                yield secret, player.play(deal, *wrong)
    yield player.central[1], player.long_game


def _fresh(turns: list[Turn], secret: int) -> Iterator[Turn]:
    """Yield the turns that no earlier hint ruled out. The others may get a remark in place of a hint."""
    for count, turn in enumerate(turns):
        nearer = range(turn.guess, secret, 1 if turn.guess < secret else -1)
        if not any(earlier.guess in nearer for earlier in turns[:count]):
            yield turn


def _judge_miss(
    player: Player, secret: int, game: Game, turn: Turn, seen: set[tuple[Direction, frozenset[str]]]
) -> Fault | None:
    side = _side(turn.guess, secret)
    if turn.over:
        # If the guess is harmless by itself, this is a limit on tries, which has a check of its own.
        alone = player.play(game.deal, turn.guess)
        alone.trial.check()
        return _ends_on_a_miss(player, alone, alone.turns[0]) if alone.over and alone.turns else None
    given = {player.habits.hints.get(phrase) for phrase in turn.phrases} | {player.habits.hint(turn.phrases)}
    if OPPOSITE[side] in given:
        if turn.redrawn:
            return redrawn(game, turn)
        hint = lazy("Follow your comparisons by hand with this secret and this guess.")
        headline = lazy("A hint is untrue")
        if not player.habits.reading(turn.phrases):
            headline = lazy("A high guess and a low guess get the same reply")
        if (str(turn.guess) < str(secret)) != (turn.guess < secret) and _compares_text(player):
            hint = lazy(
                'Compare numbers, not text: as text, "9" is greater than "50". Use int() on the guess.'
            )
            headline = lazy("Guesses are compared as text")
        return game.wrong_reply(headline, TRUE_HINT[side], hint, turn)
    said_both_ways = (OPPOSITE[side], frozenset(turn.phrases)) in seen
    # A hint that narrows the range says nothing new of a guess at its end.
    at_an_end = turn.guess in (player.range.low, player.range.high)
    if side not in given and not at_an_end and (said_both_ways or _says_nothing_useful(player, turn)):
        return _no_hint(game, turn, side)
    return None


def _compares_text(player: Player) -> bool:
    deal, secret = player.central
    games = [player.play(deal, guess) for guess in (9, player.range.high, secret + 1)]
    return all(
        player.habits.hint(turn.phrases) is (LOW if str(turn.guess) < str(secret) else HIGH)
        for game in games
        for turn in game.turns
    )
