"""A draft's versions as a person reads them: each text once, with what happened to it."""

import difflib
from collections.abc import Sequence
from typing import NamedTuple

from game.checker.findings import Mark
from game.lab.drafts import Reason, Version


class Text(NamedTuple):
    """`versions` all have this text, and the newest is first."""

    code: str
    versions: list[Version]

    @property
    def mark(self) -> Mark | None:
        return next((version.mark for version in self.versions if version.mark), None)

    def differences(self, present: str) -> list[tuple[str, str]]:
        """Return each line with its sign in a unified diff from `present` to this text. "@" is a gap."""
        lines = difflib.unified_diff(present.split("\n"), self.code.split("\n"), n=1, lineterm="")
        return [(line[0], line[1:]) for line in list(lines)[3:]]


def texts(versions: Sequence[Version]) -> list[Text]:
    """Return the texts, newest first. Comments do not reorder them, and blank drafts are left out."""
    found: dict[str, list[Version]] = {}
    for version in sorted(versions, key=lambda each: (each.reason is Reason.COMMENTED, -each.serial)):
        if version.code.strip() or version.is_for_marking:
            found.setdefault(version.code, []).append(version)
    return [Text(*each) for each in found.items()]
