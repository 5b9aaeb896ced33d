"""A room's results, marks and programs as files to hand out or keep. They hold no secret and no guess."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from game.checker.marking import Report
from game.checker.reports import as_csv
from game.classroom import results
from game.classroom.access import transaction
from game.classroom.marks import ClassWork
from game.classroom.models import Phase, Progress, Room, Round, Seat
from game.classroom.work import Work
from game.i18n import lazy
from game.lab.drafts import Reason
from game.play.settings import as_fields
from game.spreadsheet import Cell, to_csv
from game.storage import Store

_ROUND_HEADINGS = ("Round", "Place", "Name", "Solved", "Tries", "Skill %", "Luck", "Hints", "Seconds")
_PUPIL_HEADINGS = ("Name", "Races played", "Solved", "Mean tries when solved", "Mean skill %", "Hints")
_FOR_EACH_RACE = ("solved", "tries", "skill %", "hints", "seconds")
_FOR_EACH_EXERCISE = ("verdict", "met", "out of", "late", "overruled", "comment")


def by_round(store: Store, room: Room) -> bytes:
    """A row for each game, in the order of the standings."""
    rows: list[Sequence[Cell]] = [(*_ROUND_HEADINGS, "Outcome", "Game")]
    for round, games in _played(store, room):
        for place, game in results.standings(games):
            solved, tries, skill, hints, seconds = _figures(game)
            figures = (solved, tries, skill, _rounded(game.luck), hints, seconds)
            rows.append(
                (round.number, place, game.name, *figures, results.outcome(round, game).english, _game(round))
            )
    return to_csv(rows)


def gradebook(store: Store, room: Room) -> bytes:
    """A row for each pupil, in order of name."""
    races = [(round, games) for round, games in _played(store, room) if round.race]
    by_seat: dict[int | None, dict[int, Progress]] = defaultdict(dict)
    for round, games in races:
        for game in games:
            if game.took_part:
                by_seat[game.seat_id][round.number] = game
    with transaction(store) as records:
        seats, proposals = records.seats.all_in(room), records.proposals.counts_by_seat(room)

    numbers = [round.number for round, _ in races]
    headings = [f"Round {number} {figure}" for number in numbers for figure in _FOR_EACH_RACE]
    rows: list[Sequence[Cell]] = [(*_PUPIL_HEADINGS, "Proposals", *headings)]
    for seat in seats:
        own = by_seat[seat.id]
        each_race = [figure for number in numbers for figure in _figures(own.get(number))]
        rows.append((seat.name, *_totals(list(own.values())), proposals.get(seat.id, 0), *each_race))
    return to_csv(rows)


def rounds_for_markbook(store: Store, room: Room) -> list[Round]:
    """Return each exercise's latest round. One that is only set up replaces none that has begun."""
    latest: dict[str, Round] = {}
    with transaction(store) as records:
        for round in records.rounds.all_in(room):
            if round.exercise and (round.phase is not Phase.WAITING or round.exercise not in latest):
                latest[round.exercise] = round
    return list(latest.values())


def markbook(seats: Sequence[Seat], exercises: Sequence[ClassWork]) -> bytes:
    """A row for each pupil, with their latest standing in each exercise."""
    headings = [f"{whole.exercise.name} {column}" for whole in exercises for column in _FOR_EACH_EXERCISE]
    works = [{work.seat.id: work for work in whole.pupils} for whole in exercises]
    rows: list[Sequence[Cell]] = [("pupil", *headings, "absent")]
    for seat in seats:
        standings = [cell for by_seat in works for cell in _standing(by_seat.get(seat.id))]
        rows.append((seat.name, *standings, _flag(seat.absent)))
    return to_csv(rows)


def _standing(work: Work | None) -> tuple[Cell, ...]:
    if work is None:
        return (None,) * len(_FOR_EACH_EXERCISE)
    met, out_of = (work.mark.confirmed, work.mark.out_of) if work.mark and work.has_begun else (None, None)
    late = work.counting and work.counting.late
    comment = work.commented.comment if work.commented else None
    return work.verdict, met, out_of, _flag(late), _flag(work.ruling), comment


def _flag(value: object) -> str | None:
    return "yes" if value else None


def _played(store: Store, room: Room) -> list[tuple[Round, list[Progress]]]:
    with transaction(store) as records:
        started = [round for round in records.rounds.all_in(room) if round.phase is not Phase.WAITING]
        played = [(round, records.games.progress(round)) for round in started]
    return [(round, results.graded(store, room, round, games)) for round, games in played]


def _figures(game: Progress | None) -> tuple[Cell, ...]:
    if game is None:
        return (None,) * len(_FOR_EACH_RACE)
    seconds = game.seconds if game.took_part else None
    return "yes" if game.solved else "no", game.tries, results.percent(game.skill), game.hints, seconds


def _totals(games: Sequence[Progress]) -> tuple[Cell, ...]:
    tries = [game.tries for game in games if game.solved]
    skills = [game.skill for game in games if game.skill is not None]
    mean_tries = _rounded(fmean(tries)) if tries else None
    mean_skill = results.percent(fmean(skills)) if skills else None
    return len(games), len(tries), mean_tries, mean_skill, sum(game.hints for game in games)


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 1) + 0.0  # Adding 0.0 turns -0.0 into 0.0.


def _game(round: Round) -> str:
    settings = as_fields(round.rules, round.mode).items()
    return ", ".join([f"{round.rules.kind} {round.style}", *(f"{name} {value}" for name, value in settings)])


_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def for_slips(whole: ClassWork) -> list[Report]:
    """Return a report for each pupil of a class whose programs have all been marked."""
    return [_report(work) for work in whole.pupils]


def _report(work: Work) -> Report:
    counting, commented = work.counting, work.commented
    notes = {
        lazy("This was not handed in, so the last draft was marked."): counting
        and counting.reason is Reason.COLLECTED,
        lazy("This was handed in late."): counting and counting.late,
        lazy("An earlier version passed."): work.earlier_pass,
        lazy("Your teacher's comment is about an earlier version."): commented and not work.comment,
    }
    comment = commented.comment if commented else ""
    true_notes = tuple(note for note in notes if notes[note])
    absent = work.seat.absent and not work.ruling
    return replace(work.report_on(counting), comment=comment, notes=true_notes, absent=absent)


def as_marks(whole: ClassWork) -> bytes:
    """Return the checker's table, with what the room knows besides."""
    works, found = whole.pupils, for_slips(whole)
    more: dict[str, Sequence[Cell]] = {
        "round": [whole.round.number] * len(works),
        "exercise": [whole.exercise.name] * len(works),
        "comment": [report.comment for report in found],
        "overruled": [_flag(work.ruling) for work in works],
        "late": [_flag(work.counting and work.counting.late) for work in works],
        "extensions": [" ".join(report.extensions) for report in found],
        "hints opened": [work.hints_opened for work in works],
    }
    return as_csv(whole.exercise, found, more)


def as_zip(whole: ClassWork) -> bytes:
    """Return an archive with a folder for each pupil who has a program, as `check` reads one."""
    buffer, taken = io.BytesIO(), set()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for work in whole.pupils:
            if work.counting:
                folder = re.sub(r"""[\\/:*?"<>|.~$%]""", "_", work.seat.name)
                while folder.casefold() in taken or _RESERVED_ON_WINDOWS.fullmatch(folder):
                    folder += f" {work.seat.id}"
                taken.add(folder.casefold())
                archive.writestr(f"{folder}/{work.file_name(work.counting)}", work.code)
    return buffer.getvalue()
