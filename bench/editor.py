"""The browser's processor time for a key typed into the lab's longest program, beside a bare textarea's."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from bench.checker import SOLUTIONS
from tests.support.live import live_server

LENGTH = 32_000
TYPED = "if guess == secret: print('Got it', len(tries))  # the end of the game"
NEXT_FRAME = "new Promise(requestAnimationFrame)"


def milliseconds_a_key(browser: Browser, site: str, program: str, scripts: bool) -> float:
    """Each key is drawn before the next is pressed. It goes at the start, so all that follows moves."""
    with browser.new_page(viewport={"width": 1366, "height": 650}) as page:
        if not scripts:
            page.route("**/static/*.js*", lambda route: route.abort())
        page.goto(f"{site}/lab/bulls")
        page.evaluate("(text) => { code.value = text; code.focus(); code.setSelectionRange(0, 0); }", program)
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy_seconds() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

        page.evaluate(NEXT_FRAME)
        before = busy_seconds()
        for key in TYPED:
            page.keyboard.type(key)
            page.evaluate(NEXT_FRAME)
        return (busy_seconds() - before) * 1000 / len(TYPED)


def main() -> None:
    solution = (SOLUTIONS / "bulls-plain.txt").read_text("utf-8")
    programs = {"one solution": solution, f"{LENGTH:,} characters": (solution * 100)[: LENGTH - len(TYPED)]}
    with (
        tempfile.TemporaryDirectory() as folder,
        live_server(Path(folder), "--port=0") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, program in programs.items():
            editor, bare = (milliseconds_a_key(browser, server.url, program, on) for on in (True, False))
            print(f"{name}: {editor:.1f} ms a key, {editor / bare:.1f}× a bare textarea's {bare:.1f} ms")


if __name__ == "__main__":
    main()
