"""Cheap questions and /health while other clients send heavy ones. Needs Linux.

python -m benchmarks.mixed_load [--seconds 15] [--only "none heavy"]

Each mix gets a new server with the default settings. In those called "none heavy" it takes every
question for cheap, which tests the allowance alone.
"""

import json
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count, islice
from queue import SimpleQueue
from random import Random
from statistics import median, quantiles
from threading import Event
from typing import Any

import click

from benchmarks.load import JSON, peak_megabytes
from benchmarks.random_requests import Body, requests_to, toons
from benchmarks.yardstick import Report
from odds.fliptoons.rules.cards import CARDS
from service import registry
from service.server import supervisor, worker
from service.settings import Settings
from tests.service.live import FLIP_ODDS_SERVE, Server, live_server, wait_until

P99_MS = 200
MEGABYTES = 800
NONE_HEAVY = ("-m", "benchmarks.mixed_load", "--serve")
_PREPARED = 1500

Request = tuple[str, Body]


def every_route() -> Iterator[Request]:
    """Routes in turn, but those that only list or spell cards once for every ten times."""
    streams = {path: requests_to(path) for path in registry.questions()}
    for turn in count():
        for path, stream in streams.items():
            if turn % 10 == 0 or not path.endswith(("/cards", "/spelling")):
                yield path, next(stream)[0]


def large_plain_decks() -> Iterator[Request]:
    random = Random(0)
    plain = [card.id for card in CARDS.values() if not card.place]
    while True:
        yield "/v1/fliptoons/odds", {"deck": random.sample(plain, 36)}


def batches() -> Iterator[Request]:
    requests = every_route()
    while True:
        yield "/v1/batch", {"requests": [{"path": p, "body": b} for p, b in islice(requests, 5)]}


@dataclass(frozen=True)
class Mix:
    requests: Callable[[], Iterator[Request]]
    clients: int
    program: tuple[str, ...] = FLIP_ODDS_SERVE


MIXES = {
    "every route": Mix(every_route, 32),
    "batches": Mix(batches, 12),
    "large decks": Mix(large_plain_decks, 12),
    "none heavy, every route": Mix(every_route, 12, NONE_HEAVY),
}


def cheap_questions() -> Iterator[Request]:
    """Of three games, and seldom the same, so that they are solved and not repeated."""
    random = Random(0)
    while True:
        hand, reach = random.sample(range(1, 13), 3), random.randint(20, 80)
        yield "/v1/flip7/odds", {"hand": hand, "objective": {"reach": reach}}
        hired = [card for card in toons(random) if not CARDS[card].place][:2]
        yield "/v1/fliptoons/odds", {"deck": ["starter", *hired], "targets": [reach]}
        yield "/v1/zip-deck/hi-lo", {"question": "hilo_call", "row": random.sample("1234567", 3)}


def ask(target: Server, path: str, body: Body | None) -> int:
    if body is None or "POST" not in getattr(registry.questions().get(path), "methods", ["POST"]):
        return target.request(path)[0]
    return target.request(path, json.dumps(body), JSON)[0]


def measure(report: Report, name: str, mix: Mix, seconds: float) -> None:
    over, prepared = Event(), SimpleQueue[Request]()
    for request in islice(mix.requests(), _PREPARED // (5 if mix.requests is batches else 1)):
        prepared.put(request)

    def client() -> Counter[int]:
        statuses = Counter[int]()
        while not over.is_set():
            prepared.put(request := prepared.get())
            statuses[status := ask(target, *request)] += 1
            over.wait(1 if status == 503 else 0)
        return statuses

    def probe(requests: Iterator[tuple[str, Any]]) -> list[float]:
        times = []
        while not over.wait(0.02):
            request, start = next(requests), time.perf_counter()
            status = ask(target, *request)
            times.append(1000 * (time.perf_counter() - start) if status == 200 else float("inf"))
        return times

    with live_server(mix.program) as target, ThreadPoolExecutor(mix.clients + 2) as pool:
        wait_until(target.is_warm, 900)
        for path, question in registry.questions().items():  # They pay for any imports.
            ask(target, path, dict(question.example))
        clients = [pool.submit(client) for _ in range(mix.clients)]
        probes = {
            "cheap questions": pool.submit(probe, cheap_questions()),
            "/health": pool.submit(probe, (("/health", None) for _ in count())),
        }
        time.sleep(seconds)
        over.set()
        statuses = sum((each.result() for each in clients), Counter[int]())
        peak = peak_megabytes(target.process.pid)
    shown = ", ".join(f"{number:,} × {status}" for status, number in sorted(statuses.items()))
    report.figure(f"{name}: {mix.clients} clients", shown, "no 500", 500 not in statuses)
    for kind, found in probes.items():
        times = found.result()
        p99 = quantiles(times * 2, n=100, method="inclusive")[-1]
        shown = f"{p99:.0f} ms (median {median(times):.0f}, most {max(times):.0f}, of {len(times)})"
        report.figure(f"Meanwhile: {kind}, p99", shown, f"{P99_MS} ms", p99 <= P99_MS)
    report.figure("Meanwhile: peak memory", f"{peak:,.0f} MB", f"{MEGABYTES} MB", peak <= MEGABYTES)


def load_with_none_heavy(settings: Settings) -> Any:
    questions = registry.questions()
    questions.update({path: replace(each, heavy=False) for path, each in questions.items()})
    return worker.load_app(settings)


@click.command()
@click.option("--seconds", default=15.0, help="How long each mix goes on.")
@click.option("--only", default="", help="The start of the mixes' names.")
@click.option("--serve", is_flag=True, hidden=True)
def main(seconds: float, only: str, serve: bool) -> None:
    if serve:
        return supervisor.serve(Settings.read(os.environ), load_with_none_heavy)
    report = Report()
    for name, mix in MIXES.items():
        if name.startswith(only):
            measure(report, name, mix, seconds)


if __name__ == "__main__":
    main()
