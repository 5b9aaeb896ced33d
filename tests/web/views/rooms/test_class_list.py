import io

import pytest

from game.classroom import limits
from tests.support.lesson import Lesson, post_without_a_form
from tests.support.player import Player
from tests.support.samples import RIGHT, SWAPPED


def send_list(lesson, names="", file=None):
    lesson.host.open(path := f"{lesson.path}/class-list")
    return lesson.host.send(path, names=names, **({"file": (io.BytesIO(file), "7b.csv")} if file else {}))


def absent(lesson):
    page = lesson.host.open(f"{lesson.path}/class-list")
    return [each["data-listed"] for each in page.soup.select("[data-absent]")]


def cards(lesson):
    page = lesson.host.open(f"{lesson.path}/cards")
    return dict(zip(page.hooks("card"), page.hooks("personal-code"), strict=True))


def use_card(lesson, name):
    pupil = Player(lesson.app)
    pupil.open("/join/again")
    pupil.send("/join/again", personal_code=cards(lesson)[name])
    return pupil


def test_a_list_is_pasted_or_opened_and_sending_it_again_adds_only_new_names(lesson):
    lesson.join("Jose Munoz")
    assert send_list(lesson, "1. Ana Li\r\n2. José Muñoz\r\n").hook("added") == "1"
    code = cards(lesson)["Ana Li"]
    page = send_list(lesson, "Cy", file="Surname;First name\nLI;ANA\nNúñez;Zoë\n".encode("utf-16"))
    assert page.hook("added") == "2"
    assert page.hooks("listed") == ["Ana Li", "Cy", "Jose Munoz", "Zoë Núñez"]
    assert cards(lesson)["Ana Li"] == code


@pytest.mark.parametrize(
    ("names", "file", "said"),
    [
        ("Ana\nBo Li\nbo  li", None, "Bo Li; bo li"),
        ("Ana\n" + "Long " * 9, None, "Long " * 8),
        ("", None, "Paste the names"),
        ("Ana", b"PK\3\4\0", "Save it as CSV"),
        ("Ana\nBo\nCy\nDi", None, "at most 3 seats"),
    ],
    ids=["repeated", "overlong", "empty", "workbook", "too many"],
)
def test_a_bad_list_is_refused_whole_and_kept(lesson, monkeypatch, names, file, said):
    monkeypatch.setattr(limits, "MOST_SEATS", 3)
    page = send_list(lesson, names, file)
    assert (page.status, page.value("names").removeprefix("\r\n")) == (422, names)
    assert said in page.soup.select_one(".error").text
    assert absent(lesson) == []


def test_a_listed_name_takes_its_seat_once_and_then_only_its_code_does(race):
    send_list(race, "Núñez, José\nAna Li")
    assert Player(race.app).open(f"/join?code={race.code}").value("name") == ""
    first = race.join("jose nunez")
    assert race.join("jose nunez", first).page.status == 303
    assert first.guess("1234").hook("state") == "won"
    assert absent(race) == ["Ana Li"]
    first.open(f"{race.path}/seat")
    first.send(f"{race.path}/leave")
    assert race.join("Núñez, José").page.status == 422
    assert use_card(race, "Núñez, José").page.hook("state") == "won"


def test_a_name_that_fits_two_listed_pupils_must_be_exact(lesson):
    send_list(lesson, "Zoë Li\nZoé Li")
    lesson.join("Zoe Li")
    lesson.join("zoé li")
    assert absent(lesson) == ["Zoë Li"]


def test_a_card_works_in_a_locked_room_where_a_name_does_not(race):
    send_list(race, "Ana")
    race.press("lock")
    assert race.join("Ana").page.status == 409
    assert use_card(race, "Ana").guess("1234").hook("state") == "won"


def test_a_listed_pupil_gets_into_a_full_room_of_offered_names(app, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SEATS", 2)
    lesson = Lesson(app, naming="offered")
    send_list(lesson, "Ana\nBo")
    assert "on the class list" in Player(app).open(f"/join?code={lesson.code}").text
    assert lesson.join("Brave Otter").page.status == 409
    assert lesson.join("Ana").page.status == 303


def test_the_absent_are_left_out_of_games_counts_and_stuck(lesson, clock):
    send_list(lesson, "Ana\nBo")
    lesson.join("Ana")
    lesson.next_round()
    lesson.press("start")
    clock.wait(600)
    page = lesson.host_page()
    assert (page.hooks("player"), page.hooks("concern")) == (["Ana"], ["Stuck"])
    assert page.soup.select_one("#present").text.startswith("1 player")
    assert "1 player" in lesson.host.open("/classroom").text
    lesson.press("end")
    assert [row["Name"] for row in lesson.table()] == ["Ana"]


def test_the_absent_have_a_row_in_the_marks_and_are_never_stuck(app, clock):
    lesson = Lesson(app, style="write", exercise="number")
    send_list(lesson, "Ana\nBo")
    lesson.join("Ana")
    lesson.press("start")
    clock.wait(600)
    assert lesson.host_page().hooks("concern") == ["Stuck"]
    lesson.press("end")
    rows = lesson.table("marks")
    assert [(row["pupil"], row["first problem"].startswith("absent")) for row in rows] == [
        ("Ana", False),
        ("Bo", True),
    ]
    slips = lesson.host.open(f"{lesson.path}/slips")
    assert "0 of 1 pupil passed" in slips.text
    assert slips.soup.select_one("[data-slip=Bo] .verdict").text == "absent"


@pytest.mark.slow
@pytest.mark.usefixtures("sandbox")
def test_the_markbook_has_each_pupils_latest_standing_in_every_exercise(app):
    def hand_in(pupil, code, **late):
        pupil.open(f"{lesson.path}/lab", query_string=late)
        assert pupil.send(f"{lesson.path}/lab", code=code, do="hand-in").status == 303

    lesson = Lesson(app, style="write", exercise="number")
    send_list(lesson, "Ana\nBo\nCy\nDi")
    ana, bo = lesson.join("Ana"), lesson.join("Bo")
    lesson.press("start")
    hand_in(ana, SWAPPED)
    hand_in(bo, SWAPPED)
    lesson.press("end")
    lesson.host.open(marking := f"{lesson.path}/rounds/1/programs/2")
    lesson.host.send(marking, comment="=close enough", verdict="pass")
    lesson.next_round(style="write", exercise="number")
    lesson.press("start")
    hand_in(ana, RIGHT)
    lesson.press("end")
    lesson.press("rounds/2/keep-open")
    hand_in(ana, SWAPPED, round=2)
    hand_in(use_card(lesson, "Cy"), RIGHT, round=2)
    lesson.next_round(style="write", exercise="goal")
    lesson.press("start")
    hand_in(bo, "g = 1")
    lesson.press("end")
    lesson.next_round(style="write", exercise="number")

    rows = lesson.table("markbook")
    shown = (
        "pupil",
        "number verdict",
        "number late",
        "number overruled",
        "number comment",
        "goal verdict",
        "absent",
    )
    assert [[row[column] for column in shown] for row in rows] == [
        ["Ana", "pass", "", "", "", "", ""],
        ["Bo", "pass", "", "yes", "'=close enough", "fail", ""],
        ["Cy", "pass", "yes", "", "", "", ""],
        ["Di", "", "", "", "", "", "yes"],
    ]
    assert int(rows[1]["number met"]) < int(rows[0]["number met"]) == int(rows[0]["number out of"])


def test_a_wrong_list_can_be_taken_back(lesson):
    send_list(lesson, "Ana\nBo")
    lesson.join("Ana")
    assert lesson.host.send(f"{lesson.path}/class-list/remove-absent").hooks("listed") == ["Ana"]


def test_names_stay_text(lesson):
    name = '=A("<b>x</b>")'
    page = send_list(lesson, f"Ana\n{name}")
    assert name in page.hooks("listed")
    assert name in cards(lesson)
    assert name in lesson.host.page.text
    assert [row["pupil"] for row in lesson.table("markbook")] == [f"'{name}", "Ana"]


def test_only_the_host_sees_or_changes_the_list(lesson):
    send_list(lesson, "Bo")
    ana = lesson.join("Ana")
    for page in ("class-list", "cards", "markbook.csv"):
        assert ana.open(f"{lesson.path}/{page}").status == 403
    for form in ("class-list", "class-list/remove-absent"):
        assert post_without_a_form(ana, f"{lesson.path}/{form}", names="Cy").status == 403
    assert absent(lesson) == ["Bo"]
