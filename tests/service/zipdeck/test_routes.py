import json
from fractions import Fraction
from pathlib import Path

import pytest

from odds import OddsError
from odds.zipdeck import CatchPosition, HiLoMatch

VECTORS = json.loads((Path(__file__).parents[2] / "vectors" / "zip-deck.json").read_text())["cases"]
RUMMY_HAND = "2-star 2-heart 2-circle 4-star 5-star 7-heart"


def ask(client, question, **fields):
    game = question.split("_")[0].replace("hilo", "hi-lo")
    return client.post(f"/v1/zip-deck/{game}", json={"question": question, **fields})


def as_in_a_vector(answer):
    if isinstance(answer, list):
        return list(map(as_in_a_vector, answer))
    if not isinstance(answer, dict):
        return answer
    if "fraction" in answer:
        chance = Fraction(answer["fraction"])
        assert answer["value"] == float(chance)
        return f"{chance.numerator}/{chance.denominator}"
    return {key: as_in_a_vector(each) for key, each in answer.items() if key != "won"}


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: case["name"])
def test_vector(client, case):
    answer = ask(client, case["question"], **case["input"]).json

    assert as_in_a_vector({key: answer[key] for key in case["expected"]}) == case["expected"]
    assert answer["method"]["kind"] in ("exact", "model")
    assert not any("assumed" in text for text in answer["method"]["assumptions"])
    assert ask(client, case["question"], **answer["position"]).json == answer


@pytest.mark.parametrize(
    ("question", "fields", "keys"),
    [
        ("hilo_call", {"row": [4]}, {"next_card_safe", "win_row", "best_call"}),
        ("hilo_row", {}, {"win_row"}),
        ("hilo_hand", {"row_length": 3}, {"starter", "second", "drawn"}),
        ("hilo_match", {"row_length": 3}, {"next_starter_wins"}),
        ("snap_next", {"pile": "red", "match": "Color"}, {"snap"}),
        (
            "snap_first_pile",
            {"players": 2},
            {"snap_at_size", "no_snap", "expected_size", "taken_by_seat"},
        ),
        (
            "rainbow_finish",
            {"hand": [1, 2, 3, 4, 5, 6, 6]},
            {"missing", "outs", "by_rainbow", "by_gold", "finish"},
        ),
        ("rummy_discard", {"hand": RUMMY_HAND}, {"won", "outs", "finish", "discards", "best"}),
        ("catch_position", {"hands": ["1 act", "1 gold"]}, {"win_by_seat"}),
        ("catch_deal", {"players": 2}, {"win_by_seat"}),
    ],
)
def test_an_answer_on_the_default_deck_says_that_it_is_assumed(client, question, fields, keys):
    answer = ask(client, question, **fields).json
    assert answer.keys() == {"question", "position", "method", *keys}
    assert "assumed: numbers 1 to 7 once in each of 6 shapes" in answer["method"]["assumptions"][-1]


def test_there_is_no_call_before_a_number(client):
    answer = ask(client, "hilo_call", row=["activity"]).json
    assert answer["best_call"] is None
    assert answer["next_card_safe"]["lower"]["fraction"] == "1"


def test_past_the_budget_an_answer_is_an_estimate_or_a_refusal(client):
    answer = ask(client, "catch_deal", players=4, activity=7).json
    assert answer["method"].keys() == {"kind", "assumptions", "seed", "trials"}
    assert answer["win_by_seat"][0].keys() == {"value", "low", "high"}

    refusal = ask(client, "catch_deal", players=4, activity=7, exact=True)
    assert (refusal.status_code, refusal.json["code"]) == (422, "over_budget")


@pytest.mark.parametrize(
    ("question", "fields", "status", "field", "detail"),
    [
        ("hilo_cal", {}, 422, "question", "did you mean 'hilo_call'"),
        ("hilo_row", {"seen": [3]}, 422, "seen", "is no part of hilo_row"),
        ("hilo_call", {"row": "3-sqare"}, 422, "row", "did you mean '3-square'"),
        ("hilo_call", {"row": {"3": 1}}, 422, "row", "give the cards in order"),
        ("hilo_row", {"deck": "1-star", "shapes": 2}, 422, "shapes", "not both"),
        ("hilo_row", {"deck": {"1-star": 300}}, 413, "deck", "at most 250 cards"),
        ("hilo_match", {"score": [4, 0]}, 422, "score", "from 0 to 3"),
        ("snap_first_pile", {}, 422, "players", "is required"),
        ("rummy_discard", {"hand": "1 2 3 4 5 6"}, 422, "hand", "give its shape too"),
        ("catch_position", {"hands": ["1", [True]]}, 422, "hands.1", "is not a card"),
        ("catch_position", {"hands": ["1", "1 zip"], "to_move": 2}, 422, "to_move", "0 to 1"),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(client, question, fields, status, field, detail):
    response = ask(client, question, **fields)
    assert response.status_code == status
    assert response.json["errors"][0]["field"] == field
    assert detail in response.json["errors"][0]["detail"]


@pytest.mark.parametrize(
    ("question", "fields", "code", "bound"),
    [
        ("catch_position", {"hands": ["gold", "", "", "", ""]}, "too_large", "4"),
        ("catch_position", {"hands": ["gold"]}, "invalid_value", "2"),
        ("catch_position", {"hands": ["1", "1 gold"], "to_move": 4}, "invalid_value", "0 to 1,"),
        ("hilo_match", {"score": [1, 1, 1]}, "too_large", "2"),
        ("hilo_match", {"score": [1]}, "invalid_value", "2"),
        ("hilo_match", {"score": [11, 0]}, "invalid_value", "0 to 3,"),
        ("hilo_match", {"hands_to_win": 11}, "invalid_value", "1 to 10,"),
        ("hilo_match", {"row_length": 0}, "invalid_value", "1 to 50,"),
    ],
)
def test_the_library_and_the_route_refuse_alike(client, question, fields, code, bound):
    with pytest.raises(OddsError, match=bound) as refusal:
        {"catch_position": CatchPosition, "hilo_match": HiLoMatch}[question](**fields)
    problem = ask(client, question, **fields).json
    assert problem["code"] == refusal.value.code == code
    assert problem["errors"][0]["field"] == refusal.value.field
    assert bound in problem["errors"][0]["detail"]


def test_the_catalogue_lists_the_deck_under_names_that_requests_accept(client):
    cards = client.get("/v1/zip-deck/cards").json["cards"]
    assert sum(card["copies"] for card in cards) == 52
    for card in cards[-4:]:
        for name in (card["name"], *card["aliases"]):
            assert ask(client, "snap_next", pile=name).json["position"]["pile"] == [card["id"]]
    assert len(client.get("/v1/zip-deck/cards?shapes=4&gold=0").json["cards"]) == 29


def test_snaps_first_pile_as_a_table_and_a_chart(client):
    question = {"question": "snap_first_pile", "players": 2, "shapes": 2, "gold": 0, "activity": 0}
    table = client.post("/v1/zip-deck/snap?format=csv", json=question).text.splitlines()
    chances = {row.split(",")[0]: Fraction(row.split(",")[2].lstrip("'")) for row in table[1:]}
    assert table[0] == "size,probability,fraction"
    assert (chances["2"], sum(chances.values())) == (Fraction(1, 13), 1)
    assert "the first pile" in client.post("/v1/zip-deck/snap?format=svg", json=question).text
