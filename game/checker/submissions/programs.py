"""Reads the text and the Python in a pupil's file, and finds the pupil's other files that it imports."""

import io
import json
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

import chardet

NOTEBOOK = ".ipynb"
PROGRAMS = (".py", ".pyw", ".py3", ".py.txt", NOTEBOOK)
# What a pupil may hand in by mistake. Any other file that is no program is taken for the teacher's.
DOCUMENTS = {
    ".doc",
    ".docx",
    ".odt",
    ".pages",
    ".pdf",
    ".rtf",
    ".rar",
    ".7z",
    ".png",
    ".jpg",
    ".jpeg",
    ".heic",
}

_CODE = re.compile(
    r"^[ \t]*(?:import \w+[ \t]*$|from \w+ import |def \w+\(|print\(|\w+ *= *lambda)|\binput\(", re.M
)
_IMPORT = re.compile(r"^[ \t]*(?:from +(\w+) +import|import +([\w, ]+))", re.M)
_MAGIC = re.compile(r"([ \t]*)(?:!(?!=)|%+[a-z])")


# These two spell other letters in plain ASCII, so code such as `a+bc-d` could pass for them.
_NEVER = ("utf-7", "hz")


def decode(data: bytes, choices: Sequence[str] | None = None) -> str:
    """Return the text, with plain line ends. A few names fit many encodings, so give `choices` for those."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=choices, exclude_encodings=_NEVER)
    return io.TextIOWrapper(io.BytesIO(data), found["encoding"] or "utf-8", errors="replace").read()


def looks_like_python(text: str) -> bool:
    return _CODE.search(text) is not None


def stem(path: PurePosixPath) -> str:
    """Return the file's name without its ending, which an editor may have doubled: `guess.py.txt`."""
    return re.sub(r"(?i)\.py$", "", path.stem)


def imports(source: str) -> set[str]:
    """Return the modules that the program imports, apart from Python's own."""
    # A pattern, unlike a parser, still reads a program with a syntax error.
    names = (name for match in _IMPORT.finditer(source) for name in (match[1] or match[2]).split(","))
    return {name.split()[0] for name in names if name.strip()} - sys.stdlib_module_names


def imported_modules(path: PurePosixPath, sources: Mapping[PurePosixPath, str]) -> dict[str, str]:
    """Return what the program at `path` imports from `sources`, directly or not, as {"helpers.py": text}."""
    modules: dict[str, str] = {}
    wanted = sorted(imports(sources[path]))
    for name in wanted:
        # A portal puts the pupil's name around the file's own: doejane_12_34_helpers-1.py.
        renamed = re.compile(rf"(?:.*[_ -])?{name}(?:-\d+| ?\(\d+\)| - .*)?")
        files = [other for other in sources if other != path and renamed.fullmatch(stem(other))]
        if files and f"{name}.py" not in modules:
            nearest = min(files, key=lambda other: (other.parent != path.parent, stem(other) != name))
            modules[f"{name}.py"] = sources[nearest]
            wanted += sorted(imports(sources[nearest]))
    return modules


def notebook_code(data: bytes) -> str:
    """Return the code cells as one program, without the `!` and `%` lines that only a notebook can run."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise ValueError("the notebook is damaged") from error
    # JSON can spell half of an emoji, which no file or database could store.
    lines = [line for cell in cells for line in cell.encode(errors="replace").decode().splitlines()]
    return "".join(f"{magic[1]}pass\n" if (magic := _MAGIC.match(line)) else f"{line}\n" for line in lines)
