"""What every game in GAMES must do. A new game or a new setting is tested here without a line being added."""

import random
from dataclasses import fields, replace
from enum import Enum

import pytest

from game import coach
from game.play import State, new_game, referee, saves
from game.rules import GAMES, Refusal
from game.web.forms.settings import NEW_GAME_FORMS


def another(value):
    if isinstance(value, Enum):
        return next(each for each in type(value) if each is not value)
    return not value if isinstance(value, bool) else (value or 10) - 1


# Each game with its defaults, and then with each setting changed in turn.
VARIANTS = [
    replace(rules(), **change)
    for rules in GAMES.values()
    for change in ({}, *({field.name: another(field.default)} for field in fields(rules)))
]
each_variant = pytest.mark.parametrize("rules", VARIANTS, ids=repr)


@each_variant
def test_settings_guesses_and_clues_survive_saving(rules):
    dice = random.Random(1)
    assert saves.unpack_rules(saves.pack_rules(rules)) == rules
    for _ in range(50):
        secret, guess = rules.draw(dice), rules.draw(dice)
        assert rules.unpack_guess(rules.pack_guess(guess)) == rules.read(guess) == guess
        assert rules.unpack_clue(rules.pack_clue(rules.clue(secret, guess))) == rules.clue(secret, guess)


@each_variant
def test_the_coachs_suggestions_are_legal_and_win(rules):
    game = new_game(rules, random.Random(1))
    assert coach.count(rules, []) == rules.secret_count
    while not game.over:
        game = referee.take_turn(game, coach.hint(rules, game.rows, step=3).guess)
    assert game.state is State.WON


@each_variant
def test_a_word_is_refused(rules):
    with pytest.raises(Refusal):
        rules.read("word")


@pytest.mark.parametrize("kind", GAMES)
def test_every_setting_has_a_field_on_the_page(player, kind):
    page = player.open(f"/{kind}/new")
    for field in fields(GAMES[kind]):
        assert hasattr(NEW_GAME_FORMS[kind], field.name)
        assert page.form(f"/{kind}/new").find_next(attrs={"name": field.name})


@pytest.mark.parametrize("kind", GAMES)
def test_an_unknown_tag_or_a_spare_bit_is_refused(kind):
    record = saves.pack_rules(GAMES[kind]())
    for spoiled in (b"?" + record[1:], record[:-1] + b"\x80"):
        with pytest.raises(saves.UnreadableSave):
            saves.unpack_rules(spoiled)
