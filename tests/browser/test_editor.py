import pytest

from tests.support.browser_actions import look

LONG_LINE = "print('" + "long " * 40 + "')"


@pytest.fixture
def page(new_page):
    page = new_page(1366, 650, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/lab/goal")
    page.fill("#code", "")
    return page


def drawn(page, selector):
    """The text of whatever the layer shows in this style, once it has been drawn."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.locator(f".layer {selector}").all_text_contents()


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def test_typing_is_coloured_and_the_matching_bracket_is_shown(page):
    page.keyboard.type("def f(x):  # if\nreturn len([x, 'or )', 12])")
    shown = {name: drawn(page, f".{name}") for name in ("k", "nf", "c", "nb", "s", "m", "pair", "fault-at")}
    assert shown == {
        "k": ["def", "return"],
        "nf": ["f"],
        "c": ["# if"],
        "nb": ["len"],
        "s": ["'or )'"],
        "m": ["12"],
        "pair": ["(", ")"],
        "fault-at": [],
    }


def test_what_is_left_open_is_shown_and_then_named(page):
    page.keyboard.type('print("hi)')
    assert (drawn(page, ".fault-at"), drawn(page, "small")) == (['"'], [])
    page.keyboard.type("\nint(a[1)\n)\n")
    assert drawn(page, ".fault-at") == ['"', "[", ")"]
    assert drawn(page, "small") == [
        "This quote is not closed.",
        "This bracket is not closed.",
        "This bracket was never opened.",
    ]
    look(page, "editor-faults")


def test_columns_are_underlined_as_python_counts_them(page):
    page.fill("#code", "x = 1\nif '😀' + y")
    page.evaluate("editor.mark(2, 9, 10)")
    assert drawn(page, ".wrong .place") == ["y"]
    page.evaluate("editor.mark(2, 10, 11)")
    assert drawn(page, ".wrong .place") == [" "]
    page.keyboard.type(":")
    assert drawn(page, ".wrong") == []


def test_enter_scrolls_to_the_cursor(page):
    page.fill("#code", LONG_LINE)
    page.keyboard.type(" " + "\n" * 40)
    assert "41" in drawn(page, "b")
    assert page.evaluate("editor.box.scrollLeft") == 0


def test_76_columns_fit_on_a_chromebook(page):
    page.fill("#code", ("m" * 78 + "\n") * 50)  # Two more stand for the scrollbar, which tests hide.
    assert page.evaluate("editor.box.scrollWidth <= editor.box.clientWidth")


def test_curly_quotes_are_straightened_only_around_a_string(page):
    for typed, expected in {
        'print("输入“y”再玩")': 'print("输入“y”再玩")',
        "print（“输入“y”再玩，好”）": 'print("输入“y”再玩，好")',
        "input(“Guess: “)": 'input("Guess: ")',
        "print('That’s it')  # “so”": "print('That’s it')  # “so”",
        "“”“Say “y”.”“”": '"""Say “y”."""',
        "x = [‘’, ‘a’, “it’s”]": "x = ['', 'a', \"it’s\"]",
    }.items():
        page.fill("#code", "")
        page.keyboard.type(typed)
        assert page.input_value("#code") == expected


def test_a_paste_is_mended_outside_strings_and_undo_brings_it_back(page):
    pasted = "if x：\n    y = 5\xa0– 2  # a – b\n\tprint(“a – b：”, 'c – “d”')\n"
    page.keyboard.type("x = 1\n")
    paste(page, pasted)
    assert (
        page.input_value("#code")
        == "x = 1\nif x:\n    y = 5 - 2  # a – b\n    print(\"a – b：\", 'c – “d”')\n"
    )
    page.keyboard.press("ControlOrMeta+z")
    assert page.input_value("#code") == "x = 1\n" + pasted


def test_each_kind_of_paste_is_mended(page):
    mended = {
        "input(“Guess: “)": 'input("Guess: ")',
        "print(“Type “y” now”, ‘That’s it’)": "print(\"Type “y” now\", 'That’s it')",
        'print("Hello”) – 1': 'print("Hello") - 1',
        "“””A – b.\n\t‘c’”””": '"""A – b.\n\t‘c’"""',
        "a\u200b = ｂ【１】 × 2 ＃ 好，": "a = b[1] * 2 # 好，",
        "if a:\n  \tb\n\xa0\xa0\xa0\xa0c": "if a:\n    b\n    c",
        's = """\n\t– “a”\n"""': 's = """\n\t– “a”\n"""',
        'print("a “b”': 'print("a “b”',
    }
    assert {
        text: page.evaluate("(text) => python.mend(text, 0, text.length)", text) for text in mended
    } == mended
    page.keyboard.type('print("")')
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    paste(page, "a – “b”")
    assert page.input_value("#code") == 'print("a – “b”")'


def test_an_input_method_is_left_to_finish(page):
    keyboard = page.context.new_cdp_session(page)
    page.keyboard.type("print")
    for letters, chosen in (("(", "（"), ('"', "“"), ("ni hao", "你好，"), ('"', "”")):
        keyboard.send("Input.imeSetComposition", {"text": letters, "selectionStart": 1, "selectionEnd": 1})
        assert "".join(drawn(page, ".composed")) == letters
        keyboard.send("Input.insertText", {"text": chosen})
        assert drawn(page, ".composed") == []
    assert page.input_value("#code") == 'print("你好，"'
