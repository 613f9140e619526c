"""A game of FlipToons as a file, a link and an embedder's data, and the next game's settings."""

import json
import re

import pytest
from playwright.sync_api import expect

from odds import fliptoons
from tests.browser import widget
from tests.browser.fliptoons.playing import (
    TAG,
    notice,
    press,
    prompt,
    record,
    table,
    tap,
    without_advice,
)
from tests.browser.widget import SCRIPT, address, enter, position, settle, toon_game

GAME = {"game": "fliptoons", "players": ["Zed", "Ulla"], "moves": "goat eagle bull rooster dog"}


def test_a_file_is_a_record_and_a_bad_one_leaves_the_game_alone(page, visit, tmp_path):
    visit(toon_game("bee"))
    tap(page, "snail")
    played = record(page)
    press(page, "Games")
    with page.expect_download() as download:
        widget.button(page, "Save").tap()
    assert fliptoons.replay(json.loads(download.value.path().read_bytes())).record == played

    (tmp_path / "bad.json").write_text(json.dumps(GAME | {"moves": "cow cow"}))
    page.get_by_label("Open a game").set_input_files(tmp_path / "bad.json")
    expect(notice(page)).to_contain_text(re.compile("not opened.*move 2"))
    assert record(page) == played
    press(page, "One deck", "Games")
    page.get_by_label("Open a game").set_input_files(download.value.path())
    expect(prompt(page)).to_have_text("Tap each card as it comes up.")
    assert record(page) == played


def test_a_record_need_not_name_its_game(page, visit, tmp_path):
    visit("view=fliptoons&record=" + json.dumps({"players": 2, "moves": "goat"}))
    assert record(page)["moves"] == ["goat"]
    (tmp_path / "game.json").write_text(json.dumps({"players": 2, "moves": "dog cat"}))
    press(page, "Games")
    page.get_by_label("Open a game").set_input_files(tmp_path / "game.json")
    expect(prompt(page)).to_have_text("Deal 3 cards to the market.")


def test_an_address_holds_a_record_of_each_game(page, visit):
    visit(f"{address('3 4')}&{toon_game('bee')}")
    widget.tap(page, "5")
    press(page, "FlipToons")
    tap(page, "snail")
    page.evaluate("localStorage.clear()")
    page.reload()
    assert record(page)["moves"] == ["bee", "snail"]
    press(page, "Flip 7")
    assert widget.record(page)["moves"] == ["3", "4", "5"]


def test_a_full_storage_is_owned_up_to(page, visit):
    visit(toon_game())
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    tap(page, "bee")
    expect(page.get_by_role("alert")).to_contain_text("not saving the game")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 1, "season": 2, "difficulty": "hard"},
        {
            "players": [None, "Ann", "Bo"],
            "season": "both",
            "starters": [2, 2, 1],
            "first_player": 2,
        },
        {"players": 4, "unrecorded": True},
    ],
)
@pytest.mark.parametrize("way", [["New game"], ["One deck", "Whole game"]], ids=" ".join)
def test_a_new_game_has_the_last_ones_settings(page, visit, settings, way):
    given = {"game": "fliptoons", **settings}
    visit(
        "record=" + json.dumps(given | {"moves": ["goat" if given.get("season") != 2 else "hen"]})
    )
    press(page, *way, "Start")
    assert record(page) == fliptoons.replay(given).record


def test_an_embedder_gets_the_record_and_can_hand_back_a_position(page, embed):
    sent = []
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    without_advice(page)
    embed(f"""{SCRIPT}<{TAG} record='{json.dumps(GAME)}'></{TAG}><script>
        window.heard = {{}};
        for (const type of ["odds-change", "odds-record", "odds-answer"])
          addEventListener(type, ({{ detail }}) => (heard[type] = detail));
        addEventListener("odds-change", (e) => (e.target.position = e.detail.position));
        </script>""")
    tap(page, "snail dragonfly bee caterpillar skunk caterpillar")
    enter(page.get_by_label("Ulla"), "6")
    press(page, "Market")
    heard, played = page.evaluate("heard"), record(page)
    assert heard["odds-record"] == {"record": played, "rounds": [[6, 6]], "winner": None}
    assert heard["odds-answer"]["replay"]["next"]["step"] == "turn"
    stored = heard["odds-change"]["position"]
    assert (stored["fame"], stored["play"]["rivals"][0]["name"]) == (6, "Ulla")

    advisor = page.locator(TAG)
    advisor.evaluate("it => { it.position = {} }")
    settle(page)
    advisor.evaluate("(it, text) => { it.position = JSON.parse(text) }", json.dumps(stored))
    assert (record(page), position(page, TAG)) == (played, stored)
    advisor.evaluate("it => { it.fame = 9 }")
    assert (table(page).players[0].to_spend, record(page)["moves"][:-1]) == (9, played["moves"])
    assert not re.search("Zed|Ulla", " ".join(sent))


def test_a_record_that_is_changed_inside_a_position_is_not_corrected_back(page, embed):
    without_advice(page)
    game = GAME | {"moves": GAME["moves"] + ", fame 6, fame 6"}
    embed(f"{SCRIPT}<{TAG} record='{json.dumps(game)}'></{TAG}>")
    moves = record(page)["moves"]
    page.locator(TAG).evaluate("""it => {
        const { play } = it;
        play.record.moves.push("hire eagle");
        it.play = play;
    }""")
    assert record(page)["moves"] == [*moves, "hire eagle"]


def test_a_large_table_with_only_my_cards_can_be_handed_back(page, embed):
    large = GAME | {"players": 6, "unrecorded": True}
    embed(f"{SCRIPT}<{TAG} record='{json.dumps(large)}'></{TAG}>")
    played = record(page)
    page.locator(TAG).evaluate("it => { it.position = it.position }")
    assert (record(page), len(position(page, TAG)["market"])) == (played, 7)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"moves": "cow cow"}, "move 2"),
        ({"moves": [{"seat": "Ulla", "deck": "bee"}]}, "seat: takes no name"),
        ({"version": 2}, "reads version 1"),
    ],
)
def test_a_bad_record_names_its_cause(page, embed, given, cause):
    embed(f"{SCRIPT}<{TAG} record='{json.dumps(GAME | given)}'></{TAG}>")
    expect(page.get_by_role("alert")).to_contain_text(cause)
