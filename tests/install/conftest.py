import shutil
import subprocess
from pathlib import Path

import pytest

HOME = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    """A fresh repository holding the project's files, in a folder with an awkward name."""
    folder = tmp_path / "Zoë's copy"
    listed = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=HOME, text=True)
    for name in listed.split("\0"):
        if (HOME / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(HOME / name, folder / name)
    git = ["git", "-c", "user.name=Tests", "-c", "user.email=tests@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy", "--no-gpg-sign"]):
        subprocess.run([*git, *command], cwd=folder, check=True)
    return folder


@pytest.fixture
def elsewhere(tmp_path):
    """A learner's folder, with a game.py that must never be taken for ours."""
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    (folder / "game.py").write_text("raise SystemExit('the wrong game')")
    return folder
