"""Every bound on a request is the library's: both refuse the same fault with the same code."""

import pytest

from odds import OddsError, fliptoons

BEE = {"deck": "bee"}
TURN = {**BEE, "fame": 3, "market": "eagle"}
SPACE = {"row": 0, "column": 0, "cards": ["bee"]}


def ask_library(route, body):
    given = {**body, "context": fliptoons.Context(**body.get("context", {}), solo=route == "solo")}

    def take(*keys):
        return {key: given.pop(key) for key in keys if key in given}

    if route == "thresholds":
        return fliptoons.thresholds(**given)
    if route == "final-flip":
        players = [fliptoons.Player(**player) for player in given.pop("players")]
        return fliptoons.final_flip(fliptoons.Table(players, **given))
    options = take("targets", "objective", "toons_left")
    if route in ("odds", "score"):
        ask = fliptoons.analyze if route == "odds" else fliptoons.score
        return ask(fliptoons.Position(**given), **options)
    ask = fliptoons.advise_market if route == "market" else fliptoons.advise_solo
    return ask(fliptoons.MarketPosition(**given), **options)


def win(opponents, seat=None):
    return {**BEE, "objective": {"win": {"opponents": [BEE] * opponents, "critics_choice": seat}}}


TOO_LARGE = [
    ("odds", {"deck": "16 caterpillars, 16 mosquitoes, 8 bees, snail"}),
    ("odds", {**BEE, "targets": [1] * 51}),
    ("odds", {**BEE, "targets": [501] * 51}),
    ("odds", {**BEE, "context": {"opponents": ["bee"] * 8}}),
    ("odds", {**BEE, "context": {"seasons": [1, 2, 1]}}),
    ("score", {"grid": [SPACE] * 31}),
    ("score", {"grid": [{**SPACE, "cards": ["bee"] * 41}]}),
    ("score", {"grid": "bee" + " " * 2000}),
    ("final-flip", {"players": [BEE] * 9}),
    ("thresholds", win(8)),
    ("market", {**TURN, "market": [None] * 8}),
    ("market", {**TURN, "market": " " * 501}),
    ("market", {**TURN, "pending": "7 skunks"}),
]
INVALID = [
    ("odds", {**BEE, "targets": [501]}),
    ("odds", {**BEE, "targets": 5}),
    ("odds", {**BEE, "context": {"seasons": []}}),
    ("odds", {**BEE, "context": {"seasons": [3]}}),
    ("odds", {**BEE, "context": {"player_count": 9}}),
    ("score", {"grid": "bee", "cards_left": 41}),
    ("score", {"grid": [{**SPACE, "row": -9}]}),
    ("score", {"grid": [{**SPACE, "column": 3}]}),
    ("final-flip", {"players": [BEE]}),
    ("thresholds", win(0)),
    ("thresholds", win(1, seat=2)),
    ("thresholds", {**BEE, "objective": {"reach": 501}}),
    ("thresholds", {**BEE, "fame": -501}),
    ("thresholds", {**BEE, "smallest_deck": 5}),
    ("market", {**TURN, "fame": 501}),
    ("market", {**TURN, "actions_left": 9}),
    ("market", {**TURN, "smallest_deck": 2}),
]


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [(*case, "too_large") for case in TOO_LARGE] + [(*case, "invalid_value") for case in INVALID],
)
def test_the_library_and_the_service_give_one_code(client, route, body, code):
    with pytest.raises(OddsError) as raised:
        ask_library(route, body)
    assert raised.value.code == code
    assert client.post(f"/v1/fliptoons/{route}", json=body).json["code"] == code


@pytest.mark.parametrize("value", [2, 99, "two"])
@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("final-flip", {"players": [BEE] * 2}, "critics_choice"),
        ("solo", {**TURN, "context": {"toon_deck": "cow"}}, "toons_left"),
    ],
)
def test_a_bound_that_depends_on_the_position_is_stated_one_way(client, route, body, field, value):
    [error] = client.post(f"/v1/fliptoons/{route}", json={**body, field: value}).json["errors"]
    assert error["field"] == field
    assert "from 0 to 1," in error["detail"]
