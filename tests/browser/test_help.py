import pytest

from tests.support.browser_actions import check_accessible, is_in_view, with_and_without_scripts

pytestmark = pytest.mark.usefixtures("sandbox")


@with_and_without_scripts
def test_each_hint_opens_in_view_on_a_chromebook_and_keeps_the_text(new_page, scripts):
    page = new_page(1366, 650, java_script_enabled=scripts)
    page.goto("/lab/bulls")
    page.fill("#code", "x = 1")
    for number in (1, 2, 3):
        page.click("#stage-1 button")
        page.wait_for_selector(f"#hint-1-{number}:focus")
        assert is_in_view(page, f"#hint-1-{number}")
    assert page.input_value("#code") == "x = 1"
    assert page.locator("#stage-1 button").count() == 0


def test_the_sample_and_every_failure_are_a_tap_away(new_page):
    page = new_page()
    page.goto("/lab/bulls")
    page.click("#stage-1 button")
    page.wait_for_selector("#hint-1-1")
    check_accessible(page)
    page.get_by_text("Sample game", exact=True).click()
    assert page.is_visible("#sample pre")
    page.get_by_text("Checklist", exact=True).click()
    page.click("[value=check]")
    page.click("#finding-secret summary")
    assert "make_secret is not written yet" in page.inner_text("#checklist")
    check_accessible(page)
