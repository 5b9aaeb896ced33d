"""Play every secret with one strategy, and report the guesses that it took."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from game.coach import Result, Strategy, book
from game.coach.solver.results import check_size, play_all
from game.play.settings import MOST_DIGITS
from game.rules import BullsRules, Refusal, Row, Scoring

BAR_WIDTH = 40
# Smaller games are over before a progress bar could be read, unless the search is exact.
LONG_RUN = 5_040

Game = tuple[Row, ...]


@click.command(context_settings={"show_default": True})
@click.option(
    "--digits",
    type=click.IntRange(1, MOST_DIGITS),
    default=BullsRules.digits,
    help="The code's length.",
)
@click.option(
    "--symbols",
    type=click.IntRange(2, 10),
    default=BullsRules.symbols,
    help="How many different digits there are.",
)
@click.option("--from-one", is_flag=True, help="Start the digits at 1, not 0.")
@click.option("--repeats", is_flag=True, help="Let a digit repeat.")
@click.option(
    "--scoring",
    type=click.Choice([*map(str, Scoring)]),
    default=str(BullsRules.scoring),
    help="How cows are counted.",
)
@click.option(
    "--strategy",
    type=click.Choice([*map(str, Strategy)]),
    default=str(Strategy.ENTROPY),
    help="How each guess is chosen.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--prove", is_flag=True, help="With optimal: search afresh, not using the opening book.")
@click.option(
    "--write-book",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="With optimal: search afresh, and save the opening book in this file.",
)
def solve(
    digits: int,
    symbols: int,
    from_one: bool,
    repeats: bool,
    scoring: str,
    strategy: str,
    as_json: bool,
    prove: bool,
    write_book: Path | None,
) -> None:
    """Play every secret with a strategy, and count the guesses."""
    chosen = Strategy(strategy)
    try:
        rules = BullsRules(digits, repeats, Scoring(scoring), symbols, from_one)
        check_size(rules, chosen)
    except Refusal as refusal:
        raise click.UsageError(f"{refusal.reason}. {refusal.advice}".strip()) from refusal
    afresh = prove or write_book is not None
    if afresh and chosen is not Strategy.OPTIMAL:
        raise click.UsageError("--prove and --write-book need --strategy optimal.")
    games: Iterable[Game] = _play(rules, chosen, use_book=not afresh)
    if write_book:
        games = _save_book(games, write_book)
    result = Result.of(chosen, games)
    click.echo(_as_json(result) if as_json else _as_text(result))


def _play(rules: BullsRules, strategy: Strategy, use_book: bool) -> Iterator[Game]:
    secrets = rules.secret_count
    quick = secrets <= LONG_RUN and strategy is not Strategy.OPTIMAL
    with click.progressbar(
        play_all(rules, strategy, use_book),
        length=secrets,
        label="Playing every secret",
        file=sys.stderr,
        hidden=quick or not sys.stderr.isatty(),
        update_min_steps=max(1, secrets // 1000),
    ) as games:
        yield from games


def _save_book(games: Iterable[Game], path: Path) -> list[Game]:
    # Checked first, because the search can take a minute.
    if not path.parent.is_dir():
        raise click.UsageError(f"There is no folder {path.parent}.")
    played = list(games)
    try:
        path.write_text(book.write(played), encoding="utf-8", newline="\n")
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from error
    return played


def _as_json(result: Result) -> str:
    names = ("strategy", "secrets", "total", "mean", "worst", "histogram")
    return json.dumps({name: getattr(result, name) for name in names})


def _as_text(result: Result) -> str:
    tallest = max(result.histogram.values())
    bars = (
        f"{tries:5}  {secrets:7,}  {'#' * max(1, round(BAR_WIDTH * secrets / tallest))}"
        for tries, secrets in result.histogram.items()
    )
    return "\n".join(
        [
            f"Strategy  {result.strategy}",
            f"Secrets   {result.secrets:,}",
            f"Total     {result.total:,}",
            f"Mean      {result.mean:.3f}",
            f"Worst     {result.worst}",
            "",
            "Tries  Secrets",
            *bars,
        ]
    )
