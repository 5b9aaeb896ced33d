import pytest

from game.checker.exercises.number import replies, wordings
from game.checker.exercises.number.questions import sounds_like_a_guess, stated_range
from game.checker.exercises.number.replies import tells_of_a_loss, tells_of_a_win
from game.rules import Bounds, Direction
from tests.support.made_programs.words import CHINESE, ENGLISH, SPANISH


def direction_in(reply):
    return wordings.direction_in(replies.phrases(reply))


# What a right program says to a guess that is too high, then to one that is too low.
READ = [
    ("Too large, go lower.", "Too small. Try a bigger one."),
    ("Sorry Ada your guess was too high try again", "Sorry Ada your guess was too low try again"),
    ("My number is smaller than 50", "My number is bigger than 50"),
    ("50 is greater than the secret", "50 is less than the secret"),
    ("You guessed high", "You guessed low"),
    ("Lower number please", "Higher number please"),
    ("The number you entered is greater than the secret", "The number you entered is less than the secret"),
    ("That’s a bit higher than mine", "That’s a bit lower than mine"),
    ("The number is less than your guess", "The number is greater than your guess"),
    ("Your guess is more than the number", "Your guess is less than the number"),
    ("The number I'm thinking of is lower ⬇", "The number I'm thinking of is higher ⬆"),
    ("Your guess should be lower", "Your guess should be higher"),
    ("You need to guess lower", "You need to guess higher"),
    ("Try guessing a little lower next time", "Try guessing a little higher next time"),
    ("Try again with a smaller number", "Try again with a larger number"),
    ("Wrong... lower", "Wrong... higher"),
    ("No it is lower", "No it is higher"),
    ("Go down", "Go up"),
    ("You went over", "You went under"),
    ("Es menor", "Es mayor"),
    ("Mi número es más pequeño", "Mi número es más grande"),
    ("El número ingresado es mayor al secreto", "El número ingresado es menor al secreto"),
    ("Intenta con un número menor", "Intenta con un número mayor"),
    ("你猜的数字大了", "你猜的数字小了"),
    ("正确答案比 50 小", "正确答案比 50 大"),
    ("请猜小一点", "请猜大一点"),
    ("Zu groß", "Zu klein"),
    ("C'est moins !", "C'est plus !"),
]
UNREAD = [
    ("Over!", "Under!"),
    ("Mayor", "Menor"),
    ("Above", "Below"),
    ("Don't guess too high", "Don't guess too low"),
    ("My number is too small for that", "My number is too big for that"),
    ("The one that you want is a bit smaller", "The one that you want is a bit bigger"),
    ("You wish it was higher", "You wish it was lower"),
    ("Too high, go higher", "Too low, go lower"),
    ("Daha küçük olmalı", "Daha büyük olmalı"),
    ("没有那么大", "没有那么小"),
]
MADE = [pair for words in (ENGLISH, SPANISH, CHINESE) for pair in words["hints"] if pair not in UNREAD]


@pytest.mark.parametrize("pair", READ + MADE, ids=str)
def test_a_wording_and_its_twin_are_read_as_opposites(pair) -> None:
    assert [direction_in(reply.format(guess=50)) for reply in pair] == [Direction.HIGH, Direction.LOW]


@pytest.mark.parametrize("pair", UNREAD, ids=str)
def test_words_that_could_mean_either_are_not_read(pair) -> None:
    assert [direction_in(reply) for reply in pair] == [None, None]


@pytest.mark.parametrize(
    "reply", ["Wrong.", "High score: 3", "Follow the yellow road", "Incorrect", "That isn't correct"]
)
def test_a_plain_no_is_neither_a_hint_nor_a_win(reply: str) -> None:
    assert direction_in(reply) is None
    assert not tells_of_a_win(reply)


def test_game_over_with_praise_is_no_loss() -> None:
    assert tells_of_a_loss("Out of guesses. The correct number was 31.")
    assert not tells_of_a_loss("You got it! Game over.")


@pytest.mark.parametrize("line", ["Rounds you lost: 0", "You won 1, you lost 0", "Perdiste 0", "你输了0局"])
def test_a_scoreboard_is_no_loss(line: str) -> None:
    assert not tells_of_a_loss(line)


@pytest.mark.parametrize(
    ("opening", "bounds"),
    [("Guess (1-100): ", (1, 100)), ("between 1 and 1,000", (1, 1000)), ("from 0 to 9", (0, 9))],
)
def test_the_range_is_read_from_the_opening(opening: str, bounds: tuple[int, int]) -> None:
    assert stated_range(opening) == Bounds(*bounds)


def test_a_request_for_a_guess_is_no_question_about_the_range() -> None:
    assert sounds_like_a_guess("enter a guess (max 100):")
    assert sounds_like_a_guess("pick a number in the range 1 to 100:")
    assert not sounds_like_a_guess("what is the highest number?")
