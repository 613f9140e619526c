import csv
import json
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROUTE = "/v1/flip7/odds"
VECTORS = json.loads((Path(__file__).parents[2] / "vectors/flip7.json").read_bytes())["odds"]
NUMBERS = {str(number): max(1, number) for number in range(13)}
MODIFIERS = dict.fromkeys(["+2", "+4", "+6", "+8", "+10", "x2"], 1)


@pytest.fixture
def odds(client):
    def ask(**request):
        response = client.post(ROUTE, json=request)
        assert response.status_code == 200, response.text
        return response.json

    return ask


def check(expected, answer, with_fractions):
    if isinstance(expected, dict):
        for key in expected:
            check(expected[key], answer[key], with_fractions)
    elif isinstance(expected, list):
        for one, other in zip(expected, answer, strict=True):
            check(one, other, with_fractions)
    elif isinstance(answer, dict):
        assert answer["value"] == pytest.approx(float(Fraction(expected)), rel=1e-11, abs=1e-13)
        assert not with_fractions or answer["fraction"] == expected
    else:
        assert answer == expected


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: case["name"])
def test_vectors(odds, case):
    request = case["request"]
    check(case["answer"], odds(**request), with_fractions=False)
    include = [*request.get("include", []), "fractions"]
    check(case["answer"], odds(**{**request, "include": include}), with_fractions=True)


def test_the_first_question(client):
    answer = client.get(f"{ROUTE}?hand=3,7,10").json
    assert answer["bust_next_card"] == {"value": 17 / 91, "fraction": "17/91"}
    assert (answer["advice"], answer["stay"]) == ("hit", {"value": 20})
    assert (round(answer["hit"]["value"], 3), answer["method"]["kind"]) == (23.517, "model")
    alone = client.get(f"{ROUTE}?hand=3,7,10&actions=self").json
    assert (round(alone["hit"]["value"], 3), alone["method"]["kind"]) == (23.060, "exact")


@pytest.mark.parametrize(
    ("pile", "published"),
    [
        (NUMBERS, "18.5652176"),
        (NUMBERS | MODIFIERS, "20.229105"),
        (NUMBERS | MODIFIERS | {"second_chance": 3}, "22.250403"),
    ],
)
def test_round_values_published_by_eppie_flip_seven(odds, pile, published):
    value = odds(draw_pile=pile, actions="self")["best"]["value"]
    assert f"{value:.{len(published) - 3}f}" == published


def test_outcomes_published_by_eppie_flip_seven(odds):
    outcomes = odds(draw_pile=NUMBERS, actions="self", include=["outcomes"])["outcomes"]
    assert round(outcomes["bust"]["value"], 7) == 0.3134965
    assert round(outcomes["flip7"]["value"], 7) == 0.0028113


@pytest.mark.parametrize(
    ("position", "field", "fraction"),
    [
        ({"hand": [12]}, "bust_next_card", "11/93"),
        ({"hand": [12], "discards": {"12": 6}}, "bust_next_card", "5/87"),
        ({"hand": [12], "table": [12, 12]}, "bust_next_card", "9/91"),
        ({"hand": "12 11 10 SC"}, "bust_next_card", "0"),
        ({"hand": "12 11 10"}, "bust_next_card", "30/91"),
        ({"hand": "12 11 10", "table": "Flip Three"}, "bust_in_three", "17387/23496"),
        ({"hand": "12 11 10 SC", "table": "flip3"}, "bust_in_three", "33245/113564"),
        ({"hand": [12], "discards": "12 SC"}, "bust_next_card", "10/91"),
    ],
)
def test_bust_chances(odds, position, field, fraction):
    assert odds(**position)[field]["fraction"] == fraction


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("12,x2,+4,SC", 28),
        ("12 7 3", 22),
        ("11 5 12 x2 +4", 60),
        ("0 1 2 3 4 5 12 x2 +10", 79),
        ("x2", 0),
        ("+8", 8),
    ],
)
def test_scores(odds, hand, score):
    answer = odds(hand=hand)
    assert answer["score"] == answer["stay"]["value"] == score


@pytest.mark.parametrize(
    ("hand", "pile", "banked"),
    [
        ("5 SC", "5 8 9", {22: "1"}),
        ("7", "SC 7 2", {0: "1/2", 9: "1/2"}),  # Saved only if the Second Chance comes first.
        ("9", "freeze 4 9", {0: "1"}),
        ("3", "freeze freeze 6", {9: "1"}),
        ("1 2 3 4 5 6", "7 6 6", {0: "2/3", 43: "1/3"}),
    ],
)
def test_flip_three(odds, hand, pile, banked):
    extras = ["outcomes", "fractions"]
    answer = odds(hand=hand, draw_pile=pile, forced_draws=3, actions="self", include=extras)
    rows = answer["outcomes"]["distribution"]
    assert {row["score"]: row["probability"]["fraction"] for row in rows} == banked
    assert answer["stay"] is None


def test_a_flip_7_gets_its_score_and_no_hit(odds):
    answer = odds(hand=list(range(7)), include=["outcomes", "next_card"])
    assert (answer["score"], answer["advice"], answer["hit"]) == (36, "stay", None)


def test_other_tools_names(odds):
    answer = odds(hand="SecondChance *2", discards=["Flip3", "Take 3", "Deal3"])["position"]
    assert answer["hand"] == ["x2", "second_chance"]
    assert answer["discards"] == ["flip_three"] * 3
    assert odds(hand=[5], table="draw_3")["position"]["table"] == ["flip_three"]


@pytest.mark.parametrize(
    ("position", "code", "named"),
    [
        ({"hand": ["+5"]}, "unknown_card", "'+5'"),
        ({"hand": "x2 x2"}, "impossible_position", "x2"),
        ({"hand": [4], "discards": {"4": 4}}, "impossible_position", "5 copies of 4"),
        ({"hand": [7, 7]}, "impossible_position", "of 7"),
        ({"hand": "SC SC"}, "impossible_position", "second_chance"),
        ({"hand": list(range(7)), "forced_draws": 1}, "impossible_position", "flip_three"),
        ({"hand": "freze"}, "unknown_card", "did you mean 'freeze'"),
        *(({"hand": letter}, "unknown_card", "different cards") for letter in "tsf"),
    ],
)
def test_refusals_name_the_card(client, position, code, named):
    response = client.post(ROUTE, json=position)
    assert (response.status_code, response.json["code"]) == (422, code)
    assert named in response.json["errors"][0]["detail"]


@pytest.mark.parametrize(
    ("text", "objective"),
    [
        ("reach:40", {"reach": 40}),
        ("Reach: 40", {"reach": 40}),
        ('{"reach":40}', {"reach": 40}),
        ("utility:0,0.2,-1", {"utility": [0, 0.2, -1], "from": 0}),
        ("Expected Score", "expected_score"),
    ],
)
def test_objectives_in_a_url(client, text, objective):
    answer = client.get(ROUTE, query_string={"hand": "10,11,12", "objective": text}).json
    assert answer["position"]["objective"] == objective


def test_decimals_mean_what_is_written(client):
    body = '{"hand": [12, 11], "include": ["fractions"], "objective": {"utility": [%s]}}'
    for written in ("0.2", "2e-1", "0.20000000000000000001"):
        answer = client.post(ROUTE, data=body % written, content_type="application/json").json
        assert Fraction(answer["stay"]["fraction"]) == Fraction(written)


def test_the_echoed_position_is_the_same_question(odds):
    answer = odds(hand="10 flip3 ×2 9", discards={"12": 2}, objective={"reach": 50})
    assert odds(**answer["position"]) == answer


def test_next_cards_average_to_the_hit(odds):
    answer = odds(hand=[9, 10, 11], include=["next_card", "fractions"])
    terms = [
        [Fraction(row[key]["fraction"]) for key in ("probability", "value")]
        for row in answer["next_card"]
    ]
    assert sum(chance * value for chance, value in terms) == Fraction(answer["hit"]["fraction"])


def test_csv_is_the_distribution_after_a_hit(client, odds):
    response = client.get(f"{ROUTE}?hand=3,7,10&format=csv&include=fractions")
    rows = odds(hand=[3, 7, 10], include=["outcomes", "fractions"])["outcomes"]["distribution"]
    assert response.mimetype == "text/csv"
    assert [
        (int(row["score"]), float(row["probability"]), row["fraction"].lstrip("'"))
        for row in csv.DictReader(response.text.splitlines())
    ] == [(row["score"], *row["probability"].values()) for row in rows]


@pytest.mark.parametrize("hand", ["", "3,7,10", "0,1,2,3,4,5,6"])
def test_svg_has_bars_and_a_description(client, hand):
    response = client.get(f"{ROUTE}?hand={hand}&format=svg&objective=reach:40")
    chart = ElementTree.fromstring(response.data)
    assert response.mimetype == "image/svg+xml"
    assert chart.findall("{*}rect[@class='bar']")
    assert "Likeliest" in chart.find("{*}desc").text


def test_the_catalogue_is_the_deck_and_its_names_are_read(client, odds):
    cards = client.get("/v1/flip7/cards").json["cards"]
    assert sum(card["copies"] for card in cards) == 94
    for card in cards:
        for name in (card["name"], *card["aliases"]):
            assert odds(hand=[10, 11, 12], draw_pile=[name])["position"]["draw_pile"] == {
                card["id"]: 1
            }
