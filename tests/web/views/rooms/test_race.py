import pytest

from game.classroom import limits
from tests.support.lesson import Lesson
from tests.support.player import Player


def test_a_round_from_waiting_to_a_win(lesson):
    ana = lesson.join("Ana")
    early = ana.guess("1243")
    assert (early.status, early.hook("tries"), early.value("guess")) == (409, "0", "1243")
    lesson.press("start")
    assert ana.guess("1243").hooks("clue") == ["2B 2C"]
    assert lesson.press("pause").status == 303
    assert (ana.guess("1234").status, ana.page.hook("state")) == (409, "paused")
    lesson.press("start")
    assert (ana.guess("1234").hook("state"), ana.page.hook("secret")) == ("won", "1234")
    assert ana.open(f"{lesson.path}/review").hooks("left")[-1] == "1"


def test_each_has_a_secret_of_their_own_unless_the_host_says(app):
    def secrets(**settings):
        lesson = Lesson(app, **settings)
        pupils = [lesson.join("") for _ in range(3)]
        lesson.press("start")
        lesson.press("end")
        return {lesson.board_of(pupil).hook("secret") for pupil in pupils}

    assert (len(secrets()), len(secrets(same_secret="y"))) == (3, 1)


def test_rounds_change_their_settings_and_old_forms_play_nothing(race):
    ana = race.join("Ana")
    old_page = ana.page
    race.press("end")
    assert race.board_of(ana).hook("state") == "lost"
    assert ana.send(f"{race.path}/guess", old_page, guess="1234").status == 409
    assert ana.send(f"{race.path}/guess", old_page, guess="x").status == 409
    race.next_round(game="number", top="50", secret="31")
    race.press("start")
    assert ana.send(f"{race.path}/guess", old_page, guess="31").status == 409
    assert ana.guess("40", "31").hooks("clue") == ["high", "right"]


def test_a_bad_guess_costs_nothing_and_one_sent_twice_counts_once(race):
    ana = race.join("Ana")
    form = ana.page
    assert (ana.guess("1123").status, ana.page.hook("error")) == (422, "Repeated digits")
    assert [ana.send(f"{race.path}/guess", form, guess="5678").status for _ in range(2)] == [303, 303]
    assert (ana.send(f"{race.path}/guess", form, guess="9012").status, ana.page.hook("tries")) == (409, "1")


def test_an_old_cookie_buys_no_retry(race):
    ana = race.join("Ana")
    cookie = ana.cookie
    ana.guess("5678")
    assert ana.cookie == cookie
    ana.give_up()
    ana.cookie = cookie
    assert (race.board_of(ana).hook("state"), ana.page.hook("tries")) == ("gave-up", "1")


@pytest.mark.parametrize("ending", ["gave-up", "lost"])
def test_a_shared_secret_stays_hidden_until_the_round_ends(make_site, ending):
    site = make_site(SHOW_SECRET=True)
    lesson = Lesson(site, game="number", top="1000000", limit="y", points="y", secret="765432")
    lesson.press("start")
    ana = lesson.join("Ana")
    page = ana.guess(*range(1, 21)) if ending == "lost" else ana.guess(1) and ana.give_up()
    assert page.hook("state") == ending
    for seen in (page, ana.open(f"{lesson.path}/review"), lesson.screen(), lesson.host_page()):
        assert "765432" not in seen.response.text.replace(",", "")
        assert not seen.hooks("secret") + seen.hooks("points")
    lesson.press("end")
    assert ana.open(f"{lesson.path}/review").hook("secret") == "765432"


def test_giving_up_shows_a_secret_that_is_ones_own(app):
    lesson = Lesson(app)
    lesson.press("start")
    assert len(lesson.join("Ana").give_up().hook("secret")) == 4


def test_a_pupil_cannot_see_or_play_anothers_game(race):
    ana, ben = race.join("Ana"), race.join("Ben")
    anas_form = ana.guess("5678").hidden_fields(f"{race.path}/guess")
    page = ben.send(f"{race.path}/guess", game_id=anas_form["game_id"], turn="2", guess="9012")
    assert (page.status, page.hooks("guess")) == (409, [])
    assert race.board_of(ana).hooks("guess") == ["5678"]


def test_hints_are_counted_and_can_be_turned_off(race):
    ana = race.join("Ana")
    with_hints = ana.send(f"{race.path}/hint")
    assert "5,040 secrets" in with_hints.text
    race.press("hints-off")
    assert ana.send(f"{race.path}/hint", with_hints).status == 409
    assert race.table()[0]["Hints"] == "1"


def test_the_adversary_dodges_in_a_room(app):
    lesson = Lesson(app, game="number", top="7", mode="adversary")
    lesson.press("start")
    assert lesson.join("Ana").guess(1, 2, 3, 4, 5).hooks("clue") == ["low"] * 5


def test_guesses_are_limited(race, monkeypatch):
    monkeypatch.setattr(limits, "MOST_GUESSES", 2)
    page = race.join("Ana").guess("5678", "5679", "5670")
    assert (page.status, page.hook("tries")) == (422, "2")


def test_the_solver_is_closed_to_a_seat_in_a_live_round(lesson, player):
    ana = lesson.join("Ana")
    form = ana.open("/bulls/reverse")
    lesson.press("start")
    assert [ana.open(f"/{kind}/reverse").status for kind in ("bulls", "number")] == [403, 403]
    assert ana.send("/bulls/reverse/answer", form, bulls="0", cows="0").status == 403
    assert [other.open("/bulls/reverse").status for other in (player, lesson.host)] == [200, 200]
    lesson.press("end")
    assert ana.open("/bulls/reverse").status == 200


def test_a_poll_changes_only_for_the_host_and_sets_no_cookie(race):
    ana, ben = race.join("Ana"), race.join("Ben")
    version, hosts_version = ana.page.hook("version"), race.screen().hook("version")
    assert race.host.client.get(f"{race.path}/host/poll").text == hosts_version
    ben.guess("5678")
    poll = ana.client.get(ana.page.hook("poll"))
    assert (poll.text, poll.headers.get("Set-Cookie")) == (version, None)
    assert race.host.client.get(f"{race.path}/host/poll").text != hosts_version
    race.press("pause")
    assert ana.client.get(ana.page.hook("poll")).text != version


def test_a_restart_keeps_seats_and_hosts(race, make_site):
    ana = race.join("Ana")
    ana.guess("5678")
    restarted = Player(make_site())
    restarted.cookie = ana.cookie
    assert race.board_of(restarted).hooks("guess") == ["5678"]
    restarted.cookie = race.host.cookie
    assert restarted.open(f"{race.path}/host").status == 200


def test_a_page_and_its_forms_belong_to_the_seat_that_they_were_drawn_for(race):
    browser = race.join("Ana")
    board, question, seat = (browser.open(race.path + page) for page in ("", "/give-up", "/seat"))
    browser.open("/join")
    his = browser.send("/join", code=race.code, name="Ben", leave="y")
    assert browser.client.get(board.hook("poll")).text != board.hook("version")
    assert all(his.hook(hook) != board.hook(hook) for hook in ("scene", "started", "seat"))
    for action, page in (("guess", board), ("hint", board), ("give-up", question), ("leave", seat)):
        refused = browser.send(f"{race.path}/{action}", page, guess="1234", answer="y")
        assert (refused.status, "That page was from another seat" in refused.text) == (403, True)
    assert (race.board_of(browser).hook("tries"), "Ben in" in browser.page.text) == ("0", True)


def test_a_late_guess_is_told_why_once(race):
    ana = race.join("Ana")
    board = ana.page
    for button, word in (("pause", "paused"), ("end", "has ended")):
        race.press(button)
        page = ana.send(f"{race.path}/guess", board, guess="5678")
        assert (page.status, page.text.count(word)) == (409, 1)
    race.next_round()
    race.press("start")
    assert "That page was from another round." in ana.send(f"{race.path}/guess", board, guess="5678").text


def test_locking_the_room_keeps_the_question_of_giving_up(race):
    ana = race.join("Ana")
    followed = ana.open(f"{race.path}/give-up").hook("page")
    race.press("lock")
    assert "Do you give up?" in ana.open(followed).text
