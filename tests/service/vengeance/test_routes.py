"""The With a Vengeance routes and commands, as a user calls them."""

import json

import pytest
from click.testing import CliRunner

from service.cli import main

SMALL = {"hand": "5 lucky 13", "draw_pile": "5 5 9 13 -4 discard", "actions": "self"}
TABLE = {
    "players": [{"hand": "3 5 9"}, {"hand": [12, 5, "-4"], "status": "Stayed"}],
    "action_card": "Swap",
}


def test_odds_by_url(client):
    answer = client.get("/v1/vengeance/odds?hand=Lucky+13,13,-4,%C3%B72&brutal=true").json
    assert answer["position"]["hand"] == ["13", "lucky_13", "-4", "div_2"]
    assert (answer["score"], answer["bust_next_card"]["fraction"]) == (9, "11/104")
    assert answer["bust_in_four"]["value"] > answer["bust_in_three"]["value"]
    assert answer["method"]["kind"] == "model"


def test_an_exact_answer_and_its_echo(client):
    extras = {"include": ["fractions", "outcomes", "next_card"], "exact": True}
    waiting = {"forced_draws": 2, "set_aside": ["-2", "swap"]}
    answer = client.post("/v1/vengeance/odds", json=SMALL | waiting | extras).json
    assert (answer["method"]["kind"], answer["stay"]) == ("exact", None)
    assert answer["hit"]["fraction"] == answer["outcomes"]["expected_score"]["fraction"]
    assert client.post("/v1/vengeance/odds", json=answer["position"] | extras).json == answer


def test_negative_scores_in_csv_and_svg(client):
    url = "/v1/vengeance/odds?hand=1,-10&draw_pile=2,3&brutal=true&objective=reach:-5&format="
    assert client.get(url + "csv").text.splitlines()[1].startswith("-4,1")
    assert "Vengeance" in client.get(url + "svg").text


@pytest.mark.parametrize(
    ("path", "body", "field", "code"),
    [
        ("odds", {"hand": "7 unlucky_7"}, "hand", "impossible_position"),
        ("odds", {"hand": "freeze"}, "hand", "unknown_card"),
        ("odds", {"hand": "3", "actions": "self", "exact": True}, "exact", "over_budget"),
        (
            "targets",
            TABLE | {"players": [{"hand": "5 5"}]},
            "players.0.hand",
            "impossible_position",
        ),
        ("targets", TABLE | {"me": 2}, "me", "invalid_value"),
        ("verify", {"strategy": {"stay_at": "x"}}, "strategy.stay_at", "invalid_value"),
    ],
)
def test_refusals(client, path, body, field, code):
    response = client.post(f"/v1/vengeance/{path}", json=body)
    assert (response.status_code, response.json["code"]) == (422, code)
    assert response.json["errors"][0]["field"] == field


def test_cards(client):
    assert sum(card["copies"] for card in client.get("/v1/vengeance/cards").json["cards"]) == 108


def test_targets_and_its_echo(client):
    answer = client.post("/v1/vengeance/targets", json=TABLE).json
    best = answer["targets"][0]
    assert (best["card"], best["other_card"], best["busts"]) == ("5", "12", [1])
    assert len(answer["targets"]) == 9
    assert client.post("/v1/vengeance/targets", json=answer["position"]).json == answer


def test_the_best_table_can_be_verified(client):
    table = client.post("/v1/vengeance/thresholds", json=SMALL).json["by_numbers"]
    report = client.post("/v1/vengeance/verify", json=SMALL | {"strategy": table["strategy"]}).json
    assert report["value"] == table["value"]


def run(*words):
    return CliRunner().invoke(main, ["vengeance", *words])


def test_odds_is_the_default_command():
    answer = json.loads(run("-4", "lucky", "13", "9", "--json").output)
    assert answer["position"]["hand"] == ["9", "lucky_13", "-4"]
    assert run("odds", "9").output == run("9").output


def test_the_targets_command():
    result = run("targets", "--action-card", "swap", "--players", json.dumps(TABLE["players"]))
    assert "busts seat 1" in result.output.splitlines()[1]


def test_verify_gates_on_the_loss():
    position = ("--hand", "3 7 10", "--max-loss", "0.5")
    assert run("verify", '{"stay_at": 27}', *position).exit_code == 0
    assert run("verify", '{"stay_at": 5}', *position).exit_code == 1


def test_thresholds_with_exact_refuse_a_simplified_pile(client):
    route, small = "/v1/vengeance/thresholds", {"hand": [5], "draw_pile": [5, 6, 7]}
    refused = client.post(route, json={"actions": "self", "exact": True})
    assert (refused.status_code, refused.json["code"]) == (422, "over_budget")
    answer = client.post(route, json={**small, "exact": True})
    assert (answer.status_code, answer.json) == (200, client.post(route, json=small).json)
