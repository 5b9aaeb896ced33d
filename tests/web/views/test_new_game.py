import pytest

from tests.support.player import Player

BAD_NUMBERS = ["0", "", "x", "1_0", "-1", "9" * 400, "9" * 5000]


@pytest.mark.parametrize(
    ("kind", "field", "text"),
    [
        *(("bulls", "digits", text) for text in [*BAD_NUMBERS, "11", "15"]),
        *(("bulls", "symbols", text) for text in [*BAD_NUMBERS, "1", "11"]),
        *(("number", "top", text) for text in [*BAD_NUMBERS, "1000001"]),
        ("bulls", "scoring", "<b>"),
        ("bulls", "repeats", "perhaps"),
        ("bulls", "mode", "easy"),
        ("bulls", "secret", "1123"),
        ("number", "mode", "hard"),
        ("number", "secret", "101"),
    ],
    ids=lambda value: value[:10],
)
def test_a_bad_setting_is_refused_beside_its_field_and_the_game_is_untouched(player, kind, field, text):
    player.open(f"/{kind}")
    cookie = player.cookie
    page = player.start(kind, **{field: text})
    assert (page.status, player.cookie) == (422, cookie)
    error = page.soup.select_one("[data-error]")
    assert error["id"] == f"{field}-error"
    assert all(details.has_attr("open") for details in error.find_parents("details"))
    if page.soup.select_one(f"[name={field}]")["type"] == "text":
        assert page.value(field) == text


def test_more_digits_than_symbols_needs_repeats(player):
    assert "at most 3 digits" in player.start("bulls", symbols=3).hook("error")
    player.start("bulls", symbols=3, repeats="y")
    assert player.guess("0123").hook("error") == "Must be digits"


def test_fields_left_out_take_the_defaults_not_the_last_settings(player):
    player.start("bulls", digits=6, repeats="y")
    assert "4 digits, no repeats" in player.start("bulls").text


def test_each_kind_keeps_its_own_game(player):
    player.start("number", secret="31")
    player.guess("50")
    player.start("bulls")
    assert player.open("/number").hooks("guess") == ["50"]


def test_the_form_warns_before_replacing_a_game(player):
    assert "replace" not in player.open("/bulls/new").text
    player.start("bulls", secret="1234")
    assert "replace" in player.open("/bulls/new").text


def test_the_same_random_gives_the_same_secret(make_app):
    players = [Player(make_app()) for _ in range(2)]
    for player in players:
        player.start("bulls", digits=10)
    assert players[0].give_up().hook("secret") == players[1].give_up().hook("secret")


@pytest.mark.parametrize(
    ("preset", "keys", "left"),
    [("classic", "0123456789", None), ("from-one", "123456789", None), ("mastermind", "123456", 10)],
)
def test_a_preset_starts_with_one_tap(player, preset, keys, left):
    player.open("/bulls/new")
    page = player.send("/bulls/preset", preset=preset)
    assert sorted(page.hooks("key")) == list(keys)
    assert (f"{left} guesses left" in page.text) == bool(left)


@pytest.mark.parametrize(("symbols", "keys"), [(6, "123456"), (9, "123456789"), (10, "123456789")])
def test_digits_can_start_at_one(player, symbols, keys):
    assert player.start("bulls", from_one="y", symbols=symbols).hook("keys") == keys
    assert player.guess("0123").hook("error") == "Must be digits"


def test_the_last_try_loses_or_wins(player):
    for last, state in (("5678", "lost"), ("1234", "won")):
        player.start("bulls", max_tries=2, secret="1234")
        assert player.guess("1243", last).hook("state") == state


def test_a_folded_setting_that_is_refused_is_unfolded(player):
    assert player.start("bulls", max_tries=100).soup.select_one("details[open] #max_tries-error")


def test_more_settings_are_open_while_one_of_them_is_on(player):
    assert not player.open("/bulls/new").soup.select("main details[open]")
    player.send("/bulls/preset", preset="mastermind")
    assert player.open("/bulls/new").soup.select("main details[open] [name=max_tries][value='10']")
