"""What the tests do to a game of FlipToons."""

import re

from playwright.sync_api import expect

from odds import fliptoons
from tests.browser import widget

TAG = "fliptoons-advisor"
ADVICE = re.compile("fliptoons/(solo|game|market|final-flip)$")


def record(page):
    """The record, once every tap has been judged."""
    widget.settle(page)
    return widget.record(page, TAG)


def table(page):
    return fliptoons.replay(record(page)).table


def prompt(page):
    return page.locator(".prompt")


def notice(page):
    return page.locator(".notice").last


def main_button(page, name=""):
    return page.locator(".actions > :nth-child(3)").filter(has_text=name)


def tap(page, cards):
    widget.settle(page)
    for card in cards.split():
        widget.key(page, card).tap()
        widget.settle(page)


def press(page, *names):
    for name in names:
        widget.settle(page)
        page.get_by_role("button", name=name, exact=True).last.tap()
    widget.settle(page)


def score(page, **scores):
    for name, fame in scores.items():
        page.get_by_role("spinbutton", name=name).fill(str(fame))


def expect_rows(page, caption, rows):
    cells = page.get_by_role("group", name=caption).locator("tbody :is(th, td)")
    expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def without_advice(page):
    """Advice costs far more than all else, and a game must go on without it."""
    refusal = {"status": 422, "json": {"code": "impossible_position", "detail": "not today"}}
    page.route(ADVICE, lambda route: route.fulfill(**refusal))
