"""A duel: two players, each guessing the other's secret in turn. A side is 0 or 1, and 0 made the duel."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import TypeVar

from game import coach
from game.i18n import lazy
from game.play import Game, Mode, Origin, State, referee, saves
from game.play.referee import OutOfPlay
from game.play.settings import Setup
from game.rules import Dice, Rules

VERSION = 2
MOST_TURNS = 99
COMPUTER = 1

Item = TypeVar("Item")


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAW = "draw"


@dataclass(frozen=True)
class Duel:
    """Each pair is by side. `secrets` are the sides' own, and `rematch` those offered for the next game.

    `number` counts the games from 1, and `earlier_wins` is the score before this one. `names` are what each
    side calls the other. A side has something `unseen` until it has looked at the ending as it now is.
    """

    rules: Rules
    mode: Mode
    computer: coach.Strength | None
    secrets: tuple[str, str]
    guesses: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    gave_up: int | None = None
    number: int = 1
    earlier_wins: tuple[int, int] = (0, 0)
    rematch: tuple[str, str] = ("", "")
    declined: int | None = None
    names: tuple[str, str] = ("", "")
    unseen: tuple[bool, bool] = (False, False)

    @property
    def has_begun(self) -> bool:
        return all(self.secrets)

    @property
    def cancelled(self) -> bool:
        """Giving up before anyone has joined loses nothing."""
        return self.over and not self.has_begun

    @property
    def is_open(self) -> bool:
        return not (self.has_begun or self.over)

    @property
    def first(self) -> int:
        """The side that guesses first, which changes with each rematch."""
        return (self.number - 1) % 2

    @property
    def over(self) -> bool:
        """Short of giving up, it ends only when both have had the same number of turns."""
        ours, theirs = self._game(0), self._game(1)
        finished = ours.over or theirs.over or ours.tries >= MOST_TURNS
        return self.gave_up is not None or (finished and ours.tries == theirs.tries)

    @property
    def whose_turn(self) -> int | None:
        if self.over or not self.has_begun:
            return None
        return self.first if len(self.guesses[0]) == len(self.guesses[1]) else 1 - self.first

    @property
    def awaits_computer(self) -> bool:
        return self.computer is not None and self.whose_turn == COMPUTER

    @property
    def winner(self) -> int | None:
        if self.gave_up is not None:
            return None if self.cancelled else 1 - self.gave_up
        cracked = [side for side in (0, 1) if self._game(side).state is State.WON]
        return cracked[0] if self.over and len(cracked) == 1 else None

    @property
    def wins(self) -> tuple[int, int]:
        """The running score, with this game if it is over."""
        return self.earlier_wins[0] + (self.winner == 0), self.earlier_wins[1] + (self.winner == 1)

    def outcome(self, side: int) -> Outcome | None:
        if not self.over or self.cancelled:
            return None
        return Outcome.DRAW if self.winner is None else Outcome.WON if self.winner == side else Outcome.LOST

    def state(self, side: int) -> str:
        """Return a board's `data-state`."""
        if not self.over:
            return State.PLAYING if self.whose_turn == side else "waiting"
        if self.gave_up == side:
            return State.GAVE_UP
        return State.WON if self.winner == side or self._game(side).state is State.WON else State.LOST

    def game_of(self, side: int) -> Game:
        """Return one side's search for the other's secret. One that the duel cut short reads as given up."""
        game = self._game(side)
        return game.given_up() if self.over and not game.over else game

    def is_listed_for(self, side: int) -> bool:
        """Whether this side still has something to play, to see or to answer."""
        return not self.over or self.unseen[side] or bool(self.rematch[1 - side])

    def seen_by(self, side: int) -> "Duel":
        return replace(self, unseen=_with(self.unseen, side, False))

    def require_open(self) -> None:
        if self.cancelled:
            raise OutOfPlay(lazy("This invitation was cancelled."))
        if self.has_begun:
            raise OutOfPlay(lazy("This duel is not open to another player."))

    def joined(self, secret: str, name: str = "") -> "Duel":
        self.require_open()
        return replace(self, secrets=(self.secrets[0], secret), names=(self.names[0], name))

    def after_cancelling(self) -> "Duel":
        if self.has_begun:
            raise OutOfPlay(lazy("Your friend has joined already."))
        return replace(self, gave_up=0)

    def after_move(self, side: int, move: Callable[[Game], Game]) -> "Duel":
        """Make a move on one side's board. Giving up is the only one allowed out of turn."""
        before = self.game_of(side)
        after = move(before)
        if after == before:
            return self
        if after.gave_up:
            return replace(self, gave_up=side)._with_news(side)
        if self.whose_turn != side:
            raise OutOfPlay(lazy("It is not your turn."))
        return replace(self, guesses=_with(self.guesses, side, after.guesses))._with_news(side)

    def after_offer(self, side: int, secret: str, dice: Dice) -> "Duel":
        """Offer a rematch. It begins once both sides have offered, and the computer always does."""
        if not (self.over and self.has_begun):
            raise OutOfPlay(lazy("This game is still going."))
        rematch = _with(self.rematch, side, secret)
        if self.computer:
            rematch = _with(rematch, COMPUTER, self.rules.draw(dice))
        if not all(rematch):
            return replace(self, rematch=rematch, declined=None)._with_news(side)
        fresh = Duel(self.rules, self.mode, self.computer, rematch, names=self.names)
        return replace(fresh, number=self.number + 1, earlier_wins=self.wins)

    def after_declining(self, side: int) -> "Duel":
        """Turn down the other side's offer of a rematch, if there is one."""
        if not self.rematch[1 - side]:
            return self
        return replace(self, rematch=("", ""), declined=side)._with_news(side)

    def after_computers_move(self, dice: Dice) -> "Duel":
        """The coach is given the rows alone, so the computer never sees the secret. This is slow work."""
        assert self.computer
        rows, hard = self._game(COMPUTER).rows, self.mode is Mode.HARD
        guess = coach.computer_guess(self.rules, rows, self.computer, dice, hard)
        return self.after_move(COMPUTER, lambda game: referee.take_turn(game, guess))

    def _with_news(self, mover: int) -> "Duel":
        """Note that the other side has yet to see what the `mover` did to the ending."""
        other = 1 - mover
        is_there = self.has_begun and not (self.computer and other == COMPUTER)
        return replace(self, unseen=_with(self.unseen, other, self.over and is_there))

    def _game(self, side: int) -> Game:
        return Game(
            self.number, self.rules, self.secrets[1 - side], self.mode, Origin.CHOSEN, self.guesses[side]
        )


def new_duel(setup: Setup, computer: coach.Strength | None, dice: Dice, name: str = "") -> Duel:
    secrets = setup.secret or setup.rules.draw(dice), setup.rules.draw(dice) if computer else ""
    return Duel(setup.rules, setup.mode, computer, secrets, names=(name, ""))


def pack_duel(duel: Duel) -> str:
    return json.dumps({**asdict(duel), "version": VERSION, "rules": saves.pack_rules(duel.rules).hex()})


def unpack_duel(text: str) -> Duel:
    with saves.reading():
        stored = json.loads(text)
        saves.require_version(stored.pop("version"), 1, VERSION)  # Version 1 lacks the last three fields.
        stored.update(
            {name: tuple(pair) for name, pair in stored.items() if isinstance(pair, list)},
            rules=saves.unpack_rules(bytes.fromhex(stored["rules"])),
            mode=Mode(stored["mode"]),
            computer=stored["computer"] and coach.Strength(stored["computer"]),
            guesses=tuple(map(tuple, stored["guesses"])),
        )
        return Duel(**stored)


def _with(pair: tuple[Item, Item], side: int, item: Item) -> tuple[Item, Item]:
    return (item, pair[1]) if side == 0 else (pair[0], item)
