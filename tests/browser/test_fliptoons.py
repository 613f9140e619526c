"""A FlipToons turn on a phone."""

from playwright.sync_api import expect

from odds import fliptoons
from odds.fliptoons.rules.cards import starter_deck
from tests.browser.widget import button, enter, key, position, send_to, settle, tap

TAG = "fliptoons-advisor"


def mean_of(deck):
    return f"Average{float(fliptoons.analyze(fliptoons.Position(deck)).mean):.2f}"


def test_a_turn(page, visit):
    visit()
    button(page, "FlipToons").tap()
    expect(page.locator(".fame")).to_contain_text(mean_of("starter"))
    expect(page.locator(".mark")).to_have_text(["3", "4", "7", "10", "15", "30"])
    tap(page, "sheep")
    expect(page.locator(".fame")).to_contain_text(mean_of("starter sheep"))

    send_to(page, "Market")
    tap(page, "bull goat eagle rooster butterfly")
    market = ["eagle", "butterfly", "goat", "rooster", "bull"]
    assert position(page, TAG)["market"] == market
    expect(key(page, "lion")).to_be_disabled()
    enter(page.get_by_label("Fame to spend"), "13")
    button(page, "Face up: Skunk").tap()
    page.reload()

    face_up = "caterpillar caterpillar dragonfly bee snail sheep"
    turn = fliptoons.MarketPosition("starter sheep", fame=13, market=market, face_up=face_up)
    ranked = fliptoons.advise_market(turn).turns
    expect(page.locator(".turns .grow b")).to_have_text([each.summary for each in ranked[:5]])
    expect(page.locator(".worth b").first).to_have_text(f"{float(ranked[0].value):.2f}")

    button(page, "Play:").tap()
    after = position(page, TAG)
    assert after["deck"] == ranked[0].deck.elements()
    assert after["market"] == [None if card in after["deck"] else card for card in market]
    page.reload()
    expect(page.locator(".fame")).to_contain_text(mean_of(after["deck"]))
    assert position(page, TAG) == after


def test_each_starter_deck_is_the_librarys(page, visit):
    visit("view=fliptoons")
    for season, solo in [(1, False), (1, True), (2, True), (2, False)]:
        page.get_by_label("Cards in play").select_option(str(season))
        if position(page, TAG)["solo"] != solo:
            button(page, "Solo").tap()
        starter = starter_deck(season, solo=solo)
        assert sorted(position(page, TAG)["deck"]) == sorted(starter.elements())
        settle(page)
        expect(page.get_by_role("alert")).to_have_count(0)
