"""House rules on a phone, and in the widget."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from odds import flip7
from odds.flip7 import game
from tests.browser.widget import (
    PHONE,
    SCRIPT,
    address,
    advice,
    button,
    enter,
    key,
    news,
    position,
    record,
    settle,
    tap,
)

TIE = "12 12 5 stay stay stay"
ALL = {
    "ties": "shared",
    "shuffle": "each_round",
    "after_bust": "aim",
    "bonus": 20,
    "missing": ["12", "x2"],
}
LISTEN = """<script>
  const heard = {};
  for (const type of ["odds-record", "odds-error", "odds-answer"])
    addEventListener(type, ({ detail }) => (heard[type] = detail));
</script>"""


def rules_dialog(page):
    return page.get_by_role("dialog", name="House rules")


def open_rules(page):
    page.get_by_role("button", name="House rules").last.tap()
    return rules_dialog(page)


def lose(page, card):
    page.get_by_label("Add a card that is lost").select_option(card)


def seat(page, name):
    return page.locator(".seats tbody tr").filter(has=page.get_by_role("rowheader", name=name))


def set_rules(page, rules):
    page.locator("flip7-advisor").evaluate("(element, rules) => (element.rules = rules)", rules)


def test_rules_from_the_set_up_last_through_a_reload_a_file_and_a_new_game(page, visit):
    visit()
    button(page, "Whole game").tap()
    start, rules = (
        page.get_by_role("dialog").get_by_role("button", name=name).bounding_box()
        for name in ("Start", "House rules")
    )
    assert start["y"] == rules["y"] < PHONE["height"] - start["height"]
    enter(page.get_by_label("Name of player 1"), "Ann")
    dialog = open_rules(page)
    dialog.get_by_label("A tie").select_option("shared")
    dialog.get_by_label("Shuffling").select_option("each_round")
    dialog.get_by_label("Flip Three").select_option("aim")
    for card in ["x2", "11", "12"]:
        lose(page, card)
    button(page, "Put back 11").tap()
    dialog.get_by_label("bonus").fill("20")
    button(page, "Done").tap()
    button(page, "Start").tap()
    tap(page, "3")
    page.reload()
    expect(page.locator(".rules")).to_have_text(
        "House rules: A tie is a shared win. Shuffle all cards after each round. "
        "A busted player still plays actions. A Flip 7 adds 20. Missing: 12, ×2."
    )
    expect(button(page, "5 house rules")).to_be_in_viewport(ratio=1)
    played = record(page)
    assert (played["players"][0], played["rules"]) == ("Ann", ALL)
    button(page, "Games").tap()
    expect(page.locator(".games li")).to_have_count(1)
    with page.expect_download() as download:
        button(page, "Save").tap()
    assert game.replay(json.loads(download.value.path().read_text())).record["rules"] == ALL
    button(page, "Close").tap()
    button(page, "New game").tap()
    button(page, "Start").tap()
    assert (record(page)["moves"], record(page)["rules"]) == ([], ALL)
    button(page, "One hand").tap()
    assert position(page)["rules"] == ALL
    page.get_by_label("Edition").select_option("vengeance")
    assert position(page)["rules"] == {name: ALL[name] for name in ("ties", "shuffle", "bonus")}
    button(page, "Games").tap()
    page.get_by_label("Open a game").set_input_files(download.value.path())
    expect(news(page)).to_contain_text("Ann drew 3")
    assert record(page) == played


@pytest.mark.parametrize(
    ("rules", "told"),
    [({}, "Ann drew 6"), ({"after_bust": "aim"}, "Bo drew 6")],
    ids=["lapse", "aim"],
)
def test_who_gets_the_6_after_a_bust(page, visit, rules, told):
    visit(address(players=["Ann", "Bo"], rules=rules))
    tap(page, "5 9 flip_three @Bo freeze 9 6")
    expect(news(page)).to_contain_text(told)
    assert record(page).get("rules", {}) == rules
    assert " ".join(record(page)["moves"]) == "5 9 flip_three @1 freeze 9 6"


def test_a_busted_player_is_asked_and_advised_also_from_a_position(page, visit):
    visit(address("5 9 3 flip_three @1 freeze", rules={"after_bust": "aim"}))
    tap(page, "9")
    for _ in ("the record", "its position"):
        expect(news(page)).to_contain_text("Bo drew 9 and busted. Bo: who gets the Freeze?")
        expect(page.locator(".aim button")).to_have_text(
            [*map(re.compile, ["(Ann|You).*%", "Cy.*%"])]
        )
        expect(page.get_by_role("alert")).to_have_count(0)
        page.locator("flip7-advisor").evaluate("(element) => (element.total += 1)")
    tap(page, "@Cy")
    expect(seat(page, "Cy")).to_contain_text("frozen")


def test_a_shared_win_names_every_winner(page, embed):
    given = json.dumps({"players": ["Ann", "Bo", "Cy"], "target": 10, "moves": TIE.split()[:-1]})
    embed(f"{SCRIPT}{LISTEN}<flip7-advisor rules='ties=shared' record='{given}'></flip7-advisor>")
    tap(page, "stay")
    expect(news(page)).to_contain_text("Ann and Bo shared the win with 12.")
    heard = page.evaluate("heard['odds-record']")
    assert (heard["winner"], heard["winners"]) == (None, [0, 1])
    button(page, "Review the game").tap()
    expect(page.get_by_role("dialog").get_by_role("cell", name="50.0%")).to_have_count(2)


def test_a_playoff_says_who_sits_out_and_the_next_game_seats_them(page, visit):
    visit(address(target=10, rules={"ties": "tied_play_on"}))
    tap(page, TIE)
    expect(news(page)).to_contain_text("Playoff, without Cy.")
    tap(page, "7")
    expect(seat(page, "Cy")).to_contain_text("sits out")
    expect(seat(page, "Cy").get_by_role("cell").last).to_have_text("0%")
    button(page, "Fix").tap()
    button(page, "Add a player").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Only those who tied are in the playoff.")
    button(page, "Close").tap()
    tap(page, "9 stay stay")
    expect(news(page)).to_contain_text("Ann won with 21.")
    button(page, "New game").tap()
    button(page, "Start").tap()
    assert record(page)["players"] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("ties", "told"), [("shared", "Ann and Bo shared the win"), ("tied_play_on", "without You")]
)
def test_a_position_that_is_tied(page, visit, ties, told):
    opponents = json.dumps([{"name": name, "total": 205} for name in ("Ann", "Bo")])
    visit(f"total=150&rules.ties={ties}&opponents={quote(opponents)}")
    settle(page)
    expect(news(page)).to_contain_text(told, ignore_case=True)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_brutal_mode_names_the_tables_bonus(page, visit):
    moves = "1 12 2 stay 3 4 5 6 8"
    visit(address(moves, ["Ann", "Bo"], game="vengeance", brutal=True, rules={"bonus": 30}))
    expect(news(page)).to_contain_text("who takes the 30 points")
    tap(page, "@Bo")
    expect(news(page)).to_contain_text("Totals: Ann 29, Bo -18")


@pytest.mark.parametrize("is_offline", [False, True], ids=["online", "offline"])
def test_one_hand_is_advised_by_the_rules(page, visit, is_offline):
    rules = {"shuffle": "each_round", "bonus": 100, "missing": ["x2"]}
    visit("hand=0,1,2,3,4&rules.bonus=100&rules.missing=x2&rules.shuffle=each_round")
    settle(page)
    page.context.set_offline(is_offline)
    expect(key(page, "x2")).to_be_disabled()
    expect(key(page, "x2")).to_contain_text("missing")
    tap(page, "12")
    hit = flip7.analyze(flip7.Position("0 1 2 3 4 12", rules=rules)).hit
    expect(advice(page)).to_contain_text(f"averages {hit:.1f}")
    tap(page, "5")
    expect(advice(page)).to_contain_text("127 points")
    button(page, "Next round").tap()
    assert position(page).items() >= {"total": 127, "discards": [], "rules": rules}.items()


def test_a_change_in_a_game_scores_it_again_or_is_refused(page, visit):
    visit(address("0 12 1 stay 2 3 4 5 6 x2", ["Ann", "Bo"], rules={"shuffle": "each_round"}))
    tap(page, "0")
    dialog = open_rules(page)
    lose(page, "x2")
    expect(dialog.get_by_role("status")).to_have_text("Missing cards: that ×2 is in play.")
    dialog.get_by_label("Shuffling").select_option("when_empty")
    expect(dialog.get_by_role("status")).to_contain_text("moves do not fit")
    expect(dialog.get_by_label("Shuffling")).to_have_value("each_round")
    enter(dialog.get_by_label("bonus"), "25")
    button(page, "Done").tap()
    assert game.replay(record(page)).totals == (46, 12)
    expect(seat(page, "Ann")).to_contain_text("46")
    button(page, "Undo").tap()
    assert record(page)["rules"] == {"shuffle": "each_round"}


def test_a_set_up_that_cannot_be_says_why(page, visit):
    visit("deck_count=2&rules.missing=x2,x2")
    button(page, "Whole game").tap()
    page.get_by_role("dialog").get_by_label("Decks").select_option("1")
    expect(page.get_by_role("alert")).to_contain_text("more copies of ×2 than the deck has")
    expect(button(page, "Start")).to_be_disabled()


def test_a_bad_rule_is_refused_by_name_and_loses_nothing(page, embed):
    given = json.dumps({"players": ["Ann", "Bo"], "moves": ["x2"]})
    embed(f"{SCRIPT}{LISTEN}<flip7-advisor record='{given}'></flip7-advisor>")
    tap(page, "4")
    for rules, named in [
        ({"tie": "shared"}, "rules.tie: is not a field"),
        ({"ties": "share"}, "rules.ties: must be"),
        ("bonus=101", "rules.bonus: must be"),
        ("shared", "rules: must be JSON"),
        ({"missing": ["frezee"]}, 'rules.missing: "frezee" is not a card'),
        ({"missing": {"1": 3}}, "rules.missing: more copies"),
        ({"missing": "x2"}, "rules.missing has 1"),
    ]:
        set_rules(page, rules)
        expect(page.get_by_role("alert")).to_contain_text(named)
        assert named in page.evaluate("heard['odds-error'].detail")
    set_rules(page, {"ties": "all_play_on", "missing": "three 12s"})
    expect(news(page)).to_contain_text("Bo drew 4")
    assert record(page)["rules"] == {"missing": ["12"] * 3}
    set_rules(page, None)
    assert "rules" not in record(page) | position(page)


@pytest.mark.parametrize(
    ("fragment", "named"),
    [
        ("edition=vengeance&rules.after_bust=aim", "rules.after_bust: aim belongs to the base"),
        ("hand=x2&rules.missing=x2", "rules.missing"),
        (address(rules={"shufle": "each_round"}), "record.rules.shufle"),
        (address(rules={"missing": "x2 x2"}), "rules.missing"),
        ("rules.bonus=many", "rules.bonus"),
    ],
)
def test_an_address_with_a_bad_rule_leaves_the_last_game_saved(page, visit, fragment, named):
    visit(address("3"))
    tap(page, "4")
    visit(fragment)
    page.reload()
    expect(page.get_by_role("alert").first).to_contain_text(named)
    visit()
    page.reload()
    expect(news(page)).to_contain_text("Bo drew 4")


def test_a_site_with_rules_takes_up_only_a_game_that_has_them(page, embed):
    html = SCRIPT + "<flip7-advisor store='club' rules='bonus=20'></flip7-advisor>"
    embed(html)
    button(page, "Whole game").tap()
    button(page, "Start").tap()
    tap(page, "3")
    embed(html)
    expect(news(page)).to_contain_text("You drew 3")
    page.evaluate("(html) => (document.body.innerHTML = html)", html.replace("20", "25"))
    expect(page.locator(".rules")).to_contain_text("adds 25")
    assert record(page) is None
