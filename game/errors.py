"""Why a request cannot be met at all. Input that can be typed again is a `Refusal` instead."""

from dataclasses import dataclass

from game.i18n import Message, lazy


@dataclass
class Obstacle(Exception):
    """`heading` says what is in the way, and `advice` what to do next."""

    heading: Message
    advice: Message = lazy("Check the address, or ask the room's host.")  # noqa: RUF009 (it is frozen)


class NotFound(Obstacle):
    """There is no such room, seat, round, link or duel."""


class NotYours(Obstacle):
    """It belongs to another browser."""


class TooMany(Obstacle):
    """A limit on how many, or how often, was reached."""
