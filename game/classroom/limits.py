"""Every limit on rooms. Each is well above real use."""

from typing import NamedTuple

MOST_SEATS = 1000
MOST_GUESSES = 300
LONGEST_NAME = 40
MOST_CALLED_OUT = 20


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int
    advice: str


# A whole school can share one address, so what a pupil needs is counted by browser alone.
WRONG_CODES = Rate("wrong code", 20, 60, "That was a lot of wrong codes. Wait a minute, then try again.")
ROOMS_BY_BROWSER = Rate("room", 30, 3600, "You have made a lot of rooms. Use one of them, or wait an hour.")
ROOMS_BY_ADDRESS = Rate(
    "room by address", 1000, 3600, "Your network has made a lot of rooms. Use one of them, or wait an hour."
)
