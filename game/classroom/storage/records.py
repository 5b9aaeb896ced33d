"""All the queries, grouped by what they are about, inside one transaction."""

from sqlalchemy import Connection

from game.classroom.storage.attempts import Attempts
from game.classroom.storage.games import Games
from game.classroom.storage.proposals import Proposals
from game.classroom.storage.rooms import Rooms
from game.classroom.storage.rounds import Rounds
from game.classroom.storage.seats import Seats


class Records:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.rooms = Rooms(connection)
        self.rounds = Rounds(connection)
        self.seats = Seats(connection)
        self.games = Games(connection)
        self.proposals = Proposals(connection)
        self.attempts = Attempts(connection)
