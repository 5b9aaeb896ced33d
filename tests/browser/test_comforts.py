"""The player's notes, and sharing a result."""

import pytest

from tests.support.browser_actions import guess, join, make_room, press, start, tap_keys


def marks(page, where):
    return {kind: page.locator(f"{where} [data-note={kind}]").all_text_contents() for kind in ("in", "out")}


def test_notes_survive_a_reload_and_a_guess_but_not_the_game(new_page):
    page = new_page(has_touch=True)
    start(page, "bulls", secret="0582")
    page.get_by_role("button", name="Notes").click()
    tap_keys(page, "155")
    page.reload()
    guess(page, "1234")
    assert page.get_by_role("button", name="5 in the code").is_visible()
    assert marks(page, ".keypad") == {"in": ["5"], "out": ["1"]}
    assert marks(page, ".rows") == {"in": [], "out": ["1"]}
    start(page, "bulls")
    assert marks(page, ".keypad") == {"in": [], "out": []}


def open_the_share_box(page):
    start(page, "bulls", secret="0582")
    guess(page, "5012", "0582")
    page.click(".share summary")


@pytest.mark.parametrize("has_clipboard", [True, False], ids=["localhost", "plain HTTP"])
def test_the_button_copies_the_result(new_page, has_clipboard):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("window.realClipboard = navigator.clipboard")
    if not has_clipboard:
        page.add_init_script("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    open_the_share_box(page)
    page.evaluate("realClipboard.writeText('')")
    page.get_by_role("button", name="Copy").click()
    page.get_by_text("Copied.").wait_for()
    assert page.evaluate("realClipboard.readText()") == page.input_value("#share")


def test_without_scripts_the_result_is_in_a_box(new_page):
    page = new_page(java_script_enabled=False)
    open_the_share_box(page)
    assert page.locator("#share").is_visible()
    assert page.input_value("#share").startswith("Bulls and Cows")
    assert not page.get_by_role("button", name="Copy").count()


def test_a_phone_gets_its_share_sheet(new_page):
    page = new_page()
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    open_the_share_box(page)
    assert page.evaluate("shared") == page.input_value("#share")
    assert not page.locator("#share").is_visible()


def test_a_tab_left_open_gives_way_to_the_next_pupil_without_the_notes(new_page):
    host, hers = new_page(), new_page(has_touch=True)
    code = make_room(host, style="together")
    press(host, "Start the round")
    join(hers, code, "Ana").get_by_role("button", name="Notes").click()
    tap_keys(hers, "1")
    her_code, his = hers.context.new_page(), hers.context.new_page()
    her_code.goto(f"/rooms/{code}/seat")
    his.goto(f"/join?code={code}")
    his.fill("#name", "Ben")
    press(his, "Leave that seat, and join")
    for page in (hers, her_code, his):
        page.wait_for_selector("#who:has-text('Ben')")
        assert marks(page, ".keypad") == {"in": [], "out": []}
