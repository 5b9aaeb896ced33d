import pytest

from game.web import slow, work_queue
from tests.support.lesson import Clock
from tests.support.player import Player


@pytest.fixture
def board(player):
    return player.start("bulls", digits=3, repeats="y", secret="007")


def test_an_empty_guess_asks_and_no_plays_on(player, board):
    page = player.guess(" ")
    assert (page.status, page.path) == (303, "/bulls/give-up")
    assert "Do you give up" in page.text
    assert player.send("/bulls/give-up", answer="n").hook("state") == "playing"


def test_giving_up_shows_the_secret(player, board):
    page = player.give_up()
    assert (page.hook("state"), page.hook("secret")) == ("gave-up", "007")
    assert "The secret number is 007" in page.text


def test_an_unclear_answer_is_asked_again(player, board):
    player.open("/bulls/give-up")
    assert player.send("/bulls/give-up", answer="perhaps").status == 422
    player.send("/bulls/give-up", answer="Yes")
    assert player.send("/bulls/again", answer="perhaps").status == 422


def test_the_shown_secret_cannot_win_from_another_tab(player, board):
    player.give_up()
    page = player.send("/bulls/guess", board, guess="007")
    assert (page.status, page.hook("state"), page.hook("tries")) == (409, "gave-up", "0")
    assert page.soup.kbd.text == "007"


def test_giving_up_twice_counts_once_and_a_won_game_cannot_be_given_up(player, board):
    question = player.open("/bulls/give-up")
    assert [player.send("/bulls/give-up", question, answer="y").status for _ in range(2)] == [303, 303]
    player.start("bulls", secret="1234")
    question = player.open("/bulls/give-up")
    player.open("/bulls")
    player.guess("1234")
    page = player.send("/bulls/give-up", question, answer="y")
    assert (page.status, page.hook("state")) == (409, "won")


def test_another_game_keeps_the_settings_and_starts_once(player, board):
    ending = player.guess("007")
    first = player.send("/bulls/again", answer="y")
    second = player.send("/bulls/again", ending, answer="y")
    assert (first.status, second.status) == (303, 303)
    assert first.hidden_fields("/bulls/guess")["game_id"] == second.hidden_fields("/bulls/guess")["game_id"]
    assert player.guess("111").hook("tries") == "1"
    assert player.send("/bulls/again", ending, answer="y").status == 409
    assert player.page.hook("tries") == "1"


def test_no_returns_to_the_settings_as_they_were(player, board):
    player.guess("007")
    page = player.send("/bulls/again", answer="n")
    assert (page.path, page.value("digits"), page.value("secret")) == ("/bulls/new", "3", "")
    assert page.soup.select_one("[name=repeats]").has_attr("checked")


def test_the_shared_text_has_the_date_the_clues_and_a_link_but_no_guess(make_app):
    player = Player(make_app(CLOCK=Clock()))
    player.start("bulls", secret="0582")
    text = player.guess("5012", "0582").soup.select_one("#share").text
    assert text.splitlines() == [
        "Bulls and Cows: 4 digits, no repeats, 7 January 2030",
        "Got it in 2 guesses",
        "1B 2C 🔴🔵🔵",
        "4B 0C 🔴🔴🔴🔴",
        "http://localhost/bulls",
    ]


def test_a_long_game_is_shared_in_short(player):
    player.start("number", secret="31")
    lines = player.guess(*map(str, range(1, 32))).soup.select_one("#share").text.splitlines()
    assert (len(lines), lines[-3:-1]) == (15, ["…", "✅ right"])


def test_a_win_shows_the_skill_perfect_play_and_the_streak(make_app):
    player = Player(make_app())
    player.open("/number")
    for streak in ("1", "2"):
        page = player.win_by_halving()
        assert (page.hook("skill"), page.hook("streak"), page.hook("counting")) == ("100", streak, None)
        assert "5.8" in page.soup.select_one(".totals").text
        player.send("/number/again", answer="y")


@pytest.mark.parametrize(("settings", "counting"), [({}, "apart"), ({"max_tries": 9}, "none")])
def test_an_ending_says_when_it_does_not_count(player, settings, counting):
    player.start("bulls", secret="0582", **settings)
    page = player.guess("0582")
    assert (page.hook("counting"), page.hook("streak")) == (counting, None)


def test_a_win_does_not_wait_for_a_full_queue(player, monkeypatch):
    monkeypatch.setattr(work_queue, "RUNNING", 0)
    player.start("bulls", secret="0582")
    page = player.guess("0582")
    assert (page.hook("state"), page.hook("skill")) == ("won", None)


def test_an_ending_that_is_late_already_does_not_wait_for_the_skill(player):
    player.start("bulls", secret="0582")
    assert player.guess("0582").hook("skill") == "100"
    page = player.open("/bulls", environ_overrides={slow.LATE: True})
    assert (page.hook("state"), page.hook("skill")) == ("won", None)


def test_a_game_for_points_gives_each_figure_its_unit(player):
    player.start("number", points="y", secret="31")
    page = player.guess("50", "25", "31")
    assert [figure.text for figure in page.soup.select(".totals dd")[1:]] == ["3 tries", "5.8 tries"]
    assert "Got it in 3 guesses, for 25 points" in page.soup.select_one("#share").text
