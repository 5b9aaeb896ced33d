"""The table goes by path. These tests go by what each route is, so a route in the wrong row is noticed."""

import re

import pytest

from game.web.policies import UNLISTED, policy_for


@pytest.fixture
def routes(app):
    """Each route's policy, with its address and the words of its endpoint and its view's module."""
    return [
        (policy_for(re.sub("<[^>]+>", "1", rule.rule)), rule.rule, words_of(app, rule.endpoint))
        for rule in app.url_map.iter_rules()
    ]


def words_of(app, endpoint):
    return {*endpoint.split("."), *app.view_functions[endpoint].__module__.split(".")}


def test_every_route_has_a_row(routes):
    assert [address for policy, address, _ in routes if policy is UNLISTED] == []


def test_pages_from_the_database_are_personal(routes):
    for policy, address, words in routes:
        assert policy.personal == bool(words & {"rooms", "seat", "lab", "duels", "duel"}), address


def test_rooms_go_first(routes):
    for policy, address, words in routes:
        if "<code>" in address:
            assert policy.in_room == bool(words & {"rooms", "seat"}), address
        else:
            assert not policy.in_room or "rooms" in words, address


def test_polls_and_nothing_else_are_held(routes):
    for policy, address, words in routes:
        assert policy.poll == ("poll" in words), address


def test_the_labs_forms_have_room_for_a_program(routes):
    assert {policy.largest_body for policy, _, words in routes if "lab" in words} == {512 * 1024}


@pytest.mark.parametrize("path", ["/rooms/ABCD/guess", "/rooms/ABCD/label", "/label", "/bulls/guess"])
def test_other_forms_are_small(path):
    assert policy_for(path).largest_body == 64 * 1024


@pytest.mark.parametrize(("path", "kept"), [("/bulls", "private, no-cache"), ("/join", "no-store")])
def test_back_cannot_show_a_personal_page(player, path, kept):
    page = player.open(path)
    assert page.response.headers["Cache-Control"] == kept
    assert page.soup.html.has_attr("data-personal") == (kept == "no-store")
