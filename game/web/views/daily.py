"""The daily puzzle, kept in the cookie beside the free game."""

from typing import Any

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from game.play import Game, daily
from game.play.moves import Move
from game.web.forms import MoveForm
from game.web.settings import key_for, players_now
from game.web.views import board
from game.web.views.stats import KEPT, STATS, count_move, standing

blueprint = Blueprint("daily", __name__, url_prefix="/daily")
blueprint.register_blueprint(board.blueprint)


class DailyStore(board.GameStore):
    template = "board/daily.html"

    def __init__(self) -> None:
        self.now = players_now()  # Read once, so that midnight cannot fall inside a request.
        self.today = daily.players_date(self.now, KEPT.load())
        self.key = key_for("daily puzzle")

    def load(self) -> Game:
        open_page = MoveForm().position.game_id if request.method == "POST" else None
        return daily.current(self.key, self.today, KEPT.load(), open_page)

    def load_for_review(self) -> Game:
        """The last finished puzzle can be reviewed after midnight too."""
        kept = KEPT.load()
        return kept.game if kept else self.load()

    def change(self, move: Move) -> None:
        before = self.load()
        if (after := move(before)) != before:
            KEPT.save(daily.Kept(after, self.today))
            count_move(before, after)

    def context(self, game: Game) -> dict[str, Any]:
        return {
            "day": daily.day_of(game),
            "today": self.today,
            "played_elsewhere": played_elsewhere(game),
            "next_at": daily.next_puzzle_at(self.now),
            "minutes_to_next": daily.minutes_to_next_puzzle(self.now),
            **standing(game),
        }


def played_elsewhere(game: Game) -> bool:
    return not game.over and STATS.load()["daily"].has_counted(game)


@blueprint.before_request
def choose_store() -> None:
    g.store = DailyStore()


@blueprint.post("/today")
def skip_to_today() -> ResponseReturnValue:
    store: DailyStore = g.store
    store.change(
        lambda game: daily.puzzle(store.key, store.today) if daily.day_of(game) < store.today else game
    )
    return board.redirect_to("show")
