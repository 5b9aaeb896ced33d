"""A whole lesson in a real browser."""

import pytest

from tests.support.browser_actions import (
    accept_questions,
    fill,
    guess,
    hooks,
    join,
    look,
    make_room,
    open_screen,
    press,
    see,
    tap_keys,
)


@pytest.fixture
def host(new_page):
    page = new_page(width=320)
    page.asked = accept_questions(page)
    return page


def test_a_race_and_then_a_round_together(host, new_page):
    code = make_room(host, title="Year 9", secret="1234")
    screen = open_screen(host)
    ana, ben, cy = (join(new_page(width=320), code, name) for name in ("Ana", "Ben", "Cy"))
    see(screen, "3 players")
    look(screen, "screen-waiting")
    look(ana, "pupil-waiting")

    press(host, "Start the round")
    ana.wait_for_selector("[data-state=playing]")
    guess(ana, "0123", "1045", "1234")
    guess(ben, "5678", "5679", "5670", "8765")
    guess(cy, "1243", "")
    press(cy, "Yes, I give up")
    assert hooks(cy, "secret") == []
    see(host, "Ignores clues")
    see(screen, "solved in 3")
    look(host, "host-race")
    look(screen, "screen-race")

    press(host, "End and reveal")
    assert host.asked == ["Not everyone has finished. End the round for good?"]
    for page in (ben, cy, screen):
        page.wait_for_selector("[data-secret='1234']")
    screen.wait_for_selector("[data-podium]")
    assert hooks(screen, "player") == ["Ana"]
    ana.wait_for_selector("[data-place='1']")
    look(screen, "screen-results")
    look(host, "host-results")
    screen.get_by_role("link", name="Ana").first.click()
    see(screen, "Ana: Got it!")
    look(screen, "screen-review")
    screen.get_by_role("link", name="Back to round 1").click()

    host.get_by_role("link", name="Next round, new settings").click()
    fill(host, style="together", secret="7234")
    press(host, "Set up the round")
    see(screen, "Round 2 is ready")
    press(screen, "Start the round")
    guess(screen, "0123")
    for pupil, proposal in ((ana, "1456"), (cy, "0132")):
        see(pupil, "as guess 2")
        guess(pupil, proposal)
    press(ben, "1456")
    screen.wait_for_selector("[data-proposal='0132']")
    press(screen, "Close the voting")
    see(cy, "The voting has closed.")
    press(screen, "Reveal the splits")
    assert hooks(screen, "votes") == ["2", "1"]
    look(screen, "screen-together")
    look(cy, "pupil-together")
    see(host, "of the best")
    look(host, "host-together")
    press(screen, "Play 1456")
    guess(screen, "7234")
    see(ana, "Got it!")
    look(screen, "screen-together-won")


def test_polling_never_disturbs_typing(host, new_page):
    code = make_room(host, style="together", secret="1234")
    press(host, "Start the round")
    phone = join(new_page(has_touch=True, is_mobile=True), code, "Ana")
    laptop = join(new_page(), code, "Ben")
    tap_keys(phone, "5")
    laptop.keyboard.type("568")
    laptop.keyboard.press("ArrowLeft")

    guess(host, "0123")
    for page in (phone, laptop):
        page.wait_for_selector("[data-guess='0123']")
    host.fill("#guess", "45")
    laptop.keyboard.type("7")
    with laptop.expect_navigation():
        laptop.keyboard.press("Enter")
    tap_keys(phone, "678")
    press(phone, "Propose")

    host.wait_for_selector("[data-proposal='5678'][data-votes='2']")
    host.keyboard.type("6")
    assert host.input_value("#guess") == "456"


def test_a_guess_cancels_slow_news_and_brings_the_news_itself(host, new_page):
    code = make_room(host, secret="1234")
    press(host, "Start the round")
    ana = join(new_page(), code, "Ana")
    assert ana.locator("form[action$='/hint']").count() == 1
    ana.route(f"**/{code}", lambda route: None)  # Never answered.
    with ana.expect_request(f"**/{code}"):
        press(host, "Turn hints off")
    ana.evaluate(
        "new MutationObserver(() => (window.warned = true)).observe(connection, { childList: true })"
    )
    with ana.expect_event("requestfailed", timeout=10_000) as cancelled:  # Sooner than its own timeout.
        guess(ana, "0123")
    assert cancelled.value.url.endswith(code)
    assert hooks(ana, "guess") == ["0123"]
    assert ana.locator("form[action$='/hint']").count() == 0
    assert not ana.evaluate("window.warned")


def test_a_page_recovers_from_a_dropped_connection_and_notices_a_lost_seat(host, new_page):
    code = make_room(host)
    ana = join(new_page(), code, "Ana")
    ana.evaluate("() => { window.realFetch = fetch; fetch = () => Promise.reject(new TypeError()); }")
    see(ana, "The connection is lost")
    press(host, "Start the round")
    ana.evaluate("() => { fetch = realFetch; }")
    ana.wait_for_selector("[data-state=playing]")
    assert ana.inner_text("#connection") == ""

    host.get_by_role("link", name="Ana").click()
    host.get_by_text("Remove this player").click()
    look(host, "player")
    press(host, "Remove")
    ana.wait_for_url("**/join?*")


@pytest.mark.parametrize("leave", ["link.click()", "location.assign(link.href)"])
def test_a_new_round_does_not_cancel_a_slow_move_to_another_page(host, new_page, leave):
    code = make_room(host)
    press(host, "Start the round")
    ana = join(new_page(), code, "Ana")
    held, navigations = [], []
    ana.route("**/seat", lambda route: held.append(route))
    ana.on("request", lambda sent: sent.is_navigation_request() and navigations.append(sent.url))
    ana.get_by_role("link", name="Your seat").evaluate(f"link => {leave}")

    press(host, "End and reveal")
    host.goto(f"/rooms/{code}/next")
    fill(host, style="write")
    with host.expect_navigation():
        host.locator("main form:has([name=style]) button").last.click()
    for _ in range(2):  # By the second poll, the page has acted on the first.
        ana.wait_for_event("request", lambda sent: sent.url.endswith(code))
    assert navigations == [held[0].request.url]
    held[0].continue_()
    see(ana, "Change device")


def test_without_javascript_a_link_refreshes(host, new_page):
    ana = join(new_page(java_script_enabled=False), make_room(host, secret="1234"), "Ana")
    press(host, "Start the round")
    ana.get_by_role("link", name="Refresh").click()
    ana.wait_for_selector("[data-state=playing]")
    guess(ana, "1234")
    assert hooks(ana, "state") == ["won"]


def test_the_other_pages_suit_a_phone(host):
    code = make_room(host, title="W" * 40)
    join(host, code, "W" * 40)
    in_room = (f"/rooms/{code}/{page}" for page in ("seat", "screen", "next", "link", "delete"))
    for address in ("/classroom", "/rooms/new", "/join", "/join/again", *in_room):
        host.goto(address)
        look(host, "page-" + address.rpartition("/")[2])


def test_back_shows_the_next_pupil_nothing_of_a_seat_that_was_left(host, new_page):
    shared = join(new_page(), make_room(host), "Ana")
    accept_questions(shared)
    shared.get_by_role("link", name="Your seat").click()
    personal_code = shared.inner_text(".personal")
    shared.locator("form[action$='/leave'] button").click()
    shared.wait_for_url(lambda url: not url.endswith("/seat"))
    shared.go_back()
    assert personal_code not in shared.content()
    assert "Ana" not in shared.inner_text("body")


def test_a_double_click_starts_the_round_and_a_pupil_on_another_page_follows(host, new_page):
    ana = join(new_page(), make_room(host), "Ana")
    ana.get_by_role("link", name="Your seat").click()
    host.get_by_role("button", name="Start the round").dblclick(delay=150)
    ana.wait_for_selector("[data-state=playing]")
    host.reload()
    see(host, "Round 1 is on")
