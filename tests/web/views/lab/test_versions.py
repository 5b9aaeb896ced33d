"""Nothing that a learner typed or opened is overwritten, and a result is shown only beside its own text."""

import io

import pytest

from game.lab.workspaces import MOST_VERSIONS
from tests.support.lab import count_rows, draft, press, versions
from tests.support.player import Player
from tests.support.samples import RIGHT, SWAPPED

LAB = "/lab/number"
OTHER = "for colour in ('red', 'green'):\n    print(colour.upper())\n"

pytestmark = pytest.mark.usefixtures("sandbox")


def test_further_typing_makes_no_version(player):
    for length in range(10, len(RIGHT), 40):
        press(player, "save", RIGHT[:length])
    press(player, "save", RIGHT)
    press(player, "save", SWAPPED)
    assert versions(player) == []


@pytest.mark.parametrize("replacement", ["", "x", OTHER, OTHER * 9])
def test_deleting_or_pasting_over_most_of_it_keeps_it(player, replacement):
    press(player, "save", RIGHT)
    press(player, "save", replacement)
    assert versions(player) == [RIGHT]


def test_deleting_it_a_little_at_a_time_keeps_it_whole(player):
    for length in range(len(RIGHT), 0, -30):
        press(player, "save", RIGHT[:length])
    assert RIGHT in versions(player)


def test_going_back_to_the_starter_twice(player):
    starter = press(player, "starter", RIGHT).value("code")
    press(player, "starter", starter + "x")
    assert versions(player) == [starter + "x\n", RIGHT]


def test_opening_a_wrong_file_and_then_the_right_one(player):
    player.open(LAB)
    player.send(f"{LAB}/open", code=RIGHT, file=(io.BytesIO(OTHER.encode()), "wrong.py"))
    player.send(f"{LAB}/open", file=(io.BytesIO(SWAPPED.encode()), "right.py"))
    assert (draft(player), versions(player)) == (SWAPPED, [OTHER, RIGHT])


def test_restoring_brings_back_the_text_with_its_mark_and_keeps_the_other(player):
    press(player, "check", RIGHT)
    press(player, "save", SWAPPED)
    page = player.open(f"{LAB}/versions")
    assert "Pass" in page.text
    assert [line.text[0] for line in page.soup.select("del, ins") if "high" in line.text] == ["−", "+"]
    page = player.send(f"{LAB}/versions", version=page.hook("draft-version"))
    assert (page.status, page.value("code"), page.hook("mark")) == (303, RIGHT, "pass")
    assert SWAPPED in versions(player)


def test_only_its_owner_can_restore_a_version(app, player):
    press(player, "starter", RIGHT)
    number = player.open(f"{LAB}/versions").hook("draft-version")
    stranger = Player(app)
    page = stranger.post(f"{LAB}/versions", {**stranger.open(LAB).hidden_fields(LAB), "version": number})
    assert (page.status, "Your guess" in page.text) == (422, False)


def test_an_unedited_tab_takes_the_newer_text(player):
    old_tab = player.open(LAB)
    press(player, "save", RIGHT)
    for _ in range(2):
        page = player.send(LAB, old_tab, code=old_tab.value("code"), do="run")
        assert (page.status, page.value("code"), page.hook("run")) == (303, RIGHT, "waiting")


def test_a_stale_tabs_saves_update_one_version_and_keeping_it_keeps_the_other(player):
    old_tab = press(player, "save", RIGHT)
    press(player, "save", SWAPPED)
    for ending in ("# m", "# mi", "# mine\n"):
        conflict = player.send(LAB, old_tab, code=RIGHT + ending, do="save")
        assert (conflict.status, conflict.hook("conflict"), "Keep mine" in conflict.text) == (409, "", True)
    assert (draft(player), versions(player)) == (SWAPPED, [RIGHT + "# mine\n"])
    player.send(LAB, conflict, code=RIGHT + "# mine\n", do="save")
    assert (draft(player), versions(player)[0]) == (RIGHT + "# mine\n", SWAPPED)


def test_a_tabs_own_saves_never_conflict_in_whatever_order_they_arrive(player):
    tab = player.open(LAB)
    for count in (1, 3, 2):
        assert player.send(LAB, tab, code="x" * count, count=count, do="save").status == 303
    assert draft(player) == "xxx"


def test_a_scripts_save_gets_a_small_reply(player):
    fields = {**player.open(LAB).hidden_fields(LAB), "code": RIGHT, "do": "save"}
    reply = player.client.post(LAB, data=fields, headers={"X-Redraw": "save"})
    assert (reply.status_code, reply.text) == (200, player.open(LAB).value("revision"))


def test_past_the_limit_texts_that_were_only_checked_go_first(player):
    press(player, "starter", RIGHT)
    press(player, "check", "checked(")
    for number in range(MOST_VERSIONS - 1):
        press(player, "starter" if number else "check", f"checked({number}")
    kept = versions(player)
    assert (len(kept), kept[-1], "checked(\n" in kept) == (MOST_VERSIONS, RIGHT, False)


def test_clearing_a_shared_computer_removes_the_versions(app, player):
    press(player, "starter", RIGHT)
    player.send(f"{LAB}/clear")
    assert count_rows(app, "drafts", "versions") == [0, 0]


def test_an_old_draft_takes_its_versions_with_it(make_site, clock):
    app = make_site(LAB_DRAFTS=1)
    press(Player(app), "starter", RIGHT)
    clock.wait(91 * 86400)
    press(Player(app), "save", OTHER)
    assert count_rows(app, "drafts", "versions") == [1, 0]


@pytest.mark.parametrize(
    ("name", "fields"), [("input", {"line": "5"}), ("call", {"call": "1"}), ("call", {})]
)
def test_every_button_saves_the_editors_text_even_if_it_is_refused(player, name, fields):
    page = press(player, "run", RIGHT)
    button = page.form(f"{LAB}/{name}").button
    assert button["form"] == page.soup.textarea.find_parent("form")["id"]
    player.post(button["formaction"], {**page.hidden_fields(LAB), "code": SWAPPED, **fields})
    assert draft(player) == SWAPPED


def test_a_crash_that_was_fixed_is_not_shown_above_a_pass(player):
    press(player, "run", "oops\n" + RIGHT)
    assert "oops" not in press(player, "save", RIGHT).text
    page = press(player, "check", RIGHT)
    assert (page.hook("mark"), page.hook("run")) == ("pass", None)


@pytest.mark.parametrize("action", ["starter", "save"])
def test_a_pass_is_not_shown_beside_another_text(player, action):
    press(player, "check", RIGHT)
    page = press(player, action, SWAPPED)
    assert (page.hook("mark"), page.hooks("status"), "It works" in page.text) == (None, [], False)


def test_a_stale_tab_is_not_shown_the_other_tabs_results(player):
    old_tab = press(player, "save", "one = 1")
    press(player, "check", RIGHT)
    page = player.post(f"{LAB}/call", {**old_tab.hidden_fields(LAB), "code": "one = 11", "call": "one"})
    assert (page.status, page.value("code"), page.hook("mark")) == (409, "one = 11", None)
    assert page.soup.find(id="saved").text == ""
