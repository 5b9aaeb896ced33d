"""A player who reads pages and sends their real forms, and checks the house rules on every page."""

import re
from collections import Counter
from datetime import date
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from game import i18n
from game.play import daily
from game.web.keys import derive_key

COOKIE = "bulls_and_cows"
COOKIE_LIMIT = 4093


class Page:
    """`status` is the first answer's, and the rest describes the page that any redirects led to."""

    def __init__(self, response):
        self.response = response
        self.status = (response.history[0] if response.history else response).status_code
        self.path = response.request.path
        self.soup = BeautifulSoup(response.text, "html.parser")
        self.elements = self.soup(True)  # Going through these is several times quicker than a CSS selector.

    @property
    def text(self):
        return " ".join(self.soup.body.get_text().split())

    @property
    def title(self):
        return " ".join(self.soup.title.text.split())

    def hooks(self, name):
        return [element[f"data-{name}"] for element in self.elements if element.has_attr(f"data-{name}")]

    def hook(self, name):
        values = self.hooks(name)
        assert len(values) <= 1, f"data-{name} is there {len(values)} times"
        return values[0] if values else None

    def value(self, name):
        field = self.soup.select_one(f"[name={name}]")
        return field.text.removeprefix("\n") if field.name == "textarea" else field["value"]

    def form(self, action):
        forms = [
            each for each in self.elements if each.name == "form" and urlsplit(each["action"]).path == action
        ]
        forms = [form for form in forms if form.get("method") == "post" or form.find(formmethod="post")]
        assert forms, f"{self.path} has no form for {action}"
        return forms[0]

    def hidden_fields(self, action):
        return {field["name"]: field["value"] for field in self.form(action)("input", type="hidden")}


class Player:
    def __init__(self, app):
        self.app = app
        self.client = app.test_client()
        self.page = None

    def open(self, address, **options):
        return self._arrive(self.client.get(address, follow_redirects=True, **options))

    def send(self, action, page=None, **fields):
        """Send a form from the current page, or from an older one."""
        return self.post(action, {**(page or self.page).hidden_fields(action), **fields})

    def post(self, action, fields):
        return self._arrive(self.client.post(action, data=fields, follow_redirects=True))

    def start(self, kind, **settings):
        self.open(f"/{kind}/new")
        return self.send(f"/{kind}/new", **settings)

    def guess(self, *guesses):
        for guess in guesses:
            self.send(self.page.hook("address") + "/guess", guess=guess)
        return self.page

    def win_by_halving(self, low=1, high=100):
        while self.page.hook("state") == "playing":
            middle = (low + high) // 2
            too_low = self.guess(middle).hooks("clue")[-1] == "low"
            low, high = (middle + 1, high) if too_low else (low, middle - 1)
        return self.page

    def daily_secret(self, page=None):
        """Return the secret of the daily puzzle on the current page, or on an older one."""
        day = date.fromisoformat((page or self.page).hook("day"))
        return daily.puzzle(derive_key(self.app.secret_key, "daily puzzle"), day).secret

    def give_up(self):
        action = self.page.hook("address") + "/give-up"
        self.open(action)
        return self.send(action, answer="y")

    @property
    def cookie(self):
        return self.client.get_cookie(COOKIE).value

    @cookie.setter
    def cookie(self, value):
        self.client.set_cookie(COOKIE, value)

    def _arrive(self, response):
        for answer in (*response.history, response):
            assert answer.status_code != 500
            assert all(len(cookie) < COOKIE_LIMIT for cookie in answer.headers.getlist("Set-Cookie"))
        self.page = Page(response)
        check_house_rules(self.page, self.app.config["SHOW_SECRET"])
        return self.page


def check_house_rules(page, secret_may_show):
    soup = page.soup
    elements = page.elements
    assert sum(element.name == "h1" for element in elements) == 1
    ids = Counter(element["id"] for element in elements if element.has_attr("id"))
    assert max(ids.values()) == 1, f"repeated id: {ids.most_common(1)}"
    labelled = {element.get("for") for element in elements if element.name == "label"}
    for element in elements:
        name, attributes = element.name, element.attrs
        if name in ("input", "textarea", "select") and attributes.get("type") != "hidden":
            assert attributes.get("id") in labelled, f"no label for {element}"
            assert attributes.get("type") != "number"
        assert all(each in ids for each in attributes.get("aria-describedby", "").split())
        assert "style" not in (name, *attributes)
        assert name != "script" or "src" in attributes
        assert not urlsplit(attributes.get("href" if name == "link" else "src", "")).netloc
    for text in soup.find_all(string=re.compile(r"[a-z][.!?][A-Z][a-z]* ")):
        assert text.find_parent(["code", "kbd", "pre", "textarea"]), f"no space between sentences: {text}"
    if page.response.status_code == 422:
        warning = i18n.catalogue(soup.html["lang"]).gettext("Error: %(problem)s").partition("%")[0]
        assert page.title.startswith(warning.strip())
        assert page.hook("error")
    if not secret_may_show and {"waiting", "playing", "paused"} & set(page.hooks("state")):
        assert not page.hooks("secret")
        assert not page.hooks("points")
