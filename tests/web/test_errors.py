import pytest

from game.storage import StorageError
from game.web.views import board
from tests.support.lesson import post_without_a_form
from tests.support.player import Player


@pytest.mark.parametrize("form", ["guess", "hint", "give-up", "again"])
def test_a_duels_forms_refuse_a_stranger_and_a_missing_duel(app, player, form):
    owner = Player(app)
    owner.open("/duels/new")
    path = owner.send("/duels/new").path
    assert post_without_a_form(player, f"{path}/{form}").status == 403
    assert post_without_a_form(player, f"/duels/{'0' * 16}/{form}").status == 404


def test_trouble_while_a_refusal_is_drawn_gets_its_own_page(player, monkeypatch):
    def fail(**_):
        raise StorageError("down")

    player.start("bulls")
    monkeypatch.setattr(board, "render_board", fail)
    assert player.guess("12").status == 503
