"""How bad input is turned away."""


class Refusal(ValueError):
    """Input that was not taken and cost nothing.

    `reason` is the exact message and `advice` an optional sentence to follow it. `field` names the
    form field at fault where there are several, and `turn` the earlier row that explains the refusal.
    """

    def __init__(self, reason: str, advice: str = "", *, field: str = "", turn: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.advice = advice
        self.field = field
        self.turn = turn
