"""All the queries, grouped by what they are about, inside one transaction."""

from sqlalchemy import Connection

from game.classroom.queries.games import Games, Proposals
from game.classroom.queries.rooms import Attempts, Rooms, Rounds
from game.classroom.queries.seats import Departures, Seats
from game.lab.queries import Drafts


class Records:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.rooms = Rooms(connection)
        self.rounds = Rounds(connection)
        self.seats = Seats(connection)
        self.games = Games(connection)
        self.proposals = Proposals(connection)
        self.departures = Departures(connection)
        self.drafts = Drafts(connection)
        self.attempts = Attempts(connection)
