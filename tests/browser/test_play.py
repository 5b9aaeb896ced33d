import re

import pytest

from game.rules.bulls import score
from tests.support.browser_actions import (
    find_by_halving,
    guess,
    hooks,
    is_in_view,
    photograph,
    press,
    start,
    tap_keys,
    with_and_without_scripts,
)


@with_and_without_scripts
def test_a_newcomer_is_guessing_after_one_click(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/")
    page.locator("main").get_by_role("link", name="Play", exact=True).click()
    page.wait_for_selector("#guess:focus")
    with page.expect_navigation():
        page.keyboard.type("1234\n")
    assert hooks(page, "guess") == ["1234"]


@with_and_without_scripts
def test_bulls_and_cows_can_be_won_and_played_again(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    start(page, "bulls", digits=3, secret="058")
    guess(page, "508", "058")
    assert hooks(page, "clue") == ["1B 2C", "3B 0C"]
    press(page, "Yes")
    assert hooks(page, "tries") == ["0"]


@with_and_without_scripts
def test_the_number_can_be_found_by_halving(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    start(page, "number", limit="y")
    find_by_halving(page)
    assert hooks(page, "state") == ["won"]


@with_and_without_scripts
def test_buttons_build_a_goal_chain(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/goal")
    for button in ("Clear", "g", "()", "('al')", "Run"):
        press(page, button)
    assert hooks(page, "result") == ["goal"] * 4


def test_reloading_and_going_back_play_nothing_twice(new_page):
    page = new_page()
    start(page, "number", secret=31)
    guess(page, "50")
    page.reload()
    guess(page, "abc")
    assert page.url.endswith("/number")
    page.reload()
    page.go_back()
    page.go_forward()
    assert hooks(page, "tries") == ["1"]


def test_the_keypad_stays_still_and_the_newest_clue_in_view(new_page):
    page = new_page(375, 560, has_touch=True, is_mobile=True)
    start(page, "bulls", symbols=6, digits=2, secret="45")
    assert hooks(page, "key") == list("123450")
    page.evaluate("window.wasLoadedOnce = true")
    place = page.locator(".keypad").bounding_box()
    for code in ("01", "02", "03", "10", "12", "13", "20", "21"):
        tap_keys(page, code[0] + "5")
        page.get_by_role("button", name="Delete").tap()
        tap_keys(page, code[1])
        press(page, "Guess")
        assert page.locator(".keypad").bounding_box() == place
        newest = page.locator(f"[data-guess='{code}']").bounding_box()
        assert 0 < newest["y"] < place["y"] - newest["height"]
    assert is_in_view(page, ".send")
    assert page.evaluate("document.documentElement.scrollHeight") == 560
    assert page.evaluate("window.wasLoadedOnce")
    assert page.inner_text("#said").split() == ["0B", "0C:", "0", "bulls,", "0", "cows"]


def test_an_ending_takes_the_focus_and_leaves_no_old_clue_to_be_read_out(new_page):
    page = new_page()
    start(page, "number", secret="31")
    guess(page, "50")
    assert "Too high" in page.inner_text("#said")
    guess(page, "31")
    assert page.inner_text("#said") == ""
    assert page.locator(".ending:focus").count() == 1


def test_a_double_tap_does_nothing_more_and_a_hint_keeps_the_digits(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    start(page, "bulls", secret="0582")
    tap_keys(page, "1123")
    assert page.locator(".dim").all_text_contents() == list("123")
    press(page, "Hint")
    tap_keys(page, "4")
    page.get_by_role("button", name="Guess").dblclick(delay=60)
    page.wait_for_selector("[data-guess='1234']")
    page.wait_for_load_state("networkidle")
    assert (page.input_value("#guess"), hooks(page, "tries")) == ("", ["1"])


def test_i_guess_yours_takes_a_clue_in_two_taps(new_page):
    page = new_page(375, 560, has_touch=True, is_mobile=True)
    page.goto("/bulls/reverse")
    while asked := hooks(page, "ask"):
        assert is_in_view(page, "[data-ask]")
        bulls, cows = score("9876", asked[0])
        page.tap(f"[data-fills=bulls][value='{bulls}']")
        with page.expect_navigation():
            page.tap(f"[data-fills=cows][value='{cows}']")
    assert hooks(page, "guess")[-1] == "9876"
    assert is_in_view(page, ".ending")


def test_the_daily_puzzle_is_that_of_the_players_own_date(new_page):
    titles = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # 25 hours apart
        page = new_page(timezone_id=zone)
        page.goto("/")
        page.goto("/daily")
        titles.add(page.inner_text(".history"))
    assert len(titles) == 2


def test_a_first_visit_is_under_50_kb(new_page):
    page, sizes = new_page(), []
    page.on("requestfinished", lambda sent: sizes.append(sent.sizes()["responseBodySize"]))
    page.goto("/bulls", wait_until="networkidle")
    assert 0 < sum(sizes) < 50_000


def hold(page, pattern):
    """Keep these requests waiting, as a slow network would."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def tap_twice_slowly(page, name):
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        page.wait_for_timeout(1000)


def test_a_move_on_a_slow_network_stays_in_view_and_is_sent_once(new_page):
    page = new_page(360, 620, has_touch=True, is_mobile=True)
    start(page, "bulls", secret="0582")
    held = hold(page, re.compile("/(guess|hint|again)$"))
    tap_keys(page, "1234")
    tap_twice_slowly(page, "Guess")
    assert (len(held), page.inner_text(".slots").split()) == (1, list("1234"))
    assert page.locator("[aria-busy] .send").count() == 1
    photograph(page, "sending")
    with page.expect_navigation():
        held[0].continue_()
    assert (hooks(page, "guess"), page.input_value("#guess")) == (["1234"], "")

    tap_twice_slowly(page, "Hint")
    tap_twice_slowly(page, "Guess")
    assert (len(held), page.inner_text("[aria-busy]").strip()) == (2, "Hint")
    with page.expect_navigation():
        held[1].continue_()
    tap_keys(page, "0582")
    page.tap(".send")
    page.wait_for_selector("[aria-busy]")
    held[2].continue_()
    page.wait_for_selector(".ending")
    page.wait_for_timeout(600)
    tap_twice_slowly(page, "Yes")
    assert len(held) == 4
    held[3].continue_()
    page.wait_for_selector("[data-tries='0']")


def test_a_tap_that_comes_just_after_a_late_ending_presses_nothing_in_it(new_page):
    page = new_page(360, 620, has_touch=True, is_mobile=True)
    start(page, "bulls", secret="0582")
    held = hold(page, "**/guess")
    tap_keys(page, "0582")
    page.tap(".send")
    page.wait_for_timeout(1000)
    # The page taps for itself, since a tap from here could come too late on a busy computer.
    page.evaluate("""document.addEventListener("redrawn", () => {
        const tap = new MouseEvent("click", {
            bubbles: true, cancelable: true, detail: 1, clientX: lastClick.x, clientY: lastClick.y,
        });
        window.pressed = document.querySelector(".share summary").dispatchEvent(tap);
    })""")
    held[0].continue_()
    page.wait_for_selector(".ending")
    assert page.evaluate("pressed") is False


def test_the_next_guess_can_be_typed_while_one_is_on_its_way(new_page):
    page = new_page()
    start(page, "number", secret="31")
    held = hold(page, "**/guess")
    page.keyboard.type("50\n25")
    with page.expect_navigation():
        held[0].continue_()
    assert (hooks(page, "guess"), page.input_value("#guess")) == (["50"], "25")


def test_a_repeat_that_the_keypad_leaves_out_is_explained(new_page):
    page = new_page(360, 620, has_touch=True, is_mobile=True)
    start(page, "bulls")
    tap_keys(page, "11")
    assert page.inner_text("#said") == "No digit may be repeated."
    photograph(page, "repeat")
    tap_keys(page, "23")
    press(page, "Guess")
    assert "No digit may be repeated." in page.inner_text("[data-error]")


@pytest.mark.parametrize(
    ("size", "kind", "settings", "guesses"),
    [
        ((640, 320), "bulls", {"secret": "0582"}, ["1234", "1235", "12", "1236", "1237", "1238"]),
        ((640, 320), "number", {"top": 1_000_000, "secret": 7}, ["500000", "600000", "400000"]),
        ((320, 500), "number", {"top": 1_000_000, "secret": 7}, ["500000", "600000", "400000"]),
    ],
)
def test_a_small_screen_keeps_the_keys_still_and_the_clue_in_view(new_page, size, kind, settings, guesses):
    page = new_page(*size, has_touch=True, is_mobile=True)
    start(page, kind, **settings)
    place = page.locator(".keypad").bounding_box()
    for text in guesses:
        guess(page, text)
        photograph(page, f"small-{kind}-{size[0]}-{text}")
        assert page.locator(".keypad").bounding_box() == place
        assert is_in_view(page, ".send")
        history, newest = (page.locator(each).last.bounding_box() for each in (".history", "[data-guess]"))
        assert history["y"] <= newest["y"] <= history["y"] + history["height"] - newest["height"]


def test_a_phone_on_its_side_shows_the_offer_of_another_game(new_page):
    page = new_page(640, 320, has_touch=True, is_mobile=True)
    start(page, "number", points="y", secret="31")
    guess(page, "31")
    photograph(page, "sideways-ending")
    assert is_in_view(page, "[name=answer]")
