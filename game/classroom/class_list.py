"""A room's class list: a seat for each name, which is absent until its pupil takes it."""

from collections import Counter
from collections.abc import Sequence

from game.checker.reports import name_some
from game.classroom import codes, limits, names
from game.classroom.access import Visit
from game.classroom.models import Room, Seat
from game.i18n import Number, lazy
from game.rules import Refusal

_LONGEST_QUOTED = 100


def read_names(listed: Sequence[str]) -> list[str]:
    """Return the names as seats will have them, or refuse them all and say which are at fault."""
    read, overlong = [], []
    for name in listed:
        try:
            read.append(names.read_label(name, "names"))
        except Refusal:
            overlong.append(name[:_LONGEST_QUOTED])
    if overlong:
        advice = lazy(
            "Shorten these to %(most)s letters: %(names)s",
            most=limits.LONGEST_NAME,
            names=name_some(overlong),
        )
        raise Refusal(lazy("A name is too long."), advice, field="names")
    times = Counter(map(names.key_of, read))
    if repeated := list(dict.fromkeys(name for name in read if times[names.key_of(name)] > 1)):
        advice = lazy("Add a letter to tell these apart: %(names)s", names=name_some(repeated))
        raise Refusal(lazy("A name is on the list twice."), advice, field="names")
    return read


def add(visit: Visit, code: str, listed: Sequence[str]) -> int:
    """Make a seat for each name that has none. Return how many were made."""
    with visit.as_host(code, writing=True) as (records, room):
        seated = [seat.name for seat in records.seats.all_in(room)]
        new = _without_a_seat(listed, seated)
        if len(seated) + len(new) > limits.MOST_SEATS:
            advice = lazy("A room has at most %(most)s seats.", most=Number(limits.MOST_SEATS))
            raise Refusal(lazy("That is too many names."), advice, field="names")
        for name in new:
            records.seats.add(room, name, codes.draw_code(codes.PERSONAL_CODE_LENGTH))
        return len(new)


def _without_a_seat(listed: Sequence[str], seated: Sequence[str]) -> list[str]:
    """Return the listed names that have no seat. A pupil who joined early may have left out accents."""
    listed_keys, seated_keys = set(map(names.key_of, listed)), set(map(names.key_of, seated))
    unlisted = {names.loose_key_of(name) for name in seated if names.key_of(name) not in listed_keys}
    return [
        name
        for name in listed
        if names.key_of(name) not in seated_keys and names.loose_key_of(name) not in unlisted
    ]


def whole_class(visit: Visit, code: str) -> tuple[Room, list[Seat]]:
    with visit.as_host(code) as (records, room):
        return room, records.seats.all_in(room)


def remove_absent(visit: Visit, code: str) -> None:
    with visit.as_host(code, writing=True) as (records, room):
        for seat in records.seats.absent_in(room):
            records.seats.delete(seat.id)
