"""Every limit on rooms. Each is well above real use."""

from typing import NamedTuple

from game.i18n import Message, lazy

MOST_SEATS = 1000
MOST_GUESSES = 300
LONGEST_NAME = 40
MOST_CALLED_OUT = 20
MOST_SEATS_FOR_A_BROWSER = 4  # In one round.
LONGEST_RUN_OF_MARKS = 6  # Burmese can put this many on one letter.
LONGEST_COMMENT = 2000


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int
    advice: Message


# A whole school can share one address, so what a pupil needs is counted by browser alone.
WRONG_CODES = Rate(
    "wrong code", 20, 60, lazy("That was a lot of wrong codes. Wait a minute, then try again.")
)
ROOMS_BY_BROWSER = Rate(
    "room", 30, 3600, lazy("You have made a lot of rooms. Use one of them, or wait an hour.")
)
ROOMS_BY_ADDRESS = Rate(
    "room by address",
    1000,
    3600,
    lazy("Your network has made a lot of rooms. Use one of them, or wait an hour."),
)
# A script can drop its cookie, so this goes by address. A browser that has given the password is not asked.
WRONG_PASSWORDS = Rate(
    "wrong password",
    10,
    300,
    lazy("Your network has tried a lot of wrong passwords. Wait five minutes, then try again."),
)
