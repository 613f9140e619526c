"""A review repeats its utility in each row, however long both are."""

from odds import flip7

ROW = {"hand": [1, 2, 3, 4, 5, 6], "decision": "hit"}
LONGEST = {"utility": list(range(1000))}


def test_an_ordinary_review_has_the_utility_in_each_row(client):
    response = client.post(
        "/v1/flip7/review", json={"decisions": [ROW] * 100, "objective": LONGEST}
    )
    echoes = [row["position"]["objective"] for row in response.json["decisions"]]
    assert echoes == [LONGEST | {"from": 0}] * 100


def test_a_long_log_may_have_a_long_utility(client):
    body = {"decisions": [ROW] * 500, "objective": {"utility": list(range(201))}}
    answer = client.post("/v1/flip7/review", json=body).json
    assert len(answer["decisions"]) == 500
    assert answer["decisions"][-1]["hit"]["value"] == flip7.review([ROW]).decisions[0].hit


def test_all_rows_share_one_utility():
    rows = flip7.review([ROW, ROW | {"seen": [12]}], objective=LONGEST).decisions
    assert rows[0].position.objective is rows[1].position.objective
