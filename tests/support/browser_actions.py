"""What a person does in a browser, and what every page must satisfy."""

import os
from pathlib import Path

import pytest

with_and_without_scripts = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def accept_questions(page):
    """Say yes to each question that the page asks, and return the list that they go into."""
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    return asked


def tap_keys(page, digits):
    for digit in digits:
        page.locator(f"[data-key='{digit}']").tap()


def start(page, kind, **settings):
    page.goto(f"/{kind}/new")
    page.locator("main details").evaluate("details => { details.open = true; }")
    fill(page, **settings)
    press(page, "Start the game")


def fill(page, **fields):
    for name, value in fields.items():
        choice = page.locator(f"[name={name}][value='{value}']:not([type=text])")
        choice.check() if choice.count() else page.fill(f"[name={name}]", str(value))


def guess(page, *guesses):
    for text in guesses:
        page.fill("#guess", text)
        if not text:
            page.wait_for_timeout(800)  # Any sooner, it is taken for a bounce of the finger.
        with page.expect_navigation():
            page.keyboard.press("Enter")


def find_by_halving(page):
    low, high = 1, 100
    while hooks(page, "state") == ["playing"]:
        middle = (low + high) // 2
        guess(page, str(middle))
        low, high = (middle + 1, high) if hooks(page, "clue")[-1] == "low" else (low, middle - 1)


def make_room(host, **settings):
    host.goto("/rooms/new")
    if settings.keys() - {"style", "exercise", "title"}:
        host.click("main summary")
    fill(host, **settings)
    press(host, "Make the room")
    return hooks(host, "room")[0]


def join(page, code, name):
    page.goto(f"/join?code={code}")
    page.fill("#name", name)
    press(page, "Join")
    return page


def open_screen(host):
    with host.context.expect_page() as opened:
        host.get_by_role("link", name="Open the screen").click()
    opened.value.set_viewport_size({"width": 1280, "height": 720})
    return opened.value


def hooks(page, name):
    return [element.get_attribute(f"data-{name}") for element in page.locator(f"[data-{name}]").all()]


def see(page, text):
    page.get_by_text(text).locator("visible=true").first.wait_for()


def is_in_view(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= page.viewport_size["height"] + 0.5


def photograph(page, name):
    """Keep a picture, if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)


def look(page, name):
    photograph(page, name)
    check_accessible(page)


def check_accessible(page):
    """Passes axe-core in both themes, and does not scroll sideways."""
    from axe_playwright_python.base import AXE_SCRIPT
    from axe_playwright_python.sync_playwright import Axe

    if not page.evaluate("'axe' in window"):  # Loading it takes longer than running it.
        page.context.new_cdp_session(page).send("Runtime.evaluate", {"expression": AXE_SCRIPT})
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
    only_colours = {"resultTypes": ["violations"], "runOnly": ["color-contrast", "link-in-text-block"]}
    for theme, checks in (("dark", only_colours), ("light", options)):
        page.emulate_media(color_scheme=theme)
        results = Axe(axe_script="0").run(page, options=checks)
        assert results.violations_count == 0, f"{page.url} ({theme})\n{results.generate_report()}"
    overflow = page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    assert overflow <= 0, f"{page.url} scrolls sideways by {overflow} px"
