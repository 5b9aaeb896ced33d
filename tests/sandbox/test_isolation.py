"""What only the sandbox promises: a program reaches nothing outside it, and cannot lift its limits."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.sandbox import Limit, Program, State, open_host

GUEST = "import sys\nrunner = sys.modules['guest.component'].runner\n"


def main(source, seconds=300, **options):
    with open_host(sandbox=True, seconds=seconds) as host:
        return host.start(Program(source), **options).main()


def test_files_cannot_be_read_or_written(tmp_path):
    (tmp_path / "marks.txt").write_text("private")
    reading = main(f"print(open({str(tmp_path / 'marks.txt')!r}).read())")
    writing = main(f"open({str(tmp_path / 'made.txt')!r}, 'w')")
    assert reading.error.kind == writing.error.kind == "FileNotFoundError"
    assert not (tmp_path / "made.txt").exists()


def test_there_is_no_network():
    with socket.create_server(("127.0.0.1", 0)) as server:
        step = main(f"import socket\nsocket.socket().connect({server.getsockname()})")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert step.error.kind == "PermissionError"


def test_the_environment_is_empty():
    assert main("import os, posix\nprint(dict(os.environ), posix.environ)").output == "{} {}\n"


def test_a_run_leaves_nothing_for_the_next():
    main("import builtins\nbuiltins.note = 'mine'")
    assert main("print(note)").error.kind == "NameError"


def test_the_date_comes_from_the_seed():
    step = main("import datetime\nprint(datetime.datetime.now())", seed=1_000_000_000)
    assert step.output == "2001-09-09 01:46:40.001000\n"  # Reading the clock takes a millisecond.


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        ("try: 9**9**9\nexcept: print('caught')", Limit.TIME),
        ("items = []\nwhile True: items.append(' ' * 10_000)", Limit.MEMORY),
        (GUEST + "while True: runner.reset_limits(); print('x' * 1000)", Limit.OUTPUT),
        (GUEST + "runner.channel._tell('not JSON')", Limit.CRASH),
    ],
)
def test_a_limit_cannot_be_caught_or_lifted(source, limit):
    step = main(f"print('before')\n{source}")
    assert (step.state, step.limit) == (State.STOPPED, limit)
    assert step.output.startswith("before\n")
    assert "caught" not in step.output
    assert main("print('next')").output == "next\n"


@pytest.mark.parametrize(
    "message",
    [
        {"event": "error"},
        {"event": "ended", "limit": "time"},
        {"event": "ended", "line": "7"},
        {"event": "ended", "names": {"g": {"callable": "yes"}}},
        {"event": "ended", "notes": [["warning", ["kind", "line", {}]]]},
        {"event": "draw", "kind": "integer", "low": 1, "high": 2, "value": 3, "line": 1},
        ["event", "ended"],
    ],
)
def test_a_forged_report_of_the_wrong_shape_stops_the_program(message):
    assert main(f"{GUEST}runner.channel._ask({json.dumps(message)!r})").limit is Limit.CRASH


def test_a_real_sleep_is_ended_by_the_deadline():
    step = main("import sys\ndel sys.modules['time']\nimport time\ntime.sleep(100)", seconds=0.3)
    assert step.limit is Limit.TIME


def test_a_forged_message_cannot_reach_the_next_run():
    main(GUEST + """runner.channel._ask('{"event": "ended"}\\n?{"event": "ended", "output": "forged"}')""")
    assert main("print('next')").output == "next\n"


def test_runs_in_several_threads_get_their_own_errors():
    with ThreadPoolExecutor(3) as threads:
        steps = threads.map(main, [f"raise ValueError({number})" for number in range(30)])
    assert [step.error.message for step in steps] == [str(number) for number in range(30)]


def test_a_worker_that_died_while_idle_is_replaced():
    with open_host(sandbox=True) as host:
        process = host.worker.process
    process.kill()
    process.wait()
    assert main("print('next')").output == "next\n"
