import re
from pathlib import Path


def test_media_queries_are_written_as_ios_15_reads_them():
    sheets = list((Path(__file__).parents[2] / "static").glob("*.css"))
    ranges = [sheet.name for sheet in sheets if re.search(r"@media[^{]*[<>=]", sheet.read_text("utf-8"))]
    assert (len(sheets) > 0, ranges) == (True, [])
