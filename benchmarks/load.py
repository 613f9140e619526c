"""The service under load, on loopback. Needs Linux and wrk.

python -m benchmarks.load [--seconds 60]
"""

import json
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from threading import Event
from typing import Any

import click

from benchmarks.yardstick import Report
from odds.reading.json_text import JSON_CONTAINERS, JSON_VALUES
from service.limits import BODY_BYTES
from tests.service.live import Server, live_server, wait_until

ODDS = "/v1/flip7/odds"
CACHED = f"{ODDS}?hand=3,7,10"
JSON = {"Content-Type": "application/json"}
ROUNDS, ROUND_SECONDS = 3, 2


def wrk(url: str, clients: int, seconds: int, mode: str = "repeated") -> dict[str, Any]:
    script = Path(__file__).with_suffix(".lua")
    options = ["-t1", f"-c{clients}", f"-d{seconds}s", "--timeout", "60s", "-s", str(script)]
    output = subprocess.check_output(["wrk", *options, url, "--", mode], text=True)
    return dict(json.loads(output.splitlines()[-1]))


def rate(url: str, mode: str = "repeated") -> float:
    result = wrk(url, 16, ROUND_SECONDS, mode)
    assert not result["refused"], result
    assert not result["dropped"], result
    return float(result["rate"])


def timed_ms(server: Server, status: int, path: str, body: bytes | None = None) -> float:
    start = time.perf_counter()
    found, answer = server.request(path, body, JSON if body else None)
    assert found == status, answer
    return 1000 * (time.perf_counter() - start)


def peak_megabytes(pid: int) -> float:
    """The sum of the peaks of a process and its children."""
    status = Path(f"/proc/{pid}/status").read_text()
    own = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    children = Path(f"/proc/{pid}/task").glob("*/children")
    return own + sum(peak_megabytes(int(c)) for each in children for c in each.read_text().split())


def cached_answers(report: Report, server: Server) -> None:
    with live_server(("-m", "benchmarks.bare_route")) as bare:
        rounds = [
            (
                rate(f"{bare.url}/health"),
                rate(server.url + CACHED),
                rate(server.url + CACHED, "respelled"),
            )
            for _ in range(ROUNDS)
        ]
    baseline, repeated, respelled = map(median, zip(*rounds, strict=True))
    report.figure("A bare Flask JSON route", f"{baseline:,.0f} requests/s")
    shown = f"{repeated:,.0f} requests/s, {repeated / baseline:.0%} of bare"
    report.figure("A cached answer", shown, "70%", repeated >= 0.7 * baseline)
    shown = f"{respelled:,.0f} requests/s, {respelled / baseline:.0%} of bare"
    report.figure("A cached answer, spelled in a new way each time", shown)


def refusals(report: Report, server: Server) -> None:
    def filled(template: bytes, item: bytes, most: int) -> bytes:
        """The longest list that has to be read before it can be refused."""
        return template % b",".join([item] * (min(most, BODY_BYTES // (len(item) + 1)) - 50))

    cases = {
        "body size": (ODDS, b" " * 2 * BODY_BYTES),
        "depth": (ODDS, b"[" * JSON_CONTAINERS),
        "too many cards": (ODDS, filled(b'{"hand": [%s]}', b"12", JSON_VALUES)),
        "too many decimals": (
            ODDS,
            filled(b'{"objective": {"utility": [%s]}}', b"0.25", JSON_VALUES),
        ),
        "batch length": ("/v1/batch", filled(b'{"requests": [%s]}', b"{}", JSON_CONTAINERS)),
    }
    for name, (path, body) in cases.items():
        ms = min(timed_ms(server, 413, path, body) for _ in range(3))
        report.figure(f"Refusing: {name}", f"{ms:.1f} ms", "50 ms", ms <= 50)


def storm(report: Report, server: Server, seconds: int) -> None:
    over = Event()

    def probe(path: str) -> float:
        times = []
        while not over.wait(0.02):
            times.append(timed_ms(server, 200, path))
        return quantiles(times, n=100, method="inclusive")[-1]

    with ThreadPoolExecutor() as pool:
        probes = {"/health": pool.submit(probe, "/health"), "cached": pool.submit(probe, CACHED)}
        try:
            result = wrk(server.url + ODDS, 32, seconds, "worst")
        finally:
            over.set()
    statuses, case = result["statuses"], f"32 clients, distinct worst cases, {seconds} s"
    shown = ", ".join(f"{count:,} × {status}" for status, count in sorted(statuses.items()))
    report.figure(case, shown, "no 500", "200" in statuses and set(statuses) <= {"200", "503"})
    report.figure("Meanwhile: dropped connections", result["dropped"], "0", not result["dropped"])
    peak = peak_megabytes(server.process.pid)
    report.figure("Meanwhile: peak memory", f"{peak:,.0f} MB", "1,500 MB", peak < 1500)
    for name, p99 in probes.items():
        ms = p99.result()
        report.figure(f"Meanwhile: {name}, p99", f"{ms:.1f} ms", "100 ms", ms < 100)


def stops(report: Report) -> None:
    """An idle server, with a connection that has sent half a request."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
        with live_server() as server, socket.create_connection(("127.0.0.1", server.port)) as idle:
            idle.sendall(b"GET /hea")
            server.request("/health")
            start = time.perf_counter()
            server.process.send_signal(number)
            server.process.wait()
            with suppress(OSError):
                idle.recv(1)  # It ends with the worker.
            seconds = time.perf_counter() - start
        report.figure(f"Gone after {number.name}", f"{seconds:.2f} s", "2 s", seconds <= 2)


@click.command()
@click.option("--seconds", default=60, help="How long the worst cases go on.")
def main(seconds: int) -> None:
    """Measure the service with its default settings, request log included."""
    if not shutil.which("wrk"):
        raise click.ClickException("wrk is not installed")
    report = Report()
    with live_server() as server:
        wait_until(server.is_warm, 900)
        cached_answers(report, server)
        refusals(report, server)
        storm(report, server, seconds)
    stops(report)


if __name__ == "__main__":
    main()
