"""Games from before FlipToons had records open whole.

version_1.json is what the page of commit f3f1723 saved, in six games that a script played on it.
With each address stands its game, and how many undos from that game's end it was copied.
"""

import json
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from odds import fliptoons
from tests.browser.fliptoons.playing import (
    ADVICE,
    TAG,
    press,
    prompt,
    record,
    score,
    tap,
    without_advice,
)
from tests.browser.widget import SCRIPT, button, settle

STORED = json.loads(Path(__file__).with_name("version_1.json").read_text(encoding="utf-8"))
FLIPPING = {"flip", "dismiss_top", "dismiss_bottom", "gain", "fame"}
STEPS = {
    "deal": {"market"},
    "set_up": {"set_up"},
    "others": {"others"},
    "flip": FLIPPING,
    "final": FLIPPING,
}
UNDO_ALL = """async (advisor, count) => {
  const records = [advisor.record];
  while (records.length < count) {
    const changed = new Promise((done) => advisor.addEventListener("odds-change", done));
    advisor.shadowRoot.querySelector(".actions button").click();
    records.push((await changed).detail.record);
  }
  return records;
}"""


@pytest.fixture(autouse=True)
def _no_advice(page):
    without_advice(page)


def states_of(saved):
    """The latest first, by the rule in docs/page.md."""
    texts = [json.dumps(saved["state"], separators=(",", ":"))]
    for start, end, between in reversed(saved["undos"]):
        texts.append(texts[-1][:start] + between + texts[-1][len(texts[-1]) - end :])
    return [*map(json.loads, texts)]


def store(page, saved):
    prefix = f"flip-odds:page:{TAG}:"
    items = {f"{prefix}game:a": json.dumps(saved), f"{prefix}last": "a"}
    page.evaluate("(items) => { Object.assign(localStorage, items) }", items)


def assert_whole(old, migrated):
    play, game = old["play"], fliptoons.replay(migrated)
    step, table = play["steps"][0], game.table
    me, is_flipping = table.players[0], step in ("flip", "final")
    gained, lost = map(Counter, (me.gained, me.dismissed_in_flip) if is_flipping else ((), ()))
    assert Counter(me.deck.elements()) + lost - gained == Counter(old["deck"])
    assert Counter(me.dismissed.elements()) - lost == Counter(old["dismissed"])
    for seat, rival in zip(table.players[1:], play["rivals"], strict=bool(play["rivals"])):
        assert (
            seat.id or "",
            Counter(seat.deck.elements()),
            Counter(seat.dismissed.elements()),
        ) == (rival["name"], Counter(rival["deck"]), Counter(rival["dismissed"]))
    assert (list(table.market), Counter(table.seen.elements())) == (
        old["market"],
        Counter(play["seen"]),
    )
    unlisted = table.toon_deck.size - table.toons_left + table.to_discard
    assert unlisted == play["unlisted"]
    assert (table.round, table.first_player) == (max(play["round"], 1), play["first"])
    assert (str(migrated["season"]), table.final_flip) == (old["season"], step == "final")
    if not old["solo"]:
        holder = -1 if table.critics_choice is None else table.critics_choice
        assert (table.last_round, holder) == (play["last_round"], play["critics_choice"])
    if is_flipping:
        assert (list(me.flip), table.in_view.elements()) == (play["flip"], play["in_view"])
    if "0" in play["steps"] and "flip" not in play["steps"]:
        from_a_firefly = 2 * (play["pending"].count("firefly") - me.pending.count("firefly"))
        assert (me.to_spend, me.done) == (old["fame"] + from_a_firefly, False)
        shown = [(space.row, space.column, len(space.cards)) for space in me.grid or ()]
        assert shown == [(each["row"], each["column"], len(each["cards"])) for each in play["grid"]]

    if step in ("won", "lost"):
        assert (game.next, game.winner) == (None, 0 if step == "won" else None)
    elif step.isdigit():
        # An effect that the flip put off comes before anyone buys.
        due = (game.next.step, game.next.seat)
        assert due == ("turn", int(step)) or (due == ("effect", 0) and play["pending"])
    elif old["solo"] and step == "flip" and table.phase == "market":
        assert len(me.flip) >= 6  # With nobody to wait for, a whole flip is scored at once.
    else:
        assert game.next.step in STEPS[step]
    if step == "deal":
        assert len(table.to_deal) == sum(not old["market"][at] for at in play["to_deal"])


@pytest.mark.parametrize("name", STORED["saved"])
def test_a_saved_game_and_every_step_of_its_history(page, visit, name):
    states = states_of(STORED["saved"][name])
    store(page, STORED["saved"][name])
    visit("view=fliptoons")
    settle(page)
    for old, migrated in zip(
        states, page.locator(TAG).evaluate(UNDO_ALL, len(states)), strict=True
    ):
        assert_whole(old, migrated)


def test_an_address_at_each_kind_of_step(page, visit):
    steps = set()
    for fragment, (name, undos) in STORED["addresses"].items():
        visit(fragment)
        state = states_of(STORED["saved"][name])[undos]
        assert_whole(state, record(page))
        steps.add(state["play"]["steps"][0])
    assert steps >= {*STEPS, "0", "1", "won", "lost"}


def test_an_old_address_finds_its_history_and_the_game_is_played_to_its_end(page, visit):
    saved = STORED["saved"]["two"]
    store(page, saved)
    texts = {
        name: value if isinstance(value, str) else json.dumps(value)
        for name, value in saved["state"].items()
    }
    visit("view=fliptoons&" + "&".join(f"{name}={quote(text)}" for name, text in texts.items()))
    page.get_by_label("Ann", exact=True).fill("40")
    press(page, "Who won?")
    page.reload()
    expect(prompt(page)).to_have_text("Ann won with 43.")
    press(page, "Undo", "Undo", "Undo")
    assert_whole(states_of(saved)[2], record(page))
    press(page, "Games")
    expect(page.locator(".games li")).to_have_count(1)


@pytest.mark.parametrize("name", ["solo_won", "two", "only_mine"])
def test_a_turn_that_was_under_way_has_its_advice(page, visit, name):
    page.unroute(ADVICE)
    saved = STORED["saved"][name]
    turn = next(state for state in states_of(saved) if state["play"]["steps"][0] == "0")
    store(page, saved | {"state": turn, "undos": []})
    visit("view=fliptoons")
    button(page, "Play:").tap()
    assert record(page)["moves"]


def only_mine(embed, deck, **play):
    play = json.dumps({"round": 5, **play})
    embed(
        f"""{SCRIPT}<{TAG} deck="{deck}" market="eagle dog lion bull deer" play='{play}'></{TAG}>"""
    )


@pytest.mark.parametrize(
    ("holder", "rest", "result"),
    [
        (0, 3, "You won with 4."),
        (0, 5, "Someone else won with 5."),
        (2, 3, "Someone else won with 5."),
        (0, 0, "You won with 4."),
    ],
)
def test_with_only_my_cards_the_award_counts_only_for_its_holder(page, embed, holder, rest, result):
    only_mine(embed, "bee snail bee", steps=["final"], last_round=True, critics_choice=1)
    tap(page, "bee snail bee")
    score(page, Holder=holder, Best=rest)
    press(page, "Who won?")
    expect(prompt(page)).to_have_text(result)


def test_with_only_my_cards_the_least_score_is_asked_about(page, embed):
    only_mine(embed, "skunk bee", steps=["flip", "0", "deal", "others", "deal", "round"])
    tap(page, "skunk bee")
    expect(page.get_by_role("spinbutton")).to_have_count(0)
    press(page, "Market")
    expect(prompt(page)).to_have_text("Who alone scored least?")


def test_a_file(page, visit, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(STORED["file"]))
    visit("view=fliptoons")
    press(page, "Games")
    page.get_by_label("Open a game").set_input_files(tmp_path / "game.json")
    expect(prompt(page)).to_contain_text("You scored")
    assert_whole(STORED["file"]["position"], record(page))


@pytest.mark.parametrize(
    ("flip", "kept"),
    [("bee snail skunk caterpillar caterpillar goat dragonfly", 6), ("bee cow snail", 1)],
    ids=["past its end", "after a correction"],
)
def test_an_embedders_play_with_taps_that_the_flip_has_no_place_for(page, embed, flip, kept):
    steps = ["flip", "0", "deal", "1", "deal", "ends", "deal", "round"]
    play = {"steps": steps, "round": 2, "rivals": [{"deck": "dragonfly"}], "flip": flip}
    embed(f"""{SCRIPT}<{TAG} deck="starter goat" market="eagle dog lion bull deer"
        play='{json.dumps(play)}'></{TAG}>""")
    assert record(page)["moves"] == flip.split()[:kept]
