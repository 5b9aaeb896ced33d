import pytest


@pytest.mark.parametrize(("kind", "secret", "guess"), [("bulls", "0582", "5012"), ("number", "31", "50")])
def test_a_row_drawn_in_one_language_is_not_reused_in_another(player, kind, secret, guess):
    player.start(kind, secret=secret)
    player.guess(guess)
    rows = {
        str(player.send("/language", lang=code, back=f"/{kind}").soup.find(id="turn-1"))
        for code in ("en", "es", "zh")
    }
    assert len(rows) == 3
