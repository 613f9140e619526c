"""Every published case, through HTTP."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "vectors"
FILES = [json.loads((FOLDER / f"fliptoons{end}.json").read_text()) for end in ("", "-season2")]


def each(kind):
    cases = [case for file in FILES for case in file[kind]]
    return pytest.mark.parametrize("case", cases, ids=[case["name"] for case in cases])


def ask(client, route, case, *keys):
    body = {key: case[key] for key in keys if key in case}
    response = client.post(f"/v1/fliptoons/{route}", json=body)
    assert response.status_code == 200, response.text
    return response.json


def bare(grid):
    keys = ("id", "face_up", "fame")
    return [{**s, "cards": [{key: card[key] for key in keys} for card in s["cards"]]} for s in grid]


@each("cases")
def test_odds(client, case):
    answer = ask(client, "odds", case, "deck", "context")
    chances = {str(row["fame"]): row["probability"]["fraction"] for row in answer["distribution"]}
    assert chances == {fame: p.removesuffix("/1") for fame, p in case["distribution"].items()}
    assert answer["mean"]["fraction"] == case["mean"].removesuffix("/1")
    assert answer["method"]["kind"] == "exact"


@each("grids")
def test_score_of_an_order(client, case):
    answer = ask(client, "score", case, "deck", "context", "order", "toon_order")
    assert (bare(answer["grid"]), answer["fame"]) == (case["grid"], case["fame"])
    assert answer["dismissed_in_flip"] == case["dismissed_in_flip"]
    assert all(card["reason"] for space in answer["grid"] for card in space["cards"])


@each("grids")
def test_score_of_a_finished_grid(client, case):
    answer = ask(client, "score", case, "deck", "context", "grid", "dismissed_in_flip")
    assert (bare(answer["grid"]), answer["fame"]) == (case["grid"], case["fame"])
