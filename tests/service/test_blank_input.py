"""A blank value, as an unset shell variable or an unused box gives, never changes an answer."""

import json

import pytest
from click.testing import CliRunner

from odds import flip7, vengeance
from odds.errors import OddsError
from service.cli import main
from service.questions.query import read_texts
from service.registry import questions

WITH_A_PILE = [
    path for path, each in questions().items() if "draw_pile" in each.request_schema.load_fields
]
MARKET = {"deck": "starter", "fame": 5, "market": "eagle goat lion"}


def run(*words, **options):
    return CliRunner().invoke(main, words, **options)


def blamed(response):
    assert response.status_code == 422
    return [each["field"] for each in response.json["errors"] if "write []" in each["detail"]]


@pytest.mark.parametrize("path", WITH_A_PILE)
@pytest.mark.parametrize("blank", ["", " ", ",", '""'])
def test_a_blank_draw_pile_is_refused_on_every_route(client, path, blank):
    body = questions()[path].example | {"draw_pile": blank}
    assert blamed(client.post(path, json=body)) == ["draw_pile"]


@pytest.mark.parametrize("game", [flip7, vengeance])
def test_and_by_the_library(game):
    with pytest.raises(OddsError, match="is blank"):
        game.Position("3 7", draw_pile="")
    assert game.Position("3 7", draw_pile="[]") == game.Position("3 7", draw_pile=[])


@pytest.mark.parametrize("game", ["flip7", "vengeance"])
def test_a_url_writes_an_empty_pile_as_a_list(client, game):
    url = f"/v1/{game}/odds?hand=12&discards=5&draw_pile"
    for blank in ("", "=", "=+", "[]=", "=&draw_pile="):
        assert blamed(client.get(url + blank)) == ["draw_pile"]
    for empty in ("=[]", "=%5B%5D"):
        assert client.get(url + empty).json["hit"]["value"] == 17


def test_an_unset_variable_does_not_pass_a_verification():
    command = ("verify", '{"stay_at": 1}', "--hand", "3 7", "--max-loss", "0.1", "--draw-pile")
    refused = run(*command, "")
    assert (refused.exit_code, "is blank" in refused.stderr) == (2, True)
    assert run(*command, "[]").exit_code == 0


def test_a_blank_option_leaves_a_files_value():
    file = json.dumps({"hand": [12, 11], "deck_count": 2, "draw_pile": [5]})
    result = run("flip7", "--file", "-", "--hand", "", "--deck-count", "", "--json", input=file)
    position = json.loads(result.stdout)["position"]
    assert (position["hand"], position["deck_count"]) == (["11", "12"], 2)


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("odds", {"deck": "starter snake", "context": {"toon_deck": ""}}, "context.toon_deck"),
        ("score", {"order": "snake bee", "toon_order": ""}, "toon_order"),
        ("market", MARKET | {"face_up": ""}, "face_up"),
        ("market", MARKET | {"grid": ""}, "grid"),
        ("market", MARKET | {"market": " "}, "market"),
    ],
)
def test_fliptoons_refuses_a_blank_that_is_not_the_default(client, route, body, field):
    assert blamed(client.post(f"/v1/fliptoons/{route}", json=body)) == [field]


def test_a_blank_part_of_an_optional_object_does_not_bring_it_about():
    schema = questions()["/v1/fliptoons/market"].request_schema
    assert read_texts([("next_context.solo", "")], schema) == {}
    with pytest.raises(OddsError, match="is blank"):
        read_texts([("next_context.market", "")], schema)


def test_other_blanks_count_as_left_out(client):
    url = "/v1/flip7/odds?hand=12,11"
    blanks = "&table=&discards=&include=&objective=&deck_count=&format="
    assert client.get(url + blanks).json == client.get(url).json


@pytest.mark.parametrize("game", ["flip7", "vengeance"])
def test_a_stored_record_with_a_blank_pile_opens(client, game):
    def replayed(pile):
        start = {"players": [{"hand": [5]}, {"hand": [6]}], "discards": [2], "draw_pile": pile}
        return client.post(
            f"/v1/{game}/replay", json={"record": {"version": 1, "start": start}}
        ).json

    assert replayed("")["record"] == replayed([])["record"]
