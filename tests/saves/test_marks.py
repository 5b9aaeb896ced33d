"""A stored mark. Those of version 1 are in rooms-v2.sqlite3."""

from pathlib import Path

import pytest

from game.checker.criteria import Extension
from game.checker.saves import pack_mark, unpack_mark

STORED = Path(__file__).with_name("mark-v2.json").read_text("utf-8")


def test_a_mark_keeps_its_extensions_and_that_the_game_works():
    mark = unpack_mark(STORED)
    assert (mark.verdict, mark.only_departs, mark.options) == ("fail", True, [("allow", "range")])
    assert mark.extensions[0] is Extension.RANGE
    assert unpack_mark(pack_mark(mark)) == mark


def test_a_newer_mark_is_refused():
    with pytest.raises(ValueError, match="newer"):
        unpack_mark(STORED.replace('"version": 2', '"version": 99'))


def test_a_mark_keeps_its_race_and_its_warnings():
    mark = unpack_mark(Path(__file__).with_name("mark-v2-race.json").read_text("utf-8"))
    assert (mark.total, mark.race.counts[9], mark.race.longest[-1]) == (28_024, 5, "9431")
    assert [warning.line for warning in mark.warnings] == [19]
