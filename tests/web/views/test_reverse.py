import pytest

from game.rules import BullsRules, NumberRules

ANSWER = "/bulls/reverse/answer"


def answer_truly(player, rules, secret, **fields):
    clue = rules.clue(secret, fields.get("guess") or player.page.hook("ask"))
    clue_fields = clue._asdict() if rules.kind == "bulls" else {"answer": clue}
    return player.send(f"/{rules.kind}/reverse/answer", **clue_fields, **fields)


@pytest.mark.parametrize(
    ("rules", "settings", "secret"),
    [
        (BullsRules(), {}, "9461"),
        (BullsRules(5, repeats=True), {"digits": 5, "repeats": "y"}, "00770"),
        (NumberRules(1000), {"top": 1000}, "1000"),
    ],
)
def test_the_computer_finds_the_secret(player, rules, settings, secret):
    player.open(f"/{rules.kind}/reverse")
    player.send(f"/{rules.kind}/reverse/new", **settings)
    while player.page.hook("ask"):
        assert answer_truly(player, rules, secret).status == 303
    assert (player.page.hooks("guess")[-1], player.page.hooks("left")[-1]) == (secret, "1")
    assert player.send(f"/{rules.kind}/reverse/answer", bulls=0, cows=0, answer="low").status == 409


def test_a_conflict_is_named_and_can_be_corrected(player):
    player.open("/bulls/reverse")
    for guess, cows in (("0123", 0), ("0189", 1), ("4567", 0)):
        page = player.send(ANSWER, guess=guess, bulls=0, cows=cows)
    assert (page.hooks("conflict"), page.hook("ask")) == (["1", "3"], None)
    player.open("/bulls/reverse?row=3")
    page = player.send(ANSWER, bulls=1, cows=2)
    assert (page.hooks("clue"), page.hooks("conflict")) == (["0B 0C", "0B 1C", "1B 2C"], [])
    assert page.hook("ask")


@pytest.mark.parametrize(
    "fields",
    [
        {"bulls": "3", "cows": "1"},
        {"bulls": "x", "cows": "1"},
        {"bulls": "1", "cows": "9" * 400},
        {"bulls": "1", "cows": "1", "guess": "11"},
        {"bulls": "1", "cows": "1", "row": "7"},
    ],
)
def test_a_bad_answer_is_refused_with_the_text_kept(player, fields):
    player.open("/bulls/reverse")
    page = player.send(ANSWER, **fields)
    assert (page.status, page.hooks("guess")) == (422, [])
    assert {name: page.value(name) for name in fields} == fields


def test_a_bad_direction_or_setting_is_refused(player):
    player.open("/number/reverse")
    player.send("/number/reverse/answer", answer="high")
    assert player.send("/number/reverse/answer", answer="up").status == 422
    page = player.send("/number/reverse/new", top="0")
    assert (page.status, page.hooks("clue")) == (422, ["high"])


def test_an_answer_sent_twice_counts_once_and_a_stale_one_not_at_all(player):
    first = player.open("/bulls/reverse")
    statuses = [player.send(ANSWER, first, bulls=0, cows=cows).status for cows in (1, 1, 2)]
    assert (statuses, player.page.hooks("clue")) == ([303, 303, 409], ["0B 1C"])


def test_an_answer_to_a_guess_that_a_correction_replaced_is_not_played(player):
    player.open("/number/reverse")
    other_tab = player.send("/number/reverse/answer", answer="high")
    player.send("/number/reverse/answer", answer="low", row=1)
    assert player.send("/number/reverse/answer", other_tab, answer="low").status == 409


def test_a_conflict_offers_its_clues_to_correct_and_opens_no_other_field(player):
    player.open("/bulls/reverse")
    for cows in (0, 1):
        page = player.send(ANSWER, guess="0123", bulls=0, cows=cows)
    assert [link.text for link in page.soup.select("#corrections a")] == ["Correct clue 1", "Correct clue 2"]
    assert page.soup.select(".question[hidden]")
    refused = player.send(ANSWER, bulls=0, cows=0)
    assert (refused.status, refused.soup.select(".question details[open]")) == (422, [])


def test_a_bad_guess_at_a_conflict_gets_one_reason(player):
    player.open("/number/reverse")
    for answer in ({"answer": "high"}, {"answer": "low", "guess": "70"}):
        player.send("/number/reverse/answer", **answer)
    page = player.send("/number/reverse/answer", answer="low", guess="123")
    assert page.hooks("error") == ["No secret fits these clues"]
