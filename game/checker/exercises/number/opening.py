"""Finds, by trial, the answers that lead to a program's first request for a guess."""

import re
from collections.abc import Iterator
from itertools import islice

from game.checker.exercises.number import questions, replies, wordings
from game.checker.exercises.number.games import PLAIN_RANGE, Deal, Game
from game.checker.findings import Doubt, quote
from game.checker.trials import Subject
from game.i18n import lazy
from game.sandbox import Limit

MOST_QUESTIONS = 6
MOST_RUNS = 120
MOST_LEVELS_TRIED = 4

MIDDLE = Deal(1, 0.505)
FAR_APART = (Deal(2, 0.105), Deal(3, 0.905), Deal(4, 0.205), Deal(5, 0.805), Deal(6, 0.305))

ASKS = lazy("it asks for a guess")

Answers = tuple[str, ...]


def find_opening(subject: Subject) -> Answers:
    """Return the answers to the questions before the first guess, preferring a game from 1 to 100."""
    search = _Search(subject)
    first = search.start(())
    if first.over:
        first.trial.check()
        hint = lazy(
            "Ask for a guess with input(). If the game is in a function, call it at the end of the file."
        )
        raise first.fault(lazy("No guess is asked for"), ASKS, first.trial.ending, hint)
    found = []
    for answers, game in islice(search.openings((), first), MOST_LEVELS_TRIED):
        found.append(answers)
        if game.range == PLAIN_RANGE:
            found = [answers]
            break
    for game in filter(_offers_to_guess, (first, search.furthest)):
        if all(search.start(answers, MIDDLE, 2).over for answers in found):
            hint = lazy("On this sheet the program draws the secret, and the player guesses it.")
            raise game.fault(
                lazy("The computer does the guessing"), ASKS, quote("\n".join(game.opening)), hint
            )
    # A faulty game fails the trial, and the other checks say how. Its secret is likely to be drawn by then.
    if likely := found or sorted(search.likely, key=lambda answers: not search.likely[answers].secret_draw):
        return likely[0]
    if search.dead_end:
        search.dead_end.trial.check()
    raise Doubt(
        search.furthest.fault(
            lazy("The checker could not play this game"),
            ASKS,
            quote(search.furthest.opening[-1]),
            lazy(
                "The checker found no question that takes a guess and gives a hint. Play the game yourself."
            ),
        )
    )


class _Search:
    """`likely` has the openings whose question only sounds right. `dead_end` crashes on any answer."""

    furthest: Game

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.runs_left = MOST_RUNS
        self.likely: dict[Answers, Game] = {}
        self.dead_end: Game | None = None

    def start(self, answers: Answers, deal: Deal = MIDDLE, guess: int | None = None) -> Game:
        game = Game(self.subject, deal, answers).play(*([] if guess is None else [guess]))
        # An endless loop takes a while to stop, so one is enough.
        self.runs_left = 0 if game.run.last.limit is Limit.TIME else self.runs_left - 1
        return game

    def openings(self, answers: Answers, game: Game) -> Iterator[tuple[Answers, Game]]:
        self.furthest = game
        output = game.opening[-1]
        if not questions.is_a_choice(output) and self.takes_a_guess(answers, game):
            yield answers, game
            return
        offered, others = questions.offered_answers(output), questions.other_answers(output)
        if questions.sounds_like_a_guess(output):
            self.likely[answers] = game
            if game.secret_draw:
                # With the secret drawn, a number would be a guess that the program ignores, which is a fault.
                offered, others = [], [answer for answer in others if not answer.isdigit()]
        found, tried = False, []
        for answer in dict.fromkeys(offered + others):
            if self.runs_left <= 0 or len(answers) == MOST_QUESTIONS or (found and answer not in offered):
                break
            tried.append(after := self.start((*answers, answer)))
            no_choice = any(draw.low == draw.high for draw in after.run.draws if draw.kind == "integer")
            if not after.over and not no_choice and not _asks_again(after):
                for opening in self.openings((*answers, answer), after):
                    found = True
                    yield opening
        if tried and all(each.crashed for each in tried):
            # An answer that the program cannot use is the checker's mistake.
            own = [each for each in tried if not re.match("(Value|Key|Index)Error", str(each.run.last.error))]
            self.dead_end = self.dead_end or next(iter(own), None)
            if not own and not game.secret_draw:
                self.likely.pop(answers, None)

    def takes_a_guess(self, answers: Answers, game: Game) -> bool:
        """Say whether the reply to a number depends both on that number and on the secret."""
        low, high = game.range
        below, above = (self.reply(answers, MIDDLE, guess) for guess in (low + 1, high - 1))
        if set(below) == set(above):
            return False
        readings = {
            wordings.direction_in([phrase for phrase in one if phrase not in other])
            for one, other in ((below, above), (above, below))
        }
        if readings == set(replies.OPPOSITE):
            return True
        first, *others = FAR_APART
        reply = self.reply(answers, first, (low + high) // 2)
        return any(self.reply(answers, deal, (low + high) // 2) != reply for deal in others)

    def reply(self, answers: Answers, deal: Deal, guess: int) -> list[str]:
        if self.runs_left <= 0:
            return []
        game = self.start(answers, deal, guess)
        if game.run.last.limit is Limit.TIME:
            self.dead_end = game
        return game.turns[0].phrases if game.turns else []


def _offers_to_guess(game: Game) -> bool:
    """Say whether the program speaks of guessing the player's number, and keeps none of its own hidden."""
    opening, draw = "\n".join(game.opening), game.secret_draw
    return questions.offers_to_guess(opening) and (not draw or draw.value in replies.numbers_in(opening))


def _asks_again(game: Game) -> bool:
    """Say whether the last answer was refused, or led back to an earlier question."""
    *earlier, latest = map(questions.question_shape, game.opening)
    return latest in earlier and (bool(latest.strip("> ")) or len(earlier) > 2)
