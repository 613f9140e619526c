"""No game is lost."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from odds.flip7 import game
from tests.browser.widget import address, button, double_tap, enter, news, record, tap

# As the first release with saved games wrote it.
VERSION_1 = {
    "version": 1,
    "time": 1798500000000,
    "state": {"record": {"players": ["Ann", "Bo"], "version": 1, "game": "flip7", "moves": ["3"]}},
    "undos": [[24, 50, "l"]],
}


def rename_ann(page):
    button(page, "Fix").tap()
    enter(page.get_by_label("Name of player 1"), "Annie")
    button(page, "Close").tap()


def test_a_reload_back_and_a_closed_tab_keep_the_game_and_its_history(page, visit, service):
    visit(address())
    tap(page, "3 4")
    rename_ann(page)
    tap(page, "5")
    page.reload()
    tap(page, "7")
    page.goto(f"{service}/health")
    page.go_back()
    tap(page, "8")
    with page.context.new_page() as later:
        later.goto(service)
        assert record(later)["moves"] == ["3", "4", "5", "7", "8"]
        for _ in range(4):
            button(later, "Undo").tap()
        assert (record(later)["players"][0], record(later)["moves"]) == ("Ann", ["3", "4"])


def test_two_tabs_that_part_ways_are_both_kept(page, visit, service):
    visit(address())
    tap(page, "3")
    with page.context.new_page() as other:
        other.goto(service)
        tap(other, "4")
    tap(page, "5")
    button(page, "Games").tap()
    expect(page.locator(".games li")).to_have_count(2)


def test_earlier_games_are_listed_opened_and_deleted(page, visit):
    visit(address("3 4 5 stay stay"))
    tap(page, "stay")
    button(page, "New game").tap()
    page.get_by_role("dialog").get_by_label("Edition").select_option("vengeance")
    page.get_by_label("Players").select_option("2")
    assert record(page)["game"] == "flip7"
    button(page, "Start").tap()
    assert (record(page)["game"], record(page)["players"]) == ("vengeance", ["Ann", "Bo"])
    button(page, "Games").tap()
    games = page.locator(".games li")
    games.filter(has_text="Ann 3, Bo 4, Cy 5").get_by_text("Open").tap()
    expect(news(page)).to_contain_text("Round 1 is over")
    button(page, "Games").tap()
    games.filter(has_text="Vengeance").get_by_text("Delete").tap()
    expect(games).to_have_count(2)
    button(page, "Delete for good").tap()
    expect(games).to_have_count(1)


def test_a_file_and_a_link(page, visit, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(address("3 freeze @0 x2 +4", players=["Ann & Al", "Bö", "#3"]))
    played = record(page)
    button(page, "Games").tap()
    with page.expect_download() as download:
        button(page, "Save").tap()
    saved = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert game.replay(saved).record == played
    button(page.get_by_role("dialog"), "Link").tap()
    expect(page.get_by_role("dialog")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")

    visit("hand=7")
    button(page, "Games").tap()
    (tmp_path / "notes.json").write_text("[1, 2]")
    page.get_by_label("Open a game").set_input_files(tmp_path / "notes.json")
    expect(page.get_by_role("dialog")).to_contain_text("notes.json is not the JSON")
    page.get_by_label("Open a game").set_input_files(download.value.path())
    expect(news(page)).to_contain_text("Bö drew +4")

    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    assert record(page) == played
    button(page, "Undo").tap()
    assert record(page)["moves"] == played["moves"][:-1]


def test_a_file_that_claims_its_scores_opens_only_if_they_are_right(page, visit, tmp_path):
    def open_claiming(rounds):
        visit("hand=7")
        button(page, "Games").tap()
        file = tmp_path / "game.json"
        file.write_text(json.dumps({"players": 2, "moves": moves, "rounds": rounds}))
        page.get_by_label("Open a game").set_input_files(file)

    moves = ["7", "3", "stay", "stay", "9"]
    open_claiming([[7, 3]])
    expect(news(page)).to_contain_text("drew 9")
    assert record(page) == {"version": 1, "game": "flip7", "players": 2, "moves": moves}
    open_claiming([[7, 4]])
    expect(page.get_by_text("but the record claims 4")).to_be_visible()


def test_version_1_opens_and_a_later_version_is_left_alone(page, visit):
    stored = {
        "game:a": json.dumps(VERSION_1),
        "game:b": '{"version": 2}',
        "game:c": "{",
        "last": "a",
    }
    for name, text in stored.items():
        page.evaluate(
            "([key, text]) => (localStorage[key] = text)",
            [f"flip-odds:page:flip7-advisor:{name}", text],
        )
    visit()
    tap(page, "4")
    button(page, "Undo").tap()
    button(page, "Undo").tap()
    assert (record(page)["players"], record(page)["moves"]) == (["Al", "Bo"], ["3"])
    assert page.evaluate("localStorage['flip-odds:page:flip7-advisor:game:b']") == stored["game:b"]


def test_a_full_storage_is_owned_up_to(page, visit):
    visit(address())
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    tap(page, "3")
    expect(page.get_by_role("alert")).to_contain_text("not saving the game")
    page.reload()
    assert record(page)["moves"] == ["3"]


def test_a_game_is_saved_once_opened_and_undo_never_reaches_into_it(page, visit):
    visit("record=" + quote(json.dumps({"players": ["Ann", "Bo"], "moves": "3 4 stay stay"})))
    button(page, "New game").tap()
    double_tap(button(page, "Start"))
    expect(news(page)).to_be_in_viewport()
    expect(button(page, "Undo")).to_be_disabled()
    page.reload()
    assert record(page)["moves"] == []
    button(page, "Games").tap()
    expect(page.locator(".games li")).to_contain_text(["Ann 0, Bo 0", "Ann 3, Bo 4"])
