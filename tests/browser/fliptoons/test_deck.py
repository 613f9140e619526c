"""A FlipToons deck and its turn, on a phone."""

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
    expect(page.locator(".figures")).to_contain_text(mean_of("starter"))
    expect(page.locator(".mark")).to_have_text(["3", "4", "7", "10", "15", "30"])
    tap(page, "sheep")
    expect(page.locator(".figures")).to_contain_text(mean_of("starter sheep"))

    send_to(page, "Market")
    tap(page, "bull goat eagle rooster butterfly")
    market = ["eagle", "butterfly", "goat", "rooster", "bull"]
    assert position(page, TAG)["market"] == market
    expect(key(page, "lion")).to_have_accessible_name("About Lion")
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
    expect(page.locator(".figures")).to_contain_text(mean_of(after["deck"]))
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


def test_solo_advice_is_for_winning(page, visit):
    market = "eagle,butterfly,goat,rooster,bull"
    visit(f"view=fliptoons&solo=true&fame=5&market={market}")
    solo = fliptoons.Context(solo=True)
    turn = fliptoons.MarketPosition(
        "starter", fame=5, market=market, face_up="starter", context=solo
    )
    best = fliptoons.advise_solo(turn).best
    margin = 100 * max(best.win.high - best.win.value, best.win.value - best.win.low)
    chance = f"{best.win.value:.1%} ±{margin:.1f} to win"
    expect(page.locator(".turns li").first).to_contain_text(f"{best.summary} Costs 4{chance}")


def test_the_keys_stay_put_and_an_error_and_a_cards_effect_are_in_view(page, visit):
    visit("view=fliptoons")
    place = key(page, "cat").bounding_box()
    tap(page, "dog dog camel camel goat sheep lion")
    expect(page.locator(".notice")).to_have_text("Lion: +4 if nothing next to it outranks it.")
    visit("view=fliptoons&deck=bull,bull")
    expect(page.get_by_role("alert")).to_contain_text("2 copies of bull")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert key(page, "cat").bounding_box() == place


def test_a_new_season_can_be_undone(page, visit):
    visit("view=fliptoons&deck=starter,lion")
    page.get_by_label("Cards in play").select_option("2")
    button(page, "Undo").tap()
    assert "lion" in position(page, TAG)["deck"]


def test_twelve_cards_and_their_odds_are_in_view_from_the_first_key_to_the_last(page, visit):
    deck = "starter dog camel goat sheep lion deer"
    visit(f"view=fliptoons&deck={deck.replace(' ', ',')}")
    expect(page.locator(".figures")).to_contain_text(mean_of(deck))
    for shown in [page.locator(".figures"), *page.locator(".shelf .card").all(), key(page, "goat")]:
        expect(shown).to_be_in_viewport(ratio=1)
    tap(page, "snail")
    expect(page.locator(".figures")).to_be_in_viewport(ratio=1)


def test_a_card_is_read_before_it_is_taken_out(page, visit):
    visit("view=fliptoons&market=eagle,goat")
    send_to(page, "Market")
    button(page, "About Goat").tap()
    expect(page.locator(".notice")).to_contain_text("Goat: ")
    assert position(page, TAG)["market"][:2] == ["eagle", "goat"]
    button(page, "Take out").tap()
    assert position(page, TAG)["market"][:2] == ["eagle", None]
