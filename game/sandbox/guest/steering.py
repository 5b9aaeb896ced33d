"""Shows the host each number that `random` draws, and lets it put another in its place."""

import random
import secrets
from collections.abc import Callable, Sequence
from typing import Any

# Takes a draw's kind, its lowest and highest values and the value drawn. Returns the value to use.
Steer = Callable[[str, float, float, float], Any]

_REAL = {
    name: getattr(random.Random, name) for name in ("randrange", "randint", "choice", "sample", "random")
}


def install(steer: Steer | None) -> None:
    """Put steered methods into `random.Random`, or with None put the real ones back."""
    for name, method in (_steered_methods(steer) if steer else _REAL).items():
        setattr(random.Random, name, method)
        setattr(random, name, getattr(vars(random)["_inst"], name))
    system = random.SystemRandom()
    vars(secrets).update(choice=system.choice, randbelow=system.randrange)


def _steered_methods(steer: Steer) -> dict[str, Any]:
    # Each calls the real method first, so that a wrong argument gets Python's own error.
    def randrange(self: random.Random, start: int, stop: int | None = None, step: int = 1) -> Any:
        drawn = _REAL["randrange"](self, start, stop, step)
        return pick(range(int(start)) if stop is None else range(int(start), int(stop), int(step)), drawn)

    def randint(self: random.Random, a: int, b: int) -> Any:
        # The real one goes through `randrange` in some versions of Python, and not in others.
        if type(a) is int and type(b) is int and a <= b:
            return randrange(self, a, b + 1)
        return _REAL["randint"](self, a, b)

    def choice(self: random.Random, seq: Sequence[Any]) -> Any:
        return pick(seq, _REAL["choice"](self, seq))

    def sample(self: random.Random, population: Sequence[Any], k: int, **options: Any) -> list[Any]:
        drawn = _REAL["sample"](self, population, k, **options)
        return [pick(population, drawn[0])] if k == 1 else drawn

    def fraction(self: random.Random) -> Any:
        return steer("fraction", 0, 1, _REAL["random"](self))

    def pick(options: Sequence[Any], drawn: Any) -> Any:
        if type(options) not in (range, list, tuple, str):
            return drawn
        if _are_consecutive(options):
            return steer("integer", options[0], options[-1], drawn)
        return options[steer("item", 0, len(options) - 1, options.index(drawn))]

    return dict(zip(_REAL, (randrange, randint, choice, sample, fraction), strict=True))


def _are_consecutive(options: Sequence[Any]) -> bool:
    if isinstance(options, range):
        return options.step == 1
    return all(type(item) is int and item == options[0] + place for place, item in enumerate(options))
