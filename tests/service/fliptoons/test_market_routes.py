"""The market, thresholds and solo routes."""

import pytest

TURN = {
    "deck": "starter, donkey",
    "grid": "caterpillar bee skunk / donkey dragonfly (snail)",
    "fame": 7,
    "market": ["eagle", None, "goat", "rooster", "bull"],
}
SOLO = {**TURN, "grid": "caterpillar bee caterpillar / donkey dragonfly snail", "toons_left": 20}
WIN = {"win": {"opponents": [{"deck": "starter"}], "critics_choice": 1}}


def ask(client, route, body):
    response = client.post(f"/v1/fliptoons/{route}", json=body)
    assert response.status_code == 200, response.json
    return response.json


def test_a_turn_lists_its_steps_and_what_it_leaves(client):
    turns = ask(client, "market", TURN)["turns"]
    best = turns[0]
    assert best["actions"] == [
        {"action": "hire", "card": "eagle", "cost": 3},
        {"action": "dismiss", "card": "caterpillar", "cost": 3, "row": 0, "column": 0},
        {"action": "dismiss", "card": "donkey", "cost": 0, "by": "donkey", "row": 1, "column": 0},
    ]
    assert (best["spent"], best["dismissed"]) == (6, {"caterpillar": 1, "donkey": 1})
    assert best["value"] == ask(client, "odds", {"deck": best["deck"]})["mean"]
    assert [turn["gain"]["fraction"] for turn in turns if turn["passes"]] == ["0"]


def test_a_scored_grid_can_be_sent_to_the_market(client):
    scored = ask(client, "score", {"order": "ostrich bee eagle snail skunk dragonfly goat"})
    body = {**TURN, "deck": "starter ostrich eagle goat", "grid": scored["grid"]}
    steps = [step for turn in ask(client, "market", body)["turns"] for step in turn["actions"]]
    dismissed = {step["card"] for step in steps if step["action"] == "dismiss"}
    assert dismissed == {"ostrich", "bee", "eagle", "skunk", "dragonfly", "goat"}


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("market", {**TURN, "objective": WIN, "next_context": {"market": "dog"}}),
        ("market", {**TURN, "objective": "reach:7", "free_dismiss": "bee skunk"}),
        ("thresholds", {"deck": "goat, 3 bees", "objective": WIN, "fame": 4}),
        ("solo", SOLO),
    ],
)
def test_the_echo_asks_the_same_question(client, route, body):
    answer = ask(client, route, body)
    assert ask(client, route, answer["position"]) == answer


def test_thresholds_by_get(client):
    answer = client.get("/v1/fliptoons/thresholds?deck=peacock,horse&objective=reach:15").json
    assert answer["hire_above"] == {"value": 5, "fraction": "5"}
    assert (answer["stop"], "reflip" in answer) == (False, False)


def test_solo_starts_from_the_solo_deck_and_labels_its_forecast(client):
    answer = ask(client, "solo", SOLO)
    assert answer["position"]["deck"]["caterpillar"] == 3
    assert answer["best"] == answer["turns"][0]
    assert (answer["method"]["kind"], "fraction" in answer["win"]) == ("estimate", False)


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("market", {**TURN, "market": ["eagel"]}, "market"),
        ("market", {**TURN, "objective": {"win": {}}}, "objective.win.opponents"),
        ("market", {**TURN, "objective": "win"}, "objective"),
        ("thresholds", {"deck": "starter", "smallest_deck": 5}, "smallest_deck"),
        ("solo", {**SOLO, "exact": True}, "exact"),
    ],
)
def test_refusals_name_the_field(client, route, body, field):
    response = client.post(f"/v1/fliptoons/{route}", json=body)
    assert (response.status_code, response.json["errors"][0]["field"]) == (422, field)


def test_solo_says_when_the_game_is_won_already(client):
    for fame in (29, 30):
        notes = ask(client, "solo", {**SOLO, "fame": fame})["method"]["assumptions"]
        assert any("already won" in note for note in notes) == (fame == 30)


def test_a_skunks_choices_can_be_the_starter(client):
    body = {"deck": "starter", "fame": 0, "market": [], "free_dismiss": "starter"}
    assert len(ask(client, "market", body)["turns"]) == 5


@pytest.mark.parametrize(
    ("rivals", "context", "noted"), [(4, {}, True), (3, {}, False), (4, {"player_count": 5}, False)]
)
def test_prices_that_do_not_fit_the_final_flip_are_stated(client, rivals, context, noted):
    objective = {"win": {"opponents": [{"deck": "starter"}] * rivals}}
    answer = ask(client, "market", {**TURN, "objective": objective, "context": context})
    assert any("3, 4, 7, 10, 15" in note for note in answer["method"]["assumptions"]) == noted


@pytest.mark.parametrize("text", ["reach:7", "reach7", "Reach = 7", '{"reach": 7}'])
def test_an_objective_can_be_text(client, text):
    body = {"deck": "goat, 3 bees", "objective": text}
    answer = ask(client, "thresholds", body)
    assert answer["position"]["objective"] == {"reach": 7}
    assert client.get("/v1/fliptoons/thresholds", query_string=body).json == answer
