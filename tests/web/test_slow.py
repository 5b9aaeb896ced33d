import pytest

from game.web import slow, work_queue
from game.web.slow import slow_work
from tests.support.lesson import Lesson


@pytest.fixture
def app(app, monkeypatch):
    """A site with a slow page, and no place in its queue."""

    @app.route("/slow", methods=["GET", "POST"])
    def slow_page():
        with slow_work():
            return "<h1 id='done'>Done</h1>"

    monkeypatch.setattr(work_queue, "PLACES", 0)
    return app


def test_a_full_queue_gives_a_page_that_reloads_itself(player):
    page = player.open("/slow")
    assert page.status == 503
    assert page.soup.h1.text == "The site is busy"
    assert page.response.headers["Refresh"] == page.response.headers["Retry-After"] == "5"


def test_a_form_that_met_a_full_queue_can_be_sent_again(player, monkeypatch):
    code = 'print("<b>")\n'
    busy = player.post("/slow", {"csrf_token": player.open("/bulls").value("csrf_token"), "code": code})
    monkeypatch.setattr(work_queue, "PLACES", 1)
    assert busy.hidden_fields("/slow")["code"] == code
    assert player.send("/slow", busy).soup.h1.text == "Done"


def test_a_room_gets_a_place_when_visitors_have_none(player, monkeypatch):
    lesson = Lesson(player.app, secret="1234")
    lesson.press("start")
    pupil = lesson.join("Ana")
    pupil.guess("1234")
    lesson.press("end")
    monkeypatch.setattr(work_queue, "PLACES", 1)
    monkeypatch.setattr(work_queue, "PLACES_FOR_VISITORS", 0)
    assert pupil.open("/slow").status == 503
    assert pupil.open(f"{lesson.path}/review").status == 200


def test_quick_work_goes_ahead_while_checks_fill_the_queue(app, monkeypatch):
    monkeypatch.setattr(work_queue, "PLACES", 1)
    monkeypatch.setattr(slow, "browser_id", lambda: "pupil")
    with app.test_request_context("/lab/number"), slow_work():
        with pytest.raises(work_queue.QueueFull), slow_work():
            pass
        with slow_work(quick=True):
            pass
