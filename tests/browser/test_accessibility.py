"""axe-core on each tool, at both sizes and in both themes, and play by keyboard."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.widget import (
    DESKTOP,
    PHONE,
    address,
    button,
    key,
    position,
    settle,
    tap,
    toon_game,
)

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
SCENES = {
    "flip7": 'hand=12,11,5,x2&table=9,9&discards=freeze&opponents=[{"total":90,"hand":"4 sc"}]',
    "hand": "hand=12,11,5,x2&table=9,9&discards=freeze",
    "question": address("5 12 3 4 8 9 swap @0", game="vengeance"),
    "vengeance": "edition=vengeance&hand=lucky13,2&waiting=-4",
    "playoff": address(
        "12 12 5 stay stay stay", target=10, rules={"ties": "tied_play_on", "missing": "x2"}
    ),
    "error": "hand=3,frezee",
    "fliptoons": "view=fliptoons&deck=starter,goat&market=eagle,dog,lion&fame=7&unseen=bee",
    "toon_turn": toon_game("bee snail, fame 1", "bee snail"),
    "toon_flip": toon_game(
        "eagle bee ostrich snail", "starter eagle dog ostrich", final_flip=True, critics_choice=0
    ),
    "toon_scores": toon_game("dog bee", "dog bee", round=2),
    "toon_horse": toon_game(["bee", "fame 9", "hire horse"], "bee", first_player=1),
    "toon_end": toon_game("bee, fame 9", "bee", final_flip=True, critics_choice=0),
    "strategy": "view=strategy",
}


@pytest.mark.parametrize("scene", SCENES)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(page, visit, scene):
    visit(SCENES[scene])
    settle(page)
    assert_accessible(page)


@pytest.mark.parametrize("dialog", ["Fix", "Review", "Games", "New game"])
@pytest.mark.parametrize("game", ["flip7", "fliptoons"])
def test_dialogs(page, visit, game, dialog):
    players = ["W" * 40, "Bo", "Cy"]
    if game == "flip7":
        visit(address("3 4 5 stay 6 7", players=players))
        tap(page, "8")
    else:
        visit(toon_game("snail, fame 1, fame 1", "snail", players=players))
    settle(page)
    button(page, dialog).tap()
    expect(page.get_by_role("dialog", name=dialog)).not_to_contain_text("Reviewing")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, dialog)).to_be_focused()


def test_the_house_rules(page, visit):
    visit("rules=missing=12,12,freeze")
    button(page, "House rules").tap()
    assert_accessible(page)


CLIPPED = """(root) => [...root.querySelectorAll("*")].filter((each) => {
  const { overflowX, clipPath } = getComputedStyle(each);
  const isCut = each.scrollWidth > each.clientWidth + 1 && each.clientWidth;
  return isCut && clipPath === "none" && (overflowX === "hidden" || each.matches("button, td, th"));
}).map((each) => each.outerHTML)"""


@pytest.mark.parametrize(
    "fragment",
    [
        "view=strategy",
        address("3 4 freeze", players=["W" * 40, "Maria Magdalena de los Santos", "Cy"]),
    ],
    ids=["strategy", "names"],
)
def test_nothing_is_clipped_at_320_px(page, visit, fragment):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(fragment)
    settle(page)
    assert page.locator(".root").evaluate(CLIPPED) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def assert_accessible(page):
    for size, theme in [(PHONE, "light"), (DESKTOP, "dark")]:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=theme)
        found = Axe().run(page, options={"runOnly": RULES, "resultTypes": ["violations"]}).response
        faults = [(rule["id"], at["html"]) for rule in found["violations"] for at in rule["nodes"]]
        assert faults == []
        assert "color-contrast" in {rule["id"] for rule in found["passes"]}
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_play_by_keyboard(page, visit):
    visit()
    key(page, "0").focus()
    for press in ["Enter", "Tab", "Tab", "Tab", "Space"]:
        page.keyboard.press(press)
    expect(page.locator(".headline").get_by_role("status")).to_contain_text(
        "2 of 92 cards bust you"
    )
    expect(key(page, "3")).to_be_focused()
    assert position(page)["hand"] == ["0", "3"]

    key(page, "freeze").press("Enter")
    button(page, "Someone else").press("Enter")
    expect(page.locator(".headline :focus")).to_have_count(1)
    assert position(page)["table"] == ["freeze"]
