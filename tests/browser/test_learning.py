import pytest

from game.checker.exercises import EXERCISES
from tests.support.browser_actions import check_accessible, hooks, is_in_view, press, with_and_without_scripts


@pytest.mark.parametrize(
    "address",
    [
        "/learn",
        "/learn/own-computer",
        "/teach",
        *(f"/learn/sheets/{name}" for name in EXERCISES),
        "/goal/levels",
        "/goal/levels/1?script=g(al)",
        "/goal/levels/3?guess=" + "o" * 60,
        "/goal/levels/5?script=g('al')",
        "/goal/levels/8?script=h=g()%0Ah()%0Ah('al')",
        "/goal/levels/8?script=g" + "()" * 200 + "('al')",
    ],
    ids=lambda address: address[:32],
)
def test_page_is_accessible_on_a_phone(new_page, address):
    page = new_page(width=320)
    page.goto(address)
    check_accessible(page)


@with_and_without_scripts
def test_the_playground_keeps_the_focus_the_last_line_and_the_results_in_view(new_page, scripts):
    page = new_page(width=375, height=560, java_script_enabled=scripts)
    page.goto("/goal")
    for button in ("()", "g", "g", "('al')"):
        press(page, button)
    page.wait_for_selector("button[value=\"('al')\"]:focus")
    assert page.input_value("#script").splitlines()[3:] == ["g()", "g", "g('al')"]
    assert page.locator("#script").evaluate("box => box.scrollHeight - box.scrollTop - box.clientHeight") <= 1
    assert is_in_view(page, "#script")
    press(page, "Run")
    page.wait_for_selector("#results:focus")
    assert is_in_view(page, ".runs li")

    page.fill("#script", "g()('al') " * 3600)
    press(page, "Run")
    assert hooks(page, "error") == ["That script is too long"]
    assert len(page.input_value("#script")) == 36_000


def test_quick_taps_all_count_and_move_nothing(new_page):
    page = new_page(width=375, height=560)
    page.goto("/goal/levels/6")
    button = page.get_by_role("button", name="()", exact=True)
    button.scroll_into_view_if_needed()
    place = button.bounding_box()
    with page.expect_navigation(url=lambda url: url.endswith("=g()()()")):
        button.click(click_count=3)
    assert button.bounding_box() == place
    page.get_by_role("button", name="('al')").click()
    page.get_by_role("button", name="Run").click()
    page.wait_for_selector("[data-verdict]")
    assert hooks(page, "result") == ["goooal"]


def test_a_level_is_solved_with_the_buttons_and_no_javascript(new_page):
    page = new_page(width=320, height=568, java_script_enabled=False)
    page.goto("/goal/levels/1")
    assert not page.locator(".hint p").is_visible()
    page.get_by_label("Show the hint").check()
    for button in ("g", "()", "()", "('al')", "Run", "()", "('al')"):
        press(page, button)
        assert page.locator(".hint p").is_visible()
    press(page, "Run")
    assert hooks(page, "verdict") == ["solved"]
    assert is_in_view(page, "#verdict")
    page.goto("/goal/levels")
    assert hooks(page, "solved") == ["1"]


def test_enter_sends_a_prediction_and_the_verdict_takes_the_focus(new_page):
    page = new_page()
    page.goto("/goal/levels/4")
    page.fill("#guess", "gooal")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.wait_for_selector("[data-verdict=solved]:focus")
    page.goto("/goal/levels")
    check_accessible(page)


def test_the_starter_is_saved_under_its_name(new_page):
    page = new_page()
    page.goto("/learn/sheets/goal")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the starter").click()
    assert download.value.suggested_filename == EXERCISES["goal"].filename
    assert download.value.path().read_text(encoding="utf-8") == EXERCISES["goal"].starter_file


def test_a_sheet_prints_in_black_with_room_to_write_and_no_buttons(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/learn/sheets/number")
    assert not page.locator(".ruled").first.is_visible()
    page.emulate_media(media="print")
    assert page.locator(".ruled").first.is_visible()
    assert page.locator("a:visible").count() == 0
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(0, 0, 0)"
