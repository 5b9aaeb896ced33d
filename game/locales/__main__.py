"""`python -m game.locales` brings each language's catalogue in line with the source, and compiles it."""

import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

from game.i18n import ENGLISH, FOLDER, LANGUAGES

# Each message names its files without their lines, which would change too often.
EXTRACT = "extract -F pyproject.toml -k lazy -k lazy_plural:1,2 -c Translators: --add-location file"
UPDATE = "update --init-missing --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date --no-wrap"


def update(folder: Path) -> list[str]:
    """Update the catalogues in a folder, and return a line for each message that is not translated."""
    pybabel, missing = CommandLineInterface(), []
    with TemporaryDirectory() as workspace, chdir(FOLDER.parent.parent):
        source = str(Path(workspace, "messages.pot"))
        pybabel.run(["pybabel", "-q", *EXTRACT.split(), "-o", source, "game", "templates"])
        for code in sorted(LANGUAGES.keys() - {ENGLISH}):
            pybabel.run(["pybabel", "-q", *UPDATE.split(), "-i", source, "-d", str(folder), "-l", code])
            pybabel.run(["pybabel", "-q", "compile", "--use-fuzzy", "-d", str(folder), "-l", code])
            with (folder / code / "LC_MESSAGES" / "messages.po").open("rb") as file:
                blank = [each.id for each in read_po(file) if not each.string or "" in list(each.string)]
            missing += [f"{code}: not translated: {text!r}" for text in blank]
    return missing


if __name__ == "__main__":
    sys.exit("\n".join(update(FOLDER)) or None)
