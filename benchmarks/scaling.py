"""What ten times the input costs, through the whole application: `python -m benchmarks.scaling`."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, islice
from typing import Any

from flask.testing import FlaskClient

from benchmarks.yardstick import Report, cpu_ms
from service.app import create_app
from service.settings import Settings

MOST_GROWTH = 12  # About ten.
HAND = {"hand": [3, 7, 10]}


def hands(count: int) -> list[list[int]]:
    """Different hands that cost the same to solve."""
    sets = combinations(range(1, 13), 5)
    return [list(numbers) for numbers in islice(sets, count)]


def batch(count: int) -> dict[str, Any]:
    return {"requests": [{"path": "/v1/flip7/odds", "body": {"hand": h}} for h in hands(count)]}


def log(count: int) -> dict[str, Any]:
    return {"decisions": [{"hand": hand, "decision": "hit"} for hand in hands(count)]}


def rules(count: int) -> dict[str, Any]:
    listed = [{"if": {"holds": hand}, "then": "hit"} for hand in hands(count)]
    return HAND | {"strategy": {"rules": listed, "otherwise": "stay"}}


def utility(count: int) -> dict[str, Any]:
    return HAND | {"objective": {"utility": [step / 1000 for step in range(count)]}}


def scores(count: int) -> dict[str, Any]:
    return HAND | {"strategy": {"stay_at": 25}, "scores": [0, 28, 29, 31, 32] * (count // 5)}


CASES: list[tuple[str, str, Callable[[int], dict[str, Any]], int]] = [
    ("Questions in a batch", "/v1/batch", batch, 25),
    ("Rows in a log", "/v1/flip7/review", log, 75),
    ("Rules in a strategy", "/v1/flip7/verify", rules, 20),
    ("Worths in a utility", "/v1/flip7/odds", utility, 100),
    ("Scores in a sample", "/v1/flip7/check-sample", scores, 15_000),
]


def ask(client: FlaskClient, path: str, body: dict[str, Any]) -> None:
    response = client.post(path, json=body)
    if response.status_code != 200:
        raise RuntimeError(response.text)


def main() -> None:
    client = create_app(Settings(cache_mb=0, request_log=False)).test_client()
    report = Report()
    for name, path, body, usual in CASES:
        small, large = (
            cpu_ms(partial(ask, client, path, body(count)), 5) for count in (usual, 10 * usual)
        )
        report.figure(
            f"{name}: {usual:,}, then {10 * usual:,}",
            f"{small:.0f} ms, then {large / small:.1f} ×",
            "about 10 ×",
            large / small <= MOST_GROWTH,
        )


if __name__ == "__main__":
    main()
