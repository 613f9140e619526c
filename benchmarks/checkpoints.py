"""Each route's longest stretch of processor time between two checkpoints.

python -m benchmarks.checkpoints [--seconds 1] [--most-seconds 1.5] [--only fliptoons] [--seed 0]

Within a stretch, the server can neither hold a solve nor stop it. Each route gets its worst cases,
and then random requests for so many seconds. Reading a request and writing its answer count too.
"""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from unittest.mock import patch

import click

from benchmarks.random_requests import Body, requests_to
from benchmarks.worst_requests import worst_cases
from benchmarks.yardstick import Report
from odds.checkpoints import Stopped, at_checkpoints
from odds.kernels import cores
from service import registry
from service.problems import Problem
from service.runtime.work_clock import work_s

TARGET_MS = 500  # Half of the second within which a solve must stop.


@dataclass(frozen=True, order=True)
class Stretch:
    ms: float
    start: str = ""
    end: str = ""


def longest_stretch(path: str, body: Body, most_s: float) -> Stretch:
    """The solve is stopped after `most_s`."""
    longest, last_place = Stretch(0), "the start"
    started = last_time = work_s()

    def note(place: str) -> None:
        nonlocal longest, last_time, last_place
        now = work_s()
        longest = max(longest, Stretch(1000 * (now - last_time), last_place, place))
        last_time, last_place = now, place

    def at_checkpoint(_memory: int = 0) -> None:
        frame = inspect.currentframe().f_back.f_back  # The caller of `checkpoint`.
        note(f"{frame.f_globals['__name__']}:{frame.f_lineno}")
        if last_time - started > most_s:
            raise Stopped

    with suppress(Problem, Stopped), at_checkpoints(at_checkpoint):
        registry.questions()[path].read(body).body()
    note("the end")
    return longest


def requests(path: str, seconds: float, seed: int) -> Iterator[Body]:
    yield from (body for route, body in worst_cases() if route == path)
    end = work_s() + seconds
    for body, _ in requests_to(path, seed):
        yield body
        if work_s() > end:
            return


@click.command()
@click.option("--seconds", default=1.0, help="Of random requests, for each route.")
@click.option("--most-seconds", default=1.5, help="After which a solve is stopped.")
@click.option("--only", default="", help="A part of the routes' paths.")
@click.option("--seed", default=0)
def main(seconds: float, most_seconds: float, only: str, seed: int) -> None:
    report = Report()
    for path, question in registry.questions().items():
        if only not in path:
            continue
        question.read(question.example).body()  # It pays for any imports.
        with patch.object(cores, "MOST_THREADS", 1):
            bodies = requests(path, seconds, seed)
            found = [longest_stretch(path, body, most_seconds) for body in bodies]
        worst = max(found)
        case = f"`{path}`, {len(found)} requests: {worst.start} to {worst.end}"
        report.time(case, worst.ms, TARGET_MS)


if __name__ == "__main__":
    main()
