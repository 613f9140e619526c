"""What the browser tests do to a widget."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
SCRIPT = '<meta charset="utf-8"><script src="http://localhost:8000/widget.js"></script>'
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


def key(page, card):
    return page.locator(f'.pad [data-card="{card}"]')


def tap(page, moves):
    """Cards, `stay`, and `@Ann` for the answer to a question."""
    for move in moves.split():
        control(page, move).tap()


def double_tap(control, between=lambda: None):
    """Two taps on one spot, 150 ms apart by the page's clock, whatever lies there by then."""
    page = control.page
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x, y)
    between()
    page.evaluate("window.gapMs = 150")
    page.touchscreen.tap(x + 3, y - 2)
    page.evaluate("delete window.gapMs")


def control(page, move):
    if move.startswith("@"):
        return page.locator(".aim").get_by_role("button", name=move[1:].replace(":", ": ")).first
    return page.locator(".actions").get_by_text("Stay") if move == "stay" else key(page, move)


def address(moves="", players=("Ann", "Bo", "Cy"), **rules):
    """The fragment for a game."""
    moves = moves.split() if isinstance(moves, str) else moves
    return "record=" + quote(json.dumps({"players": players, **rules, "moves": moves}))


def record(page, tag="flip7-advisor"):
    return page.locator(tag).evaluate("element => element.record")


def news(page):
    """What a screen reader is told at once."""
    return page.locator('.news[role="status"]')


def advice(page):
    """What it is told once the advice has come."""
    return page.locator('.headline [role="status"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=name == "Start").first


def send_to(page, place):
    page.get_by_role("group", name="The next card goes to").get_by_text(place, exact=True).tap()


def enter(field, text):
    field.fill(text)
    field.blur()


def settle(page):
    """Wait until every widget has its answer, even if a slow request has to be sent again."""
    expect(page.locator(".root").first).to_be_visible()
    expect(page.locator(".root[data-busy], .root:has-text('cannot be reached')")).to_have_count(0)


def position(page, tag="flip7-advisor"):
    return page.locator(tag).evaluate("element => element.position")


def toon_game(moves="", deck="starter", *, players=(None, "Ann"), season=1, me=None, **start):
    """The fragment for a game of FlipToons from this table, by default at my flip against Ann."""
    rival = {"deck": "bee snail caterpillar caterpillar"}
    start = {
        "market": "ostrich goat horse lion bull" if season == 1 else "mole hen crab zebra shark",
        "players": [{"deck": deck, **(me or {})}, *[rival] * (len(players) - 1)],
        **start,
    }
    game = {"game": "fliptoons", "players": players, "season": season, "start": start}
    return "record=" + quote(json.dumps({**game, "moves": moves}))
