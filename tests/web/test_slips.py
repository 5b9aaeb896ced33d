from bs4 import BeautifulSoup

from game.checker.exercises import EXERCISES
from game.checker.findings import Fault, Status, Verdict
from game.sandbox import Exchange
from game.web.slips import render_slips, slips_file
from tests.support.hand_ins import absent, report

NUMBER = EXERCISES["number"]
MARKUP = "<script>alert(1)</script>"


def test_the_mistakes_come_first_and_then_a_slip_for_each_pupil():
    game = (Exchange("7\nGuess: ", "50"), Exchange("Too high\n"))
    fault = Fault(headline="It shows the secret.", expected="no secret", line=2, transcript=game)
    reports = [
        report("Ana"),
        report("Bo", Status.FAILED, fault),
        report("Cy", Status.UNSURE, fault),
        absent("Di"),
    ]
    page = BeautifulSoup(slips_file(NUMBER, reports), "html.parser")
    slips = page.select(".class ~ [data-slip]")
    assert [each.text.split()[-1] for each in page.select("[data-mistake]")] == ["Bo", "Di"]
    assert [each.select_one("[data-mark]")["data-mark"] for each in slips] == [
        "pass",
        "fail",
        "unsure",
        "fail",
    ]
    assert slips[1].pre.text.strip() == "7\nGuess: 50\nToo high"
    assert "print(x < 2)" in slips[1].text
    assert "It shows the secret." in slips[2].text
    assert "Nothing was handed in." in slips[3].text
    assert "break-inside" in page.style.string
    assert not page.select("link, script, [src]")


def test_on_the_site_a_slip_has_the_teachers_words_and_nothing_inline(app):
    overruled = report("Bo", Status.FAILED, Fault(got="9"), comment="Good try", overruled=Verdict.PASS)
    with app.test_request_context():
        page = BeautifulSoup(render_slips(NUMBER, [overruled]), "html.parser")
    assert page.select_one("[data-slip] [data-mark]")["data-mark"] == "pass"
    assert page.select_one(".comment").text == "Good try"
    assert app.test_client().get(page.link["href"]).status_code == 200
    assert not page.select("style, [style], script")


def test_pupils_text_stays_text():
    fault = Fault(headline=MARKUP, got=MARKUP, transcript=(Exchange(MARKUP, MARKUP),))
    page = slips_file(NUMBER, [report(f'">{MARKUP}\ud800', Status.FAILED, fault, comment=MARKUP)])
    assert b"<script" not in page
    assert b"&lt;script&gt;" in page


def test_names_that_fit_no_class_list_are_pointed_out():
    page = BeautifulSoup(slips_file(NUMBER, [report("Ben")], ["Ben"]), "html.parser")
    assert page.select_one("[data-unlisted]").text.endswith(": Ben")
