"""Sets up Bulls and Cows in .venv when needed, then runs it.

    python3 run.py [ARGS]    runs `bulls-and-cows ARGS`; with no ARGS, serves the site
    python3 run.py test      runs the everyday tests; further arguments go to pytest

This file uses only the standard library, and syntax old enough to tell an old Python so.
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
HOME = Path(__file__).resolve().parent
VENV = HOME / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
LOG = VENV / "setup.log"
UNFINISHED = VENV / "setup-unfinished"
TO_PLAY = "requirements.txt"
TO_TEST = "requirements-dev.txt"
GET_PYTHON = "https://www.python.org/downloads/"
# What pip prints, and what it means. The first that matches is the cause.
CAUSES = {
    "No space left|not enough space": "The disk is full. Make room",
    "Permission denied|Access is denied": "A file could not be written. Close any other copy of the game",
    "CERTIFICATE_VERIFY_FAILED": "This network's certificate is not trusted. Try another network",
    "subprocess-exited-with-error|Failed building wheel|from versions: [0-9]": (
        "A package is not ready-made for this computer and Python. Try a 64-bit Python from 3.11 to 3.14"
    ),
    "Retrying|timed out|Connection|from versions: none": "Check the internet connection or proxy",
}


class SetupFailed(Exception):
    """The message says what the user can do about it."""


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Bulls and Cows needs Python 3.11 or later. Get it from {GET_PYTHON}")
    if sysconfig.get_platform() in ("win32", "win-arm64"):  # The server has no wheel for these.
        sys.exit(
            "On Windows, Bulls and Cows needs x64 Python, which runs on ARM laptops too. "
            f'Get "Windows installer (64-bit)" from {GET_PYTHON}windows/'
        )
    testing = arguments[:1] == ["test"]
    try:
        set_up(TO_TEST if testing else TO_PLAY)
    except KeyboardInterrupt:
        sys.exit("\nSet-up was interrupted. Run the same command again to finish it.")
    except SetupFailed as advice:
        sys.exit(str(advice))
    except OSError as error:
        sys.exit(f"Cannot set up in {VENV} ({error.strerror}). Move the game to a folder of your own.")
    # Python skips a hidden .pth file, and iCloud hides them. This finds the game without one.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(HOME), os.environ.get("PYTHONPATH")]))
    if testing:
        os.chdir(HOME)
        return hand_over(["-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:]])
    # -P keeps the current folder off the import path, where a learner's own game.py may be.
    return hand_over(["-P", "-m", "game", *arguments])


def set_up(requirements: str) -> None:
    stamp = VENV / (requirements + ".installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint(requirements):
        return
    print("Setting up Bulls and Cows. This needs the internet once, and takes a minute.", file=sys.stderr)
    if not environment_works():
        make_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--retries=2"]
    if UNFINISHED.exists():
        pip.append("--ignore-installed")  # pip cannot tell a half-installed package from a whole one.
    UNFINISHED.touch()
    for wanted in (["-r", requirements], ["--no-deps", "-e", "."]):
        if not succeeds(pip + wanted):
            raise SetupFailed(explain(LOG.read_text("utf-8", "replace")))
    # Python 3.11 reads this file in the system's encoding, which garbles a folder such as "Zoë".
    for link in VENV.glob("**/site-packages/*bulls_and_cows*.pth"):
        link.write_text(f"import sys; sys.path.append({str(HOME)!a})\n")
    UNFINISHED.unlink()
    # Written last, so that only a finished set-up is ever skipped. Testing installs all that play needs.
    for name in {requirements, TO_PLAY}:
        (VENV / (name + ".installed")).write_text(fingerprint(name))


def explain(log: str) -> str:
    """Say why pip failed, from what it printed."""
    advice = next((cause for sign, cause in CAUSES.items() if re.search(sign, log)), "Put that right")
    errors = re.findall("^(?:ERROR|error): (.+)", log, re.MULTILINE) or ["nothing"]
    return (
        f"Could not install what the game needs. pip said: {errors[-1].strip()}\n"
        f"{advice}, then run the same command again. The details are in {LOG}"
    )


def fingerprint(requirements: str) -> str:
    """Changes when the folder moves or the dependencies do."""
    parts = [os.fsencode(HOME), (HOME / requirements).read_bytes(), (HOME / "pyproject.toml").read_bytes()]
    return hashlib.sha256(b"".join(parts)).hexdigest()


def environment_works() -> bool:
    return PYTHON.exists() and succeeds([str(PYTHON), "-m", "pip", "--version"])


def make_environment() -> None:
    made = subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)], capture_output=True)
    if made.returncode != 0:
        raise SetupFailed(
            f"Python could not make {VENV}. Check that you may write there. "
            "On Debian or Ubuntu, run `sudo apt install python3-venv`. Then run the same command again."
        )


def succeeds(command: "list[str]") -> bool:
    with LOG.open("wb") as log:
        return subprocess.call(command, cwd=HOME, stdin=subprocess.DEVNULL, stdout=log, stderr=log) == 0


def hand_over(arguments: "list[str]") -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process, so wait for the child and leave Ctrl-C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
