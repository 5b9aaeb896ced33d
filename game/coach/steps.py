"""One reviewed guess: its grade, and what the coach says about it."""

from dataclasses import dataclass
from enum import StrEnum

from game.coach.analysis import percent
from game.i18n import Message, Number, _, lazy
from game.rules import Row

# Luck is worth a word at one bit: half as many secrets left as usual, or twice as many.
NOTABLE_LUCK = 1.0


class Grade(StrEnum):
    """The values are identifiers. Readers are shown `label`."""

    BEST = "Best"
    GOOD = "Good"
    LOOSE = "Loose"
    WEAK = "Weak"
    WASTED = "Wasted"

    @property
    def label(self) -> str:
        return str(_LABELS[self])


_LABELS = {
    Grade.BEST: lazy("Best"),
    Grade.GOOD: lazy("Good"),
    Grade.LOOSE: lazy("Loose"),
    Grade.WEAK: lazy("Weak"),
    Grade.WASTED: lazy("Wasted"),
}

# The least skill that earns each grade.
THRESHOLDS = {Grade.BEST: 0.99, Grade.GOOD: 0.90, Grade.LOOSE: 0.70, Grade.WEAK: 1e-9, Grade.WASTED: 0.0}


def grade_of(skill: float) -> Grade:
    """Grade the skill as it is shown, so that 90% is always Good."""
    return next(grade for grade, least in THRESHOLDS.items() if percent(skill) >= percent(least))


@dataclass(frozen=True)
class Step:
    """`before` and `after` count the secrets, exactly. `about` says that the skill rests on a sample.

    `skill` is what the guess could be expected to do, as a share of what the best guess could.
    `luck` is the bits of information that it gave, less those expected. `worst` is the most secrets
    that it could have left, where that is known exactly. `last_guess` says that the limit allowed no more.
    """

    row: Row
    before: int
    after: int
    skill: float
    luck: float
    better: str | None
    ruled_out_by: Row | None
    about: bool
    won: bool
    by_the_book: bool
    worst: int | None = None
    last_guess: bool = False
    praise: Message | None = None
    count_remark: Message | None = None
    better_can_win: bool = True

    @property
    def grade(self) -> Grade:
        return grade_of(self.skill)

    @property
    def percent(self) -> int:
        return percent(self.skill)

    @property
    def is_lucky(self) -> bool:
        return self.luck >= NOTABLE_LUCK

    @property
    def is_unlucky(self) -> bool:
        return self.luck <= -NOTABLE_LUCK

    @property
    def comment(self) -> str:
        """At most two short sentences, in the current language."""
        return " ".join(filter(None, self._sentences()))

    def _sentences(self) -> tuple[str, ...]:
        if self.won and self.before == 1:
            return (_("Only one was left, and this was it."),)
        if self.ruled_out_by is None:
            return self._on_skill(), self._on_outcome()
        clue = self.ruled_out_by.turn
        if self.better is None:
            good_test = _("Clue %(clue)s had ruled it out, but it was a good test.", clue=clue)
            return good_test, self._on_outcome()
        return _("Clue %(clue)s had ruled it out.", clue=clue), self._on_better_guess()

    def _on_skill(self) -> str:
        if self.better:
            return self._on_better_guess()
        if self.last_guess:
            return _("It could win, as a last guess must.")
        if self.praise:
            return str(self.praise)
        if self.by_the_book:
            return _("That is what perfect play does.")
        return _("It was about as good as any guess.") if self.about else _("It was as good as any guess.")

    def _on_better_guess(self) -> str:
        if self.before == 1:
            return _("It had to be %(better)s.", better=self.better)
        if self.last_guess:
            return _("A last guess must be able to win, like %(better)s.", better=self.better)
        if not self.better_can_win:
            return _("%(better)s could not win, but would have tested more.", better=self.better)
        if self.grade is Grade.BEST:
            return _("%(better)s was as good, and could have won.", better=self.better)
        if self.grade is Grade.GOOD:
            return _("%(better)s was slightly better.", better=self.better)
        if self.grade is Grade.LOOSE:
            return _("%(better)s was better.", better=self.better)
        if self.after == self.before:
            return _("Unlike %(better)s, it told nothing new.", better=self.better)
        return _("%(better)s was much better.", better=self.better)

    def _on_outcome(self) -> str:
        if self.won:
            return _("It won, with a 1 in %(count)s chance!", count=Number(self.before))
        if self.last_guess:
            return _("It had a 1 in %(count)s chance.", count=Number(self.before))
        if self.is_lucky:
            return _("A lucky clue left only %(count)s.", count=Number(self.after))
        if self.is_unlucky:
            return _("An unlucky clue left %(count)s.", count=Number(self.after))
        return str(self.count_remark or "")
