"""Playing Flip 7 on a phone."""

import json
import random

import pytest
from playwright.sync_api import expect

from odds import flip7, vengeance
from odds.errors import OddsError
from odds.flip7 import game
from odds.flip7.rules import cards as base_cards
from odds.vengeance.rules import cards as vengeance_cards
from tests.browser.widget import PHONE, button, enter, key, position, send_to, settle, tap


def verdict(page):
    return page.locator(".verdict")


def test_a_whole_round(page, visit):
    visit()
    expect(key(page, "12")).to_contain_text("12 left")
    first_place = key(page, "12").bounding_box()
    tap(page, "3 7 10")
    expect(verdict(page)).to_contain_text("Hit +3.5 points")
    expect(verdict(page)).to_contain_text("18.7% to bust: 17/91")
    expect(verdict(page)).to_contain_text("17 of 91 cards bust you")
    expect(key(page, "7")).to_have_accessible_name("7, 6 left, busts")
    assert page.locator(".bar").count() > 10

    send_to(page, "Table")
    tap(page, "12 12")
    send_to(page, "You")
    tap(page, "11 +4")
    odds = flip7.analyze(flip7.Position(hand="3 7 10 11 +4", table="12 12"))
    expect(verdict(page)).to_contain_text(f"Stay +{odds.stay - odds.hit:.1f} points")
    expect(key(page, "+4")).to_be_disabled()
    assert key(page, "12").bounding_box() == first_place

    tap(page, "7")
    expect(verdict(page)).to_contain_text("Bust")
    button(page, "Undo").tap()
    button(page, "Next round").tap()
    expect(page.get_by_label("Total: You")).to_have_value("35")
    page.reload()
    expect(key(page, "12")).to_contain_text("10 left")
    assert sorted(position(page)["discards"]) == ["+4", "10", "11", "12", "12", "3", "7"]
    button(page, "Reshuffle").tap()
    expect(key(page, "12")).to_contain_text("12 left")
    expect(page.get_by_label("Total: You")).to_have_value("35")


@pytest.mark.parametrize("edition", ["flip7", "vengeance"])
def test_every_key_is_on_the_first_screen_and_fits_a_thumb(page, visit, edition):
    visit(f"edition={edition}")
    settle(page)
    boxes = page.locator(".pad button").evaluate_all(
        "keys => keys.map((key) => key.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 22
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert max(box["bottom"] for box in boxes) <= PHONE["height"]


def test_action_cards(page, visit):
    visit("hand=5,sc")
    tap(page, "5")
    assert position(page)["discards"] == ["5", "second_chance"]

    tap(page, "freeze 9")  # Playing on means that someone else got it.
    assert position(page)["table"] == ["freeze"]

    tap(page, "flip_three")
    page.locator(".aim").get_by_role("button", name="You").tap()
    expect(verdict(page)).to_contain_text("You must draw 3 more cards")
    button(page, "Last one in").tap()
    tap(page, "freeze")
    odds = flip7.analyze(
        flip7.Position(
            hand="5 9",
            table="freeze freeze flip3",
            discards="5 sc",
            actions="self",
            forced_draws=2,
            freeze_pending=True,
        )
    )
    expect(verdict(page)).to_contain_text(f"2 more cards. Best play averages {odds.hit:.1f}")
    tap(page, "1 2")
    expect(verdict(page)).to_contain_text("Stayed 17 points")


def test_an_empty_draw_pile_is_reshuffled(page, visit):
    rest = base_cards.full_deck() - {"3": 1, "12": 1}
    visit(f"hand=3&discards={','.join(rest.elements())}")
    expect(key(page, "11")).to_be_disabled()
    tap(page, "12 11")
    assert (position(page)["hand"], position(page)["discards"]) == (["3", "12", "11"], [])


def test_a_card_can_be_moved_or_put_back(page, visit):
    visit("hand=3,7,10")
    button(page, "Move 7").tap()
    page.locator(".menu").get_by_role("button", name="Table").tap()
    button(page, "Move 3").tap()
    button(page, "Draw pile").tap()
    assert page.url.endswith("#hand=10&table=7")


def test_with_totals_it_advises_for_winning_and_whom_to_target(page, visit):
    visit("hand=12,11,5")
    expect(verdict(page)).to_contain_text("Stay")
    enter(page.get_by_label("Total: You"), "185")
    button(page, "Add a player").tap()
    enter(page.get_by_label("Name of player 2"), "Ann")
    enter(page.get_by_label("Total: Ann"), "196")
    send_to(page, "Ann")
    tap(page, "12 10")
    players = [{"total": 185, "hand": "12 11 5"}, {"total": 196, "hand": "12 10"}]
    advice = game.advise(game.Table(players))
    expect(verdict(page)).to_contain_text(f"You win {advice.hit:.1%} by hitting")
    expect(verdict(page)).to_contain_text("For points alone you would stay")

    send_to(page, "You")
    tap(page, "flip_three")
    best = game.advise(game.Table(players, action_card="flip3", table="flip3")).targets[0]
    assert best.seat == 1
    button(page, f"Ann Best: win {best.win:.1%}").tap()
    send_to(page, "Ann")
    tap(page, "10")
    button(page, "Next round").tap()
    expect(page.get_by_label("Total: Ann")).to_have_value("196")
    expect(verdict(page)).to_contain_text("You won with 213")


def test_with_a_vengeance(page, visit):
    visit("hand=x2")
    page.get_by_label("Edition").select_option("vengeance")
    tap(page, "13 lucky_13 -4")
    page.locator(".aim").get_by_role("button", name="You").tap()
    odds = vengeance.analyze(vengeance.Position(hand="13 lucky_13 -4"))
    expect(verdict(page)).to_contain_text(f"averages {odds.hit:.1f}, against 22 for staying")
    tap(page, "unlucky_7 zero")
    expect(verdict(page)).to_contain_text("The Zero forbids staying")
    assert position(page)["discards"] == ["13", "lucky_13", "-4"]

    tap(page, "flip_four")
    page.locator(".aim").get_by_role("button", name="You").tap()
    tap(page, "div_2")
    expect(verdict(page)).to_contain_text("You must draw 3 more cards")
    tap(page, "7")
    expect(verdict(page)).to_contain_text("Bust")
    assert position(page)["discards"][-1] == "div_2"


def test_the_best_swap_is_one_tap(page, visit):
    opponents = [{"hand": "10 11"}, {"hand": "10 11 3"}]
    visit(f"edition=vengeance&hand=2&opponents={json.dumps(opponents)}")
    tap(page, "swap")
    button(page, "Best:").tap()
    expect(page.locator(".segments").get_by_text("bust")).to_have_count(2)
    assert position(page)["discards"] == ["swap"]


def legal_hands(module, deck, count, **rules):
    draws = random.Random(7)
    while count:
        hand = draws.sample(
            [card.id for card in deck if card.kind != "action"], draws.randint(1, 11)
        )
        try:
            held = module.Position(hand, draw_pile=[], **rules)
        except OddsError:
            continue
        count -= 1
        yield hand, module.analyze(held).score


@pytest.mark.parametrize(
    ("edition", "module", "deck", "rules"),
    [
        ("flip7", flip7, base_cards.CATALOGUE, {}),
        ("vengeance", vengeance, vengeance_cards.CATALOGUE, {}),
        ("vengeance", vengeance, vengeance_cards.CATALOGUE, {"brutal": True}),
    ],
    ids=["flip7", "vengeance", "brutal"],
)
def test_running_totals_agree_with_the_library(page, visit, edition, module, deck, rules):
    hands, scores = zip(*legal_hands(module, deck, 68, **rules), strict=True)
    visit(f"edition={edition}")
    totals = []
    for start in range(0, len(hands), 17):
        opponents = [{"hand": hand} for hand in hands[start : start + 17]]
        page.locator("flip7-advisor").evaluate(
            "(element, position) => { element.position = position }",
            {"edition": edition, "opponents": opponents, **rules},
        )
        button(page, "Next round").dispatch_event("click")
        totals += [seat["total"] for seat in position(page)["opponents"]]
    assert totals == list(scores)
