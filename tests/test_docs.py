import doctest
import re
from pathlib import Path

import pytest

HOME = Path(__file__).parent.parent
PAGES = [HOME / "README.md", *sorted(HOME.glob("docs/*.md"))]


def test_the_form_testing_example_passes():
    (example,) = re.findall(r"```python\n(.*?)```", (HOME / "docs/testing.md").read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    names["test_a_guess_gets_its_clue"]()


@pytest.mark.parametrize("page", ["python.md", "coach.md"])
def test_the_python_examples_print_what_they_show(page):
    failed, tried = doctest.testfile(str(HOME / "docs" / page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
