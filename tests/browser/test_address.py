"""Positions in the page's address, as people type and share them."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.widget import PHONE, SCRIPT, address, advice, button, news, position, settle, tap

MARKUP = "<img src=x onerror=alert(1)>&\"'#+%41"


def test_typed_addresses(page, service):
    for typed in ["#hand=3,+4,Flip 3", "?hand=3;plus4;f3", "#hand=[3,%22%2B4%22,%22flip3%22]"]:
        page.goto("about:blank")
        page.goto(f"{service}/{typed}")
        settle(page)
        assert position(page)["hand"] == ["3", "+4", "flip_three"]


def test_every_tool_keeps_its_position(page, visit):
    visit("hand=3&deck=starter,goat&market=eagle,-,lion&utm_source=x")
    tap(page, "7")
    button(page, "FlipToons").tap()
    page.reload()
    settle(page)
    assert position(page, "fliptoons-advisor")["market"] == ["eagle", None, "lion", None, None]
    assert "goat" in position(page, "fliptoons-advisor")["deck"]
    button(page, "Flip 7").tap()
    expect(page.locator(".verdict")).to_contain_text("2/23")


def test_names_and_cards_stay_text(page, visit):
    opponents = json.dumps([{"name": MARKUP, "hand": [4]}, {"name": "W" * 40}])
    visit(f"hand={quote(json.dumps([3, MARKUP]))}&opponents={quote(opponents)}")
    expect(page.get_by_role("alert")).to_contain_text("is not a card")
    expect(page.locator(".card.unknown")).to_have_text(MARKUP)
    page.locator(".card.unknown").tap()
    button(page, "Draw pile").tap()
    tap(page, "freeze")
    page.reload()
    expect(page.locator(".aim")).to_contain_text(MARKUP)
    button(page, "Fix").tap()
    expect(page.get_by_label("Name of player 2")).to_have_value(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_bad_positions_name_their_cause(page, visit):
    causes = {
        "table=1,1": "2 copies of 1; the deck has 1",
        "hand=frezee": "did you mean",
        "hand=__proto__,constructor": "is not a card",
        "hand=5,5,bogus": "is not a card",
        "view=fliptoons&deck=bull,bull": "2 copies of bull",
        "opponents=[{": "opponents: must be JSON",
        "opponents=[null]": "opponents.0: must be an object",
        'table={"12":1e9}': "table.12: must be a whole number",
        "edition=deluxe": "edition: must be flip7 or vengeance",
        "total=lots": "total: must be a whole number",
    }
    for fragment, cause in causes.items():
        visit(fragment)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    button(page, "Start afresh").tap()
    expect(page.locator(".verdict")).to_contain_text("Hit")


def test_more_draws_than_the_flip_threes_allow_are_never_asked_about(page, visit):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    opponents = quote(json.dumps([{"hand": [4], "forced_draws": 6}]))
    visit(f"hand=3&forced_draws=6&opponents={opponents}")
    expect(page.get_by_role("alert")).to_contain_text("more draws are owed")
    assert not [url for url in asked if "/v1/" in url]
    page.get_by_label("Decks").select_option("2")
    expect(news(page)).to_contain_text("cards to draw")


def test_a_sole_leader_past_the_target_has_won_only_if_no_card_is_dealt(page, visit, embed):
    visit(address(players=2, start={"players": [{"total": 201}, {"total": 195}]}))
    expect(news(page)).to_contain_text("You won with 201")
    embed(f"""{SCRIPT}<flip7-advisor compact total=201 opponents='[{{"total": 195}}]'>""")
    expect(advice(page)).to_contain_text("Game over")
    page.locator("flip7-advisor").evaluate("element => { element.hand = [5] }")
    expect(advice(page)).to_contain_text("to win")


def test_a_stored_record_with_a_score_and_no_total_opens_and_says_so(page, visit):
    seats = [{"total": 150, "hand": ["12"]}, {"score": 30, "status": "stayed"}]
    visit(address(players=2, start={"players": seats, "turn": 0}))
    expect(page.get_by_role("alert")).to_contain_text("no total")
    expect(advice(page)).to_contain_text("to win")


def readings(page):
    return page.get_by_role("group", name="Which cards?").get_by_role("button")


def test_the_player_is_asked_about_text_with_two_readings(page, visit):
    visit("hand=12 + 10 + 8")
    expect(readings(page)).to_have_text(["12, +10, +8", "12, 10, 8"])
    expect(page.locator(".verdict")).to_have_count(0)
    readings(page).first.tap()
    expect(advice(page)).to_contain_text("Hit")
    button(page, "Undo").tap()
    readings(page).last.tap()
    expect(advice(page)).to_contain_text("Stay")
    page.reload()
    expect(advice(page)).to_contain_text("27/91")


def test_each_doubtful_field_is_asked_about(page, visit):
    opponents = quote(json.dumps([{"name": "Ann", "hand": "5 + 4"}]))
    visit(f"hand=3&opponents={opponents}&discards=three 12")
    expect(page.get_by_role("alert")).to_contain_text("In opponent 1 hand")
    button(page, "5, 4").tap()
    button(page, "12, 12, 12").tap()
    expect(advice(page)).to_contain_text("to win")
    assert position(page)["opponents"][0]["hand"] == ["5", "4"]
    assert position(page)["discards"] == ["12"] * 3
    visit("view=fliptoons&deck=starter,goat 2 dog")
    button(page, "starter, goat, goat, dog").tap()
    settle(page)
    assert position(page, "fliptoons-advisor")["deck"].count("goat") == 2
