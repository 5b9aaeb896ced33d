import re
import shutil

import pytest
from babel.messages import Message

from game.classroom import limits, names
from game.i18n import ENGLISH, FOLDER, LANGUAGES
from game.locales.__main__ import update
from tests.support.catalogues import forms, messages, po_file

ADVICE = "Run `python -m game.locales`."
# What a translation must keep as it is: values, percent signs, and HTML tags with their attributes.
KEPT = re.compile(r"%(?:\(\w+\)s|%)?|</?[a-z][^<>]*>")
CODES = [code for code in LANGUAGES if code != ENGLISH]
each_language = pytest.mark.parametrize("code", CODES)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "locales")


def breaks_a_page(message):
    allowed = [set(KEPT.findall(original)) for original in forms(message.id)]
    return any(set(KEPT.findall(translation)) not in allowed for translation in forms(message.string))


def test_no_message_is_missing_or_stale(copy):
    assert update(copy) == []
    for code in CODES:
        ours, fresh = (po_file(code, folder).with_suffix(".mo").read_bytes() for folder in (FOLDER, copy))
        assert ours == fresh, ADVICE


def test_a_new_message_and_a_blank_plural_are_listed(copy):
    text = po_file("es", copy).read_text("utf-8").replace('msgid "Too high"', 'msgid "Gone"')
    po_file("es", copy).write_text(re.sub(r"(?m)^msgstr\[1\] .*", 'msgstr[1] ""', text, count=1), "utf-8")
    missing = update(copy)
    assert len(missing) == 2
    assert "es: not translated: 'Too high'" in missing


@each_language
def test_each_translation_keeps_its_values_and_tags(code):
    assert [message.id for message in messages(code) if breaks_a_page(message)] == []


@pytest.mark.parametrize("translation", ["", "<b>Hola</b>", "<b>Hola %(nombre)s</b>", "Hola %(name)s"])
def test_a_translation_that_would_break_a_page_is_noticed(translation):
    assert breaks_a_page(Message("<b>Hello %(name)s</b>", translation))


@each_language
def test_there_are_names_enough_for_the_largest_room(code):
    offered = names.offered(code).values()
    assert len(offered) >= 2 * limits.MOST_SEATS
    assert all(names.read_own_name(name) == name for name in offered)
