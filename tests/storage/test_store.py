import os
import shutil

import pytest

from game.storage import CircuitBreaker, Store
from game.storage.errors import StorageError
from tests.support.lesson import Lesson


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
