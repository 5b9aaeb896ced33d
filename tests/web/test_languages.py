"""Each reader's language. A made-up one, with no Latin letters, shows up any text that is not marked."""

import gettext
import re
import string
from functools import cache

import pytest

from game import i18n
from game.classroom import names
from tests.support import tour
from tests.support.catalogues import forms, messages
from tests.support.lesson import Lesson
from tests.support.player import Player
from tests.support.samples import SWAPPED

MADE_UP = "eo"
OTHER_LETTERS = {ord(letter): ord(letter) + 0x3A0 for letter in string.ascii_letters}
NOT_PROSE = "code, pre, kbd, samp, textarea, time, [translate=no]"
READ_OUT = ("aria-label", "alt", "title", "placeholder", "data-confirm", "data-lost", "data-offline")
# A program's own words, and the names in it, are the same in every language.
FROM_A_PROGRAM = re.compile(
    r"""“[^”]*”|"[^"]*"|'[^']*'|\w+Error: .*|\w+\(.*\)|\w+_\w+|None|abc|score|plain|counter|reset|closure"""
)


@cache
def extracted():
    return {text for message in messages("es") for text in forms(message.id)}


class MadeUp(gettext.NullTranslations):
    """Like a real catalogue, it knows only the messages that were extracted."""

    def gettext(self, text):
        if text not in extracted():
            return text
        parts = re.split(r"(%\(\w+\)s|<[^<>]+>|&\w+;)", text)
        parts[::2] = [part.translate(OTHER_LETTERS) for part in parts[::2]]
        return "".join(parts)

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def speaking(app, language):
    player = Player(app)
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    return player


def english_in(page):
    for element in page.soup.select(NOT_PROSE):
        element.extract()
    texts = [*page.soup.stripped_strings]
    texts += [element[name] for name in READ_OUT for element in page.soup.select(f"[{name}]")]
    return [text for text in texts if re.search("[A-Za-z][a-z]", FROM_A_PROGRAM.sub("", text))]


@pytest.mark.usefixtures("sandbox")
@pytest.mark.parametrize("part", tour.EVERYTHING)
def test_every_word_on_every_page_is_marked(make_app, monkeypatch, part):
    real = i18n.catalogue
    monkeypatch.setattr(i18n, "catalogue", lambda code: MadeUp() if code == MADE_UP else real(code))
    monkeypatch.setitem(i18n.LANGUAGES, MADE_UP, "Made up")
    app = make_app()
    site = app.wsgi_app
    app.wsgi_app = lambda environ, start: site({**environ, "HTTP_ACCEPT_LANGUAGE": MADE_UP}, start)
    unmarked = {}
    for stop, player in part(app):
        assert player.page.soup.html["lang"] == MADE_UP
        unmarked |= dict.fromkeys(english_in(type(player.page)(player.page.response)), stop)
    assert unmarked == {}


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("", "en"), ("es-MX,es;q=0.9", "es"), ("fr, zh-CN;q=0.8, en;q=0.5", "zh"), ("es;q=0, de", "en")],
)
def test_the_browser_chooses_at_first(app, accepted, language):
    page = speaking(app, accepted).open("/")
    assert page.soup.html["lang"] == language
    assert page.response.headers["Vary"] == "Accept-Language, Cookie"


def test_the_switch_wins_and_keeps_the_page_and_the_game(app):
    player = speaking(app, "es")
    player.start("bulls", secret="0582")
    assert "1T 2V" in player.guess("5012").text
    page = player.send("/language", lang="zh")
    assert (page.path, page.hook("clue")) == ("/bulls", "1B 2C")
    assert "1A2B" in page.text


@pytest.mark.parametrize(
    "back", ["https://elsewhere.example/", "//elsewhere.example", "/\\elsewhere.example"]
)
def test_the_switch_never_leaves_the_site(player, back):
    player.open("/stats")
    assert player.send("/language", lang="es", back=back).path == "/"


def test_a_refusal_is_translated_and_its_hook_is_not(app):
    player = speaking(app, "zh")
    player.open("/bulls")
    assert player.guess("1123").hook("error") == "Repeated digits"
    assert "Repeated" not in player.page.text


@pytest.mark.parametrize("yes", ["sí", "Si", "是"])
def test_yes_in_each_language(player, yes):
    player.open("/bulls/give-up")
    assert player.send("/bulls/give-up", answer=yes).hook("state") == "gave-up"


@pytest.mark.parametrize(("language", "played"), [("es", ["1000"]), ("en", [])])
def test_a_full_stop_marks_thousands_only_in_spanish(app, language, played):
    player = speaking(app, language)
    player.start("number", top=5000, secret=7)
    assert player.guess("1.000").hooks("guess") == played


def test_an_offered_name_is_stored_in_the_joiners_language(app):
    lesson = Lesson(app, naming="offered")
    lesson.join("", speaking(app, "zh"))
    assert lesson.screen().hook("player") in names.offered("zh").values()
    assert "的" in lesson.screen().hook("player")


@pytest.mark.usefixtures("sandbox")
def test_a_stored_mark_is_shown_in_each_readers_language(app):
    lesson = Lesson(app, style="write", exercise="number")
    lesson.press("start")
    pupil = lesson.join("Ana", speaking(app, "es"))
    page = pupil.send(f"{lesson.path}/lab", code=SWAPPED, do="hand-in")
    headline = "The hints are swapped"
    assert i18n.catalogue("es").gettext(headline) in page.text
    assert headline not in page.text
    assert headline in lesson.host_page().text


@pytest.mark.parametrize("exercise", tour.EXERCISES)
def test_a_starters_comments_are_translated_and_its_code_is_not(app, exercise):
    english, chinese = (
        speaking(app, code).client.get(f"/learn/sheets/{exercise}/starter").text for code in ("en", "zh")
    )
    comments = [set(re.findall(r"# (\w.*)", starter)) for starter in (english, chinese)]
    assert comments[0]
    assert comments[0] & comments[1] == set()
    code, prompts = r"def .*|.*input\(", r'input\("(.+)"\)'
    assert re.findall(code, english) == re.findall(code, chinese)
    assert set(re.findall(prompts, english)) & set(re.findall(prompts, chinese)) == set()
    compile(chinese, exercise, "exec")


def test_numbers_have_the_separators_of_the_readers_country(app):
    for accepted, mean, top in (
        ("es-ES", "5,213", "1.000.000"),
        ("es-MX,es;q=0.9", "5.213", "1,000,000"),
        ("es-419", "5.213", "1,000,000"),
        ("es-us", "5.213", "1,000,000"),
        ("es-nowhere-1", "5,213", "1.000.000"),
        ("en-US,es-AR;q=0.5", "5.213", "1,000,000"),
    ):
        player = speaking(app, accepted)
        assert mean in player.open("/coach/strategies").text
        assert top in player.start("number", top=1_000_000).soup.select_one(".note").text


def test_the_strategies_have_names_in_the_readers_language(app):
    labels = speaking(app, "zh").open("/coach/strategies").soup.select(".histogram b, tbody th")
    assert [label.text.isascii() for label in labels] == [False] * 10
