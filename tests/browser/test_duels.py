import pytest

from tests.support.browser_actions import fill, guess, hooks, look, photograph, press, see


def test_two_friends_draw_and_play_again_with_the_other_first(new_page):
    ana, ben = (new_page(320, 568, has_touch=True, is_mobile=True) for _ in range(2))
    ana.goto("/duels/new")
    look(ana, "duel-new")
    fill(ana, secret="0582")
    press(ana, "Start the duel")
    look(ana, "duel-invitation")
    ben.goto(hooks(ana, "invite")[0])
    fill(ben, secret="7391")
    ben.keyboard.press("Enter")

    ana.wait_for_selector("[data-state=playing]")
    guess(ana, "1234")
    ben.wait_for_selector("[data-their-guess='1234']")
    guess(ben, "5012")
    ana.wait_for_selector("[data-their-clue='1B 2C']")
    look(ana, "duel")
    guess(ana, "7391")
    see(ben, "Crack theirs now for a draw.")
    guess(ben, "0582")
    for page in (ana, ben):
        page.wait_for_selector("[data-outcome=draw]")
    look(ben, "duel-draw")

    press(ana, "Rematch")
    see(ben, "Your friend wants a rematch.")
    press(ben, "Rematch")
    ana.wait_for_selector("[data-state=waiting]")
    assert hooks(ben, "state") == ["playing"]


def test_a_tap_that_loaded_the_board_types_nothing_on_it(new_page):
    page = new_page(360, 620, has_touch=True, is_mobile=True)
    page.goto("/bulls")
    key = page.locator("[data-key='7']").bounding_box()
    page.goto("/how-to-play")
    page.add_init_script("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")
    page.evaluate("addEventListener('click', () => location.assign('/bulls'))")
    with page.expect_navigation():
        page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    page.locator("[data-key='5']").tap()
    assert page.input_value("#guess") == "5"


@pytest.mark.parametrize("digits", [4, 6, 10])
def test_a_long_code_is_legible_and_a_clue_is_nearest_to_its_own_guess(new_page, digits):
    page = new_page(360, 620, has_touch=True, is_mobile=True)
    page.goto("/duels/new")
    fill(page, opponent="easy", digits=digits)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    guess(page, "1234567890"[:digits], "0987654321"[:digits])
    photograph(page, f"duel-{digits}")
    code, clue, theirs = (
        page.locator(each).first
        for each in (".own-rows .code", ".own-rows .clue", "[data-their-guess] .code")
    )
    assert code.evaluate("code => parseFloat(getComputedStyle(code).fontSize)") >= 14
    code, clue, theirs = code.bounding_box(), clue.bounding_box(), theirs.bounding_box()
    assert code["x"] + code["width"] < theirs["x"]
    assert clue["x"] - code["x"] - code["width"] < theirs["x"] - clue["x"] - clue["width"]
