"""What the teacher has chosen to accept."""

from dataclasses import dataclass
from enum import StrEnum

from game.i18n import Message, lazy
from game.rules import Scoring


class Extension(StrEnum):
    """Ways to go further in number guessing that change what the plain game must do."""

    RANGE = "range"
    LIMIT = "limit"
    POINTS = "points"

    @property
    def label(self) -> Message:
        return {
            "range": lazy("It has a range of its own"),
            "limit": lazy("It has a limit on guesses"),
            "points": lazy("It gives points in place of tries"),
        }[self]


@dataclass(frozen=True)
class Criteria:
    scoring: Scoring = Scoring.ANYWHERE
    allow: frozenset[Extension] = frozenset()
    seconds: float = 20


def pack_criteria(criteria: Criteria) -> str:
    return " ".join([criteria.scoring, *sorted(criteria.allow)])


def unpack_criteria(text: str) -> Criteria:
    scoring, *allow = text.split()
    return Criteria(Scoring(scoring), frozenset(map(Extension, allow)))
