import csv
import io
import json
from pathlib import Path

import pytest

VECTORS = json.loads((Path(__file__).parents[2] / "vectors/flip7.json").read_text())["verify"]
SMALL_VECTORS = [case for case in VECTORS if case["request"]["hand"]]
LOG = "hand,seen,decision\n3 7 10,,stay\n+4,12 12,hit\n"


def rows_of(response):
    assert response.mimetype == "text/csv"
    return list(csv.DictReader(io.StringIO(response.text)))


def review(client, body, query=""):
    return client.post(f"/v1/flip7/review{query}", data=body, content_type="text/csv")


@pytest.mark.parametrize("case", SMALL_VECTORS, ids=[case["name"] for case in SMALL_VECTORS])
def test_verify_gives_the_vectors_fractions(client, case):
    answer = client.post(
        "/v1/flip7/verify", json={**case["request"], "include": ["fractions"]}
    ).json
    assert {name: answer[name]["fraction"] for name in case["answer"]} == case["answer"]


def test_a_tables_strategy_verifies_to_the_tables_value(client):
    answer = client.get("/v1/flip7/thresholds?hand=2,5,9&chart=false&objective=reach:35").json
    table = answer["by_numbers_and_second_chance"]
    request = {**answer["position"], "strategy": table["strategy"]}
    report = client.post("/v1/flip7/verify", json=request).json
    assert report["value"]["value"] == pytest.approx(table["value"]["value"])
    assert report["loss"]["value"] == pytest.approx(table["loss"]["value"])


def test_the_chart_as_csv_agrees_with_the_odds(client):
    rows = rows_of(client.get("/v1/flip7/thresholds?hand=0,1,2,3,4,x2&format=csv"))
    (row,) = (row for row in rows if row["numbers"] == "3 7 10")
    odds = client.get("/v1/flip7/odds?hand=3,7,10,x2").json
    assert len(rows) == 4096
    assert (row["advice"], float(row["stay"])) == (odds["advice"], 40)
    assert float(row["hit"]) == pytest.approx(odds["hit"]["value"])


def test_thresholds_as_svg_mark_the_best_rule(client):
    response = client.get("/v1/flip7/thresholds?hand=3,7,10&format=svg")
    assert response.mimetype == "image/svg+xml"
    assert "Stay at 28" in response.text
    assert "Best play 23.52" in response.text


def test_a_spreadsheets_csv_is_reviewed_as_the_clean_file_is(client):
    saved = "Friday;;\r\n;;\r\n" + LOG.upper().replace(",", ";").replace("\n", "\r\n")
    clean, messy = review(client, LOG).json, review(client, saved.encode("utf-8-sig")).json
    assert [row.pop("line") for row in messy["decisions"]] == [4, 5]
    assert [row.pop("line") for row in clean["decisions"]] == [2, 3]
    assert messy == clean
    assert round(clean["total_cost"]["value"], 3) == 3.517


def test_a_review_as_csv_keeps_cells_as_text_and_reads_back(client):
    written = review(client, LOG, "?format=csv&actions=self")
    assert rows_of(written)[1]["hand"] == "'+4"
    assert review(client, written.data, "?format=csv&actions=self").text == written.text


def test_check_sample_tells_a_fit_from_a_misfit(client):
    request = {"hand": [3, 7, 10], "draw_pile": [2, 7, 12, 12], "strategy": {"stay_at": 21}}
    honest, skewed = (
        client.post("/v1/flip7/check-sample", json={**request, "scores": scores}).json
        for scores in ([0, 22, 32, 32] * 100, {"0": 50, "22": 150, "32": 200})
    )
    assert (honest["fits"], honest["expected_score"]["value"]) == (True, 21.5)
    assert (skewed["fits"], skewed["most_off"][0]["expected"]) == (False, 100)


def test_formulas_carry_their_exact_value(client):
    answer = client.get("/v1/flip7/formulas?hand=12,11,10&table=flip3").json
    assert answer["bust_within"]["value"]["fraction"] == "17387/23496"
    assert answer["bust_within"]["latex"].startswith(r"\frac{d}{n}")


@pytest.mark.parametrize(
    ("route", "body", "status", "field"),
    [
        ("verify", {}, 422, "strategy"),
        ("verify", {"strategy": "os:getcwd"}, 422, "strategy"),
        ("verify", {"strategy": {"rules": [{"if": {}}]}}, 422, "strategy.rules.0.then"),
        ("verify", {"strategy": {"rules": [{}] * 201}}, 413, "strategy.rules"),
        ("thresholds", {"deck_count": 2, "exact": True}, 422, "exact"),
        ("review", {"decisions": [{"hand": [13], "decision": "hit"}]}, 422, "decisions.0.hand"),
        ("review", {"decisions": "hand,decision\n3,fold"}, 422, "decisions.0.decision"),
        ("check-sample", {"strategy": "optimal", "scores": [1, "x"]}, 422, "scores.1"),
        ("formulas", {"k": 8}, 422, "k"),
    ],
)
def test_refusals_name_the_field(client, route, body, status, field):
    response = client.post(f"/v1/flip7/{route}", json=body)
    assert (response.status_code, response.json["errors"][0]["field"]) == (status, field)
