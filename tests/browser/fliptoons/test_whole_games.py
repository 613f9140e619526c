"""Whole games, by the best turns and at random. After every tap the page is held to `/replay`."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from odds import fliptoons
from tests.browser.fliptoons.playing import (
    main_button,
    press,
    prompt,
    record,
    without_advice,
)
from tests.browser.widget import button, double_tap, key, settle

SHOWN = """(root) => {
  const cards = (selector) => [...root.querySelectorAll(selector)].map((each) => each.dataset.card);
  return {
    status: root.querySelector("[role=status] .note").textContent,
    market: root.querySelector(".market") && cards(".market .card"),
    grid: root.querySelector(".spaces") && cards(".spaces .card"),
    keys: cards(".pad[data-repeats] [data-card]:not([data-none])"),
    hires: root.querySelectorAll(".market [aria-label^=Hire]").length,
    sheet: [...root.querySelectorAll("[aria-label='The score sheet'] td")]
      .map((each) => each.textContent),
    alerts: root.querySelectorAll("[role=alert]").length,
  };
}"""
CHOICES = ".builder :is(.market .button:not([data-none]), .options button, .in-view button)"


def start(page, visit, players, season="1", unrecorded=False):
    visit("view=fliptoons")
    press(page, "Whole game")
    page.get_by_role("combobox", name="Players").select_option(str(players))
    page.get_by_role("dialog").get_by_role("combobox", name="Cards").select_option(season)
    press(page, *["Only my cards"] * unrecorded, "Start")


def checked(page):
    """The replay of the page's record, once the screen is seen to show it."""
    game = fliptoons.replay(record(page))
    table, due, shown = game.table, game.next, page.locator(".root").evaluate(SHOWN)
    assert f"{table.toons_left} toon card" in shown["status"]
    assert shown["market"] in (None, [*filter(None, table.market)])
    grids = [
        [card.id for space in seat.grid or () for card in space.cards] for seat in table.players
    ]
    assert shown["grid"] in (None, grids[due.seat if due and due.step in ("turn", "effect") else 0])
    fames = [
        "–" if fame is None else str(fame).replace("-", "−") for row in game.rounds for fame in row
    ]
    assert (shown["sheet"], shown["alerts"]) == (fames, 0)
    if due:
        assert {*shown["keys"]} == {*(due.legal if is_card(game) else ())}
        assert shown["hires"] == sum(option.action == "hire" for option in due.options)
    return game


def is_card(game):
    return game.next.awaits == "card" and not (game.next.step == "flip" and game.next.seat)


def next_control(page, game, random):
    """Some control that makes a move."""
    if is_card(game):
        if game.next.step == "set_up" and random.random() < 0.5:
            return main_button(page, "Skip")
        cards = fliptoons.Game.from_record(game.record).chances()
        return key(page, *random.choices([*cards], [*cards.values()]))
    for field in page.locator(".builder input").all():
        if game.table.final_flip or random.random() < 0.5:
            field.fill(str(random.randint(0, 12)))
    choices = page.locator(CHOICES).all() + main_button(page).all()
    return random.choice(choices)


def fix_a_pile(page, random):
    press(page, "Fix")
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Pile", exact=True).select_option(index=random.randrange(4))
    held = sheet.locator(".shelf .card").all()
    if len(held) > 3 and random.random() < 0.5:
        random.choice(held).tap()
        press(page, "Take out")
    else:
        random.choice(sheet.locator(".pad .card").all()).tap()
    press(page, "Close")


def expect_the_end(page, game):
    if game.winner is None:
        expect(prompt(page)).to_contain_text("you lost")
    else:
        name = f"Player {game.winner + 1}" if game.winner else "You"
        expect(prompt(page)).to_have_text(f"{name} won with {game.rounds[-1][game.winner]}.")


def test_a_solo_game_by_the_best_turns_and_its_review(page, visit):
    random = Random(15)
    start(page, visit, 1)
    while (game := checked(page)).next:
        if game.next.step in ("turn", "effect"):
            expect(page.locator(".builder [role=status]").first).to_contain_text("to win")
            (main_button(page, "Pass") if game.table.round == 2 else button(page, "Play:")).tap()
        else:
            next_control(page, game, random).tap()
    assert game.table.round > 4
    expect_the_end(page, game)
    press(page, "Review the game")
    page.locator(".mistakes button").filter(has_text="Round 2: You chose “pass”").tap()
    expect(page.get_by_role("dialog")).to_contain_text(f"with {game.rounds[1][0]} to spend")
    expect(page.get_by_role("dialog").locator(".market .card")).to_have_count(5)


@pytest.mark.parametrize(
    ("seed", "players", "season", "unrecorded"),
    [(1, 2, "1", False), (2, 3, "2", False), (3, 3, "1", True), (4, 5, "both", False)],
)
def test_taps_double_taps_undos_reloads_and_fixes(page, visit, seed, players, season, unrecorded):
    random, done, earlier = Random(seed), Counter(), []
    without_advice(page)
    start(page, visit, players, season, unrecorded)
    while (game := checked(page)).next:
        [slip] = random.choices(["none", "double", "undo", "reload", "fix"], [12, 4, 3, 1, 1])
        done[slip] += 1
        if slip == "reload":
            page.reload()
            assert record(page) == game.record
            continue
        if slip == "fix":
            fix_a_pile(page, random)
            earlier += [game.record] * (record(page) != game.record)
            continue
        if slip == "undo" and earlier:
            press(page, "Undo")
            assert record(page) == earlier.pop()
            continue
        ending = page.get_by_role("button", name="Someone has 30", pressed=False)
        control = (
            ending
            if game.table.round * players > 3 and ending.count()
            else next_control(page, game, random)
        )
        card = control.get_attribute("data-card")
        if slip == "double":
            double_tap(control, lambda: random.random() < 0.5 and settle(page))
        else:
            control.tap()
        after = record(page)
        made = after["moves"][len(game.record["moves"]) :]
        earlier += [game.record] * bool(made)
        if card and made == [card, card]:
            assert slip == "double"
            earlier.append(game.record | {"moves": after["moves"][:-1]})
            assert fliptoons.replay(earlier[-1]).table.phase == game.table.phase
        else:
            assert len(made) <= 1 or all(move.startswith("fame ") for move in made)
    assert len(done) == 5
    expect_the_end(page, game)
