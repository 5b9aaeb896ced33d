"""The forms that choose a game's settings. A field has the name of the setting in its `Rules`."""

from dataclasses import fields
from typing import Any, NamedTuple

from game.coach import ADVERSARY_LIMIT
from game.i18n import Message, Number, lazy
from game.play import referee
from game.play.settings import MOST_DIGITS, Setup, optional_number, whole_number
from game.rules import GAMES, BullsRules, Mode, NumberRules, Rules, Scoring
from game.rules.bulls import MOST_TRIES
from game.rules.number import HIGHEST_TOP
from game.rules.text import read_choice
from game.web.forms import Condition, Form
from game.web.forms.fields import ButtonField, CheckboxField, ChoiceField, DigitsField

GAME_NAMES = {BullsRules.kind: lazy("Bulls and Cows"), NumberRules.kind: lazy("Number guessing")}


class SettingsForm(Form):
    kind: Any
    """The kind of game that the settings are for."""

    def read_rules(self) -> Rules:
        rules = GAMES[self.kind]
        return rules(**{field.name: self[field.name].data for field in fields(rules) if field.name in self})

    def check(self) -> None:
        self.read_rules()


class GameChoice(SettingsForm):
    """For a form that has every game's settings. Only those of the chosen game are read."""

    game = ChoiceField(lazy("Game"), GAME_NAMES)

    kind: Any = property(lambda form: form.game.data)

    def conditions(self, name: str, choice: str = "") -> list[Condition]:
        if name == "mode" and choice:
            games = [kind for kind, rules in GAMES.items() if choice in rules.modes]
        else:
            games = [kind for kind, rules in GAMES.items() if name in rules.__match_args__]
        return [{"game": games} if games else {}]


class BullsSettings(SettingsForm):
    kind: Any = BullsRules.kind

    digits = DigitsField(
        lazy("How many digits?"),
        whole_number(1, MOST_DIGITS),
        description=lazy("From 1 to %(most)s.", most=MOST_DIGITS),
        default=BullsRules.digits,
    )
    repeats = CheckboxField(lazy("Allow repeated digits"))
    scoring = ChoiceField(
        lazy("Counting cows, when a guess repeats a digit"),
        {
            Scoring.ANYWHERE: lazy("Anywhere: every copy of the digit can be a cow"),
            Scoring.MASTERMIND: lazy("Mastermind: each digit of the secret counts once"),
        },
        folded=True,
    )
    symbols = DigitsField(
        lazy("How many symbols?"),
        whole_number(2, 10),
        description=lazy("From 2 to 10. For young players, 6 means the digits 0 to 5."),
        default=BullsRules.symbols,
        folded=True,
    )
    from_one = CheckboxField(
        lazy("Start the digits at 1"),
        description=lazy("There is no 0, so 6 symbols are 1 to 6."),
        folded=True,
    )
    max_tries = DigitsField(
        lazy("Most guesses"),
        optional_number(1, MOST_TRIES),
        description=lazy("From 1 to %(most)s. Leave it empty for no limit.", most=MOST_TRIES),
        default=None,
        folded=True,
    )


class NumberRange(SettingsForm):
    kind: Any = NumberRules.kind

    top = DigitsField(
        lazy("Highest number"),
        whole_number(1, HIGHEST_TOP),
        description=lazy("From 1 to %(most)s.", most=Number(HIGHEST_TOP)),
        default=NumberRules.top,
    )


class NumberSettings(NumberRange):
    limit = CheckboxField(
        lazy("Limit the guesses"), description=lazy("You get as many as halving could need: 7 for 1 to 100.")
    )
    points = CheckboxField(
        lazy("Score points"),
        description=lazy("Each guess adds its distance from the number. Lower is better."),
        folded=True,
    )


class SetupForm(SettingsForm):
    """Adds a mode and a secret. They are read last, since what they may be depends on the rules."""

    mode = ChoiceField(
        lazy("Mode"),
        {
            Mode.NORMAL: lazy("Normal"),
            Mode.HARD: lazy("Hard: every guess must fit the clues so far"),
            Mode.ADVERSARY: lazy(
                "Adversary: the secret dodges you, but never lies (up to %(most)s secrets)",
                most=Number(ADVERSARY_LIMIT),
            ),
        },
        read=str,
        folded=True,
    )
    secret = DigitsField(
        lazy("Secret"),
        description=lazy("Let a friend type one while you look away, or leave it empty."),
        folded=True,
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if "game" not in self:
            self.mode.choices = {mode: self.mode.choices[mode] for mode in GAMES[self.kind].modes}

    def validate_mode(self, field: ChoiceField) -> None:
        field.data = read_choice(field.text, self.read_rules().modes)

    def validate_secret(self, field: DigitsField) -> None:
        field.data = referee.read_optional_guess(self.read_rules(), field.text)
        self.read_setup()

    def read_setup(self) -> Setup:
        return Setup(self.read_rules(), self.mode.data, self.secret.data)


class NewBullsGameForm(SetupForm, BullsSettings):
    pass


class NewNumberGameForm(SetupForm, NumberSettings):
    pass


class NewAnyGameForm(GameChoice, SetupForm, BullsSettings, NumberSettings):
    pass


NEW_GAME_FORMS: dict[str, type[SetupForm]] = {
    form.kind: form for form in (NewBullsGameForm, NewNumberGameForm)
}


class Preset(NamedTuple):
    label: Message
    rules: Rules


PRESETS = {
    "classic": Preset(lazy("Classic"), BullsRules()),
    "from-one": Preset(lazy("Digits 1 to 9"), BullsRules(from_one=True)),
    "mastermind": Preset(
        lazy("Mastermind"),
        BullsRules(repeats=True, scoring=Scoring.MASTERMIND, symbols=6, from_one=True, max_tries=10),
    ),
}


class PresetForm(Form):
    """One button for each preset of a kind of game."""

    preset = ButtonField()

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.presets = {name: preset for name, preset in PRESETS.items() if preset.rules.kind == kind}

    def validate_preset(self, field: ButtonField) -> None:
        field.data = self.presets[read_choice(field.text, self.presets)].rules
