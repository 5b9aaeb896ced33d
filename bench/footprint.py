"""Start-up time, idle memory and the size of a first visit, beside the smallest app under `flask run`."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from typing import NamedTuple

import psutil

from game.web.server.launch import LOOPBACK, choose_port

STARTS = 7
SERVERS = {
    "run.py": [sys.executable, "run.py", "--no-browser"],
    "baseline": [sys.executable, "-m", "flask", "--app=bench.smallest_app", "run"],
}
_WITHOUT_PROXIES = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Footprint(NamedTuple):
    seconds_to_first_page: float
    largest_process_mb: float
    first_visit_kb: float


def download(url: str) -> bytes:
    """The headers and the body."""
    with _WITHOUT_PROXIES.open(url) as response:
        return bytes(response.headers) + bytes(response.read())


def wait_for(server: subprocess.Popen[bytes], url: str) -> None:
    while server.poll() is None:
        try:
            download(url)
        except OSError:
            time.sleep(0.01)
        else:
            return
    raise SystemExit(f"{server.args!r} stopped")


def first_visit(site: str, paths: list[str]) -> int:
    pages = [download(site + path) for path in paths]
    files = {name for page in pages for name in re.findall(r'"(/static/[^"]+)', page.decode())}
    return sum(map(len, pages)) + sum(len(download(site + name)) for name in files)


def measure(name: str, data_folder: str) -> Footprint:
    port = choose_port(LOOPBACK, 0)
    site = f"http://{LOOPBACK}:{port}"
    began = time.perf_counter()
    with subprocess.Popen(
        [*SERVERS[name], f"--port={port}"],
        env=os.environ | {"BULLS_DATA_DIR": data_folder},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            wait_for(server, site + "/bulls")
            seconds = time.perf_counter() - began
            size = first_visit(site, ["/bulls"] if name == "baseline" else ["/", "/bulls"])
            parent = psutil.Process(server.pid)
            memory = max(process.memory_info().rss for process in (parent, *parent.children(recursive=True)))
        finally:
            server.terminate()
    return Footprint(seconds, memory / 1e6, size / 1e3)


def main() -> None:
    print(f"Median of {STARTS} starts\nserver    first page s  largest process MB  first visit KB")
    with tempfile.TemporaryDirectory() as data_folder:
        for name in SERVERS:
            runs = [measure(name, data_folder) for _ in range(STARTS)]
            seconds, memory, size = map(statistics.median, zip(*runs, strict=True))
            print(f"{name:8}  {seconds:12.2f}  {memory:18.0f}  {size:14.1f}")


if __name__ == "__main__":
    main()
