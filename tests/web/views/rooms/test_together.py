import pytest

from tests.support.lesson import Lesson, post_without_a_form


@pytest.fixture
def demo(app):
    lesson = Lesson(app, style="together", secret="1234")
    lesson.press("start")
    return lesson


def tally(page):
    return list(zip(page.hooks("proposal"), page.hooks("votes"), strict=True))


def test_pupils_propose_and_the_host_plays(demo):
    ana, ben, cy = map(demo.join, ("Ana", "Ben", "Cy"))
    ana.guess("0123", "5678")
    ben.guess("1243")
    assert (cy.guess("1243").hook("proposal"), cy.page.hook("tries")) == ("1243", "0")
    assert tally(demo.screen()) == [("1243", "2"), ("5678", "1")]
    page = demo.host.send(f"{demo.path}/play", guess="1243")
    assert (page.path, page.hooks("clue"), tally(page)) == (f"{demo.path}/screen", ["2B 2C"], [])
    assert (ana.guess("1234").status, ana.page.hooks("clue")) == (409, ["2B 2C"])
    assert [row["Proposals"] for row in demo.table("gradebook")] == ["1", "1", "1"]


def test_it_works_with_no_pupils_devices(demo):
    demo.press("play", guess="0123")
    for guess in ("1456", "0132"):
        demo.host.post(
            f"{demo.path}/call-out", {**demo.screen().hidden_fields(f"{demo.path}/play"), "guess": guess}
        )
    assert demo.screen().hooks("split") == []
    good, poor = map(int, demo.press("splits").hooks("split"))
    assert good > poor
    assert demo.press("play", guess="1456").hooks("split") == []
    page = demo.press("play", guess="1234")
    assert (page.hook("state"), page.hook("secret"), "has ended" in page.title) == ("won", "1234", True)
    assert demo.host.open(f"{demo.path}/screen/1/review").hooks("guess") == ["0123", "1456", "1234"]


def test_the_hosts_guess_is_checked_and_counts_once(demo):
    refused = demo.press("play", guess="1123")
    assert (refused.status, refused.value("guess")) == (422, "1123")
    statuses = [
        demo.host.send(f"{demo.path}/play", refused, guess=text).status for text in ("5678", "5678", "9012")
    ]
    assert (statuses, demo.screen().hook("tries")) == ([303, 303, 409], "1")


def test_a_pupil_cannot_win_hint_or_give_up_for_the_class(demo):
    ana = demo.join("Ana")
    assert (ana.guess("1234").hook("state"), ana.page.hooks("clue")) == ("playing", [])
    assert ana.guess("").path == demo.path
    assert post_without_a_form(ana, f"{demo.path}/give-up", answer="y").status == 409
    assert post_without_a_form(ana, f"{demo.path}/hint").status == 409
    assert demo.screen().hook("state") == "playing"


def test_a_race_has_no_class_board(race):
    assert post_without_a_form(race.host, f"{race.path}/play", guess="1234").status == 409


def test_a_proposal_is_backed_with_one_tap_until_the_voting_closes(demo):
    ana, ben = demo.join("Ana"), demo.join("Ben")
    ana.guess("5678")
    assert demo.board_of(ben).hooks("back") == ["5678"]
    ben.guess("5678")
    assert tally(demo.press("close-voting")) == [("5678", "2")]
    assert (ben.guess("0123").status, ben.page.hooks("back")) == (409, [])
    demo.press("play", guess="5678")
    demo.board_of(ben)
    assert ben.guess("0123").status == 303


def test_a_guess_put_up_is_on_the_screen_and_the_host_sees_them_all(demo):
    for digit in "123456789":
        demo.join("").guess(f"0{digit}" + "".join(each for each in "123" if each != digit)[:2])
    post_without_a_form(demo.host, f"{demo.path}/call-out", guess="9876")
    assert "9876" in demo.screen().hooks("proposal")
    assert len(demo.host_page().hooks("proposal")) == 10


def test_call_outs_are_no_votes_and_leave_the_leader_on_the_screen(demo):
    demo.join("Ana").guess("5678")
    for digit in "234567":
        post_without_a_form(demo.host, f"{demo.path}/call-out", guess=f"901{digit}")
    assert tally(demo.screen()) == [("5678", "1"), *((f"901{digit}", "0") for digit in "34567")]


@pytest.mark.parametrize("earlier", [[], ["5678"]])
def test_a_late_vote_is_told_why_once(demo, earlier):
    ana = demo.join("Ana")
    ana.guess(*earlier)
    demo.press("close-voting")
    assert ana.guess("0123").text.count("The voting has closed.") == 1
