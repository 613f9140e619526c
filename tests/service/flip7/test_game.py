import pytest

TABLE = {
    "players": [
        {"id": "Ann", "total": 150, "hand": "12, 9 ×2"},
        {"id": 7, "total": 170, "status": "Stayed", "score": 20},
        {"total": 120, "hand": [4, "SC"], "forced_draws": 2},
        {"total": 60, "hand": "8 8", "status": "busted"},
    ],
    "discards": {"12": 3},
}


def ask(client, route, **request):
    response = client.post(f"/v1/flip7/{route}", json=request)
    assert response.status_code == 200, response.json
    return response.json


def test_a_table_is_answered_seat_by_seat(client):
    answer = ask(client, "game", **TABLE, me="all")
    seats = answer["players"]
    assert [seat.get("id") for seat in seats] == ["Ann", 7, None, None]
    assert [seat["advice"] for seat in seats] == [answer["advice"], None, "hit", None]
    assert seats[0]["bust_next_card"]["fraction"] == "4/21"
    assert sum(seat["win"]["value"] for seat in seats) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize(
    ("route", "request_"),
    [
        ("game", TABLE | {"action_card": "Flip 3", "table": "F3"}),
        ("game", TABLE | {"me": "all"}),
        ("challenge", {"hand": "12 11 9 4", "total": 100, "round": 3}),
    ],
)
def test_the_echo_can_be_sent_back(client, route, request_):
    answer = ask(client, route, **request_)
    assert ask(client, route, **answer["position"]) == answer


@pytest.mark.parametrize("beyond", [1, 100])
@pytest.mark.parametrize(
    ("route", "request_", "field", "most"),
    [
        ("odds", {}, "forced_draws", 9),
        ("odds", {"deck_count": 2}, "forced_draws", 18),
        ("challenge", {}, "forced_draws", 9),
        *(("game", TABLE, field, 3) for field in ("me", "turn", "dealer")),
    ],
)
def test_a_bound_is_the_same_however_far_it_is_passed(client, route, request_, field, most, beyond):
    problem = client.post(f"/v1/flip7/{route}", json=request_ | {field: most + beyond}).json
    detail = f"must be a whole number from 0 to {most}, not {most + beyond}"
    assert problem["errors"] == [{"field": field, "detail": detail}]


@pytest.mark.parametrize("owed", [10, 18])
def test_a_seat_may_owe_up_to_18_draws_with_two_decks(client, owed):
    answer = ask(client, "game", players=[{"forced_draws": owed}, {}], deck_count=2)
    assert (answer["advice"], answer["stay"]) == ("hit", None)
    problem = client.post("/v1/flip7/game", json={"players": [{"forced_draws": owed}, {}]}).json
    assert problem["errors"][0]["field"] == "players.0.forced_draws"


def test_a_seat_owes_no_more_than_18_draws(client):
    problem = client.post("/v1/flip7/game", json={"players": [{"forced_draws": 19}, {}]}).json
    detail = "must be a whole number from 0 to 18, not 19"
    assert problem["errors"] == [{"field": "players.0.forced_draws", "detail": detail}]


def test_a_seat_with_only_a_score_may_be_at_the_target(client):
    players = [{"total": 150, "hand": "5 7"}, {"total": 190, "score": 20}]
    assert ask(client, "game", players=players)["method"]["kind"] == "model"
    players[0] = {"total": 190, "hand": "1 2 3 4 5 6 7"}
    assert ask(client, "game", players=players)["method"]["kind"] == "exact"


def test_an_action_card_removes_nothing_from_the_pile(client):
    hands = [{"hand": "5 7 sc"}, {"hand": "3 sc"}, {"hand": "4 sc"}]
    assert ask(client, "game", players=hands, action_card="sc")["targets"] == []
    players = [{"total": 185, "hand": "12"}, {"total": 190, "status": "stayed", "score": 15}]
    request = {"draw_pile": "flip3 4 6", "action_card": "flip3", "include": ["fractions"]}
    assert ask(client, "game", players=players, **request)["targets"][0]["win"]["fraction"] == "1"


def test_an_exact_answer_has_fractions(client):
    players = [{"total": 185, "hand": [12]}, {"total": 190, "status": "stayed", "score": 15}]
    answer = ask(client, "game", players=players, draw_pile="4 6 10 12", include=["fractions"])
    assert (answer["method"]["kind"], answer["hit"]["fraction"]) == ("exact", "7/12")


@pytest.mark.parametrize(
    ("route", "request_", "status", "field"),
    [
        ("game", {}, 422, "players"),
        ("game", {"players": [{}]}, 422, "players"),
        ("game", {"players": [{}] * 37}, 413, "players"),
        ("game", {"players": [{}, {"hand": "3 3"}]}, 422, "players.1.hand"),
        ("game", {"players": [{"hand": "1"}, {"hand": "1"}]}, 422, "players.1.hand"),
        ("game", {"players": [{}, {"id": [1]}]}, 422, "players.1.id"),
        ("game", TABLE | {"me": 4}, 422, "me"),
        ("challenge", {"round": 3, "rounds": 2}, 422, "round"),
    ],
)
def test_a_bad_request_names_its_field(client, route, request_, status, field):
    response = client.post(f"/v1/flip7/{route}", json=request_)
    assert (response.status_code, response.json["errors"][0]["field"]) == (status, field)
