import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from game.storage import FILE_NAME, CircuitBreaker, StorageError, Store
from tests.support.lesson import Lesson

NOBODY = 65534


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot delete an open file")
def test_no_guess_is_accepted_once_the_data_folder_is_deleted(make_app, tmp_path, caplog):
    lesson = Lesson(make_app(DATA_DIR=tmp_path / "site"))
    lesson.press("start")
    ana = lesson.join("Ana")
    shutil.rmtree(tmp_path / "site")
    assert ana.guess("1234").status == 503
    assert "has been deleted" in caplog.text


def test_a_deleted_folder_is_not_made_again_without_its_key(tmp_path):
    (folder := tmp_path / "site").mkdir()
    store = Store(folder)
    folder.rmdir()
    with pytest.raises(StorageError, match="has been deleted"), store.transaction():
        pass
    assert not folder.exists()


def test_after_a_failure_one_request_at_a_time_tries_until_one_succeeds():
    breaker = CircuitBreaker()
    with pytest.raises(StorageError, match="down"), breaker.guard():
        raise StorageError("down")
    with breaker.guard(), pytest.raises(StorageError, match="not recovered"), breaker.guard():
        pass
    with breaker.guard(), breaker.guard():
        pass


@pytest.fixture
def database_file(tmp_path):
    """A database whose permissions count, which for root they would not."""
    with closing(Store(tmp_path)) as store:
        write_to(store)
    contents, user = (tmp_path / FILE_NAME).read_bytes(), os.getuid()
    os.setresuid(user or NOBODY, user or NOBODY, user)
    try:
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, FILE_NAME)).write_bytes(contents)
            yield file
    finally:
        os.setresuid(user, user, user)


def write_to(store):
    with store.transaction(writing=True) as connection:
        connection.exec_driver_sql("INSERT INTO attempts VALUES ('test', 'someone', 0)")


@pytest.mark.skipif(not hasattr(os, "setresuid"), reason="It changes user, and back")
@pytest.mark.parametrize("ending", ["", "-shm"])
def test_a_database_that_was_read_only_is_used_once_it_is_mended(database_file, ending):
    (file := Path(f"{database_file}{ending}")).touch()
    file.chmod(0o444)
    with closing(Store(database_file.parent)) as store:
        with pytest.raises(StorageError, match=f"{file.name} is read-only"):
            write_to(store)
        file.chmod(0o644)
        write_to(store)
