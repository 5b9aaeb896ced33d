import doctest
import inspect
import runpy
from itertools import pairwise

import pytest
from click.testing import CliRunner

import game
from game.checker.exercises import EXERCISES
from game.checker.exercises.bulls.check_functions import FUNCTIONS
from game.cli import main
from game.rules import BullsRules, NumberRules
from game.rules.bulls import score
from tests.support.programs import faults, marked

each_sheet = pytest.mark.parametrize("name", EXERCISES)


def sheet(player, name):
    return player.open(f"/learn/sheets/{name}")


def test_learn_lists_every_sheet_and_the_levels(player):
    links = {link["href"] for link in player.open("/learn").soup.select("main a")}
    assert links >= {"/goal/levels", "/teach", *(f"/learn/sheets/{name}" for name in EXERCISES)}
    assert player.open("/learn/sheets").path == "/learn"


@each_sheet
def test_the_checklist_is_what_the_checker_marks(player, name):
    report = marked(name, EXERCISES[name].starter)
    assert sheet(player, name).hooks("requirement") == [finding.requirement for finding in report.findings]


@each_sheet
def test_the_starter_downloads_and_fails_the_checker_with_hints(player, name):
    link = sheet(player, name).soup.select_one("a[download]")
    download = player.client.get(link["href"])
    assert download.headers["Content-Disposition"] == f"attachment; filename={link['download']}"
    found = faults(marked(name, download.text))
    assert found
    assert "python" not in found
    assert all(fault.hint for fault in found.values())


@each_sheet
def test_the_check_command_is_the_readmes_and_marks_the_starter(player, name, tmp_path, monkeypatch):
    command = player.open("/learn/own-computer").soup.select_one(f"#{name} [data-command]").text
    python, script, *arguments = command.split()
    flags = [word for flag in player.page.soup.select(f"#{name} li code") for word in flag.text.split()]
    starter = player.client.get(player.page.soup.select_one(f"#{name} a[download]")["href"]).text
    (tmp_path / EXERCISES[name].filename).write_text(starter, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, arguments + flags)
    assert (python, script, result.exit_code) == ("python3", "run.py", 1)
    assert "requirements met" in result.output
    assert command in starter


@each_sheet
def test_a_sheet_links_to_its_game(player, name):
    assert player.open(sheet(player, name).soup.find("a", string="Play it first")["href"]).status == 200


def test_the_bulls_sheet_explains_its_clue_and_asks_for_the_exact_dialogue(player):
    text = sheet(player, "bulls").text
    assert "1B 2C means one bull and two cows" in text
    assert f"secret 0582, the guess 5012 gets {score('0582', '5012')}. The 2 is" in text
    assert f"secret 1922, the guess 2223 gets {score('1922', '2223')}. The third" in text
    assert f"the guess 2223 then give {score('1922', '2223', 'mastermind')}" in text
    assert "Print this dialogue exactly" in text


@pytest.mark.parametrize(
    ("name", "play", "rules", "secrets"),
    [
        ("bulls", game.bulls_and_cows, BullsRules, ["0582", "9461"]),
        ("number", game.guess_the_number, NumberRules, ["31"]),
    ],
)
def test_the_dialogue_is_the_real_games(player, monkeypatch, capsys, name, play, rules, secrets):
    dialogue = sheet(player, name).soup.select_one("[data-dialogue]")
    typed, drawn = (key.text for key in dialogue("kbd")), iter(secrets)

    def type_next(prompt):
        print(prompt + (text := next(typed)))
        return text

    monkeypatch.setattr("builtins.input", type_next)
    monkeypatch.setattr(rules, "draw", lambda *_: next(drawn))
    play()
    assert capsys.readouterr().out.startswith(dialogue.text)


def test_the_goal_examples_are_true_of_the_real_g(player):
    session = "\n".join(example.text for example in sheet(player, "goal").soup.select("[data-dialogue]"))
    examples = doctest.DocTestParser().get_doctest(session, {"g": game.g}, "sheet", None, None)
    assert tuple(doctest.DocTestRunner().run(examples)) == (0, 8)


def test_the_five_functions_are_spelled_as_the_checker_wants(player):
    assert {term.text for term in sheet(player, "bulls").soup.select(".functions dt")} == {
        f"{function.__name__}({', '.join(inspect.signature(function).parameters)})" for function in FUNCTIONS
    }


@pytest.mark.parametrize("name", ["chess", "index", "sheet", "chess/starter"])
def test_there_is_no_other_sheet(player, name):
    assert sheet(player, name).status == 404


@pytest.mark.parametrize("lesson", ["play", "write", "review", "guesser"])
def test_each_lesson_fills_45_minutes_without_a_gap(player, lesson):
    steps = [
        step["data-minutes"].split("-")
        for step in player.open("/teach").soup.select(f"#{lesson} [data-minutes]")
    ]
    assert (steps[0][0], steps[-1][1]) == ("0", "45")
    assert all(earlier[1] == later[0] for earlier, later in pairwise(steps))


def test_the_lessons_faulty_program_has_the_fault_described(player, tmp_path, monkeypatch, capsys):
    program = tmp_path / "faulty.py"
    program.write_text(player.open("/teach").soup.select_one("[data-example]").text, encoding="utf-8")
    monkeypatch.setattr("random.randint", lambda low, high: 31)
    monkeypatch.setattr("builtins.input", lambda prompt: "31")
    runpy.run_path(str(program))
    assert capsys.readouterr().out == "You got it in 0 tries.\n"
    assert "it says 0 tries" in player.page.text


def test_classroom_links_to_the_lessons(player):
    assert player.open("/classroom").soup.find("a", string="Lesson plans")["href"] == "/teach"
