"""The kinds of task that a level sets. Each judges an answer by running the attempt's real code."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from game.goal.attempts import Attempt
from game.goal.script import Chain, read_script
from game.goal.trace import ERROR, TracedChain, trace
from game.i18n import _, lazy
from game.rules import Refusal
from game.rules.text import tidy

LONGEST_PREDICTION = 60

_QUOTES = "'\"‘’‚‛′“”„‟″`"


class Verdict(NamedTuple):
    """Whether an answer solves its level, why, and the run that shows it.

    A `spoiler` is a run that would give the answer away.
    """

    solved: bool
    reason: str
    run: list[TracedChain]
    spoiler: bool = False


@dataclass(frozen=True)
class Build:
    """Write a chain that returns `word`. Only the last chain counts, so that old tries do no harm.

    The string must be just `ending`, or the attempt would have no letters to remember.
    """

    word: str
    ending: str

    def judge(self, attempt: Attempt, chains: list[Chain]) -> Verdict:
        run = trace(attempt, _last_with_its_names(chains))
        chain, result = run[-1].chain, run[-1].result
        if result == self.word and chain.ending == self.ending:
            return Verdict(True, _("%(chain)s gave “%(word)s”.", chain=chain, word=result), run)
        if result == self.word:
            reason = _(
                "That is the word, but you typed an “o” yourself. Close the chain with ('%(ending)s'), "
                "and let each () add an “o”.",
                ending=self.ending,
            )
        elif chain.finished:
            reason = _("%(chain)s gave “%(got)s”, not “%(word)s”.", chain=chain, got=result, word=self.word)
        else:
            reason = _(
                "%(chain)s gave a function. A call with a string in it finishes the word.", chain=chain
            )
        return Verdict(False, reason, run)


@dataclass(frozen=True)
class Predict:
    """Say which word the last line of `script` returns."""

    script: str

    def judge(self, attempt: Attempt, word: str) -> Verdict:
        run = trace(attempt, read_script(self.script))
        if word == run[-1].result:
            return Verdict(True, _("The last line gives “%(word)s”.", word=word), run)
        return Verdict(False, _("It is not “%(word)s”.", word=word), run, spoiler=True)


@dataclass(frozen=True)
class Break:
    """Write any script on which the attempt goes wrong."""

    def judge(self, attempt: Attempt, chains: list[Chain]) -> Verdict:
        run = trace(attempt, chains)
        for traced in run:
            if not traced.right:
                return Verdict(True, _what_went_wrong(traced), run)
        return Verdict(False, _("%(attempt)s got every line right.", attempt=attempt.name), run)


@dataclass(frozen=True)
class Withstand:
    """Write a script that breaks one of two `rivals`, and see what this attempt makes of it."""

    rivals: tuple[Attempt, Attempt]

    def judge(self, attempt: Attempt, chains: list[Chain]) -> Verdict:
        own = Break().judge(attempt, chains)
        if own.solved:
            return own
        broken = [rival for rival in self.rivals if Break().judge(rival, chains).solved]
        named = broken or self.rivals
        names = {"attempt": attempt.name, "first": named[0].name, "second": named[-1].name}
        if not broken:
            reason = _(
                "%(attempt)s got every line right. So do %(first)s and %(second)s: try a harder script.",
                **names,
            )
        elif len(broken) == 1:
            reason = _("That script breaks %(first)s, yet %(attempt)s got every line right.", **names)
        else:
            reason = _(
                "That script breaks %(first)s and %(second)s, yet %(attempt)s got every line right.", **names
            )
        return Verdict(bool(broken), reason, own.run)


Task = Build | Predict | Break | Withstand


def read_chains(script: str) -> list[Chain]:
    """Return the chains of a script that is an answer, and so must have one."""
    if chains := read_script(script):
        return chains
    raise Refusal(lazy("Type a chain first."), lazy("The shortest is g('al')."))


def read_prediction(text: str) -> str:
    """Return the word meant. Quotes, spaces and capitals do not count, since a phone adds them unasked."""
    if len(text) > LONGEST_PREDICTION:
        raise Refusal(
            lazy("That is too long for the word."),
            lazy("Type at most %(most)s characters.", most=LONGEST_PREDICTION),
        )
    if word := unicodedata.normalize("NFKC", tidy(text)).lower().strip(_QUOTES):
        return word
    raise Refusal(lazy("Type a word first."), lazy("It starts with g."))


def _last_with_its_names(chains: list[Chain]) -> list[Chain]:
    """Return the last chain, after the earlier ones that saved the name it starts from."""
    needed = [chains[-1]]
    for chain in reversed(chains[:-1]):
        if chain.target == needed[0].start:
            needed.insert(0, chain)
    return needed


def _what_went_wrong(traced: TracedChain) -> str:
    values = {"chain": traced.chain, "word": traced.expected, "got": traced.result}
    if traced.result != ERROR:
        return _("%(chain)s should give “%(word)s”, but gave “%(got)s”.", **values)
    if traced.chain.finished:
        return _("%(chain)s should give “%(word)s”, but gave an error.", **values)
    return _("%(chain)s should give a function, but gave an error.", **values)
