"""The goal puzzle: make g('al') return "gal", g()('al') return "goal", and so on."""

from game.goal.attempts import closure

g = closure()

__all__ = ["g"]
