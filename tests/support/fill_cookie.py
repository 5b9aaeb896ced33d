from datetime import timedelta
from itertools import islice, permutations

from game.play.challenge import MOST_REMEMBERED
from game.play.daily import pack_offset


def fill_every_slot(player):
    """Play until the cookie is as large as it can be."""
    player.open("/goal/levels/1")
    player.send("/goal/levels/1", script="g()('al')")
    player.start("number", secret="1")
    player.guess("1")
    for _ in range(MOST_REMEMBERED):
        player.open("/challenge/new")
        player.send(player.open(player.send("/challenge/new", secret="1234").hook("challenge")).path)
        player.guess("1234")
    with player.client.session_transaction() as session:
        session["daily-offset"] = pack_offset(timedelta(hours=14))

    for settings in (
        {"game": "number", "top": 1_000_000, "secret": "1000000"},
        {"digits": 10, "repeats": "y"},
    ):
        player.open("/challenge/new")
        link = player.send("/challenge/new", **settings).hook("challenge")
        player.send(player.open(link).path)
        _play_without_looking(player, [f"{guess:010}" for guess in range(1, 122)])
    player.open("/daily")
    secret = player.daily_secret()
    misses = (code for code in map("".join, permutations("0123456789", 4)) if code != secret)
    _play_without_looking(player, islice(misses, 121))
    for kind, settings, clue in (
        ("bulls", {"digits": 10, "repeats": "y"}, {"guess": "9" * 10, "bulls": 0, "cows": 0}),
        ("number", {"top": 1_000_000}, {"guess": "1000000", "answer": "high"}),
    ):
        player.open(f"/{kind}/reverse")
        player.send(f"/{kind}/reverse/new", **settings)
        for _ in range(40):
            assert player.send(f"/{kind}/reverse/answer", **clue).status == 303


def _play_without_looking(player, guesses):
    action = player.page.path + "/guess"
    token = player.page.hidden_fields(action)["csrf_token"]
    for guess in guesses:
        assert player.client.post(action, data={"csrf_token": token, "guess": guess}).status_code == 303
