import pytest

from game.classroom import results
from tests.support.lesson import Lesson, post_without_a_form


def columns(rows, *headings):
    return [tuple(row[heading] for heading in headings) for row in rows]


def test_standings_go_by_tries_and_hints_then_skill_and_never_by_speed(app, clock):
    lesson = Lesson(app, game="number", secret="25")
    quick, wild, slow, helped, quitter, _ = map(
        lesson.join, ("Quick", "Wild", "Slow", "Helped", "Quit", "Away")
    )
    lesson.press("start")
    clock.wait(5)
    quick.guess(50, 25)
    wild.guess(99, 25)
    helped.send(f"{lesson.path}/hint")
    helped.guess(50, 25)
    quitter.give_up()
    clock.wait(70)
    slow.guess(50, 25)
    lesson.press("end")
    assert columns(lesson.table(), "Place", "Name", "Tries", "Hints", "Seconds", "Outcome") == [
        ("1", "Quick", "2", "0", "5", "Solved"),
        ("1", "Slow", "2", "0", "75", "Solved"),
        ("3", "Wild", "2", "0", "5", "Solved"),
        ("4", "Helped", "2", "1", "5", "Solved"),
        ("", "Quit", "0", "0", "5", "Gave up"),
        ("", "Away", "0", "0", "", "Did not play"),
    ]
    page = lesson.host_page()
    assert page.hooks("player") == [row["Name"] for row in lesson.table()]
    assert str(results.RANKING_RULE) in page.text
    assert "Perfect play" in page.text
    assert "1:15" in page.text


def test_the_gradebook_has_one_row_a_pupil(race):
    ana = race.join("Ana")
    ana.guess("5678", "1234")
    race.press("end")
    race.next_round(secret="5678")
    race.press("start")
    race.join("Ben").guess("5678")
    race.board_of(ana)
    ana.guess("1234")
    assert columns(
        race.table("gradebook"), "Name", "Races played", "Solved", "Round 1 tries", "Round 2 solved"
    ) == [
        ("Ana", "2", "1", "2", "no"),
        ("Ben", "1", "1", "", "yes"),
    ]
    assert race.host.open(f"{race.path}/host/1").hooks("player") == ["Ana"]


def test_spreadsheets_keep_names_intact_and_run_no_formula(race):
    for name in ("小猫", "Zed", "Éclair", "=1+1", 'a,"b"'):
        race.join(name)
    assert race.screen().hooks("player") == ["=1+1", 'a,"b"', "Éclair", "Zed", "小猫"]
    for report in ("results", "gradebook"):
        download = race.host.client.get(f"{race.path}/{report}.csv")
        assert (download.mimetype, download.data[:3]) == ("text/csv", b"\xef\xbb\xbf")
        assert [row["Name"] for row in race.table(report)] == ["'=1+1", 'a,"b"', "Éclair", "Zed", "小猫"]


def test_a_page_that_runs_out_of_time_to_grade_is_finished_by_its_polls(race, monkeypatch):
    monkeypatch.setattr(results, "PAGE_TIMEOUT_SECONDS", 0)
    for name in ("Ana", "Ben"):
        race.join(name).guess("1234")
    first = race.press("end")
    assert "…" in first.text
    assert race.host.client.get(first.hook("poll")).text != first.hook("version")
    assert "…" not in race.host_page().text


def test_the_screen_honours_the_top_half_and_each_phone_shows_its_own_place(app):
    lesson = Lesson(app, game="number", secret="25")
    lesson.press("start")
    games = {"Ana": [25], "Ben": [50, 25], "Cy": [1, 2, 25], "Di": [1, 2, 3, 25], "Last": [1]}
    pupils = {name: lesson.join(name) for name in games}
    for name, guesses in games.items():
        pupils[name].guess(*guesses)
    lesson.press("end")
    screen = lesson.screen()
    assert screen.hooks("player") == ["Ana", "Ben"]
    assert [award.dd.text for award in screen.soup.select("[data-award]")] == ["Ben", "Ana"]
    assert "Last" not in screen.text
    assert [lesson.board_of(pupil).hook("place") for pupil in pupils.values()] == ["1", "2", "3", "4", None]

    lesson.press("ranking-off")
    assert "Ana" not in lesson.screen().text
    assert lesson.board_of(pupils["Ana"]).hook("place") is None


def test_past_forty_players_the_screen_shows_counts(race):
    for _ in range(40):
        race.join("")
    assert len(race.screen().hooks("player")) == 40
    race.join("").guess("5678")
    assert (race.screen().hooks("player"), "41 still playing" in race.host.page.text) == ([], True)
    assert "1 guess so far" in race.host.page.text


def test_both_spreadsheets_count_a_pupil_who_only_took_hints(race):
    ana = race.join("Ana")
    for _ in range(2):
        ana.send(f"{race.path}/hint")
    race.press("end")
    assert [race.table(report)[0]["Hints"] for report in ("results", "gradebook")] == ["2", "2"]


@pytest.mark.parametrize("others", [[], ["Cy"]])
def test_two_who_tie_share_the_podium_and_the_awards(app, others):
    lesson = Lesson(app, game="number", secret="95")
    lesson.press("start")
    for name in ("Ana", "Ben"):
        lesson.join(name).guess(90, 95)
    for name in others:
        lesson.join(name).guess(1)
    lesson.press("end")
    screen = lesson.screen()
    assert (screen.hooks("player"), screen.hooks("place")) == (["Ana", "Ben"], ["1", "1"])
    assert [award.dd.text for award in screen.soup.select("[data-award]")] == ["Ana Ben"] * 2


def test_the_hosts_page_for_an_earlier_round_follows_a_rename(race):
    race.join("Ana").guess("5678")
    ana = race.player_path("Ana")
    race.press("end")
    race.next_round()
    earlier = race.host.open(f"{race.path}/host/1")
    post_without_a_form(race.host, ana, name="Zoe")
    fresh = race.host.open(earlier.hook("page"))
    assert (earlier.hook("aside"), fresh.hooks("player")) == (None, ["Zoe"])
    assert "Round 1 has ended" in fresh.text


def test_a_projected_review_follows_its_pupil_until_the_next_round(race):
    for name in ("Ana", "Ben"):
        race.join(name).guess("5678")
    ana, ben = map(race.player_path, ("Ana", "Ben"))
    race.press("end")
    reviews = [
        race.host.open(f"{race.path}/screen/1/review/{path.rpartition('/')[2]}") for path in (ana, ben)
    ]
    assert reviews[0].hook("aside") is None
    post_without_a_form(race.host, ana, name="Zoe")
    post_without_a_form(race.host, f"{ben}/remove")
    renamed, removed = (race.host.open(review.hook("page")) for review in reviews)
    assert (renamed.soup.h1.bdi.text, removed.path) == ("Zoe", f"{race.path}/screen")
    race.next_round()
    race.press("start")
    assert race.host.open(renamed.hook("page")).path == f"{race.path}/screen"
