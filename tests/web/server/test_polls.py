import asyncio

import pytest

from game.web.server import polls
from game.web.server.polls import Polls
from game.web.server.threads import Reply


class Room:
    """Stands in for the app. It answers its seats' polls, and sets a cookie for whoever asked."""

    def __init__(self):
        self.version = b"1"
        self.asked = 0
        self.polls = Polls(self.answer)

    async def answer(self, environ):
        self.asked += 1
        if environ["HTTP_COOKIE"] == "stranger":
            return Reply(404, [], b"")
        return Reply(200, [(b"set-cookie", environ["HTTP_COOKIE"].encode())], self.version)

    def poll(self, who="Ana", query="since=1", path="/rooms/A/poll"):
        environ = {"PATH_INFO": path, "QUERY_STRING": query, "HTTP_COOKIE": who}
        return asyncio.create_task(self.polls.answer(environ))

    async def checks(self, count):
        wanted = self.asked + count
        while self.asked < wanted:
            await asyncio.sleep(0)


@pytest.fixture
def in_room(monkeypatch):
    monkeypatch.setattr(polls, "QUICKEST_CHECK_SECONDS", 0)
    monkeypatch.setattr(polls, "SLOWEST_CHECK_SECONDS", 0)
    monkeypatch.setattr(polls, "HOLD_SECONDS", 600)
    return lambda scene: asyncio.run(asyncio.wait_for(scene(Room()), 30))


def test_a_class_is_held_until_there_is_news_and_then_told_by_one_query(in_room):
    async def scene(room):
        waiting = [room.poll(f"pupil {number}") for number in range(100)]
        await room.checks(3)
        assert not any(poll.done() for poll in waiting)
        room.version, room.asked = b"2", 0
        assert await asyncio.gather(*waiting) == [Reply(200, [], b"2")] * 100
        assert room.asked == 1

    in_room(scene)


@pytest.mark.parametrize("query", ["", "since=0"])
def test_a_poll_that_is_behind_or_names_no_version_is_not_held(in_room, query):
    async def scene(room):
        assert (await room.poll(query=query)).body == b"1"

    in_room(scene)


def test_a_hold_ends_with_the_same_version(in_room, monkeypatch):
    async def scene(room):
        assert (await room.poll()).body == b"1"

    monkeypatch.setattr(polls, "HOLD_SECONDS", 0.01)
    in_room(scene)


def test_only_the_browser_without_a_seat_is_refused(in_room):
    async def scene(room):
        ana, stranger, ben = room.poll(), room.poll("stranger"), room.poll("Ben")
        assert (await stranger).status == 404
        await room.checks(3)
        assert (ana.done(), ben.done()) == (False, False)

    in_room(scene)


def test_each_room_is_asked_about_separately(in_room):
    async def scene(room):
        room.version = b"2"
        await asyncio.gather(room.poll(path="/rooms/A/poll"), room.poll(path="/rooms/B/poll"))
        assert room.asked == 2

    in_room(scene)
