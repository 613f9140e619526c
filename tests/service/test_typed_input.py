"""Input that is easy to misread gets the right value or a refusal, by every way in."""

import json
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from odds import OddsError, flip7
from odds.flip7.game import Player, Table
from service.cli import main

SMALL = ["--hand", "3 7 10", "--draw-pile", "2 7 12 12"]
ROWS = [{"hand": "3 7 10", "decision": "Bank"}, {"hand": "12", "decision": "draw"}]
JSON_LINES = "".join(json.dumps(row) + "\n" for row in ROWS)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words, **options: CliRunner().invoke(main, words, **options)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["flip7", "12 10 8"], "(27/91)"),
        (["flip7", "12", "--discards", "12x3"], "(4/45)"),
        (["flip7", "12 Card"], "(11/93)"),
        (["flip7", "12", "--table", "Second Chance!"], "(11/92)"),
        (["flip7", "7", "plus_4", "multiply_2"], "(score 18)"),
        (["flip7", "12 11 10", "--draw-pile", "[]"], "Warning: draw_pile: no card is left"),
        (["verify", "optimal", "--hand", "12", "--draw-pile", "[]"], "93 are listed nowhere"),
        (["game", "100: 5", "90: 12 10 stay"], "22     stayed"),
        (["game", "100: 5", "90: 12 12 - BUST!"], "0      busted"),
        (["game", "100: 5", "90: 12 10 (banked)"], "22     stayed"),
    ],
)
def test_a_command_answers(run, words, told):
    result = run(*words)
    assert (result.exit_code, told in result.output) == (0, True), result.output


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["flip7", "12", "+", "10", "+", "8"], "two readings"),
        (["flip7", "12", "--discards", "three", "12"], "three 12s"),
        (["vengeance", "12 - 10 - 8"], "two readings"),
        (["game", "100: 12 + 10", "90"], "players.0.hand: '12 + 10' has two readings"),
        (["verify", "commented.json"], "line 1, column 1): this is a comment"),
        (["review", "commented.json"], "line 1, column 1): this is a comment"),
        (["replay", "commented.json"], "line 1, column 1): this is a comment"),
        (["flip7", "--file", "commented.json"], "this is a comment"),
        (["review", "f.xlsx"], "save it as CSV"),
        (["check-sample", "optimal", "f.xlsx"], "save it as CSV"),
        (["replay", "-", "--players", "2"], "the file is empty"),
        (["review", "-"], "the log is empty"),
        (["replay", "f.xlsx"], "a workbook"),
        (["flip7", "--file", "f.xlsx"], "a workbook"),
        (["verify", "optimal", "--max-loss", "0,5"], "write 0.5"),
        (["check-sample", "optimal", "--significance", "5%"], "write 0.05"),
    ],
)
def test_a_command_refuses_with_the_cause(run, words, told):
    Path("commented.json").write_text('// mine\n{"stay_at": 25}\n')
    with zipfile.ZipFile("f.xlsx", "w") as workbook:
        workbook.writestr("xl/workbook.xml", "<workbook/>")
    result = run(*words)
    assert (result.exit_code, told in result.stderr) == (2, True), result.output


@pytest.mark.parametrize(
    ("text", "size", "mean"),
    [
        ("bust\n22\n32\n32\n", 4, 21.5),
        ("round,score\n1,22\n2,0\n3,32\n", 3, 18),
        ("score;games\n0;1\n22;1\n32;2\n", 4, 21.5),
    ],
)
def test_a_file_of_scores(run, text, size, mean):
    result = run("check-sample", '{"stay_at": 21}', "-", *SMALL, "--json", input=text)
    answer = json.loads(result.stdout)
    assert (answer["size"], answer["mean"]["value"]) == (size, mean)


def test_what_a_file_of_scores_leaves_unread_is_in_the_answer(run):
    text = "score,busted\n22,no\n32,no\n0,yes"
    result = run("check-sample", '{"stay_at": 21}', "-", *SMALL, "--json", input=text)
    assert json.loads(result.stdout)["warnings"][0] == "the column 'busted' was not read"


def test_a_records_start_is_warned_of_as_a_table_is(client):
    start = {"players": [{"total": 150, "hand": "12 11"}, {"score": 120, "status": "stayed"}]}
    answer = client.post("/v1/flip7/replay", json={"record": {"version": 1, "start": start}}).json
    assert answer["warnings"][0].startswith("start.players.1: has a score of 120 and no total")


@pytest.fixture(params=["library", "command", "http"])
def review(request, run, client):
    """The total cost and the warnings of a log's text."""

    def reviewed(text):
        if request.param == "library":
            answer = flip7.review(text)
            return round(answer.total_cost, 4), list(answer.warnings)
        if request.param == "command":
            answer = json.loads(run("review", "-", "--json", input=text).stdout)
        else:
            kind = "application/json" if text.count("{") > 1 else "text/csv"
            answer = client.post("/v1/flip7/review", data=text, content_type=kind).json
        return round(answer["total_cost"]["value"], 4), answer["warnings"]

    return reviewed


@pytest.mark.parametrize(
    "text",
    [
        JSON_LINES,
        json.dumps(ROWS[0]),
        json.dumps(ROWS),
        "Cards,Action\nhand,decision\n3 7 10,stay\n",
        "hand,card2,card3,decision\n3,7,10,stay\n",
        "card1,card2,card3,decision\n3,7,10,stay\n",
    ],
)
def test_a_log_in_any_form(review, text):
    assert review(text) == (3.5171, [])


@pytest.mark.parametrize(
    ("log", "told"),
    [
        ("hand,decision\n12 + 10 + 8,stay", "the cards 12 +10 +8, or the cards 12 10 8"),
        ('[{"hand": "12", "seen": "three 12", "decision": "hit"}]', "3 and 12, or three 12s"),
        ("hand,,,decision\n12,11,10,stay\n", "column 2 has no name"),
    ],
)
def test_a_log_with_two_readings_is_refused(run, client, log, told):
    result = run("review", "-", input=log)
    assert (result.exit_code, told in result.stderr) == (2, True)
    assert told in client.post("/v1/flip7/review", json={"decisions": log}).json["detail"]


def test_a_review_as_csv_warns_beside_it(run):
    result = run("review", "-", "--format", "csv", input="player,hand,decision\nAda,12 10,stay")
    assert "'player' was not read" in result.stderr
    assert "10 12" in result.stdout


def test_two_readings_are_refused_by_every_request_but_spelling(client):
    body = {"hand": "12 + 10 + 8"}
    batch = client.post("/v1/batch", json={"requests": [{"path": "/v1/flip7/odds", "body": body}]})
    for problem in (
        client.post("/v1/flip7/odds", json=body).json,
        client.get("/v1/flip7/odds", query_string=body).json,
        batch.json["responses"][0]["body"],
    ):
        assert (problem["code"], "two readings" in problem["detail"]) == ("unknown_card", True)
    spelled = client.post("/v1/flip7/spelling", json={"cards": body["hand"]}).json
    assert spelled["readings"] == [["12", "+10", "+8"], ["12", "10", "8"]]


@pytest.mark.parametrize(("is_hand", "readings"), [(True, 0), (False, 2)])
def test_spelling_reads_a_hand_as_the_other_routes_do(client, is_hand, readings):
    spelled = client.post("/v1/flip7/spelling", json={"cards": "2x 12", "is_hand": is_hand}).json
    assert (spelled["cards"], len(spelled["readings"])) == (["x2", "12"], readings)


HAND = {"hand": [12, 11, 10]}


@pytest.mark.parametrize(
    ("route", "body", "unlisted"),
    [
        *(
            (f"flip7/{route}", HAND, 91)
            for route in ("odds", "thresholds", "formulas", "challenge")
        ),
        ("flip7/verify", HAND | {"strategy": "optimal"}, 91),
        ("flip7/check-sample", HAND | {"strategy": "optimal", "scores": ["bust", 33]}, 91),
        ("flip7/game", {"players": [HAND, {"hand": [5]}]}, 90),
        ("vengeance/odds", HAND, 105),
        ("vengeance/targets", {"players": [HAND, {"hand": [5]}], "action_card": "steal"}, 104),
    ],
)
def test_an_empty_draw_pile_that_leaves_cards_nowhere_is_warned_of(client, route, body, unlisted):
    answer = client.post(f"/v1/{route}", json=body | {"draw_pile": []}).json
    assert f"{unlisted} are listed nowhere" in answer["warnings"][-1]


def test_an_empty_draw_pile_is_warned_of_in_a_url_and_a_log(client):
    assert client.get("/v1/flip7/odds?hand=12,11,10&draw_pile=[]").json["warnings"]
    (warning,) = flip7.review([HAND | {"draw_pile": [], "decision": "hit"}]).warnings
    assert warning.startswith("row 1, draw_pile: no card is left")


@pytest.mark.parametrize("piles", [{}, {"draw_pile": [], "discards": [5]}, {"draw_pile": [5]}])
def test_a_pile_with_cards_to_draw_gets_no_warning(client, piles):
    assert "warnings" not in client.post("/v1/flip7/odds", json=HAND | piles).json


def game(client, seat, edition="flip7"):
    players = [{"total": 150, "hand": "12 11"}, {"status": "stay"} | seat]
    return client.post(f"/v1/{edition}/game", json={"players": players}).json


@pytest.mark.parametrize(
    ("edition", "seat"),
    [
        ("flip7", {"score": 180}),
        ("flip7", {"score": 900}),
        ("flip7", {"score": 120}),
        ("vengeance", {"score": -4, "status": "busted"}),
        ("flip7", {"score": 120, "hand": "5"}),
        ("vengeance", {"score": 120, "hand": "5"}),
    ],
)
def test_a_score_that_must_be_a_total_is_refused(client, edition, seat):
    (fault,) = game(client, seat, edition)["errors"]
    assert (fault["field"], "did you mean total?" in fault["detail"]) == ("players.1.score", True)


def test_a_score_beside_a_total_is_of_this_round(client):
    assert "warnings" not in game(client, {"score": 120, "total": 0})
    seats = [Player(150, "12"), Player(0, status="stayed", score=180)]
    assert Table(seats, deck_count=2).players[1].points() == 180
    with pytest.raises(OddsError, match="at most 171"):
        Table(seats)


@pytest.mark.parametrize(
    ("rule", "otherwise"),
    [
        ({"if": {"bust_next_card": {"min": "5%"}}, "then": "stay"}, "hit"),
        ({"if": {"holds": "three 7 10"}, "then": "Stand"}, "flip"),
        ({"if": {"points": {"max": 5}}, "then": "draw"}, "bank"),
    ],
)
def test_a_strategy_in_players_words(client, rule, otherwise):
    body = {"hand": "3 7 10", "strategy": {"rules": [rule], "otherwise": otherwise}}
    answer = client.post("/v1/flip7/verify", json=body).json
    assert (answer["value"]["value"], round(answer["loss"]["value"], 4)) == (20, 3.5171)


def test_a_comparison_warns_of_its_position(client):
    body = {"hand": [12, 11, 10], "draw_pile": [], "strategies": ["optimal", "stay_at:25"]}
    assert "draw_pile" in client.post("/v1/flip7/compare", json=body).json["warnings"][0]
