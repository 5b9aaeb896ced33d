"""Databases that earlier releases wrote must still open. Add a sample for each format, and change none."""

import csv
import shutil
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine

from game.storage import FILE_NAME, migrations
from tests.support.lab import versions
from tests.support.player import Player
from tests.support.samples import SWAPPED

SAMPLES = Path(__file__).parents[3] / "saves"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_lesson_in_the_first_format_carries_on(app, tmp_path):
    shutil.copy(SAMPLES / "rooms-v1.sqlite3", tmp_path / "site" / FILE_NAME)
    host, pupil = Player(app), Player(app)
    host.open("/rooms/CDFHJ/link/sample")
    assert "Round 3 is paused" in host.send("/rooms/CDFHJ/link/sample").title
    host.send("/rooms/CDFHJ/start")
    pupil.open("/join/again")
    pupil.send("/join/again", personal_code="KMNPR TVWXC")
    assert pupil.guess("31").hooks("clue") == ["low", "right"]
    assert host.open("/rooms/CDFHJ/host/1").hooks("player") == ["Éclair", "小猫"]
    assert host.open("/rooms/CDFHJ/screen/2/review").hooks("guess") == ["0123"]
    assert '"Éclair",2,2,2.0,' in host.client.get("/rooms/CDFHJ/gradebook.csv").text


def copy_of_the_second_format(url):
    """Put the released sample into either kind of database, and give each draft a `previous`."""
    sample = create_engine(f"sqlite:///{(SAMPLES / 'rooms-v2.sqlite3').as_uri()}?immutable=1&uri=true")
    engine, tables = create_engine(url), MetaData()
    with sample.connect() as source, engine.begin() as target, pytest.MonkeyPatch.context() as patch:
        patch.setattr(migrations, "LATEST", "2")
        migrations.upgrade(target)
        tables.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := source.execute(table.select()).mappings().all():
                target.execute(table.insert(), list(map(dict, rows)))
        target.exec_driver_sql("UPDATE drafts SET previous = 'print(\"before\")'")
        target.exec_driver_sql("UPDATE works SET overruled = 'pass'")
        found = source.exec_driver_sql(
            "SELECT code, personal_code FROM rooms JOIN seats ON room_id = rooms.id"
        ).one()
    sample.dispose()
    engine.dispose()
    return found


def test_the_second_format_keeps_each_previous_text_hand_in_comment_and_ruling(
    make_site, database_url, tmp_path
):
    url = database_url or f"sqlite:///{tmp_path / 'old.sqlite3'}"
    code, personal_code = copy_of_the_second_format(url.replace("postgresql:", "postgresql+psycopg:"))
    pupil, lab = Player(make_site(DATABASE_URL=url)), f"/rooms/{code}/lab"
    pupil.open("/join/again")
    page = pupil.send("/join/again", personal_code=personal_code)
    assert (page.hook("verdict"), page.soup.select_one(".comment").text) == ("pass", "Read it aloud.")
    assert pupil.send(lab, code=SWAPPED, do="bring-back").value("code") == 'print("before")'
    assert versions(pupil, lab) == [SWAPPED, 'print("before")\n']


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_lesson_in_the_third_format_carries_on(app, tmp_path):
    shutil.copy(SAMPLES / "rooms-v3.sqlite3", tmp_path / "site" / FILE_NAME)
    host, pupil = Player(app), Player(app)
    host.send(host.open("/rooms/CDFHJ/link/sample").path)
    rows = csv.DictReader(host.client.get("/rooms/CDFHJ/marks.csv").data.decode("utf-8-sig").splitlines())
    columns = ("pupil", "verdict", "comment", "overruled", "late", "hints opened")
    assert [tuple(map(row.get, columns)) for row in rows] == [
        ("Away", "fail", "", "", "", "0"),
        ("Zoë", "pass", "Read it aloud.", "yes", "", "1"),
        ("小猫", "pass", "", "", "yes", "0"),
    ]
    pupil.open("/join/again")
    page = pupil.send("/join/again", personal_code="KMNPR TVWXC")
    assert (page.hook("run"), page.hook("mark"), "can still hand in" in page.text) == (
        "waiting",
        "fail",
        True,
    )
    assert {SWAPPED, "print('first')\n"} <= set(versions(pupil, "/rooms/CDFHJ/lab"))
