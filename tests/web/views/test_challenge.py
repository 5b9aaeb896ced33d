from urllib.parse import urlsplit

import pytest

from tests.support.lesson import post_without_a_form
from tests.support.player import Player


@pytest.fixture
def friend(app):
    return Player(app)


def make_link(player, **fields):
    player.open("/challenge/new")
    return urlsplit(player.send("/challenge/new", **fields).hook("challenge")).path


def pass_on(player):
    address = player.page.soup.find("a", string="Challenge a friend")["href"]
    return urlsplit(player.open(address).soup.select_one("a[data-challenge]")["href"]).path


def take_up(player, link):
    player.open(link)
    return player.send(link)


@pytest.mark.parametrize(
    "fields",
    [
        {"secret": "0582"},
        {"digits": 10, "repeats": "y", "secret": "9" * 10},
        {"game": "number", "secret": "31"},
    ],
)
def test_a_friend_plays_the_chosen_secret(player, friend, fields):
    link = make_link(player, **fields)
    assert len(link) < 100
    assert take_up(friend, link).path == "/" + fields.get("game", "bulls")
    assert friend.guess(fields["secret"]).hook("state") == "won"


def test_links_cannot_be_told_apart(player):
    links = [
        make_link(player, game="number", top=1_000_000, secret=secret) for secret in ("1", "1", "999999")
    ]
    assert len(set(links)) == 3
    assert len({len(link) for link in links}) == 1


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [(["31"], "You win"), (["9", "31"], "a draw"), (["9", "8", "31"], "Your friend wins")],
)
def test_the_ending_compares_the_two_results(player, friend, guesses, verdict):
    player.start("number", secret="31")
    player.guess("50", "31")
    take_up(friend, pass_on(player))
    text = friend.guess(*guesses).text
    assert verdict in text
    assert "Your friend got it in 2 guesses" in text
    friend.send("/number/again", answer="y")
    assert "Your friend" not in friend.give_up().text


def test_points_decide_a_game_for_points_and_wait_for_the_ending(player, friend):
    player.start("number", points="y", secret="31")
    player.guess("100", "31")
    link = pass_on(player)
    assert "69" not in friend.open(link).text
    take_up(friend, link)
    assert "You win" in friend.guess("30", "32", "31").text


def test_a_changed_link_is_refused(player):
    link = make_link(player, secret="0582")
    start = len("/challenge/")
    changed = [
        link[:at] + ("A" if link[at] != "A" else "B") + link[at + 1 :] for at in range(start, len(link))
    ]
    for spoiled in (*changed, link[:-1], link[:-4], link[: start + 4], link + ".", link + "é"):
        assert player.open(spoiled).status == 404
        assert "cut short or changed" in player.page.text


def test_a_game_under_way_is_replaced_only_after_a_warning(player, friend):
    link = make_link(player)
    unwarned = friend.open(link)
    friend.open("/bulls")
    friend.guess("1234")
    page = friend.send(link, unwarned)
    assert (page.status, "would replace it" in page.text) == (409, True)
    assert friend.open("/bulls").hook("tries") == "1"
    assert take_up(friend, link).hook("tries") == "0"


def test_opening_the_link_again_carries_on(player, friend):
    link = make_link(player, secret="0582")
    take_up(friend, link)
    friend.guess("1234")
    assert take_up(friend, link).hook("tries") == "1"


def test_a_bad_secret_is_refused_and_kept(player):
    player.open("/challenge/new")
    page = player.send("/challenge/new", secret="1123")
    assert (page.status, page.hook("error"), page.value("secret")) == (422, "Repeated digits", "1123")


def test_the_flag_does_not_show_a_challenge(make_app):
    player = Player(make_app(SHOW_SECRET=True))
    assert take_up(player, make_link(player)).hook("secret") is None


@pytest.mark.parametrize(
    ("host", "words"),
    [
        ("localhost:8000", "only on this computer"),
        ("[::1]", "only on this computer"),
        ("192.168.1.5:8000", "only for people on the same network"),
        ("laptop.local", "only for people on the same network"),
        ("games.example.org", None),
    ],
)
def test_the_page_says_who_can_reach_the_link(player, host, words):
    page = player.open(f"http://{host}{make_link(player)}/send")
    assert words in page.text if words else not page.soup.select(".notice")


def test_a_challenge_that_was_played_cannot_be_played_again_after_another_game(player):
    player.open("/challenge/new")
    link = urlsplit(player.send("/challenge/new", secret="0582").hook("challenge")).path
    player.open(link)
    player.send(link)
    player.guess("5012", "0582")
    player.send("/bulls/again", answer="y")
    assert "played this challenge already" in player.open(link).text
    assert player.send(link).status == 409
    assert player.open("/bulls").hook("tries") == "0"


def test_a_challenge_that_comes_back_shows_both_results(app, player, friend):
    player.start("number", secret="31")
    player.guess("50", "31")
    link = pass_on(player)
    player.start("number")
    for other, guesses, lead in ((friend, ["9", "8", "31"], "1"), (Player(app), ["31"], "-1")):
        take_up(other, link)
        other.guess(*guesses)
        link = pass_on(other)
        page = player.open(link)
        assert (page.hook("lead"), page.soup.select("main form")) == (lead, [])
        assert f"You got it in 2 guesses. Your friend got it in {len(guesses)} guess" in page.text
    assert post_without_a_form(player, link).status == 409
    friend.start("number")
    assert "played this challenge already" in friend.open(link).text


def test_whoever_chose_the_secret_sees_the_friends_result(player, friend):
    take_up(friend, make_link(player, secret="0582"))
    friend.guess("0582")
    page = player.open(pass_on(friend))
    assert ("Your friend got it in 1 guess." in page.text, page.soup.select("main form")) == (True, [])
