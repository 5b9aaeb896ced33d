"""Redraws the pictures in docs/images from a real server. Run it with `python -m docs.screenshots`."""

import base64
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browser_actions import (
    accept_questions,
    guess,
    hooks,
    join,
    make_room,
    open_screen,
    press,
    start,
)
from tests.support.live import live_server
from tests.support.samples import RIGHT

IMAGES = Path(__file__).parent / "images"
LAPTOP = {"width": 1366, "height": 650}
SWAPPED = """\
import random

secret = random.randint(1, 100)
tries = 0
while True:
    guess = int(input("Your guess: "))
    tries = tries + 1
    if guess < secret:
        print("Too high!")
    elif guess > secret:
        print("Too low!")
    else:
        break
print("You got it in", tries, "tries.")
"""
SWAPPED_LINE = "8"
MISCOUNTED = RIGHT.replace("tries = 0", "tries = 1")


def photograph_phones(browser: Browser, site: str) -> list[bytes]:
    page = browser.new_page(
        base_url=site, viewport={"width": 390, "height": 700}, has_touch=True, is_mobile=True
    )
    start(page, "bulls", secret="0582")
    guess(page, "1234", "5012", "0156")
    playing = page.screenshot(animations="disabled")
    guess(page, "0582")
    page.goto("/bulls/review")
    review = page.screenshot(animations="disabled")
    page.emulate_media(color_scheme="dark")
    start(page, "number", secret=31)
    guess(page, "50", "25")
    return [playing, review, page.screenshot(animations="disabled")]


def photograph_projector(browser: Browser, site: str) -> bytes:
    """The server is told of a proxy, because it draws no QR code for an address that phones cannot reach."""
    host = browser.new_context(
        base_url=site, extra_http_headers={"X-Forwarded-Host": "bulls.example"}
    ).new_page()
    code = make_room(host, style="together", secret="7234")
    press(host, "Start the round")
    guess(host, "0123")
    for seat, proposal in enumerate(("1456", "1456", "1456", "4501", "4501", "0132"), start=1):
        guess(join(browser.new_page(base_url=site), code, f"Player {seat}"), proposal)
    screen = open_screen(host)
    press(screen, "Reveal the splits")
    return screen.screenshot()


def send_program(page: Page, program: str, button: str) -> None:
    page.fill("#code", program)
    page.get_by_role("button", name=button, exact=True).click()
    page.wait_for_selector("[data-mark]", timeout=120_000)


def photograph_lab(browser: Browser, site: str) -> bytes:
    page = browser.new_page(base_url=site, viewport=LAPTOP)
    page.goto("/lab/number")
    page.wait_for_selector("[data-preparing]", state="detached", timeout=180_000)
    send_program(page, SWAPPED, "Check")
    page.locator("#result").get_by_role("link", name="Step through").click()
    page.wait_for_selector("[data-step]")
    while hooks(page, "step-line") != [SWAPPED_LINE]:
        page.click("#next")
    return page.screenshot(animations="disabled")


def photograph_marking(browser: Browser, site: str) -> bytes:
    host = browser.new_page(base_url=site, viewport={**LAPTOP, "height": 768})
    accept_questions(host)
    code = make_room(host, style="write", exercise="number")
    press(host, "Start the round")
    for seat, program in enumerate((SWAPPED, RIGHT, MISCOUNTED, SWAPPED, RIGHT, SWAPPED), start=1):
        pupil = join(browser.new_page(base_url=site), code, f"Pupil {seat}")
        send_program(pupil, program, "Hand in")
        pupil.close()
    press(host, "End the round")
    host.get_by_role("link", name="Mark the class").click()
    host.fill("[name=comment]", "Read lines 8 and 9 aloud, with a guess of 10 and a secret of 50.")
    return host.screenshot(animations="disabled")


def save_side_by_side(browser: Browser, pictures: list[bytes], name: str) -> None:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    tags = "".join(f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">' for png in pictures)
    style = "div { display: inline-flex; gap: 20px } img { border: 2px solid #888; border-radius: 18px }"
    page.set_content(f"<style>{style}</style><div>{tags}</div>")
    page.locator("div").screenshot(path=IMAGES / name, omit_background=True)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data_folder,
        live_server(data_folder, "--port=0", TRUSTED_PROXIES=1) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        save_side_by_side(browser, photograph_phones(browser, server.url), "phones.png")
        (IMAGES / "lab.png").write_bytes(photograph_lab(browser, server.url))
        (IMAGES / "marking.png").write_bytes(photograph_marking(browser, server.url))
        (IMAGES / "projector.png").write_bytes(photograph_projector(browser, server.url))


if __name__ == "__main__":
    main()
