"""A challenge that names its author, in a link and in a cookie, and a duel with names and news."""

import shutil
from pathlib import Path

import pytest

from game.play.duel import unpack_duel
from tests.support.player import Player

HERE = Path(__file__).parent


def sample(name):
    return (HERE / name).read_text().strip()


@pytest.fixture
def app(make_app, tmp_path):
    shutil.copy(HERE / "key-v1.json", tmp_path / "key.json")
    return make_app(DATA_DIR=tmp_path)


def test_a_link_that_was_passed_on_is_played_by_a_stranger_and_shown_to_its_author(app, player):
    player.send(player.open(sample("challenge-v3.txt")).path)
    assert player.guess("31").hook("lead") == "1"
    author = Player(app)
    author.cookie = sample("cookie-v3.txt")
    assert "You got it in 2 guesses. Your friend got it in 3" in author.open(sample("challenge-v3.txt")).text


def test_a_challenge_under_way(player):
    player.cookie = sample("cookie-v3.txt")
    player.open("/bulls")
    assert "Your friend got it in 2 guesses." in player.guess("0582").text


def test_a_duel():
    duel = unpack_duel(sample("duel-v2.json"))
    assert (duel.winner, duel.names, duel.declined, duel.unseen) == (0, ("Zoë", ""), 0, (False, True))
