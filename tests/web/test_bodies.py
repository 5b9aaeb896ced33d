"""These run the app alone, so they hold under any WSGI server."""

import io
from urllib.parse import urlencode

import pytest

FORM = "application/x-www-form-urlencoded"
CHUNKED = {"CONTENT_LENGTH": "", "HTTP_TRANSFER_ENCODING": "chunked", "wsgi.input_terminated": True}


def send_guess(player, guess, **environ):
    fields = player.start("number").hidden_fields("/number/guess")
    body = io.BytesIO(urlencode({**fields, "guess": guess}).encode())
    environ.setdefault("CONTENT_LENGTH", str(len(body.getvalue()) + environ.pop("missing", 0)))
    return player.client.post(
        "/number/guess", input_stream=body, content_type=FORM, environ_overrides=environ
    )


@pytest.mark.parametrize("server", [{}, {"wsgi.input_terminated": True}], ids=["flask run", "gunicorn"])
def test_a_form_that_was_cut_short_plays_nothing(player, server):
    answer = send_guess(player, "7", missing=1, **server)
    assert answer.status_code == 400
    assert player.open("/number").hook("tries") == "0"


def test_a_form_with_no_length_is_played(player):
    send_guess(player, "75", **CHUNKED)
    assert player.open("/number").hooks("guess") == ["75"]


@pytest.mark.parametrize("length", [{}, CHUNKED], ids=["with a length", "without"])
def test_a_large_form_is_refused(player, length):
    answer = send_guess(player, "7" * 70_000, **length)
    assert answer.status_code == 413
    assert "64 KB" in answer.text
