"""The baseline: the smallest Flask-WTF app that keeps a secret in its session and lists the guesses."""

import random
import secrets
from collections.abc import Callable

from flask import Flask, redirect, render_template, session
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import StringField

app = Flask(__name__)
app.secret_key = secrets.token_hex()
PAGE = app.jinja_env.from_string(
    """<!doctype html><title>Guess</title>
    <ol>{% for guess, bulls, cows in rows %}<li>{{ guess }} {{ bulls }}B {{ cows }}C{% endfor %}</ol>
    <form method="post" action="/bulls/guess">{{ form.csrf_token }}{{ form.guess }}</form>"""
)


class GuessForm(FlaskForm):
    __init__: Callable[..., None]  # Flask-WTF gives these no types.
    validate_on_submit: Callable[..., bool]

    guess = StringField()


@app.get("/bulls")
def board() -> str:
    if "secret" not in session:
        session.update(secret="".join(random.sample("0123456789", 4)), rows=[])
    return render_template(PAGE, form=GuessForm(), rows=session["rows"])


@app.post("/bulls/guess")
def guess() -> ResponseReturnValue:
    form = GuessForm()
    if not form.validate_on_submit():
        return "Bad form", 400
    code, secret = form.guess.data or "", session["secret"]
    bulls = sum(map(str.__eq__, code, secret))
    session["rows"] = [*session["rows"], [code, bulls, sum(digit in secret for digit in code) - bulls]]
    return redirect("/bulls", 303)
