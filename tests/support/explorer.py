"""Finds every form that can be reached from a page, and sends it as all sorts of people might."""

import io
import json
import random
import sqlite3
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from game.storage import FILE_NAME
from tests.support.player import Player
from tests.support.samples import RIGHT, SWAPPED

LONE_SURROGATE = "\ud83d".encode(errors="surrogatepass")
NONSENSE = ["", " ", "x", "-1", "1" * 300, "９９", "²", "<b>", "\0", "../..", "=1+1", "😀", LONE_SURROGATE]
SENSE = {
    "guess": ["0123", "50", "1234", "0582", "7391"],
    "secret": ["", "0582", "7391"],
    "line": ["50", "37", "abc"],
    "code": [RIGHT, SWAPPED, "print(", "print(input())", r"raise OSError(input('\ud83d'))", "#" * 32_001],
    "call": ["g()('al')", "1 +", r"print('\ud83d')"],
    "comment": ["Look at line 3."],
    "script": ["g()('al')"],
    "name": ["Zoë"],
    "names": ["Zoë\nLi"],
    "bulls": ["1"],
    "cows": ["0"],
}
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": ["print('\ud83d')"]}]})
FILES = [("mine.py", RIGHT.encode("utf-16")), ("mine.py", b"\0\xff"), ("mine.ipynb", NOTEBOOK.encode())]
ANSWERS = (200, 303, 403, 404, 409, 413, 422, 429)


class Explorer:
    """Whatever it does is undone afterwards, so each try starts from the state that the page shows."""

    def __init__(self, app):
        self.app, self.routes = app, app.url_map.bind("")
        self.dice = random.Random(1)
        self.accepted = set()  # Each form's endpoint, with a button that it accepted.
        self.abused = set()
        self.followed = set()
        self.codes = {}  # The codes that pages have shown, by the field that asks for one.
        self.neighbour = None  # The cookie of someone else on the site.

    def explore(self, player):
        for field, hook in (("code", "room"), ("personal_code", "personal-code")):
            self.codes[field] = (player.page.hooks(hook) or [self.codes.get(field, "")])[0]
        for action, button, fields in [*self.forms_on(player.page, 0), *self.forms_on(player.page, 1)]:
            endpoint = self.routes.match(urlsplit(action).path, "POST")[0]
            if (endpoint, button) not in self.accepted:
                with self.as_if(player) as twin:
                    if self.send(twin, action, fields).status in (200, 303):
                        self.accepted.add((endpoint, button))
                        self.explore(twin)
                self.abuse(player, endpoint, action, fields)
        for link in player.page.soup.select("main a[href^='/']"):
            self.follow(player, link["href"])

    def forms_on(self, page, choice):
        """Yield each button's request. Fields hold their first value from SENSE, or their second."""
        for form in page.soup("form"):
            outside = page.soup.select(f"[form='{form['id']}']") if form.get("id") else []
            controls = [*form.select("input, textarea, select, button"), *outside]
            buttons = [each for each in controls if each.name == "button" and each.get("type") != "button"]
            for button in buttons or [{}]:
                if button.get("formmethod", form.get("method")) == "post":
                    action = button.get("formaction", form["action"])
                    pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
                    yield action, str(pressed), {**self.fill(controls, choice), **pressed}

    def fill(self, controls, choice):
        fields = {}
        for control in controls:
            name, kind = control.get("name"), control.get("type")
            if not name or control.name == "button":
                continue
            if kind == "file":
                fields[name] = [FILES[0], None][choice]
            elif kind in ("checkbox", "radio"):
                if control.has_attr("checked") or name == "seat":
                    fields[name] = control["value"]
            elif control.name == "select":
                fields[name] = control.option["value"]
            elif kind == "hidden":
                fields[name] = control.get("value", "")
            elif name in self.codes and control.name == "input":
                fields[name] = self.codes[name]
            else:
                fields[name] = SENSE.get(name, [control.get("value", "")])[: choice + 1][-1]
        return fields

    def abuse(self, player, endpoint, action, fields):
        """Send the form with each field spoilt in turn, as a stranger, and for things that do not exist."""
        tries = []
        for name in fields:
            if name != "csrf_token" and self.is_new(endpoint, name):
                values = [LONE_SURROGATE, "9999", None, self.dice.choice(NONSENSE), *SENSE.get(name, [])[1:]]
                tries += [(action, {**fields, name: each}) for each in (FILES if name == "file" else values)]
        if self.is_new(endpoint):
            tries += [(address, fields) for address in self.with_things_missing(action, "POST")]
            for cookie in (None, self.neighbour):
                with self.as_if(player) as stranger:
                    stranger.cookie = cookie or "none"
                    token = stranger.open("/join").value("csrf_token")
                    self.send(stranger, action, {**fields, "csrf_token": token})
        for address, spoilt in tries:
            with self.as_if(player) as twin:
                self.send(twin, address, spoilt)

    def follow(self, player, address):
        if not self.routes.test(path := urlsplit(address).path):
            raise AssertionError(f"{player.page.path} links to {address}, which is no page")
        if (endpoint := self.routes.match(path)[0]) in self.followed:
            return
        self.followed.add(endpoint)
        with self.as_if(player) as twin:
            for missing in self.with_things_missing(address, "GET"):
                assert twin.client.get(missing).status_code in ANSWERS, missing
            assert Player(self.app).client.get(address).status_code in ANSWERS, address
            if twin.client.get(address, follow_redirects=True).mimetype == "text/html":
                twin.open(address)
                self.explore(twin)

    def with_things_missing(self, address, method):
        """Yield the address with each of its variable parts spoilt in turn."""
        path = urlsplit(address).path
        variables = map(str, self.routes.match(path, method)[1].values())
        for part in sorted(set(variables) & set(path.split("/"))):
            for other in ("0", "9999") if part.isdecimal() else ("B" * len(part), "%00%ED%A0%BD"):
                yield address.replace(f"/{part}", f"/{other}", 1)

    def is_new(self, *case):
        is_new = case not in self.abused
        self.abused.add(case)
        return is_new

    def send(self, player, action, fields):
        sent = {
            name: (io.BytesIO(value[1]), value[0]) if isinstance(value, tuple) else value
            for name, value in fields.items()
            if value is not None
        }
        page = player.post(action.partition("#")[0], sent)
        assert page.status in (*ANSWERS, 400), (action, fields)
        return page

    @contextmanager
    def as_if(self, player):
        """Yield a copy of the player, and put the database back afterwards."""
        twin = Player(self.app)
        twin.cookie = player.cookie
        file = self.app.config["DATA_DIR"] / FILE_NAME
        with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(":memory:")) as saved:
            live.execute("PRAGMA synchronous = OFF")
            live.backup(saved)
            yield twin
            saved.backup(live)
