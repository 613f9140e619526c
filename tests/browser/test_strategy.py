"""The page's thresholds chart and strategy editor."""

import json

from playwright.sync_api import expect

from odds import flip7
from tests.browser.widget import button, enter


def expect_loss(page, strategy):
    report = flip7.verify(strategy)
    expect(page.locator(".stats")).to_contain_text(f"Loss a round{report.loss:.3f}")
    return report


def test_rules_show_their_loss_and_mistakes(page, visit):
    visit("view=strategy")
    expect(page.locator(".chart")).to_contain_text("Stay at 27")
    worst = expect_loss(page, {"stay_at": 20}).mistakes[0]
    mistakes = page.get_by_role("table", name="The costliest mistakes")
    expect(mistakes.locator("tbody tr").first.locator(".card")).to_have_text(worst.hand.elements())

    page.get_by_label("Condition", exact=True).select_option("bust_next_card min")
    enter(page.get_by_label("Limit"), "29")
    button(page, "Add a rule").tap()
    second = page.get_by_role("group", name="Rule 2")
    second.get_by_label("Condition", exact=True).select_option("x2 true")
    second.get_by_label("Then").select_option("hit")
    second.get_by_label("Move the rule up").tap()
    page.reload()
    rules = [
        {"if": {"x2": True}, "then": "hit"},
        {"if": {"bust_next_card": {"min": 0.29}}, "then": "stay"},
    ]
    strategy = {"rules": rules, "otherwise": "hit"}
    expect_loss(page, strategy)
    assert json.loads(page.get_by_label("The strategy as JSON").input_value()) == strategy

    button(page, "Try: Stay at 27 points").tap()
    expect_loss(page, {"stay_at": 27})


def test_a_refused_strategy_keeps_its_text_and_the_chart(page, visit):
    visit('view=strategy&strategy={"stay_at": 2')
    expect(page.get_by_role("alert")).to_contain_text("must be JSON")
    text = page.get_by_label("The strategy as JSON")
    expect(text).to_have_value('{"stay_at": 2')
    enter(text, '{"stay_on": 25}')
    expect(page.get_by_role("alert")).to_contain_text("stay_at")
    expect(page.locator(".chart")).to_be_visible()
    enter(text, "“optimal”")
    expect(page.get_by_text("It makes no mistake.")).to_be_visible()


def test_a_stored_bound_in_the_wrong_unit_opens_to_be_mended(page, visit):
    def strategy(most):
        rule = {"if": {"bust_next_card": {"max": most}}, "then": "hit"}
        return {"rules": [rule], "otherwise": "stay"}

    visit(f"view=strategy&strategy={json.dumps(strategy(25))}")
    expect(page.get_by_role("alert")).to_contain_text("0.25")
    text = page.get_by_label("The strategy as JSON")
    assert json.loads(text.input_value()) == strategy(25)
    expect(page.get_by_label("Limit")).to_have_count(0)  # There, 0.25 would be 0.25%.
    enter(text, json.dumps(strategy(0.25)))
    expect_loss(page, strategy(0.25))
    expect(page.get_by_label("Limit")).to_have_value("25")


def test_with_a_vengeance(page, visit, service):
    visit("view=strategy")
    button(page, "With a Vengeance").tap()
    route = f"{service}/v1/vengeance"
    best = page.request.get(f"{route}/thresholds?chart=false").json()["best_stay_at"]
    expect(page.locator(".chart")).to_contain_text(f"Stay at {best['threshold']}:")
    loss = page.request.post(f"{route}/verify", data={"strategy": {"stay_at": 20}}).json()["loss"]
    expect(page.locator(".stats")).to_contain_text(f"Loss a round{loss['value']:.3f}")
