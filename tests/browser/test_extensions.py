import pytest

from tests.support.programs import solution

pytestmark = pytest.mark.usefixtures("sandbox")


def test_allowing_an_extension_ticks_its_box_even_if_it_was_clicked_before(new_page):
    page = new_page(1366, 650)
    page.goto("/lab/number")
    page.click("#criteria summary")
    page.check("#allow-range")
    page.uncheck("#allow-range")
    page.fill("#code", solution("number-plain", ("100", "50")))
    page.get_by_role("button", name="Check", exact=True).click()
    page.get_by_role("button", name="Allow and check again").click()
    page.keyboard.press("Control+s")
    page.wait_for_selector("[data-mark=pass]")
    assert page.is_checked("#allow-range")
