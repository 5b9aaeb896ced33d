import inspect

import pytest

from game.goal.attempts import ATTEMPTS
from game.goal.levels import LEVELS, SolvedLevels, pack_solved, unpack_solved
from game.goal.script import read_script
from game.goal.tasks import Predict, read_chains, read_prediction
from game.goal.trace import MOST_PICTURED, trace
from game.rules import Refusal

PLAIN, COUNTER, RESET, CLOSURE = ATTEMPTS


def judge(number, answer):
    level = LEVELS[number - 1]
    read = read_prediction if isinstance(level.task, Predict) else read_chains
    return level.judge(read(answer))


def boxes(attempt, script):
    """For each call, the letters in each box under its owners' names."""
    calls = [call for traced in trace(attempt, read_script(script)) for call in traced.calls]
    return [{" ".join(box.owners): box.letters for box in call.boxes} for call in calls]


def test_levels_are_numbered_in_order_and_fit_the_record():
    assert [level.number for level in LEVELS] == list(range(1, len(LEVELS) + 1))
    everything = SolvedLevels(frozenset(level.number for level in LEVELS))
    assert unpack_solved(pack_solved(everything)) == everything


@pytest.mark.parametrize(
    ("number", "answer"),
    [
        (1, "G () (‘al’)"),
        (1, "h = g()\nh('al')"),
        (1, "g()()('al')\ng()('al')"),
        (1, "h = g()()\nk = g()\nh = k\nk()\nh('al')"),
        (2, "g()()()()('d')"),
        (3, "goooal"),
        (3, " “Goooal”\u200b "),
        (4, "gooal"),
        (5, "g('al')"),
        (5, "h = g()\nh('al')"),
        (6, "g()('al')\ng()('al')"),
        (6, "g()\ng('')"),
        (7, "g()()\ng()('al')"),
        (7, "h = g()\nh('al')\nh('al')"),
        (7, "h = g()\nk = g()\nk('al')"),
        (7, "g('al')\n" * 100 + "g()\ng('al')"),
        (8, "g()('al')\ng('al')"),
        (8, "h = g()\nh('al')\nh('al')"),
    ],
)
def test_answers_that_win(number, answer):
    assert judge(number, answer).solved


@pytest.mark.parametrize(
    ("number", "answer", "reason"),
    [
        (1, "g()()('al')", "gave “gooal”, not “goal”"),
        (1, "g()", "A call with a string in it finishes the word"),
        (1, "g()('al')\ng('al')", "g('al') gave “gal”, not “goal”"),
        (2, "g()()('d')\ng()()('d')", "gave “good”, not “gooood”"),
        (1, "g('oal')", "you typed an “o” yourself"),
        (2, "g('ooood')", "Close the chain with ('d')"),
        (2, "h = g()()()\nh('od')", "you typed an “o” yourself"),
        (4, "gal", "It is not “gal”"),
        (5, "g", "plain got every line right"),
        (6, "g('al')\ng()()('al')", "counter got every line right"),
        (7, "g()('al')\ng()('al')", "reset got every line right"),
        (7, "g()()", "reset got every line right"),
        (8, "g()('al')", "So do counter and reset"),
    ],
)
def test_answers_that_do_not(number, answer, reason):
    verdict = judge(number, answer)
    assert not verdict.solved
    assert reason in verdict.reason


def test_a_break_names_the_first_wrong_line():
    verdict = judge(7, "g()()\ng()('al')\ng()\ng('al')")
    assert verdict.reason == "g()('al') should give “goal”, but gave “goooal”."


@pytest.mark.parametrize(("number", "answer"), [(1, ""), (6, "# hm"), (6, "g(al)"), (3, "''"), (3, "o" * 61)])
def test_what_is_no_answer_is_refused(number, answer):
    with pytest.raises(Refusal):
        judge(number, answer)


@pytest.mark.parametrize("level", [level for level in LEVELS if level.example], ids=lambda level: level.title)
def test_no_example_gives_its_level_away(level):
    answer = level.trace_example()[-1].result if isinstance(level.task, Predict) else level.example
    assert not judge(level.number, answer).solved


def test_a_shared_count_is_one_box_under_every_name():
    script = "h = g()\nh()('al')"
    assert boxes(COUNTER, script) == [{"g h": "o"}, {"g h": "oo"}, {"g h": "oo"}]
    assert boxes(RESET, script) == [{"g h": "o"}, {"g h": "oo"}, {"g h": ""}]


def test_the_closure_has_a_box_for_each_function():
    assert boxes(CLOSURE, "h = g()\nh()('al')") == [
        {"g": "g", "h": "go"},
        {"g": "g", "h": "go", "h()": "goo"},
        {"g": "g", "h": "go", "h()": "goo"},
    ]


def test_plain_has_no_box_and_stops_at_its_first_call():
    assert boxes(PLAIN, "h = g()()\nh('al')") == [{}]


def test_a_long_script_is_run_in_full_and_pictured_in_part():
    (traced,) = trace(CLOSURE, read_script("g" + "()" * 996 + "('al')"))
    assert (len(traced.calls), traced.unpictured, traced.right) == (MOST_PICTURED, 997 - MOST_PICTURED, True)


@pytest.mark.parametrize("level", LEVELS[4:], ids=lambda level: level.attempt.name)
def test_the_source_shown_is_the_source_that_runs(player, level):
    shown = player.open(f"/goal/levels/{level.number}").soup.select_one("[data-source]")
    assert [line.text for line in shown("code")] == inspect.getsource(level.attempt.make).splitlines()
    assert shown.select_one(".k").text == "def"


def test_the_next_level_goes_on_before_it_goes_back():
    progress = SolvedLevels(frozenset({2, 3, 8}))
    assert [progress.next_level(after).number for after in (0, 2, 8)] == [1, 4, 1]


def test_the_saved_record_keeps_its_meaning():
    assert unpack_solved(b"\x01\x00\x85") == SolvedLevels(frozenset({1, 3, 8}))
    assert len(pack_solved(SolvedLevels())) == 3
