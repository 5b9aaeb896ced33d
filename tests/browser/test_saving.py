"""Whatever the network, the tabs and the host do, nothing that was typed is lost."""

import random

import pytest

from tests.support.browser_actions import accept_questions, hooks, join, make_room, press, see
from tests.support.live import free_port, live_server
from tests.support.samples import RIGHT

pytestmark = pytest.mark.usefixtures("sandbox")

# Requests are held back, lost on the way there, or lost on the way back, as `network` says.
BAD_NETWORK = """
const send = fetch;
window.network = [];
window.fetch = async (address, options) => {
  const next = options.method === "POST" && (window.network.shift() ?? window.usually);
  const [fate, delay] = next || ["fine", 0];
  const wait = () => new Promise((done) => setTimeout(done, delay));
  if (fate === "lost") throw new TypeError();
  if (fate === "held") await wait();
  const reply = await send(address, options);
  if (fate === "late") await wait();
  if (fate === "unanswered") throw new TypeError();
  return reply;
};
"""


@pytest.fixture
def page(new_page):
    page = new_page(1366, 650)
    page.context.add_init_script(BAD_NETWORK)
    page.goto("/lab/number")
    return page


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(page):
    page.wait_for_function("() => document.getElementById('saved').textContent === 'Saved'")


def holds(page, text):
    page.wait_for_function("(text) => document.getElementById('code').value === text", arg=text)


def all_that_is_kept(page, lab):
    return page.request.get(f"{lab}/download").text() + page.request.get(f"{lab}/versions").text()


def test_an_unedited_tab_takes_the_newer_text_and_a_real_conflict_offers_keep_mine(page):
    other = page.context.new_page()
    other.goto(page.url)
    page.fill("#code", RIGHT)
    holds(other, RIGHT)
    other.get_by_role("button", name="Run", exact=True).dblclick()
    other.wait_for_selector("[data-run=waiting]")

    other.evaluate("window.usually = ['lost', 0]")
    other.fill("#code", "second = 2")
    page.fill("#code", "first = 1")
    saved(page)
    other.evaluate("window.usually = null")
    other.wait_for_selector("[data-conflict]")
    click(other, "Run")
    other.wait_for_selector("#notices:focus")
    assert page.request.get("/lab/number/download").text() == "first = 1"
    click(other, "Keep mine")
    holds(page, "second = 2")
    assert (hooks(other, "conflict"), "first" in all_that_is_kept(page, "/lab/number")) == ([], True)


def test_a_save_whose_reply_is_lost_is_no_conflict(page):
    page.evaluate("window.network = [['unanswered', 0]]")
    page.fill("#code", "one")
    see(page, "did not answer")
    page.fill("#code", "one two")
    saved(page)
    assert (hooks(page, "conflict"), page.request.get("/lab/number/download").text()) == ([], "one two")


def test_the_browser_asks_before_closing_on_text_that_is_not_saved(page):
    page.evaluate("window.usually = ['lost', 0]")
    page.click("#code")
    page.keyboard.type("# offline")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_lines_typed_ahead_reach_the_program_one_by_one(page):
    page.fill("#code", "while True: print(input() + '!')")
    click(page, "Run")
    page.wait_for_selector("#line:focus")
    page.evaluate("window.usually = ['late', 900]")
    page.keyboard.type("101\n102\n103\n")
    see(page, "103!")
    assert page.locator("[data-run] kbd").all_text_contents() == ["101\n", "102\n", "103\n"]


def test_check_waits_for_a_slow_run_and_a_double_tap_sends_it_once(page):
    page.fill("#code", RIGHT)
    sent = []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    page.evaluate("window.usually = ['late', 900]")
    click(page, "Run")
    page.get_by_role("button", name="Check", exact=True).dblclick()
    see(page, "It works!")
    page.wait_for_selector("#saved:text-is('Saved')")
    assert sum("do=check" in body for body in sent) == 1


def test_a_pass_goes_at_the_first_key_and_comes_back_with_undo(page):
    page.fill("#code", RIGHT)
    click(page, "Check")
    see(page, "It works!")
    page.press("#code", "x")
    assert not page.locator("[data-mark=pass]").is_visible()
    assert page.inner_text("#saved") != "Saved"
    page.keyboard.press("Control+z")
    see(page, "It works!")


def test_what_is_on_the_screen_at_the_end_is_marked_and_the_page_follows(new_page):
    host = new_page(1366, 650)
    accept_questions(host)
    code = make_room(host, style="write", exercise="number")
    ana = new_page(1366, 650)
    ana.context.add_init_script(BAD_NETWORK)
    join(ana, code, "Ana")
    press(host, "Start the round")
    ana.fill("#code", "")
    saved(ana)
    ana.evaluate("window.usually = ['lost', 0]")
    ana.fill("#code", RIGHT)
    press(host, "End the round")
    ana.evaluate("window.usually = null")
    host.wait_for_selector("[data-player=Ana][data-mark=pass]")
    ana.fill("#code", RIGHT + "# more")
    press(host, "Next round")
    see(ana, "Round 2")
    assert (ana.input_value("#code"), hooks(ana, "conflict")) == (RIGHT + "# more", [])


def test_a_learner_keeps_typing_through_everything(browser, tmp_path):
    dice, port, typed = random.Random(19), free_port(), []
    events = ["tab", "move", "restart", "Pause", "Resume", "End the round", "Next round", "Start the round"]
    events = [*events, "Run", "Check", "tab", "move", "nothing"]
    order = [each for each in events if each not in events[3:8]]
    dice.shuffle(order)
    for place, event in zip(sorted(dice.sample(range(len(events)), 5)), events[3:8], strict=True):
        order.insert(place, event)

    def device():
        context = browser.new_context(
            base_url=f"http://127.0.0.1:{port}", viewport={"width": 1366, "height": 650}
        )
        context.add_init_script(BAD_NETWORK)
        context.set_default_timeout(60_000)
        accept_questions(page := context.new_page())
        return page

    def keep_typing(page):
        fates = [
            [dice.choice(["fine", "held", "late", "lost", "unanswered"]), dice.randint(0, 2500)]
            for _ in range(2)
        ]
        page.wait_for_selector("#code:not([readonly])")
        typed.append(f"word{len(typed)}x")
        page.evaluate(
            """([word, fates]) => {
              window.network = fates;
              const box = document.getElementById("code");
              box.focus();
              box.setSelectionRange(box.value.length, box.value.length);
              document.execCommand("insertText", false, `\\n# ${word}`);
            }""",
            [typed[-1], fates],
        )
        page.wait_for_timeout(dice.randint(0, 1200))

    server = live_server(tmp_path, f"--port={port}")
    server.__enter__()
    try:
        host, page = device(), device()
        code = make_room(host, style="write", exercise="number")
        lab = f"/rooms/{code}/lab"
        join(page, code, "Ana").goto(f"/rooms/{code}/seat")
        (personal_code,) = hooks(page, "personal-code")
        press(host, "Start the round")
        for event in order:
            keep_typing(page)
            if event == "tab":
                page = page.context.new_page()
                page.goto(f"/rooms/{code}")
            elif event == "move":
                page = device()
                page.goto("/join/again")
                page.fill("#personal_code", personal_code)
                with page.expect_navigation():
                    page.keyboard.press("Enter")
            elif event == "restart":
                server.__exit__(None, None, None)
                keep_typing(page)
                (server := live_server(tmp_path, f"--port={port}")).__enter__()
            elif event in ("Run", "Check"):
                click(page, event)
            elif event != "nothing":
                press(host, event)
                if event == "Next round":
                    see(page, "Round 2")
            keep_typing(page)
        for _ in range(60):
            kept = all_that_is_kept(page, lab)
            if all(word in kept for word in typed):
                break
            page.wait_for_timeout(500)
        assert [word for word in typed if word not in kept] == []
    finally:
        server.__exit__(None, None, None)
        for context in browser.contexts:
            context.close()
