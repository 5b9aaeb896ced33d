import pytest

from tests.support.browser_actions import (
    accept_questions,
    hooks,
    is_in_view,
    join,
    look,
    make_room,
    press,
    see,
    with_and_without_scripts,
)
from tests.support.samples import RIGHT, SWAPPED

pytestmark = pytest.mark.usefixtures("sandbox")


@pytest.fixture
def page(new_page):
    page = new_page(1366, 768)
    page.goto("/lab/number")
    return page


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@with_and_without_scripts
def test_a_beginner_makes_mistakes_and_then_passes(new_page, scripts):
    page = new_page(1366, 768, java_script_enabled=scripts)
    page.goto("/lab/number")
    page.fill("#code", "import random\nprint(secret)")
    click(page, "Run")
    page.wait_for_selector("[data-run=error]")
    assert hooks(page, "line") == ["2"]

    page.fill("#code", SWAPPED)
    click(page, "Run")
    page.wait_for_selector("#line:focus")
    page.keyboard.type("0\n")
    see(page, "Too high!")
    click(page, "Check")
    page.wait_for_selector("[data-mark=fail]")
    assert all(is_in_view(page, part) for part in ("h1", "#code", "#console", "#stages"))
    if scripts:
        look(page, "lab-failed")

    page.fill("#code", RIGHT)
    click(page, "Check")
    page.wait_for_selector("[data-mark=pass]")
    if scripts:
        look(page, "lab-passed")


def test_the_editor_indents_keeps_undo_and_lets_the_keyboard_go(page):
    page.fill("#code", "")
    page.keyboard.type("if True:\nprint(1)")
    page.keyboard.press("Control+Enter")
    page.wait_for_selector("[data-run=ended]")
    assert page.input_value("#code") == "if True:\n    print(1)"
    page.keyboard.press("Control+z")
    assert page.input_value("#code") != "if True:\n    print(1)"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    assert page.locator("#code:focus").count() == 0


def test_a_reload_straight_after_typing_loses_nothing(page):
    page.fill("#code", "# half a thought")
    page.reload()
    assert page.input_value("#code") == "# half a thought"


def test_a_second_tab_is_told_and_keeps_its_text(page):
    other = page.context.new_page()
    other.goto(page.url)
    page.fill("#code", "# first tab")
    see(page, "Saved")
    other.fill("#code", "# second tab")
    other.wait_for_selector("[data-conflict]")
    assert other.input_value("#code") == "# second tab"
    page.reload()
    assert page.input_value("#code") == "# first tab"


def test_switching_language_keeps_the_typed_program(page):
    page.fill("#code", "# not saved yet")
    page.click(".language summary")
    press(page, "中文")
    assert (page.get_attribute("html", "lang"), page.input_value("#code")) == ("zh", "# not saved yet")


def test_on_a_phone_an_endless_loop_is_stopped_in_view(new_page):
    page = new_page(320, 568, has_touch=True, is_mobile=True)
    page.goto("/lab/goal")
    page.fill("#code", "while True:\n    print('again')")
    click(page, "Run")
    page.wait_for_selector("#console:focus [data-run=stopped]")
    look(page, "lab-phone")
    assert is_in_view(page, "#console .scroller")


def test_a_round_of_writing(new_page):
    host = new_page(width=320)
    accept_questions(host)
    code = make_room(host, style="write", exercise="number")
    ana = join(new_page(1366, 768), code, "Ana")
    press(host, "Start the round")
    ana.fill("#code", SWAPPED)
    click(ana, "Hand in")
    host.wait_for_selector("[data-player=Ana][data-mark=fail]")
    look(host, "host-writing")

    host.locator("#works").get_by_role("link", name="Ana").click()
    host.fill("[name=comment]", "Read line 10 aloud.")
    press(host, "Run")
    assert host.input_value("[name=comment]") == "Read line 10 aloud."
    press(host, "Save")
    see(ana, "Read line 10 aloud.")
    about_earlier = ana.get_by_text("This is about an earlier version.")
    assert not about_earlier.is_visible()
    look(host, "host-program")
    look(ana, "pupil-writing")

    host.goto(f"/rooms/{code}/host")
    ana.fill("#code", RIGHT)
    about_earlier.wait_for()
    press(host, "End the round")
    see(ana, "The round has ended.")
    ana.reload()
    assert ana.input_value("#code") == RIGHT
