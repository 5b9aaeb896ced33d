import pytest

from game.classroom.problems import StorageTrouble
from game.classroom.storage.fuse import Fuse


def test_after_a_failure_one_request_at_a_time_tries_until_one_succeeds():
    fuse = Fuse()
    with pytest.raises(StorageTrouble, match="down"), fuse.guard():
        raise StorageTrouble("down")
    with fuse.guard(), pytest.raises(StorageTrouble, match="not recovered"), fuse.guard():
        pass
    with fuse.guard(), fuse.guard():
        pass
