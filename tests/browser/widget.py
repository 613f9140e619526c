"""What the browser tests do to a widget."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
SCRIPT = '<meta charset="utf-8"><script src="http://localhost:8000/widget.js"></script>'
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


def key(page, card):
    return page.locator(f'.pad [data-card="{card}"]')


def tap(page, cards):
    for card in cards.split():
        key(page, card).tap()


def button(page, name):
    return page.get_by_role("button", name=name).first


def send_to(page, place):
    page.get_by_role("group", name="The next card goes to").get_by_text(place, exact=True).tap()


def enter(field, text):
    field.fill(text)
    field.blur()


def settle(page):
    """Wait until every widget has its answer."""
    expect(page.locator(".root").first).to_be_visible()
    expect(page.locator(".root[data-busy]")).to_have_count(0)


def position(page, tag="flip7-advisor"):
    return page.locator(tag).evaluate("element => element.position")
