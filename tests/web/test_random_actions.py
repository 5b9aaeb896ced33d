"""People press whatever is on their page, stale pages too, and type both sense and nonsense."""

import io
import random
import re
from urllib.parse import urlsplit

import pytest

from game.classroom import addresses
from tests.support import tour
from tests.support.explorer import FILES, NONSENSE, SENSE, Explorer
from tests.support.lesson import Clock, Lesson
from tests.support.player import Player

MOST_STEPS = 2000
# They would only end the story early.
LAST_ACTS = ("/end", "/next", "/delete", "/remove", "/leave")


class Monkey:
    def __init__(self, player, home, dice):
        self.player, self.home, self.dice = player, home, dice
        self.pages = [player.open(home)]

    def act(self, held_back):
        """Send a form or follow a link. Return the endpoint of a form that was accepted."""
        page = self.dice.choice(self.pages[-3:]) if self.dice.random() < 0.15 else self.pages[-1]
        forms = [form for form in page.soup("form", method="post") if not form["action"].endswith(held_back)]
        links = [link["href"] for link in page.soup.select(f"main a[href^='{self.home[:5]}']")]
        links = [link for link in links if not re.search(r"\.csv|\.zip|download|slips", link)]
        if self.dice.random() < 0.7:
            return self.send(
                self.dice.choices(forms, [1 if "/language" in f["action"] else 6 for f in forms])[0]
            )
        self.pages.append(self.player.open(self.dice.choice([self.home, self.home, *links])))
        assert self.pages[-1].status in (200, 303, 403, 404, 409)
        return None

    def send(self, form):
        button = self.dice.choice(form.select("button:not([type=button])") or [{}])
        fields = {each["name"]: self.fill(each) for each in form.select("input[name], textarea, select")}
        for name in sorted({each["name"] for each in form.select("[type=radio]")}):
            fields[name] = self.dice.choice(form.select(f"[name={name}]"))["value"]
        if button.get("name"):
            fields[button["name"]] = button.get("value", "")
        action = urlsplit(button.get("formaction", form["action"])).path
        page = self.player.post(action, {name: value for name, value in fields.items() if value is not None})
        self.pages.append(page)
        assert page.status in (303, 403, 404, 409, 422), (action, fields)
        if page.status != 303 and "/lab" in action and fields.get("code") in SENSE["code"]:
            assert fields["code"].strip() in page.soup.get_text(), "a program was lost"
        return self.player.app.url_map.bind("").match(action, "POST")[0] if page.status == 303 else None

    def fill(self, field):
        if field.get("type") == "hidden":
            return field.get("value", "")
        if field.get("type") == "file":
            name, data = self.dice.choice(FILES)
            return io.BytesIO(data), name
        if field.get("type") in ("checkbox", "radio"):
            return field["value"] if self.dice.random() < 0.2 else None
        if self.dice.random() < 0.1:
            return self.dice.choice(NONSENSE)
        if (field.name, field["name"]) == ("input", "code"):  # A room's code, and no program.
            return self.home.removeprefix("/rooms/").partition("/")[0]
        return self.dice.choice(SENSE.get(field["name"], [field.get("value", "")]))


def play_until_accepted(wanted, *people):
    """Go on until each wanted form has been accepted, and then for a while with no form held back."""
    dice = random.Random(1)
    monkeys = [Monkey(player, home, dice) for player, home in people]
    for _ in range(MOST_STEPS):
        wanted -= {dice.choice(monkeys).act(held_back=LAST_ACTS)}
        if not wanted:
            break
    assert wanted == set()
    for _ in range(60):
        dice.choice(monkeys).act(held_back=())


def test_a_duel(app):
    ana, ben = Player(app), Player(app)
    ana.open("/duels/new")
    path = ana.send("/duels/new", secret="0582").path
    ben.send(ben.open(ana.page.hook("invite")).path, secret="7391")
    play_until_accepted({"duel.board.guess", "duel.board.give_up", "duel.rematch"}, (ana, path), (ben, path))


def test_new_games_and_moved_statistics(app):
    link = urlsplit(Player(app).open("/stats/move").hook("move")).path
    wanted = {"duels.new", "bulls.start_preset", "stats.move_here", "languages.choose"}
    play_until_accepted(wanted, *((Player(app), home) for home in ("/duels/new", "/bulls/new", link)))


@pytest.mark.usefixtures("sandbox")
def test_the_lab(app):
    wanted = {"lab.clear", *(f"lab.editor.{name}" for name in ("submit", "type_line", "call", "open_file"))}
    play_until_accepted(wanted, (Player(app), "/lab/number"), (Player(app), "/lab/goal"))


@pytest.mark.usefixtures("sandbox")
@pytest.mark.parametrize(
    ("style", "wanted"),
    [
        ("write", "seat.lab.editor.submit seat.lab.editor.open_file programs.show programs.show_on_screen"),
        ("together", "seat.board.guess controls.set_voting controls.show_splits controls.switch"),
    ],
    ids=["write", "together"],
)
def test_a_room(app, style, wanted):
    lesson = Lesson(app, style=style, exercise="number")
    pupil = lesson.join("Ana")
    lesson.press("start")
    play_until_accepted(set(wanted.split()), (lesson.host, f"{lesson.path}/host"), (pupil, lesson.path))


def arriving(app):
    """Stops for the forms that the tour does not show."""
    lesson, newcomer = Lesson(app), Player(app)
    (ana := lesson.join("Ana")).open(f"{lesson.path}/seat")
    yield "a personal code", ana
    link = urlsplit(lesson.host.open(f"{lesson.path}/link").soup.find(id="link").text.strip()).path
    for address in (f"/join?code={lesson.code}", "/join/again", link, "/daily"):
        newcomer.open(address)
        yield address, newcomer
    newcomer.guess("1234")
    app.config["CLOCK"].wait(24 * 60 * 60)
    newcomer.open("/daily")
    yield "yesterday's puzzle", newcomer


@pytest.mark.usefixtures("sandbox")
def test_every_form_is_reached_and_stands_strangers_missing_things_and_nonsense(make_app, monkeypatch):
    """If a new form is not reached, give the tour a stop that shows it, or its field a value in SENSE."""
    interfaces = [addresses.Interface("192.0.2.1", "wlan0"), addresses.Interface("192.0.2.2", "eth0")]
    monkeypatch.setattr(addresses, "network_interfaces", lambda: interfaces)
    app = make_app(CLOCK=Clock(), LAN=True)
    explorer, last = Explorer(app), None
    for part in (arriving, *tour.EVERYTHING):
        for _, player in part(app):
            if last and last is not player:
                explorer.neighbour = last.cookie
            explorer.explore(last := player)
    forms = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    forms -= {"number.start_preset", "duel.board.hint"}  # No page offers these, and they refuse everyone.
    missed = forms - {endpoint for endpoint, _ in explorer.accepted}
    assert not missed, f"never accepted: {', '.join(sorted(missed))}"
