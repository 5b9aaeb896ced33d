"""A round from its settings to its end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.checker.criteria import Criteria
from game.classroom import work
from game.classroom.access import Records, Visit
from game.classroom.models import Phase, Room, Round, Style
from game.errors import NotFound
from game.i18n import lazy
from game.play import Mode
from game.play.referee import OutOfPlay
from game.play.settings import Setup, as_fields
from game.rules import BullsRules, Refusal


@dataclass(frozen=True)
class Plan:
    """What the host asks of a round.

    With `same_secret`, one secret is drawn for everyone. With `keep_secret`, a round that replaces one
    that never started has that one's secret. `hints`, if given, sets the room's switch.
    """

    setup: Setup
    style: Style = Style.RACE
    same_secret: bool = False
    keep_secret: bool = False
    exercise: str | None = None
    criteria: Criteria | None = None
    hints: bool | None = None

    @classmethod
    def of_writing(cls, exercise: str, criteria: Criteria) -> Self:
        """Nobody plays in such a round, so its rules are only a placeholder."""
        return cls(Setup(BullsRules()), Style.WRITE, exercise=exercise, criteria=criteria)

    def __post_init__(self) -> None:
        if self.draws_one_secret and self.setup.mode is Mode.ADVERSARY:
            raise Refusal(
                lazy("The adversary dodges each player separately."),
                lazy("Untick this, or choose another mode."),
                field="same_secret",
            )

    @property
    def draws_one_secret(self) -> bool:
        return self.same_secret and self.style is Style.RACE


def as_plan_fields(round: Round) -> dict[str, str]:
    """Return the fields that ask for another round like this one, on a fresh secret."""
    if round.exercise and round.criteria:
        scoring, allow = round.criteria.scoring, " ".join(sorted(round.criteria.allow))
        return {"style": round.style, "exercise": round.exercise, "scoring": scoring, "allow": allow}
    fields = {"game": round.rules.kind, "style": round.style, **as_fields(round.rules, round.mode)}
    return {**fields, "same_secret": "y"} if round.secret and round.race else fields


def open_round(visit: Visit, records: Records, room_id: int, number: int, plan: Plan) -> None:
    rules, mode, secret = plan.setup.rules, plan.setup.mode, plan.setup.secret
    if plan.draws_one_secret:
        secret = secret or rules.draw(visit.dice)
    task = {"exercise": plan.exercise, "criteria": plan.criteria}
    round = records.rounds.put(
        room_id, number, style=plan.style, rules=rules, mode=mode, secret=secret, **task
    )
    if plan.hints is not None:
        records.rooms.update(room_id, hints=plan.hints)
    if round.race:
        deal(visit, records, round, records.seats.ids_in(room_id))
    elif round.together:
        deal(visit, records, round, [None])


def deal(visit: Visit, records: Records, round: Round, seat_ids: Sequence[int | None]) -> None:
    """Give each seat its game. The seat None is the whole class."""
    secrets = {seat_id: round.secret or round.rules.draw(visit.dice) for seat_id in seat_ids}
    records.games.add(round, secrets, round.clock(visit.now))


def next_round(visit: Visit, code: str, number: str | None, plan: Plan) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        require_ready_for(number, room.round)
        if plan.keep_secret and not plan.setup.secret and (secret := secret_to_keep(room.round)):
            plan = replace(plan, setup=_with_old_secret(plan.setup, secret))
        open_round(visit, records, room.id, room.round.next_number, plan)


def secret_to_keep(latest: Round) -> str | None:
    return latest.secret if latest.phase is Phase.WAITING else None


def _with_old_secret(setup: Setup, secret: str) -> Setup:
    try:
        return replace(setup, secret=setup.rules.read(secret))
    except Refusal:
        # Its own reason would tell the class something about the secret.
        reason = lazy("The secret that is set does not fit these settings.")
        raise Refusal(reason, lazy("Untick this, or type another."), field="keep_secret") from None


def require_ready_for(number: str | None, latest: Round) -> None:
    """`number` is the round that the form was drawn to set up, so sending it twice makes one round."""
    latest.require(Phase.WAITING, Phase.ENDED)
    require_round(number, latest.next_number)


def control(visit: Visit, code: str, number: str | None, step: Callable[[Round, float], Round]) -> None:
    """Start, pause or end the round that the form was drawn for."""
    with visit.as_host(code, writing=True) as (records, room):
        require_round(number, room.round.number)
        after = step(room.round, visit.now)
        records.rounds.save(after)
        if after.writing and after.ended and not room.round.ended:
            work.collect_drafts(records, room, visit.now)


def require_round(named: str | None, number: int) -> None:
    if named not in (None, str(number)):
        raise OutOfPlay(lazy("That page was from another round."))


def numbered(records: Records, room: Room, number: int | None, *, writing: bool = False) -> Round:
    """Return one of the room's rounds, or of its rounds of `writing`. Without a number, it is the latest."""

    def fits(round: Round) -> bool:
        return number in (None, round.number) and (round.writing or not writing)

    found = [room.round] if fits(room.round) else list(filter(fits, records.rounds.all_in(room)))
    if not found and writing:
        raise NotFound(lazy("This room has no such round of writing."))
    if not found:
        raise NotFound(lazy("This room has no such round."))
    return found[-1]
