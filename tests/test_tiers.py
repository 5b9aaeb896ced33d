import subprocess
import sys
from pathlib import Path

import pytest

from tests import tiers

TESTS = Path(__file__).parent


def collected(*arguments):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", *arguments]
    lines = subprocess.run(command, cwd=TESTS.parent, capture_output=True, text=True).stdout.splitlines()
    return {line for line in lines if "::" in line}


def test_every_listed_test_exists():
    for entry in (*tiers.SECOND_TIER, *tiers.MAIN_JOURNEYS, *tiers.SAMPLED, *tiers.ON_POSTGRESQL):
        path, _, name = entry.partition("::")
        assert (TESTS / path).exists()
        assert not name or f"def {name}" in (TESTS / path).read_text("utf-8")


@pytest.mark.slow
def test_the_tiers_share_out_a_file_and_naming_it_runs_both():
    file = "tests/browser/test_play.py"
    first, second = (collected("-o", f"testpaths={file}", *marks) for marks in ([], ["-m", "slow"]))
    assert first
    assert second == collected(file) - first != set()
