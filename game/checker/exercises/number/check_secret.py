"""Checks a number guessing game's secret: that it changes, covers its range, and stays hidden."""

import re

from game.checker.criteria import Extension
from game.checker.exercises.number import questions, replies
from game.checker.exercises.number.check_hints import asks, redrawn
from game.checker.exercises.number.check_win import another_game
from game.checker.exercises.number.games import PLAIN_RANGE, Deal, Game
from game.checker.exercises.number.opening import MIDDLE
from game.checker.exercises.number.player import END_DEALS, MIDDLE_DEALS, Found, Player, nearly_plain
from game.checker.findings import CannotTell, Doubt, Fault, quote
from game.checker.requirement import checking_extension, requirement
from game.checker.trials import Subject
from game.i18n import Message, lazy
from game.rules import Bounds

UNSTEERED_DEALS = [Deal(seed) for seed in (21, 1_700_000_022, 1_700_086_423, 1_731_536_024)]
# For a secret that cannot be steered. Seeds are also clocks, so these cover `time.time() % 100`.
SAMPLED_DEALS = [Deal(1_700_000_000 + second) for second in range(202)]
OTHER_TOP = 60
_DRAWS = re.compile(r"^[^#\n]*(?:rand|choice|sample|shuffle|uniform|time|secrets)[\w.]*\(", re.MULTILINE)


@requirement("random", lazy("The secret changes from game to game"), needs=asks)
def changes(subject: Subject) -> None:
    player = subject.once(Player)
    if player.habits.redraws and not player.habits.hints:  # With hints, their own check reports it.
        game = player.probes[0]
        raise redrawn(game, game.turns[-1])
    secrets = [found for found in player.secrets if found.secret is not None]
    if not secrets and not player.habits.hints and not _DRAWS.search(subject.program.source):
        hint = lazy(
            "Draw it with random.randint(%(low)s, %(high)s), which includes both ends.", low=1, high=100
        )
        got = lazy("no random number is drawn")
        raise player.first.fault(lazy("No secret is drawn"), lazy("different secrets"), got, hint)
    if len(secrets) < 2:
        raise CannotTell
    if len({found.secret for found in secrets}) == 1:
        if str(secrets[0].secret) in player.answers and not player.first.run.draws:
            hint = lazy("On this sheet the program draws the secret, and the player guesses it.")
            got = lazy("the secret was %(secret)s", secret=secrets[0].secret)
            raise secrets[0].game.fault(lazy("The secret is typed in"), lazy("different secrets"), got, hint)
        raise _always_the_same(secrets[0])
    # Steering would hide a fixed seed.
    draws = {tuple(player.play(deal, player.range.low).run.draws) for deal in UNSTEERED_DEALS}
    if len(draws) == 1 and player.first.secret_draw:
        secrets = [player.find(deal) for deal in UNSTEERED_DEALS]
        if len({found.secret for found in secrets}) == 1:
            raise _always_the_same(secrets[0])
    kept = [_second_game_won_by(player, deal, secret) for deal, secret in player.known[:2]]
    if all(kept) and kept[0]:
        got = lazy("the same guess wins again: %(output)s", output=quote(kept[0].turns[-1].reply))
        hint = lazy("Draw a new secret at the start of each game, inside the loop that repeats the games.")
        raise kept[0].fault(lazy("The next game keeps the old secret"), lazy("a new secret"), got, hint)


@requirement(
    "range",
    lazy("The secret is from 1 to 100"),
    needs=asks,
    extension=(Extension.RANGE, lazy("The secret is from the game's range")),
)
def covers_the_range(subject: Subject) -> None:
    player = subject.once(Player)
    other, found = _with_another_top(player), _found_range(player)
    announced = _announced_range(player, PLAIN_RANGE.high if other else None)
    opening = "\n".join(player.first.opening)
    shown, expected = player.play(MIDDLE), lazy("any secret from %(low)s to %(high)s", low=1, high=100)
    if other or PLAIN_RANGE not in (announced, found):
        got = quote(opening)
        if found and not other:
            got = lazy("secrets from %(low)s to %(high)s", low=found.low, high=found.high)
        hint = lazy("The sheet's game runs from 1 to 100. A range of your own is an extension.")
        fault = shown.fault(lazy("The game has another range"), expected, got, hint)
        with checking_extension(subject, Extension.RANGE, fault):
            _judge_range(player, announced)
            if other:
                _judge_range(other, _announced_range(other, OTHER_TOP))
        return
    _judge_range(player, PLAIN_RANGE)
    stated = questions.stated_range(player.first.opening[-1])
    if stated and stated.low <= 1 and not nearly_plain(stated) and 100 not in replies.numbers_in(opening):
        hint = lazy("The secret is from 1 to 100. Tell the player so.")
        expected, got = lazy("a guess from 1 to 100"), quote(player.first.opening[-1])
        raise shown.fault(lazy("The player is told the wrong range"), expected, got, hint)


@requirement("hidden", lazy("The secret is not shown at the start"), needs=asks)
def hidden(subject: Subject) -> None:
    player = subject.once(Player)
    # The 100 of "1 to 100" is there whatever the secret, so it gives nothing away.
    known = [(deal, secret) for deal, secret in player.known if player.range.low < secret < player.range.high]
    for count in (0, 1, 2):
        games = [(player.play(deal, *player.misses(secret)[:count]), secret) for deal, secret in known[:3]]
        shown = [
            (game, secret)
            for game, secret in games
            if not game.over and secret in replies.numbers_in(_latest(game))
        ]
        if games and len(shown) == len(games) and (len(set(dict(known).values())) > 1 or known[0][1] > 10):
            game, secret = shown[0]
            lines = [line for line in _latest(game).splitlines() if secret in replies.numbers_in(line)]
            hint = lazy("Remove the print that shows it. Show the secret only when the game is over.")
            expected = lazy("no sign of the secret")
            raise game.fault(lazy("The secret is shown"), expected, quote("\n".join(lines)), hint)


def _latest(game: Game) -> str:
    return game.turns[-1].reply if game.turns else "\n".join(game.opening)


def _always_the_same(found: Found) -> Fault:
    got = lazy("%(secret)s every time", secret=found.secret)
    hint = lazy("Draw it with random.randint(1, 100), and do not call random.seed.")
    fault = found.game.fault(lazy("The secret is always the same"), lazy("different secrets"), got, hint)
    fault.given = lazy("run the file several times")
    return fault


def _second_game_won_by(player: Player, deal: Deal, old_secret: int) -> Game | None:
    try:
        game = another_game(player, deal, old_secret)
    except Fault as already_reported:
        raise CannotTell from already_reported
    if not game:
        return None
    turn = game.guess(old_secret)
    return game if turn.over and not player.habits.learnt_hint(turn.phrases) and not game.crashed else None


def _with_another_top(player: Player) -> Player | None:
    """If the program lets the player choose the highest number, return a player who chooses another."""
    top = str(PLAIN_RANGE.high)
    for place, answer in enumerate(player.answers):
        if answer.endswith(top):
            answers = (
                *player.answers[:place],
                answer.replace(top, str(OTHER_TOP)),
                *player.answers[place + 1 :],
            )
            game = Game(player.subject, MIDDLE, answers)
            if not game.over and (
                game.range != player.range or questions.asks_for_the_top(game.opening[place])
            ):
                return Player(player.subject, answers)
    return None


def _found_range(player: Player) -> Bounds | None:
    """Return the lowest and highest secrets, if steering the draws to their ends gave those."""
    by_place = sorted(player.secrets, key=lambda found: found.game.deal.place or 0)
    secrets = [found.secret for found in by_place if found.secret is not None]
    if len(secrets) < len(MIDDLE_DEALS + END_DEALS):
        raise CannotTell
    in_order = secrets in (sorted(secrets), sorted(secrets, reverse=True))
    return Bounds(min(secrets), max(secrets)) if in_order and player.first.run.draws else None


def _announced_range(player: Player, chosen_top: int | None) -> Bounds:
    """Return the range that the player chose or was told of. With neither, the game's own."""
    stated, found = questions.stated_range(player.first.opening[-1]), _found_range(player)
    if chosen_top:
        from_zero = found is not None and found.low == 0
        return stated if stated and stated.high == chosen_top else Bounds(0 if from_zero else 1, chosen_top)
    told = replies.numbers_in("\n".join(player.first.opening).replace(",", ""))
    if not stated and found and found.high in told and found.low in (1, *told) and not nearly_plain(found):
        return found
    return player.first.stated_range or (found if found and not nearly_plain(found) else PLAIN_RANGE)


def _judge_range(player: Player, wanted: Bounds) -> None:
    ends = {"low": wanted.low, "high": wanted.high}
    expected = lazy("any secret from %(low)s to %(high)s", **ends)
    hint = lazy("Draw it with random.randint(%(low)s, %(high)s), which includes both ends.", **ends)
    secrets = list(player.secrets)
    if len({found.secret for found in secrets}) == 1:  # The secret never changes, or was never found.
        raise CannotTell
    steered = all(found.secret is not None for found in secrets) and _found_range(player)
    if not steered:
        secrets += _sample(player, wanted)
    known = {found.secret: found.game for found in secrets if found.secret is not None}
    for secret, game in known.items():
        if not wanted.low <= secret <= wanted.high:
            raise _outside(game, secret, wanted, expected, hint)
    low, high = min(known), max(known)
    if (low, high) != wanted:
        game = known[high if high < wanted.high else low]
        if high == wanted.high - 1 and "randrange" in player.subject.program.source:
            hint = lazy(
                "randrange leaves out the top. random.randint(%(low)s, %(high)s) includes it.", **ends
            )
        got = lazy("only secrets from %(low)s to %(high)s", low=low, high=high)
        line = game.secret_draw.line if game.secret_draw else None
        fault = game.fault(lazy("Some numbers are never the secret"), expected, got, hint, line=line)
        fault.given = lazy("run the file many times")
        if steered or high - low < wanted.size // 2:
            raise fault
        fault.headline = lazy("The checker cannot choose this program's secret")
        fault.hint = lazy("Read the line that draws the secret, and see that both ends are possible.")
        raise Doubt(fault)


def _outside(game: Game, secret: int, wanted: Bounds, expected: Message, hint: Message) -> Fault:
    draw = game.secret_draw
    has_a_sum = draw and re.search(r"\) *[-+*]|[-+*] *rand", game.run.program.line(draw.line))
    if draw and game.drawn_range == wanted and not has_a_sum:  # The line that draws is right.
        got = lazy("random drew %(drawn)s, but the hints lead to %(guess)s", drawn=draw.value, guess=secret)
        hint = lazy("Look for a + or a - where the secret is drawn, or where a guess is read or compared.")
        return game.fault(lazy("The number to guess is not the one that was drawn"), expected, got, hint)
    got, line = lazy("the secret was %(secret)s", secret=secret), draw.line if draw else None
    return game.fault(lazy("The secret can be outside the range"), expected, got, hint, line=line)


def _sample(player: Player, wanted: Bounds) -> list[Found]:
    """Look for the range's ends, and anything beyond them, by running the program many times."""
    if not player.secrets[0].won or not player.habits.hints:
        raise CannotTell
    found = []
    for deal in SAMPLED_DEALS:
        game = player.start(deal).play(wanted.low, wanted.high)
        if [player.habits.hint(turn.phrases) for turn in game.turns] != [replies.LOW, replies.HIGH]:
            found.append(player.find(deal))
        if len(found) > 8:
            break
    return found
