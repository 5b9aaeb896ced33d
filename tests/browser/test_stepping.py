import pytest

from tests.support.browser_actions import hooks, is_in_view, look, with_and_without_scripts

pytestmark = pytest.mark.usefixtures("sandbox")

PROGRAM = """\
def asker(prompt):
    def ask():
        return input(prompt)
    return ask

secret = 37
tries = 0
while True:
    guess = asker("\\033[36mYour guess: ")()
    tries = tries + 1
    if guess == secret:
        break
    print("No", tries / (tries - 1))
"""
HOOKS = ("step", "step-line", "variable", "value")


def drawn(page):
    texts = [page.inner_text(part).split() for part in (".state", ".listing", "#counter", "#spoken")]
    return [hooks(page, name) for name in HOOKS], texts


def open_steps(page):
    page.goto("/lab/number")
    page.fill("#code", PROGRAM)
    page.get_by_role("button", name="Run", exact=True).click()
    page.fill("#line", "37")
    page.press("#line", "Enter")
    page.wait_for_selector("[data-run=error]")
    page.click("#step-through")
    page.wait_for_selector("[data-step='1']")


@with_and_without_scripts
def test_next_and_the_end_stay_in_view(new_page, scripts):
    page = new_page(1366, 650, java_script_enabled=scripts)
    open_steps(page)
    page.click("#next")
    page.wait_for_selector("[data-step='2']")
    page.click("#last")
    page.wait_for_selector("#ending:not([hidden])")
    assert (hooks(page, "step-line"), is_in_view(page, "#back")) == (["13"], True)


def test_the_keys_and_the_slider_draw_what_the_server_would_with_no_request(new_page):
    page = new_page(1366, 650)
    open_steps(page)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    seen = {}
    for at in range(2, 13):
        page.keyboard.press("ArrowRight")
        seen[at] = drawn(page)
    page.fill("#slider", "8")
    assert (drawn(page), requests) == (seen[8], [])
    look(page, "steps-call")
    for at in (8, 10, 12):
        page.goto(f"/lab/number/steps?at={at}")
        assert drawn(page) == seen[at]
    page.set_viewport_size({"width": 320, "height": 640})
    look(page, "steps-phone")


@with_and_without_scripts
def test_the_marked_line_of_a_long_program_is_in_view(new_page, scripts):
    page = new_page(1366, 650, java_script_enabled=scripts)
    page.goto("/lab/number")
    page.fill("#code", "x = 1\n" * 90)
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_selector("[data-run=ended]")
    page.goto("/lab/number/steps?at=70")
    assert is_in_view(page, ".listing .here")
