import importlib.util
import shutil
from pathlib import Path

import pytest

from tests.support.live import live_server
from tests.support.needs import missing

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
UNWANTED_FEATURES = (
    # Each window's own controls would start a process, which costs more than most tests.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
    # This list replaces Playwright's, so it repeats that.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
)
SWITCHES = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]


@pytest.fixture(scope="module")  # While Playwright runs, no other test can start an event loop.
def browser():
    if not importlib.util.find_spec("playwright"):
        missing("Playwright is not installed: use `python3 run.py test`, or `pip install -e '.[dev]'`.")
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        missing("Chromium was not found: install it (`sudo apt install chromium`) or Google Chrome.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=Path(program), args=SWITCHES)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of a real server."""
    with live_server(tmp_path_factory.mktemp("site"), "--port=0", DATABASE_URL="", SHOW_SECRET=0) as server:
        yield server.url


@pytest.fixture
def new_page(browser, site):
    """Opens a page in a browser of its own. Any script error or broken policy fails the test."""
    contexts, problems = [], []

    def note_a_problem(message):
        if message.type == "error" and "the server responded with a status of 4" not in message.text:
            problems.append(message.text)

    def open_page(width=390, height=800, **options):
        options = {"base_url": site, "viewport": {"width": width, "height": height}, **options}
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", problems.append)
        page.on("console", note_a_problem)
        page.on("request", lambda sent: sent.url.startswith(site) or problems.append(sent.url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
