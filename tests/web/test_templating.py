from game.i18n import LANGUAGES


def test_a_row_drawn_in_one_language_is_not_reused_in_another(player):
    player.start("bulls", secret="0582")
    player.guess("5012")
    pages = [player.send("/language", lang=code, back="/bulls") for code in LANGUAGES]
    assert len({str(page.soup.find(id="turn-1")) for page in pages}) == len(LANGUAGES)
