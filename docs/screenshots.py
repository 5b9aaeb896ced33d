"""Redraws the pictures in docs/images from a real server. Run it with `python -m docs.screenshots`."""

import base64
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.actions import guess, start
from tests.live import live_server

IMAGES = Path(__file__).parent / "images"


def photograph_phones(browser: Browser, site: str) -> list[bytes]:
    page = browser.new_page(
        base_url=site, viewport={"width": 390, "height": 700}, has_touch=True, is_mobile=True
    )
    start(page, "bulls", secret="0582")
    guess(page, "1234", "5012", "0156")
    playing = page.screenshot()
    guess(page, "0582")
    page.goto("/bulls/review")
    review = page.screenshot()
    page.emulate_media(color_scheme="dark")
    start(page, "number", secret=31)
    guess(page, "50", "25")
    return [playing, review, page.screenshot()]


def save_side_by_side(browser: Browser, pictures: list[bytes], name: str) -> None:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    tags = "".join(f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">' for png in pictures)
    style = "div { display: inline-flex; gap: 20px } img { border: 2px solid #888; border-radius: 18px }"
    page.set_content(f"<style>{style}</style><div>{tags}</div>")
    page.locator("div").screenshot(path=IMAGES / name, omit_background=True)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data_folder,
        live_server(data_folder, "--port=0") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        save_side_by_side(browser, photograph_phones(browser, server.url), "phones.png")


if __name__ == "__main__":
    main()
