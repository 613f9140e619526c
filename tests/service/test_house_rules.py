"""`rules` over HTTP and in commands."""

import json

import pytest
from click.testing import CliRunner

from service import registry
from service.cli import main

RULES = {"bonus": 20, "missing": ["11", "11"]}
TAKERS = [
    path for path, each in registry.questions().items() if "rules" in each.request_schema.fields
]
TIE = "12 12 5 stay stay stay"


def run(*words):
    return CliRunner().invoke(main, words)


@pytest.mark.parametrize("path", TAKERS)
def test_a_route_echoes_rules_unless_they_are_the_printed_ones(path):
    question = registry.questions()[path]
    last_round = {"round": 5} if path.endswith("challenge") else {}
    printed, changed = (
        question.read(question.example | last_round | {"rules": rules})
        for rules in ({"bonus": 15}, RULES)
    )
    assert printed.key != changed.key
    answer = json.loads(changed.body())
    assert answer.get("decisions", [answer])[0]["position"]["rules"] == RULES
    assert printed.key == question.read(question.example | last_round).key or "decisions" in answer
    assert b'"rules":{' not in printed.body()


@pytest.mark.parametrize(
    "query",
    [
        "rules.bonus=20&rules.missing=11,11",
        "rules=bonus=20,missing=11,11",
        "rules=missing%20=%2011,11,%20bonus%20=%2020,",
        "rules=missing%3D11+11&rules=Bonus%3D20",
        f"rules={json.dumps(RULES)}",
    ],
)
def test_rules_in_a_url(client, query):
    assert client.get(f"/v1/flip7/odds?hand=11,12,9&{query}").json["position"]["rules"] == RULES


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("rules.tie=shared", "did you mean 'ties'"),
        ("rules=tie=shared", "rules.tie: unknown field; did you mean 'ties'"),
        ("rules=shared", "as in ties=shared"),
        ("rules=missing=+4", "ambiguous"),
        ("bonus=20", "it belongs in rules"),
        ("hand=1&rules.missing=1", "rules.missing: 2 copies of 1"),
    ],
)
def test_slips_in_a_url(client, query, words):
    response = client.get(f"/v1/flip7/odds?{query}")
    assert response.status_code in (400, 422)
    assert words in response.json["detail"]


@pytest.mark.parametrize("edition", ["flip7", "vengeance"])
def test_a_replays_table_goes_back_with_its_rules(client, edition):
    record = {"players": 3, "target": 10, "moves": TIE, "rules": {"ties": "shared"}}
    game = client.post(f"/v1/{edition}/replay", json={"record": record}).json
    assert (game["winner"], game["winners"]) == (None, [0, 1])
    answer = client.post(f"/v1/{edition}/game", json=game["table"]).json
    assert [each["win"]["value"] for each in answer["players"]] == [0.5, 0.5, 0]


def test_rules_in_commands():
    shared = ("--target", "10", "--rules", "ties=shared")
    assert (
        "Ann and Bo share the win." in run("replay", TIE, "--players", "Ann,Bo,Cy", *shared).output
    )
    three = run("replay", "9 9 9 stay stay stay", "--players", "A,B,C", *shared, "--target", "9")
    assert "A, B and C share the win." in three.output
    assert "counts as its share" in run("arena", "stay_at:1", "stay_at:1", *shared).output
    words = ("flip7", "12", "9", "--rules", "bonus=20", "--rules", "missing=11", "11", "--json")
    position = json.loads(run(*words).output)["position"]
    assert (position["hand"], position["rules"]) == (["9", "12"], RULES)
    refused = run("arena", "one_step", "--rules", "bonsu=3")
    assert refused.exit_code
    assert "did you mean 'bonus'" in refused.output


@pytest.mark.parametrize("rules", [{}, RULES])
def test_a_graded_mistakes_table_echoes_its_rules(rules):
    words = ("stay_at:1", "tally", "--games", "2", "--target", "30", "--grade", "--json")
    results = json.loads(run("arena", *words, "--rules", json.dumps(rules)).stdout)
    assert results["players"][0]["mistakes"][0]["table"].get("rules") == (rules or None)
