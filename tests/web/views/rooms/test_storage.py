import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event, func, select

from game.classroom.access import Records
from game.duels import queries as duel_queries  # noqa: F401 (it adds its table to the schema)
from game.lab import tables as lab_tables  # noqa: F401 (it adds its table to the schema)
from game.storage import FILE_NAME, database, schema
from tests.support.lesson import Lesson
from tests.support.player import Player

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
only_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(database, "TIMEOUT_SECONDS", 1)


@contextmanager
def listening(name, listener):
    event.listen(Engine, name, listener)
    try:
        yield
    finally:
        event.remove(Engine, name, listener)


def check_trouble_loses_nothing(race, trouble):
    ana = race.join("Ana")
    ana.guess("5678")
    with trouble:
        try_again = ana.guess("1243")
        assert (try_again.status, try_again.soup.kbd.text) == (503, "1243")
        ana.open("/bulls")
        assert ana.guess("0123").hook("tries") == "1"
        assert Player(race.app).open("/bulls/reverse").status == 200
    assert ana.send(f"{race.path}/guess", try_again).hooks("guess") == ["5678", "1243"]


def test_a_locked_database(race, make_site):
    @contextmanager
    def locked_by_another_server():
        with make_site().extensions["rooms"].transaction(writing=True) as connection:
            Records(connection).rooms.lock(race.code)
            yield

    check_trouble_loses_nothing(race, locked_by_another_server())


@only_postgresql
def test_a_database_that_is_down(race, postgres):
    @contextmanager
    def stopped():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    check_trouble_loses_nothing(race, stopped())


@only_sqlite
def test_a_full_database(race, player):
    def allow_pages(count):
        return listening(
            "begin", lambda connection: connection.exec_driver_sql(f"PRAGMA max_page_count={count}")
        )

    with allow_pages(1):
        pages = (race.join("猫" * 35 + str(number)).page for number in range(100))
        try_again = next(page for page in pages if page.status == 503)
        assert "猫" * 35 in try_again.text
        seated = len(race.table())
    with allow_pages(10**6):
        assert race.join("Ana").page.status == 303
    assert len(race.table()) == seated + 1


@only_sqlite
def test_a_damaged_or_newer_database_is_left_as_it_is(lesson, make_site, tmp_path, caplog):
    file = tmp_path / "site" / FILE_NAME
    lesson.app.extensions["rooms"].close()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    assert Player(make_site()).open("/classroom").status == 503
    assert "newer release" in caplog.text
    file.write_bytes(b"not a database" * 100)
    assert Player(make_site()).open("/classroom").status == 503
    assert file.read_bytes() == b"not a database" * 100


def test_a_bad_database_url_is_explained_without_its_password(make_app, caplog):
    assert Player(make_app(DATABASE_URL="oracle:/me:hunter2")).open("/classroom").status == 503
    assert ("BULLS_DATABASE_URL" in caplog.text, "hunter2" in caplog.text) == (True, False)


def test_the_migrations_make_the_schema(app):
    with app.extensions["rooms"].transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_deleting_a_room_leaves_no_row_of_it(race):
    race.join("Ana").guess("5678")
    race.host.open(f"{race.path}/delete")
    race.host.send(f"{race.path}/delete")
    with race.app.extensions["rooms"].transaction() as connection:
        tables = schema.metadata.sorted_tables
        used = [table.name for table in tables if connection.scalar(select(func.count()).select_from(table))]
    assert used == ["attempts"]


@only_sqlite
def test_a_guess_and_a_poll_use_only_indexes_however_large_the_class(app, tmp_path):
    lesson = Lesson(app)
    lesson.press("start")
    ana, queries = lesson.join("Ana"), []
    with listening("before_cursor_execute", lambda _, __, sql, values, *___: queries.append((sql, values))):
        ana.client.get(ana.guess("5678").hook("poll"))
    with closing(sqlite3.connect(tmp_path / "site" / FILE_NAME)) as connection:
        plans = [
            step[-1]
            for sql, values in queries
            for step in connection.execute(f"EXPLAIN QUERY PLAN {sql}", values)
        ]
    assert any("seats_by_browser" in plan for plan in plans)
    assert [plan for plan in plans if plan.startswith("SCAN") or plan.endswith("(round_id=?)")] == []


def test_solo_play_loads_no_database(tmp_path):
    program = (
        "import sys; from game.web import create_app; client = create_app().test_client();"
        "paths = '/bulls', '/bulls/reverse', '/classroom', '/join';"
        "print([client.get(path).status_code for path in paths],"
        "'sqlalchemy' in sys.modules)"
    )
    printed = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert printed == "[200, 200, 200, 200] False\n"
    assert not (tmp_path / "data" / FILE_NAME).exists()
