"""The speed of `/game`, `/game-review` and `/challenge`: `python -m benchmarks.flip7_game`."""

import statistics
from collections.abc import Sequence
from functools import partial
from typing import Any

from flask.testing import FlaskClient

from benchmarks.table_decisions import EDITIONS, SEED, sampled
from benchmarks.yardstick import Report, cpu_ms
from odds.table.records.record import table_data
from service.app import create_app

REQUESTS = {"flip7": 1500, "vengeance": 600}
MEDIAN_MS, P99_MS = {"flip7": 15, "vengeance": None}, {"flip7": 150, "vengeance": 300}
REVIEW_MS = {"flip7": 3000, "vengeance": None}


def requests_from_play(name: str, seats: int, count: int) -> list[dict[str, Any]]:
    edition = EDITIONS[name]
    return [
        table_data(edition.game.replay(each.record).table)
        for each in sampled(edition, seats, count)
    ]


def times(client: FlaskClient, route: str, requests: Sequence[dict[str, Any]]) -> list[float]:
    """Each request once, through the whole application, so that none comes from the cache."""

    def ask(request: dict[str, Any]) -> None:
        response = client.post(f"/v1/{route}", json=request)
        assert response.status_code == 200, response.json

    return [cpu_ms(partial(ask, request)) for request in requests]


def time_edition(client: FlaskClient, report: Report, name: str) -> None:
    route = f"{name}/game"
    times(client, route, [{"players": [{}, {}], "draw_pile": "3 4", "include": ["round"]}])
    requests = requests_from_play(name, 4, REQUESTS[name])
    spent = times(client, route, requests)
    report.time(f"`{route}`, 4 players, median", statistics.median(spent), MEDIAN_MS[name])
    report.time(f"`{route}`, p99", statistics.quantiles(spent, n=100)[-1], P99_MS[name])
    report.time(f"`{route}`, slowest", max(spent))
    cases = {
        "2 players": requests_from_play(name, 2, 100),
        "18 players": requests_from_play(name, 18, 100),
        "`all`": [request | {"me": "all", "action_card": None} for request in requests[:100]],
        "with `round`": [request | {"include": ["round"]} for request in requests[:50:10]],
        "with `rollout`": [request | {"include": ["rollout"]} for request in requests[:50:10]],
    }
    for case, asked in cases.items():
        spent = times(client, route, asked)
        report.time(
            f"`{route}`, {case}, median (slowest {max(spent):,.0f} ms)", statistics.median(spent)
        )
    games = (EDITIONS[name].arena.replay(["one_step"] * 4, game=n, seed=SEED) for n in range(7))
    spent = times(client, f"{name}/game-review", [{"record": each.record} for each in games])
    report.time(f"`{name}/game-review`, 4 players, median", statistics.median(spent))
    report.time(f"`{name}/game-review`, slowest of 7", max(spent), REVIEW_MS[name])


def main() -> None:
    client, report = create_app().test_client(), Report()
    for name in EDITIONS:
        time_edition(client, report, name)
    hands = [{"hand": "1 2 3 4 5 6"}, {}, {"hand": "3 7 10"}]
    _, no_cards, three_cards = times(client, "flip7/challenge", hands)
    report.time("`/challenge`, no cards", no_cards)
    report.time("`/challenge`, three cards", three_cards)


if __name__ == "__main__":
    main()
