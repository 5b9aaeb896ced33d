import pytest

from game.classroom import limits, names, rooms
from tests.support.lesson import Lesson, post_without_a_form
from tests.support.player import Player


def test_a_friendly_name_is_offered_and_joining_leads_to_the_board(lesson, player):
    offer = player.open(f"/join?code={lesson.code}").value("name")
    page = player.send("/join", code=lesson.code, name=offer)
    assert names.as_offered(offer) == offer
    assert (page.status, page.path, page.hook("state")) == (303, lesson.path, "waiting")
    assert offer in lesson.screen().hooks("player")


def test_a_code_joins_however_it_is_typed(lesson, app):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in lesson.code)
    for typed in (lesson.code.lower(), " ".join(lesson.code), wide):
        assert post_without_a_form(Player(app), "/join", code=typed, name="").path == lesson.path


@pytest.mark.parametrize("code", ["", "AEIOU", "X" * 5000, "\0", "'; DROP TABLE rooms"], ids=len)
def test_a_wrong_code_keeps_what_was_typed(lesson, player, code):
    page = post_without_a_form(player, "/join", code=code, name="Ana")
    assert (page.status, page.value("name")) == (404, "Ana")
    assert page.hook("error") == "There is no room with that code"


def test_names_are_told_apart_kept_short_and_shown_as_text(lesson):
    lesson.join("Ana")
    for name in ("ana", " A N A", "A\u200bna", "x" * 500):
        page = lesson.join(name).page
        assert (page.status, page.value("name")) == (422, name)
    lesson.join("<b>\0hi\u202e")
    assert lesson.screen().hooks("player") == ["<b>hi", "Ana"]


def test_two_pupils_who_were_offered_one_name_both_get_in(lesson):
    assert [lesson.join("Brave Otter").page.status for _ in range(2)] == [303, 303]
    assert len(set(lesson.screen().hooks("player"))) == 2


def test_a_room_can_take_offered_names_only(app, player):
    lesson = Lesson(app, naming="offered")
    assert lesson.join("Ana").page.status == 422
    player.open(f"/join?code={lesson.code}")
    assert player.send("/join", code=lesson.code).status == 303


def test_a_room_can_ask_for_real_names(app, player):
    lesson = Lesson(app, naming="real")
    assert player.open(f"/join?code={lesson.code}").value("name") == ""
    assert [lesson.join(name).page.status for name in ("", "Brave Otter", "Ana")] == [422, 422, 303]


def test_latecomers_join_unless_the_room_is_locked(race):
    assert race.join("Ana").page.hook("state") == "playing"
    race.press("lock")
    refused = race.join("Ben").page
    assert (refused.status, refused.value("name"), "locked" in refused.text) == (409, "Ben", True)
    race.press("unlock")
    assert race.join("Ben").page.status == 303


def test_who_joins_after_the_end_waits_for_the_next_round(race):
    race.press("end")
    ana = race.join("Ana")
    assert (ana.page.hook("state"), ana.page.soup.select("#guess")) == ("waiting", [])
    assert post_without_a_form(ana, f"{race.path}/guess", guess="1234").status == 409
    race.next_round(secret="5678")
    race.press("start")
    race.board_of(ana)
    assert ana.guess("5678").hook("state") == "won"


def test_joining_again_buys_no_fresh_game(race):
    ana = race.join("Ana")
    ana.guess("5678")
    assert race.join("ana", ana).page.hook("tries") == "1"


def test_a_personal_code_moves_a_seat_even_in_a_locked_room(race, player):
    phone = race.join("Ana")
    old_page = phone.guess("5678")
    personal_code = phone.open(f"{race.path}/seat").hook("personal-code")
    race.press("lock")
    player.open("/join/again")
    assert player.send("/join/again", personal_code="CDCDCDCDCD").status == 404
    assert player.send("/join/again", personal_code=personal_code.lower()).hooks("guess") == ["5678"]
    page = phone.send(f"{race.path}/guess", old_page, guess="1234")
    assert (page.status, page.soup.kbd.text) == (403, "1234")


def test_leaving_frees_a_shared_computer_and_keeps_the_results(race):
    computer = race.join("Ana")
    computer.guess("1234")
    computer.open(f"{race.path}/seat")
    assert race.code not in computer.send(f"{race.path}/leave").text
    assert race.board_of(computer).path == "/join"
    assert race.join("Ben", computer).page.hook("tries") == "0"
    assert [(row["Name"], row["Solved"]) for row in race.table()] == [("Ana", "yes"), ("Ben", "no")]


def test_a_full_room_says_so(lesson, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SEATS", 2)
    assert [lesson.join("").page.status for _ in range(3)] == [303, 303, 409]


def test_wrong_codes_slow_one_browser_and_not_its_class(lesson, player, clock):
    player.open("/join")
    for _ in range(limits.WRONG_CODES.most):
        assert player.send("/join", code="CDCDCDC", name="Ana").status == 404
    assert lesson.join("Ana", player).page.status == 429
    assert lesson.join("Ben").page.status == 303
    clock.wait(61)
    assert lesson.join("Ana", player).page.status == 303


def test_new_rooms_are_limited_by_the_hour(app, player, clock):
    form = player.open("/rooms/new")
    statuses = [player.send("/rooms/new", form).status for _ in range(limits.ROOMS_BY_BROWSER.most + 1)]
    assert statuses == [303] * limits.ROOMS_BY_BROWSER.most + [429]
    assert Lesson(app).code
    clock.wait(3601)
    assert player.send("/rooms/new", form).status == 303


def test_the_next_pupil_at_a_computer_is_asked_before_taking_a_seat(race):
    computer = race.join("Ana")
    assert computer.guess("5678").response.headers["Cache-Control"] == "no-store"
    assert computer.open(f"/join?code={race.code}").hook("seat-held") == ""
    page = race.join("Ben", computer).page
    assert (page.status, page.value("name"), page.hooks("guess")) == (409, "Ben", [])
    assert computer.send("/join", code=race.code, name="Ben", leave="y").hook("tries") == "0"
    assert len(race.host_page().hooks("shares-browser")) == 2


def test_a_browser_gets_few_seats_a_round_and_never_the_solver(race, player):
    for _ in range(limits.MOST_SEATS_FOR_A_BROWSER):
        assert race.join("", player).page.status == 303
        post_without_a_form(player, f"{race.path}/leave")
    assert race.join("", player).page.status == 409
    assert player.open("/bulls/reverse").status == 403
    ids = [box["value"] for box in race.host_page().soup.select("[name=seat]")]
    assert len(race.host.send(f"{race.path}/remove", seat=ids[1:]).hooks("player")) == 1


def test_a_rooms_address_counts_as_a_try_at_its_code(lesson, player):
    for _ in range(limits.WRONG_CODES.most):
        assert player.open("/rooms/CDCDCDC").status == 404
    assert player.open(lesson.path).status == 429


def test_a_flood_of_rooms_locks_out_neither_a_host_nor_the_servers_own_machine(app, lesson, monkeypatch):
    monkeypatch.setattr(rooms, "ROOMS_BY_ADDRESS", limits.ROOMS_BY_ADDRESS._replace(most=1))

    def make_room(player, address):
        player.client.environ_base["REMOTE_ADDR"] = address
        player.open("/rooms/new")
        return player.send("/rooms/new").status

    assert [make_room(Player(app), "10.0.0.9") for _ in range(2)] == [303, 429]
    assert make_room(lesson.host, "10.0.0.9") == 303
    assert [make_room(Player(app), "127.0.0.1") for _ in range(2)] == [303, 303]


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("A" + "\u0301" * 39, 422),
        ("\u0410na", 422),
        ("Анна Smith", 303),
        ("Nguyễn Thị", 303),
        ("ကျော်ဇော", 303),
    ],
)
def test_names_that_could_mislead_are_refused_and_real_ones_join(lesson, name, status):
    assert lesson.join(name).page.status == status


def test_whoever_has_no_seat_is_told_why(race, app):
    ana, ben, laptop = race.join("Ana"), race.join("Ben"), Player(app)
    race.host.open(path := race.player_path("Ana"))
    race.host.send(f"{path}/remove")
    post_without_a_form(
        laptop, "/join/again", personal_code=ben.open(f"{race.path}/seat").hook("personal-code")
    )
    assert [race.board_of(each).hook("departure") for each in (ana, ben)] == ["removed", "moved"]
    race.press("lock")
    assert "This room is locked" in race.board_of(Player(app)).text


@pytest.mark.parametrize(("naming", "invited"), [("any", True), ("offered", False), ("real", False)])
def test_a_pupil_is_invited_to_type_a_name_only_where_any_will_do(app, naming, invited):
    page = Lesson(app, naming=naming).join("x" * 41).page
    assert (page.status, "type your own" in page.text) == (422, invited)
