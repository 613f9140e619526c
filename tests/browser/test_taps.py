"""One tap is one move, and a fast dealer is not slowed."""

from tests.browser.widget import PHONE, address, button, control, double_tap, key, record


def test_a_double_tap_on_stay_is_one_players_by_the_real_clock(phone, service):
    with phone.browser.new_context(viewport=PHONE, service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{service}/#{address('3 4 5')}")
        stay = control(page, "stay").bounding_box()
        clicks, start = context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
        spot = {"x": stay["x"] + 20, "y": stay["y"] + 20, "button": "left", "clickCount": 1}
        for seconds, stays in [(0, 1), (0.15, 1), (0.3, 1), (0.45, 2)]:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "timestamp": start + seconds, **spot}
                clicks.send("Input.dispatchMouseEvent", event)
            assert record(page)["moves"].count("stay") == stays


def test_a_double_tap_on_a_target_steals_no_card(page, visit):
    visit(address("5 12 3 steal", game="vengeance"))
    for target in ("Ann", "Bo", "Cy"):
        double_tap(control(page, f"@{target}"))
        assert len(record(page)["moves"]) == 5
        button(page, "Undo").tap()


def test_two_equal_cards_and_two_undos_count_however_quick(page, visit):
    visit(address())
    double_tap(key(page, "12"))
    assert record(page)["moves"] == ["12", "12"]
    double_tap(button(page, "Undo"))
    assert record(page)["moves"] == []


def test_the_card_that_ends_a_round_does_not_also_start_the_next(page, visit):
    visit(address("3 4 12 stay stay"))
    double_tap(key(page, "12"))
    assert record(page)["moves"][5:] == ["12"]


def test_keys_pressed_quickly_all_count(page, visit):
    visit(address("3 4 5"))
    page.evaluate("window.gapMs = 50")
    for _ in range(2):
        control(page, "stay").press("Enter")
    assert record(page)["moves"][3:] == ["stay", "stay"]
