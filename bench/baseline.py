"""An earlier commit, to measure the present code against in the same run."""

import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "19d7c0e"
PRESENT = Path(__file__).parents[1]


@contextmanager
def both_versions() -> Iterator[dict[str, Path]]:
    """Yield a folder for each. Python that is started in one imports that version of `game`."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", COMMIT], cwd=PRESENT, stdout=subprocess.PIPE, check=True
    )
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(BytesIO(archive.stdout)).extractall(folder)
        versions = {COMMIT: Path(folder), "now": PRESENT}
        for version in versions.values():
            build = "from game.sandbox import ensure_build; ensure_build(print)"
            subprocess.run([sys.executable, "-c", build], cwd=version, check=True)
        yield versions
