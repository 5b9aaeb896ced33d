"""Checks how a number guessing game ends: the win, the count of tries, and any limit."""

import re
from collections.abc import Iterator

from game.checker.criteria import Extension
from game.checker.exercises.number import questions, replies, wordings
from game.checker.exercises.number.check_hints import USE_ELIF, asks, consistent
from game.checker.exercises.number.games import Deal, Game, Turn
from game.checker.exercises.number.opening import ASKS
from game.checker.exercises.number.player import MISSES_BEFORE_A_LATE_WIN, Found, Player
from game.checker.findings import CannotTell, Doubt, Fault, quote
from game.checker.requirement import checking_extension, requirement
from game.checker.trials import Subject
from game.i18n import Message, lazy, lazy_plural

_A_WIN = lazy("it says that the guess is right, and the game ends")
_A_LOSS = lazy("it says that the game is lost")
_A_HINT = lazy("a hint, then another question")
_EQUAL_TOO = lazy("<= and >= are true of equal numbers too. The right guess must reach the test for a win.")
_COUNTS = re.compile(r"tries|try\b|guesses|attempt|turns|goes|intento|veces|次")


@requirement("win", lazy("The right guess wins"), needs=asks)
def win(subject: Subject) -> None:
    player = subject.once(Player)
    if player.habits.redraws:  # The check of the hints reports it.
        raise CannotTell
    for found in player.secrets:
        beyond = found.secret is not None and not player.range.low <= found.secret <= player.range.high
        if beyond:  # The check of the range reports it.
            continue
        if not found.won:
            raise _cannot_be_won(player, found)
        _judge_win(player, found.game, found.game.turns[-1].guess)
    for game in _won_games(player):
        _judge_win(player, game, player.central[1])
    _lets_the_player_leave(player)


@requirement(
    "tries",
    lazy("The tries are counted"),
    needs=asks,
    uses=(win,),
    extension=(Extension.POINTS, lazy("The tries or the points are counted")),
)
def tries(subject: Subject) -> None:
    player = subject.once(Player)
    games = [game for game in _won_games(player) if game.over and not game.crashed]
    longer = [game for game in games if len(game.turns) > 1]
    if not longer:
        raise CannotTell
    wrong = next((game for game in games if not _counted_rightly(player, game, games)), None)
    if all(_points(game) in _counts_said(player, game, games) for game in longer):
        subject.extensions.add(Extension.POINTS)
        if wrong:
            hint = lazy("The sheet's game counts the tries. Points in their place are an extension.")
            fault = longer[0].wrong_reply(lazy("Points are given in place of tries"), _tries(longer[0]), hint)
            with checking_extension(subject, Extension.POINTS, fault):
                return
    if wrong:
        raise _wrong_count(player, wrong, games)
    if again := another_game(player, *player.central):
        player.halve(again, player.range, set())
        said = _counts_said(player, again, games) if again.over and again.turns else []
        own, both = len(again.turns), player.first_game_tries + len(again.turns)
        if own <= player.most_tries and own not in said and {both - 1, both, both + 1} & {*said}:
            hint = lazy("Set the count back at the start of each game.")
            raise again.wrong_reply(lazy("The count runs on into the next game"), _tries(again), hint)


@requirement(
    "no-limit",
    lazy("There is no limit on tries"),
    needs=asks,
    uses=(consistent,),
    extension=(Extension.LIMIT, lazy("A limit on tries, if there is one, works")),
)
def no_limit(subject: Subject) -> None:
    player = subject.once(Player)
    game, (deal, secret) = player.long_game, player.central
    game.trial.check()
    if player.locked_out:
        game = player.play(deal, *(turn.guess for turn in game.turns[: player.locked_out]), secret)
        got = lazy("even the right guess gets %(output)s", output=quote(game.turns[-1].reply))
    elif not game.over:
        return
    elif player.wins_by_mistake or player.play(deal, game.turns[-1].guess).over:
        raise CannotTell  # It is no limit, and the check of the hints reports it.
    else:
        got = lazy_plural(
            "the game ended after %(num)s wrong guess: %(output)s",
            "the game ended after %(num)s wrong guesses: %(output)s",
            len(game.turns),
            output=quote(game.turns[-1].reply),
        )
    hint = lazy("The sheet's game goes on until the guess is right. A limit on tries is an extension.")
    fault = game.fault(lazy("There is a limit on tries"), _A_HINT, got, hint)
    with checking_extension(subject, Extension.LIMIT, fault):
        if player.locked_out:
            hint = lazy("When the tries have run out, say so and leave the loop.")
            headline = lazy("The game goes on after the last try")
            raise game.fault(headline, _A_LOSS, got, hint)
        _judge_limit(player, game)


def another_game(player: Player, deal: Deal, secret: int) -> Game | None:
    """Return a run that has won one game and waits for the first guess of the next, if it offers one."""
    won = player.play(deal, player.misses(secret)[0], secret)
    if not won.over or not won.run.last.waiting:
        return None
    offered = questions.offered_answers(won.trial.output)
    for answer in dict.fromkeys([None, *offered[:4], *questions.YES[:6]]):
        game = player.second_game(deal, secret, answer)
        if not game.over:
            return game
        if offered and answer == offered[0] and questions.is_a_choice(won.trial.output):
            game.trial.check()
            if set(_news(player, won.turns[-1])[:1]) & set(replies.phrases(game.trial.output)[:-1]):
                hint = lazy("Set the guess, and all that ends your loop, back at the start of each game.")
                raise game.trial.wrong_output(lazy("The next game is over before it starts"), ASKS, hint)
    return None


def _judge_limit(player: Player, lost: Game) -> None:
    """Compare a lost game with one that is won on the last try, and with one that is won early."""
    deal, secret = player.central
    misses = [turn.guess for turn in lost.turns]
    late = player.play(deal, *misses[:-1], secret)
    late.trial.check()
    on_a_loss, on_a_late_win, on_a_win = (
        set(_news(player, game.turns[-1])) for game in (lost, late, player.play(deal, misses[0], secret))
    )
    if on_a_loss == on_a_win or any(map(replies.tells_of_a_win, on_a_loss & on_a_win)):
        hint = lazy("After the loop, test whether the last guess was right before you praise it.")
        raise lost.wrong_reply(lazy("A lost game ends like a won one"), _A_LOSS, hint)
    if on_a_loss == on_a_late_win or replies.tells_of_a_loss(late.turns[-1].reply):
        hint = lazy("Say that the tries have run out only if the last guess was wrong.")
        raise late.wrong_reply(lazy("A win on the last try is lost"), _A_WIN, hint)
    if on_a_loss <= on_a_late_win and not all(map(replies.suits_any_ending, on_a_loss)):
        hint = lazy('A lost game ends in these words too. Print "Out of guesses" for a loss, and only then.')
        raise Doubt(late.wrong_reply(lazy("A win may be called a loss"), _A_WIN, hint))
    if again := another_game(player, deal, secret):
        again.play(*misses)
        if again.over and len(again.turns) == len(misses) - player.first_game_tries:
            hint = lazy("Set the count back at the start of each game.")
            raise again.wrong_reply(lazy("The count runs on into the next game"), _A_HINT, hint)


def _won_games(player: Player) -> Iterator[Game]:
    """Yield short games that end in the right guess: at once, after each kind of miss, and after several."""
    deal, secret = player.central
    misses = player.misses(secret)
    for before in ([], misses[:1], misses[1:2], misses[:4], misses[:MISSES_BEFORE_A_LATE_WIN]):
        yield player.play(deal, *before[: player.most_tries - 1], secret)


def _news(player: Player, turn: Turn) -> list[str]:
    """Return the phrases of a reply that a miss does not get."""
    return [
        phrase
        for phrase in turn.phrases
        if phrase not in player.habits.neutral and phrase not in player.habits.hints
    ]


def _cannot_be_won(player: Player, found: Found) -> Fault | Doubt:
    game, secret = found.game, found.secret
    game.trial.check()
    if not game.turns:
        hint = lazy(
            "Before the first guess, give the guess a value that can never be the secret, such as None."
        )
        return game.fault(lazy("The game is over before it starts"), ASKS, game.trial.ending, hint)
    if secret is not None:
        for before in ([], player.misses(secret)[:1], player.misses(secret)[1:2]):
            if not (short := player.play(game.deal, *before, secret)).over:
                return _goes_on(player, short, secret)
    if secret is None and not game.over and all(player.habits.hint(turn.phrases) for turn in game.turns):
        hint = lazy("The guess that equals the secret must end the game. Are both whole numbers?")
        line = _loose_test(player)
        got = lazy("no whole number wins")
        return game.fault(lazy("No guess wins"), _A_WIN, got, _EQUAL_TOO if line else hint, line=line)
    hint = lazy("Run the program and try this point yourself.")
    return Doubt(game.fault(lazy("The checker could not win this game"), _A_WIN, "", hint))


def _goes_on(player: Player, game: Game, secret: int) -> Fault:
    """Return the fault of a game that the right guess did not end. Other games show what is to blame."""
    turn, news = game.turns[-1], _news(player, game.turns[-1])
    hinted = player.habits.learnt_hint(turn.phrases)
    headline = lazy("The right guess gets a hint") if hinted else lazy("The right guess does not win")
    hint = lazy("When the guess equals the secret, say so and leave the loop.")
    line = None
    at_once, after_a_miss = (
        player.play(game.deal, *player.misses(secret)[:count], secret).over for count in (0, 1)
    )
    if any(map(replies.tells_of_a_win, news)):
        headline = lazy("The game goes on after a win")
        hint = lazy("After the right guess, leave the loop with break.")
    elif after_a_miss and not at_once:
        hint = lazy("The same guess wins later in the game. Test the first guess for a win too.")
    elif at_once:
        hint = lazy(
            "The same guess wins as a first guess. Test each guess for a win before the next input()."
        )
    elif secret in (player.range.low, player.range.high) and any(found.won for found in player.secrets):
        headline = lazy("A guess at the end of the range is refused")
        hint = lazy("Both ends of the range can be the secret, so accept them as guesses.")
    elif hinted and (line := _loose_test(player)):
        hint = _EQUAL_TOO
    elif news:
        headline = lazy("The right guess does not end the game")
    got = lazy("it asks again, after printing %(output)s", output=quote(turn.reply))
    return game.fault(headline, _A_WIN, got, hint, line=line)


def _loose_test(player: Player) -> int | None:
    """Return the line of a test such as `if guess >= secret:` that has a hint just below it."""
    source = player.subject.program.source
    for test in re.finditer(r"if \(?[\w()]+ *[<>]= *[^\W\d]\w*\)?:(?=\s*print\(f?(.*))", source):
        if wordings.direction_in(replies.phrases(test[1])):
            return source.count("\n", 0, test.end()) + 1
    return None


def _judge_win(player: Player, game: Game, secret: int) -> None:
    game.name_the_secret()
    game.trial.check()
    turn = game.turns[-1]
    if turn.guess != secret:  # A miss ended it, which the checks of the hints report.
        raise CannotTell
    if not turn.over:
        raise _goes_on(player, game, secret)
    denied = any(
        phrase in player.habits.neutral and replies.says_wrong(phrase) for phrase in turn.phrases[:-1]
    )
    lost = replies.tells_of_a_loss(turn.reply) and len(game.turns) <= 2  # Later, it may be teasing.
    if any(phrase in player.habits.hints for phrase in turn.phrases):
        _find_a_praised_miss(player, game, secret)
        headline = lazy("The right guess gets a hint")
        hint = lazy("Give a hint only when the guess is wrong. else, <= and >= take the right guess too.")
    elif denied or lost:
        headline = lazy("The right guess is called wrong")
        hint = lazy("Print the words for a miss or a loss only when the guess is wrong.")
    elif not _news(player, turn):
        headline = lazy("A win is not announced")
        hint = lazy("Say that the guess is right, however few tries it took. After the loop is a good place.")
    else:
        return
    raise game.wrong_reply(headline, _A_WIN, hint)


def _find_a_praised_miss(player: Player, won: Game, secret: int) -> None:
    """If the words for a win also follow a miss, they were taken for a hint."""
    winning = {phrase for phrase in won.turns[-1].phrases if phrase in player.habits.hints}
    if not all(map(replies.tells_of_a_win, winning)):
        return
    for miss in (player.range.high, player.range.low):
        game = player.play(won.deal, miss)
        if miss != secret and game.turns and winning & set(game.turns[0].phrases):
            raise game.wrong_reply(lazy("A wrong guess wins"), _A_HINT, USE_ELIF)


def _lets_the_player_leave(player: Player) -> None:
    deal, secret = player.central
    if not another_game(player, deal, secret):
        return
    question = player.play(deal, player.misses(secret)[0], secret).trial.output
    offered = questions.offered_answers(question)
    yes = next((answer for answer in offered if answer.casefold() in questions.YES), None)
    if not yes or not questions.asks_yes_or_no(question):
        return
    no = questions.refusal(question)
    for answer in (yes, no.lower(), no) if no else (yes, "否", "不", "N", "No", "n", "no"):
        game = player.second_game(deal, secret, answer)
        if game.over:
            return
    # After a no, a game may fairly go back to its menu, which `second_game` answers.
    if game.run.typed[-1] == answer:
        hint = lazy("End the program when the answer is no.")
        if re.search(r"""\bor ["']\w+["'] *[:)o]""", player.subject.program.source):
            hint = lazy('End the program when the answer is no. Beware: answer == "y" or "Y" is always true.')
        raise game.trial.wrong_output(lazy("No starts another game too"), lazy("it ends"), hint)


def _tries(game: Game) -> Message:
    return lazy_plural("it says %(num)s try", "it says %(num)s tries", len(game.turns))


def _counts_said(player: Player, game: Game, games: list[Game]) -> list[int]:
    """Return the numbers in the winning reply that may be its count.

    A number in words that only a win gets outranks one that every turn shows, such as "Turn 3".
    """
    turn = game.turns[-1]
    news = _news(player, turn)
    sentences = replies.sentences(turn.reply)
    own = [each for each in sentences if replies.shape(each) in news]
    numbers = [number for each in own for number in replies.numbers_in(each)]
    constant = set.intersection(*(set(replies.numbers_in(other.turns[-1].reply)) for other in games))
    if changing := [number for number in numbers if number not in constant or number == len(game.turns)]:
        return changing
    spelled = [number for each in own for number in replies.spelled_numbers_in(each)]
    return spelled + [
        number for each in sentences for number in replies.numbers_in(each) if number not in constant
    ]


def _points(game: Game) -> int:
    return sum(abs(turn.guess - game.turns[-1].guess) for turn in game.turns)


def _counted_rightly(player: Player, game: Game, games: list[Game]) -> bool:
    said = _counts_said(player, game, games)
    if len(game.turns) == 1 and not (said and _is_like(game, games[1:])):
        return True  # One try is often put in other words: "First time!"
    return len(game.turns) in said


def _is_like(game: Game, others: list[Game]) -> bool:
    """Say whether the game ends in the same words as one of the others."""
    counted = {
        phrase for phrase in game.turns[-1].phrases if "#" in phrase and phrase not in game.habits.neutral
    }
    return bool(counted) and any(counted <= set(other.turns[-1].phrases) for other in others)


def _wrong_count(player: Player, game: Game, games: list[Game]) -> Fault | Doubt:
    """Call a count wrong only if some number in the ending goes with the tries."""
    # One try is often put in other words, so that game is left out if there are enough others.
    longer = [each for each in games if len(each.turns) > 1]
    said = {each: _counts_said(player, each, games) for each in (longer if player.most_tries > 2 else games)}
    shortest, longest = (extreme(said, key=lambda each: len(each.turns)) for extreme in (min, max))
    for offset, headline, hint in (
        (1, lazy("The count is one too many"), lazy("Count each guess once. Does the count start at 0?")),
        (-1, lazy("The count is one short"), lazy("Count every guess, the first and the right one too.")),
    ):
        if all(len(each.turns) + offset in numbers for each, numbers in said.items()):
            return game.wrong_reply(headline, _tries(game), hint)
    first, last = shortest.turns[-1].reply, longest.turns[-1].reply
    pairs = zip(replies.numbers_in(first), replies.numbers_in(last), strict=False)
    hint = lazy("Start the count before the loop, and add 1 for every guess: too high, too low or right.")
    if any(few < many <= 2 * len(longest.turns) + 1 for few, many in pairs):
        return game.wrong_reply(lazy("The count of tries is wrong"), _tries(game), hint)
    unchanged = {*replies.sentences(first)} & {*replies.sentences(last)}
    if any(_COUNTS.search(each) and {0, 1, 2} & {*replies.numbers_in(each)} for each in unchanged):
        return longest.wrong_reply(lazy("The count of tries does not go up"), _tries(longest), hint)
    endings = {tuple(_news(player, each.turns[-1])) for each in said}
    by_chance = any(draw.kind == "item" for draw in longest.run.draws)
    if len(endings) == len({len(each.turns) for each in said}) > 2 and not by_chance:
        hint = lazy("The ending changes with the tries, but the checker finds no count. Print it in digits.")
        return Doubt(game.wrong_reply(lazy("The checker cannot read the count"), _tries(game), hint))
    hint = lazy("The sheet also asks for the count: after a win, print how many tries it took.")
    fault = game.wrong_reply(lazy("The count of tries is not printed"), _tries(game), hint)
    if re.search(r"\{\w+\}", game.turns[-1].reply):
        fault.hint = lazy("Put an f before the opening quote, so that Python fills in what is in the braces.")
    else:
        fault.departure = True
    return fault
