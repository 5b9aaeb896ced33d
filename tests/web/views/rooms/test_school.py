import re

import pytest

from game.classroom.limits import WRONG_PASSWORDS
from game.web.settings import BadSetting
from tests.support.lesson import Lesson, post_without_a_form
from tests.support.player import Player

PASSWORD = "Café 7"


@pytest.fixture
def app(make_site):
    return make_site(HOST_PASSWORD=PASSWORD, LAB="rooms")


def make_room(player, **fields):
    player.open("/rooms/new")
    return player.send("/rooms/new", **fields)


@pytest.mark.parametrize("fields", [{}, {"password": " "}, {"password": "café 7"}, {"password": "\0" * 9000}])
def test_no_room_is_made_without_the_password(player, fields):
    page = make_room(player, title="Year 9", **fields)
    assert (page.status, page.value("title"), page.value("password")) == (422, "Year 9", "")
    assert "Rooms that you host" not in player.open("/classroom").text


def test_a_browser_is_asked_once_and_again_when_the_password_changes(player, make_site):
    assert make_room(player, password="Cafe\u0301 7 ", digits="99").status == 422
    assert not player.page.soup.find(type="password")
    assert make_room(player).hook("room")
    later = Player(make_site(HOST_PASSWORD="another"))
    later.cookie = player.cookie
    assert make_room(later).status == make_room(later, password=PASSWORD).status == 422
    assert make_room(later, password="another").hook("room")


def test_wrong_tries_hold_up_their_address_but_no_browser_that_is_in(app, clock):
    teacher, late, elsewhere = Player(app), Player(app), Player(app)
    elsewhere.client.environ_base["REMOTE_ADDR"] = "192.0.2.1"
    make_room(teacher, password=PASSWORD)
    for _ in range(WRONG_PASSWORDS.most):
        assert make_room(Player(app), password="guess").status == 422
    assert make_room(late, password=PASSWORD).status == 429
    assert make_room(teacher).status == make_room(elsewhere, password=PASSWORD).status == 303
    clock.wait(WRONG_PASSWORDS.seconds)
    assert make_room(late, password=PASSWORD).status == 303


def test_no_route_of_the_lab_serves_a_stranger(app, player):
    for rule in (rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/lab/")):
        path = re.sub("<[^>]+>", "1", rule.rule.replace("<exercise>", "number"))
        page = player.open(path) if "GET" in rule.methods else post_without_a_form(player, path)
        assert (page.status, page.soup.h1.text) == (403, "Join a room first")
    assert "print(7)" in post_without_a_form(player, "/lab/number", code="print(7)", do="run").text


@pytest.mark.usefixtures("sandbox")
def test_hosts_and_pupils_have_the_lab_while_they_are_in_a_room(app):
    lesson = Lesson(app, password=PASSWORD)
    pupil = lesson.join("Ana")
    assert lesson.host.open("/lab/number").status == pupil.open("/lab/number").status == 200
    pupil.open(f"{lesson.path}/seat")
    pupil.send(f"{lesson.path}/leave")
    assert pupil.open("/lab/number").status == 403


@pytest.mark.parametrize(
    ("lab", "password", "warned"), [(" Rooms", "", True), ("rooms", "x", False), ("1", "", False)]
)
def test_the_start_warns_when_anyone_can_become_a_host(make_app, monkeypatch, caplog, lab, password, warned):
    monkeypatch.setenv("BULLS_LAB", lab)
    monkeypatch.setenv("BULLS_HOST_PASSWORD", password)
    make_app()
    assert ("anyone can become a host" in caplog.text) == warned


def test_a_misspelt_setting_is_refused(make_app):
    with pytest.raises(BadSetting, match="BULLS_LAB must be 1 or 0 or rooms"):
        make_app(LAB="room")


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ({}, "up to 30 earlier versions", "host password"),
        ({"LAB": 0}, "takes no programs", "earlier versions"),
        ({"LAB": "rooms"}, "opens only for hosts", "another server"),
        ({"HOST_PASSWORD": PASSWORD}, "a wrong host password", "Anyone can make a room"),
        ({"TRUSTED_PROXIES": 1}, "another server", "opens only for hosts"),
    ],
)
def test_the_privacy_page_follows_the_settings(make_app, settings, said, unsaid):
    text = Player(make_app(**settings)).open("/privacy").text
    assert (said in text, unsaid in text, PASSWORD in text) == (True, False, False)


def test_the_privacy_page_warns_only_of_plain_http(make_app):
    player = Player(make_app())
    assert "not encrypted" in player.open("/privacy").text
    assert "not encrypted" not in player.open("https://localhost/privacy").text
