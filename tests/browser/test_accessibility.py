"""Every page and state, at 320 px: a phone, and also a 1280 px window at 400% zoom."""

import pytest

from tests.browser.actions import check_accessible, guess, press, start


@pytest.fixture
def page(new_page):
    return new_page(width=320)


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/bulls",
        "/bulls/give-up",
        "/bulls/new",
        "/number",
        "/number/new",
        "/how-to-play",
        "/goal",
        "/goal?script=g(al)",
        "/goal?script=g" + "()" * 200 + "('al')",
        "/nowhere",
    ],
    ids=lambda address: address[:30],
)
def test_page(page, address):
    page.goto(address)
    check_accessible(page)


def test_ten_digits_from_refusal_to_ending(page):
    start(page, "bulls", digits=10, secret="0123456789")
    guess(page, "1023456798", "1023456798")
    check_accessible(page)
    guess(page, "0123456789")
    check_accessible(page)


def test_the_largest_number_game(page):
    start(page, "number", top=1000000, limit="y", points="y", secret=3)
    guess(page, "1000000", "1000000", "2")
    check_accessible(page)
    guess(page, "")
    press(page, "Yes, I give up")
    check_accessible(page)


def test_refused_settings(page):
    start(page, "bulls", symbols="x")
    check_accessible(page)


def test_the_keypad(new_page):
    page = new_page(width=320, has_touch=True, is_mobile=True)
    page.goto("/bulls")
    check_accessible(page)
