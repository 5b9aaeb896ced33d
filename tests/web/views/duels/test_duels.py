from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from game import duels
from tests.support.lesson import post_without_a_form
from tests.support.player import Player


def start(player, **fields):
    player.open("/duels/new")
    return player.send("/duels/new", **{"secret": "1234", **fields})


def pair(app, **fields):
    """Ana's secret is 1234, and Ben's is 5678. Ana goes first."""
    ana, ben = Player(app), Player(app)
    invite = urlsplit(start(ana, opponent="friend", **fields).soup.select_one("a[data-invite]")["href"]).path
    ben.open(invite)
    ben.send(invite, secret="5678")
    return ana, ben, invite


def look(player):
    return player.open(player.page.hook("address"))


def play(player, guess):
    look(player)
    return player.guess(guess)


def test_friends_take_turns_and_see_both_boards_but_only_their_own_secret(app):
    ana, ben, _ = pair(app)
    assert [look(ana).hook("state"), look(ben).hook("state")] == ["playing", "waiting"]
    refused = ben.guess("0123")
    assert (refused.status, refused.value("guess")) == (409, "0123")
    assert ana.guess("5687").hook("state") == "waiting"
    page = look(ben)
    assert (page.hook("their-guess"), page.hook("their-clue"), page.hooks("guess")) == ("5687", "2B 2C", [])
    assert page.hook("own-secret") == "5678"
    assert "1 2 3 4" not in page.response.text
    assert ben.open(page.path + "/their-review").path == page.path


@pytest.mark.parametrize(
    ("guesses", "outcomes"),
    [
        (("5678", "1234"), ["draw", "draw"]),
        (("5678", "0123"), ["won", "lost"]),
        (("0123", "1234"), ["lost", "won"]),
    ],
)
def test_both_get_the_same_number_of_turns(app, guesses, outcomes):
    ana, ben, _ = pair(app)
    waiting = play(ana, guesses[0])
    assert (waiting.hook("state"), waiting.hook("outcome")) == ("waiting", None)
    play(ben, guesses[1])
    assert [look(each).hook("outcome") for each in (ana, ben)] == outcomes
    path = ana.page.path
    assert [ana.open(f"{path}/{page}").hook("guess") for page in ("review", "their-review")] == list(guesses)


def test_running_out_together_is_a_draw(app):
    ana, ben, _ = pair(app, max_tries=1)
    assert play(ana, "0123").hook("secret") is None
    assert play(ben, "0123").hook("outcome") == "draw"


def test_a_guess_sent_twice_counts_once(app):
    ana, _, _ = pair(app)
    page = look(ana)
    assert [ana.send(page.path + "/guess", page, guess="0123").status for _ in range(2)] == [303, 303]
    assert ana.page.hook("tries") == "1"


def test_giving_up_out_of_turn_and_a_rematch_with_the_other_first(app):
    ana, ben, _ = pair(app)
    assert ben.give_up().hook("outcome") == "lost"
    again, ending = ben.page.path + "/again", look(ana)
    assert ben.send(again, secret="11").status == 422
    assert ben.send(again, secret="9012").hook("outcome") == "lost"
    for _ in range(2):
        page = ana.send(again, ending)
        assert (page.status, page.hook("state"), page.hook("wins"), page.hook("their-wins")) == (
            303,
            "waiting",
            "1",
            "0",
        )
    assert (look(ben).hook("state"), ben.page.hook("own-secret")) == ("playing", "9012")


def test_a_third_visitor_is_kept_out(app, player):
    ana, _, invite = pair(app)
    assert player.open(invite).status == 409
    assert post_without_a_form(player, invite, secret="0123").status == 409
    for path in ("", "/poll", "/review", "/their-review"):
        assert player.open(ana.page.path + path).status == 403
    assert post_without_a_form(player, ana.page.path + "/guess", guess="5678").status == 403
    assert player.open("/duels/" + "0" * 16).status == 404


@pytest.mark.parametrize("strength", ["easy", "medium", "best"])
def test_the_computer_replies_at_once_and_in_the_end_wins(player, strength):
    page = start(player, opponent=strength, digits=3, secret="123")
    guesses = (f"{a}{b}{c}" for a in "0123456789" for b in "0123456789" for c in "98" if len({a, b, c}) == 3)
    while not page.hook("outcome"):
        page = player.guess(next(guesses))
        assert len(page.hooks("their-guess")) == len(page.hooks("guess"))
    assert page.hooks("their-guess")[-1] == "123"
    assert len(player.send(page.path + "/again").hooks("their-guess")) == 1


def test_there_is_no_hint_and_no_adversary(player):
    assert start(player, mode="adversary", secret="").status == 422
    path = start(player, opponent="easy").path
    assert post_without_a_form(player, path + "/hint").status == 409


def test_a_poll_changes_with_the_other_players_move(app):
    ana, ben, _ = pair(app)
    page = look(ben)
    assert ben.client.get(page.hook("poll")).text == page.hook("version")
    play(ana, "0123")
    assert ben.client.get(page.hook("poll")).text != page.hook("version")


def test_the_home_page_lists_unfinished_duels_and_they_are_limited(player, monkeypatch):
    monkeypatch.setattr(duels, "MOST_UNFINISHED", 2)
    paths = [start(player).path for _ in range(2)]
    assert start(player).status == 429
    assert len(player.open("/").hooks("duel")) == 2
    player.open(paths[0])
    player.give_up()
    assert player.open("/").hooks("duel") == [paths[1].rpartition("/")[2]]


def test_old_duels_go_only_when_the_site_is_full(player, clock, monkeypatch):
    monkeypatch.setattr(duels, "MOST_DUELS", 2)
    old = start(player).path
    clock.wait(31 * 86400)
    start(player)
    assert player.open(old).status == 200
    assert [start(player).status for _ in range(2)] == [303, 429]
    assert player.open(old).status == 404


def test_an_ended_duel_stays_on_the_home_page_until_it_is_seen(app):
    ana, ben, invite = pair(app)
    board, code = look(ana).path, invite.split("/")[2]
    ben.give_up()
    assert ben.open("/").hooks("ended-duel") == []
    for _ in range(2):
        assert (ana.open("/").hooks("ended-duel"), ana.page.hooks("duel")) == ([code], [])
    assert "You win the duel!" in ana.page.text
    assert (bool(ana.page.soup.select(".hero .rows")), bool(ben.page.soup.select(".hero .rows"))) == (
        False,
        True,
    )
    version = ben.open(board).hook("version")
    ana.open(board)
    assert "Your duels" not in ana.open("/").text
    assert ben.open(board).hook("version") == version


def test_an_offer_of_a_rematch_is_listed_until_it_is_declined(app):
    ana, ben, _ = pair(app)
    board = ben.give_up().path
    look(ana)
    ben.send(f"{board}/again")
    assert ana.open("/").hooks("ended-duel")
    offer = ana.open(board)
    assert "Your friend wants a rematch." in ana.open("/").text
    for _ in range(2):
        assert "You said no to a rematch." in ana.send(f"{board}/again", offer, answer="n", secret="x").text
    assert "Your duels" not in ana.open("/").text
    assert "Your friend said no to a rematch." in ben.open("/").text
    ben.open(board)
    assert ben.send(f"{board}/again", answer="n").path == "/duels/new"
    assert "Your duels" not in ben.open("/").text


def test_the_own_secret_is_folded_while_the_invitation_shows(app, player):
    assert not start(player).soup.select(".own-secret[open]")
    assert look(pair(app)[0]).soup.select(".own-secret[open]")


def test_an_invitation_is_cancelled_without_losing(app, player):
    invitation = start(player)
    page = player.send(f"{invitation.path}/cancel")
    assert (page.hook("outcome"), "This invitation was cancelled." in page.text) == (None, True)
    assert "Your duels" not in player.open("/").text
    assert Player(app).open(invitation.hook("invite")).status == 409


def test_cancelling_just_after_the_friend_joined_changes_nothing(app, player):
    invitation, friend = start(player), Player(app)
    friend.send(friend.open(invitation.hook("invite")).path)
    page = player.send(f"{invitation.path}/cancel")
    assert (page.status, page.hook("state")) == (409, "playing")


def test_the_boards_address_invites_while_a_side_is_free(app, player):
    board = start(player).path
    assert Player(app).open(board).path == f"{board}/join"


def test_a_preset_takes_the_place_of_the_settings(player):
    page = start(player, preset="mastermind", digits="many", secret="1122")
    assert "4 digits from 1 to 6, repeats allowed" in page.text
    assert start(player, preset="from-one", secret="0123").hook("error") == "Must be digits"
    assert start(player, preset="chess").status == 422


def test_duels_are_told_apart_by_a_name_that_only_its_giver_sees(app, monkeypatch):
    codes = iter(["0001" + "0" * 12, "0002" + "0" * 12])
    monkeypatch.setattr(duels, "secrets", SimpleNamespace(token_hex=lambda size: next(codes)))
    ana, ben, _ = pair(app, name="<b>Ben")
    start(ana)
    tiles = [" ".join(tile.text.split()) for tile in ana.open("/").soup.select("[data-duel]")]
    assert sorted(tiles) == [
        "Waiting for a friend to join Your friend · Duel 102 · Guess 1",
        "Your turn <b>Ben · Duel 101 · Guess 1",
    ]
    assert "Ben" not in look(ben).text


def test_news_keeps_the_question_of_giving_up_for_this_game_only(app):
    ana, ben, _ = pair(app)
    board = look(ben).path
    followed = ben.open(f"{board}/give-up").hook("page")
    play(ana, "0123")
    assert "Do you give up?" in ben.open(followed).text
    ana.give_up()
    for player in (ana, ben):
        player.send(f"{board}/again", player.open(board))
    assert "Do you give up?" not in ben.open(followed).text
