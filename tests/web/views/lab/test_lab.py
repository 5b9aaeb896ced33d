import io

import pytest

from game.lab import drafts
from game.lab.preparation import Preparation
from game.web import work_queue
from tests.support.lab import press
from tests.support.player import Player
from tests.support.samples import RIGHT, SWAPPED

LAB = "/lab/number"

pytestmark = pytest.mark.usefixtures("sandbox")


def transcript(page):
    return page.soup.select_one("[data-run]").text.strip()


def test_a_program_is_played_line_by_line_with_one_secret(player):
    page = press(player, "run", RIGHT)
    assert (page.status, page.hook("run"), transcript(page)) == (303, "waiting", "Your guess:")
    low, high, tries = 1, 100, 0
    while page.hook("run") == "waiting":
        middle, tries = (low + high) // 2, tries + 1
        page = player.send(f"{LAB}/input", line=middle)
        low, high = (middle + 1, high) if "low" in transcript(page).splitlines()[-2] else (low, middle - 1)
    assert (page.hook("run"), transcript(page).splitlines()[-1]) == ("ended", f"You got it in {tries} tries.")


def test_a_line_sent_twice_is_typed_once(player):
    page = press(player, "run", "while True: print(input())")
    assert [player.send(f"{LAB}/input", page, line="<b>hi").status for _ in range(2)] == [303, 409]
    assert transcript(player.page) == "<b>hi\n<b>hi"


@pytest.mark.parametrize(
    ("code", "state", "line"),
    [
        ("print('a')\nprint(b)", "error", "2"),
        ("if 1\n  pass", "error", "1"),
        ("print('a')\nwhile True: print('a')", "stopped", None),
    ],
)
def test_a_run_that_goes_wrong_is_explained_and_keeps_its_output(player, code, state, line):
    page = press(player, "run", code)
    assert (page.status, page.hook("run")) == (303, state)
    assert transcript(page).startswith("a") == code.startswith("print")
    assert line is None or page.hook("line") == line


def test_a_failed_check_can_be_replayed_and_then_mended(player):
    page = press(player, "check", SWAPPED)
    assert page.hook("mark") == "fail"
    assert page.hooks("status").count("failed") == 1
    assert "Too" in transcript(player.send(LAB, code=SWAPPED, do="replay"))
    page = press(player, "check", RIGHT)
    assert (page.hook("mark"), "extensions to try" in page.text) == ("pass", True)


def test_a_function_can_be_called(player):
    press(player, "save", "def g(text): return 'g' + text", "/lab/goal")
    assert transcript(player.send("/lab/goal/call", call="g('al')")).endswith("'gal'")


def test_a_draft_outlasts_a_restart_and_belongs_to_one_browser(app, make_site, player):
    code = "\n# </textarea> 猫\n"
    press(player, "save", code.replace("\n", "\r\n"))
    later = Player(make_site())
    later.cookie = player.cookie
    assert later.open(LAB).value("code") == code
    assert later.client.get(f"{LAB}/download").text == code
    assert "猫" not in Player(app).open(LAB).value("code")
    assert later.page.response.headers["Cache-Control"] == "no-store"


def test_a_stale_tab_gets_409_with_its_text_and_can_then_insist(player):
    old_tab = press(player, "save", "one")
    press(player, "save", "two")
    page = player.send(LAB, old_tab, code="three", do="save")
    assert (page.status, page.value("code")) == (409, "three")
    assert player.client.get(f"{LAB}/download").text == "two"
    assert player.send(LAB, code="three", do="save").status == 303


def test_the_longest_program_is_taken_in_any_script_and_a_longer_one_is_kept_on_the_page(player):
    assert press(player, "save", "𝔘" * drafts.LONGEST_PROGRAM).status == 303
    page = press(player, "save", "x" * (drafts.LONGEST_PROGRAM + 1))
    assert (page.status, len(page.value("code"))) == (422, drafts.LONGEST_PROGRAM + 1)


def test_a_full_queue_loses_no_text(player, monkeypatch):
    monkeypatch.setattr(work_queue, "PLACES", 0)
    assert press(player, "run", "print(1)").status == 503
    assert player.open(LAB).value("code") == "print(1)"


def test_while_the_sandbox_is_being_built_the_program_is_kept_and_not_run(player, monkeypatch):
    monkeypatch.setattr(Preparation, "start", lambda self: False)
    page = press(player, "run", "print(1)")
    assert (page.hook("preparing"), page.hook("run"), page.value("code")) == ("", None, "print(1)")


def test_a_file_or_the_starter_replaces_the_text_which_can_be_brought_back(player):
    press(player, "save", "mine")
    page = player.send(f"{LAB}/open", file=(io.BytesIO("print('ñ')\r\n".encode("utf-16")), "a.py"))
    assert page.value("code") == "print('ñ')\n"
    assert player.send(f"{LAB}/open", file=(io.BytesIO(b"PK\3\4\0\0"), "a.docx")).status == 422
    starter = press(player, "starter", "mine again").value("code")
    assert "mine" not in starter
    assert press(player, "bring-back", starter).value("code") == "mine again"


def test_clearing_leaves_nothing_for_the_next_person(player):
    press(player, "save", "mine", "/lab/goal")
    press(player, "save", "mine")
    player.send(f"{LAB}/clear")
    assert all(player.open(path).value("code") != "mine" for path in (LAB, "/lab/goal"))


def test_old_drafts_go_only_when_the_cap_is_reached(make_site, clock):
    app = make_site(LAB_DRAFTS=2)
    old, second, third, fourth = (Player(app) for _ in range(4))
    press(old, "save", "old")
    clock.wait(91 * 86400)
    press(second, "save", "second")
    assert old.open(LAB).value("code") == "old"
    assert press(third, "save", "third").status == 303
    assert old.open(LAB).value("code") != "old"
    page = press(fourth, "save", "fourth")
    assert (page.status, page.value("code")) == (503, "fourth")


def test_the_lab_can_be_switched_off(make_site):
    player = Player(make_site(LAB="0"))
    assert player.open(LAB).status == 404
    assert not any(
        player.open(path).soup.select("a[href^='/lab']") for path in ("/", "/learn", "/learn/sheets/goal")
    )
    player.open("/rooms/new")
    assert player.send("/rooms/new", style="write").status == 422
