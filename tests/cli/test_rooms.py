import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from game.cli import main
from game.storage import FILE_NAME
from tests.support.lesson import Lesson
from tests.support.player import Player


def rooms(*arguments, **options):
    return CliRunner().invoke(main, ["rooms", *map(str, arguments)], catch_exceptions=False, **options)


@pytest.fixture
def lesson(make_app, tmp_path):
    lesson = Lesson(make_app(DATA_DIR=tmp_path / "data"), title="Year 9", secret="1234")
    lesson.press("start")
    lesson.join("小猫").guess("1234")
    yield lesson
    lesson.app.extensions["rooms"].close()


def test_with_no_rooms_no_database_is_made(tmp_path):
    assert rooms("list").output == "There are no rooms.\n"
    assert "no room with the code 'CDFHJ'" in rooms("export", "CDFHJ").output
    assert not list(tmp_path.rglob("*.sqlite3"))


def test_list(lesson):
    code, _, *rest = rooms("list").output.splitlines()[1].split()
    assert (code, rest) == (lesson.code, ["1", "1", "Year", "9"])


def test_export_gives_what_the_host_downloads(lesson, tmp_path):
    assert (
        rooms("export", lesson.code.lower()).stdout_bytes
        == lesson.host.client.get(f"{lesson.path}/results.csv").data
    )
    rooms("export", lesson.code, "--gradebook", "--csv", file := tmp_path / "marks.csv")
    assert file.read_bytes() == lesson.host.client.get(f"{lesson.path}/gradebook.csv").data
    assert rooms("export", "CDCDCDC", "--csv", file).exit_code == 1
    assert "小猫" in file.read_text("utf-8")
    assert rooms("export", lesson.code, "--csv", tmp_path / "nowhere" / "marks.csv").exit_code == 1


def test_link_restores_a_host(lesson):
    link, teacher = rooms("link", lesson.code).output.split()[-1], Player(lesson.app)
    teacher.open(link)
    assert teacher.send(link).hook("room") == lesson.code


def test_delete_asks_first_and_deletes_nothing_if_a_code_is_wrong(lesson):
    assert rooms("delete", lesson.code, input="n\n").exit_code == 1
    assert rooms("delete", lesson.code, "CDCDCDC", "--yes").exit_code == 1
    assert lesson.host_page().status == 200
    assert "Deleted 1 room." in rooms("delete", lesson.code, input="y\n").output
    assert lesson.host_page().status == 404


def test_a_bad_database_gets_a_sentence():
    result = rooms("list", env={"BULLS_DATABASE_URL": "nonsense"})
    assert (result.exit_code, "BULLS_DATABASE_URL must" in result.output) == (1, True)


def test_a_pipe_on_windows_takes_any_title(make_app, tmp_path):
    Lesson(make_app(DATA_DIR=tmp_path / "data"), title="Wrocław 李")
    listed = CliRunner("cp1252").invoke(main, ["rooms", "list"], catch_exceptions=False)
    assert "Wrocław 李" in listed.stdout_bytes.decode()


def test_a_backup_taken_during_a_lesson_restores_whole(lesson, make_app, tmp_path):
    ben, backup = lesson.join("Ben"), tmp_path / "backups" / "monday"
    ben.guess("5678")
    guesses = ["5678", *(f"{number}89" for number in (12, 13, 14, 15, 16, 17, 21, 23, 24, 25))]
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(ben.guess, *guesses[1:])
        assert rooms("backup", backup).exit_code == 0
        assert playing.result().hooks("guess") == guesses
    assert sorted(file.name for file in backup.iterdir()) == ["key.json", FILE_NAME]
    with closing(sqlite3.connect(backup / FILE_NAME)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    restored = make_app(DATA_DIR=backup)
    host, pupil = Player(restored), Player(restored)
    host.cookie, pupil.cookie = lesson.host.cookie, ben.cookie
    assert set(host.open(f"{lesson.path}/host").hooks("player")) == {"小猫", "Ben"}
    kept = pupil.open(lesson.path).hooks("guess")
    assert kept == guesses[: max(1, len(kept))]
    assert pupil.guess("1234").hook("state") == "won"
    restored.extensions["rooms"].close()


def test_a_backup_holds_the_key_that_is_in_use(lesson, make_app, tmp_path):
    rooms("backup", tmp_path / "copy", env={"BULLS_SECRET_KEY": "from the environment"})
    assert make_app(DATA_DIR=tmp_path / "copy").secret_key == "from the environment"


def test_a_backup_replaces_nothing(lesson, tmp_path):
    rooms("backup", tmp_path / "copy")
    for folder in ("copy", "data"):
        result = rooms("backup", tmp_path / folder)
        assert (result.exit_code, "Choose a new folder" in result.output) == (1, True)


@pytest.mark.parametrize(("url", "cause"), [("", "nothing to copy"), ("postgresql:///rooms", "pg_dump")])
def test_a_backup_that_would_hold_no_rooms_fails(tmp_path, url, cause):
    result = rooms("backup", tmp_path / "copy", env={"BULLS_DATABASE_URL": url})
    assert (result.exit_code, cause in result.output, (tmp_path / "copy").exists()) == (1, True, False)
