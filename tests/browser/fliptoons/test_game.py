"""Following a game of FlipToons, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from odds import fliptoons
from tests.browser.fliptoons.playing import (
    expect_rows,
    main_button,
    notice,
    press,
    prompt,
    record,
    score,
    table,
    tap,
    without_advice,
)
from tests.browser.widget import button, double_tap, enter, key, settle, toon_game

THREE = (None, "Ann", "Bo")
THIRTY_THREE = "elephant alligator peacock deer bear cow"
FINAL = {"final_flip": True, "round": 7}


@pytest.fixture
def game(page, visit):
    """Open a game, with no advice."""
    without_advice(page)

    def open_game(*moves_and_deck, **start):
        page.goto("about:blank")
        visit(toon_game(*moves_and_deck, **start))
        settle(page)

    return open_game


def cards(pile):
    return " ".join(sorted(pile.elements()))


def test_a_flip_is_laid_out_and_explained_and_survives_a_closed_tab(page, game, service):
    game("", "starter eagle sheep")
    tap(page, "bee sheep eagle snail dragonfly skunk")
    expect(prompt(page)).to_have_text("You scored 12.")
    page.goto("about:blank")
    page.goto(f"{service}/#view=fliptoons")
    press(page, "About Sheep, ★5")
    expect(notice(page)).to_contain_text("Here: 1 + 4 (in the middle column).")
    expect(button(page, "About Snail, face down")).to_be_visible()
    press(page, "Undo")
    assert len(record(page)["moves"]) == 5


def test_a_snake_trades_a_card_whose_effect_follows(page, game):
    game("", "snake bee caterpillar")
    tap(page, "caterpillar snake bee")
    expect(prompt(page)).to_have_text("Which toon card was drawn?")
    tap(page, "butterfly")
    press(page, "Market")
    expect(prompt(page)).to_have_text("Your Butterfly: what is dismissed?")
    press(page, "Caterpillar")
    me = table(page).players[0]
    assert (cards(me.deck), cards(me.dismissed)) == ("butterfly snake", "bee caterpillar")


def test_the_page_asks_who_scored_least(page, game):
    game("skunk bee caterpillar", "skunk bee caterpillar")
    press(page, "Market")
    expect(prompt(page)).to_have_text("Who alone scored least?")
    press(page, "You", "Caterpillar")
    assert cards(table(page).players[0].dismissed) == "caterpillar"

    game("firefly", "firefly", season=2)
    score(page, Ann=4)
    press(page, "Market")
    expect(prompt(page)).to_have_text("You have 3 to spend. 2 actions left.")


def test_any_turn_can_be_made_and_a_horse_stops_it_for_the_new_cards(page, game):
    game("snail peacock peacock, fame 1", "snail peacock peacock", me={"dismissed": "bee"})
    press(page, "Hire Horse for 7", "Redraw Bull", "Redraw Ostrich", "Redraw 2")
    tap(page, "cow eagle")
    assert table(page).market == ("eagle", "goat", None, "lion", "cow")
    expect(prompt(page)).to_have_text("You have 5 to spend. 1 action left.")
    press(page, "About Snail, ★2", "Dismiss for 5")
    now = table(page)
    assert (cards(now.players[0].dismissed), cards(now.seen)) == ("bee snail", "bull ostrich")


def test_solo_is_lost_when_a_refill_needs_a_card(page, game):
    game("bee", "bee", players=[None], toons_left=1)
    expect(page.locator(".builder")).to_contain_text("1 toon card left")
    press(page, "Pass")
    expect(prompt(page)).to_contain_text("you lost")


def test_the_final_flip_has_each_seats_chance(page, visit):
    visit(toon_game("", "bee snail eagle skunk", critics_choice=1, **FINAL))
    decks = ["bee snail eagle skunk", "bee snail caterpillar caterpillar"]
    seats = fliptoons.final_flip(
        fliptoons.Table([*map(fliptoons.Player, decks)], critics_choice=1)
    ).players
    wins = [f"{float(seat.win):.1%}" for seat in seats]
    expect(page.locator("tbody .answer")).to_have_text(wins)


def test_the_final_flip_ends_with_the_winner_and_the_award_apart(page, game):
    game("bee snail", "bee snail", players=THREE, critics_choice=0, **FINAL)
    expect(prompt(page)).to_have_text("You scored 3, and 3 for Critic’s Choice.")
    score(page, Ann=7)
    expect(main_button(page, "Who won?")).to_be_disabled()
    score(page, Bo=0)
    press(page, "Who won?")
    expect(prompt(page)).to_have_text("Ann won with 7.")
    expect_rows(page, "The Final Flip", [["You", 3, "+3", 6], ["Ann", 7, "", 7], ["Bo", 0, "", 0]])
    expect(button(page, "Review the game")).to_be_in_viewport()
    press(page, "Fix")
    enter(page.get_by_label("Ann’s score"), "5")
    press(page, "Close")
    expect(prompt(page)).to_have_text("You won with 6.")


@pytest.mark.parametrize(
    ("taps", "answer", "holder"),
    [
        (["Market"], "Ann", 1),
        (["Market"], "A tie", None),
        (["Someone has 30"], "Bo", 2),
        (["This is the Final Flip"], "Ann", 1),
    ],
)
def test_the_page_asks_who_scored_most(page, game, taps, answer, holder):
    game(THIRTY_THREE, THIRTY_THREE, players=THREE, round=6, market="eagle dog", to_deal=[])
    press(page, *taps)
    expect(prompt(page)).to_contain_text("Who scored most")
    press(page, answer)
    now = table(page)
    assert (now.last_round, now.critics_choice) == (True, holder)


def test_a_rivals_30_can_be_told_as_late_as_their_turn(page, game):
    game("bee, fame ?", "bee", first_player=1)
    press(page, "Someone has 30", "Ann")
    expect(page.locator(".builder")).to_contain_text("Last round")
    assert table(page).critics_choice == 1


def test_a_tie_is_flipped_again_with_the_deck_that_a_snake_left(page, game):
    game("snake bee cow", "snake bee", players=THREE, critics_choice=None, **FINAL)
    mine = table(page).players[0].fame
    score(page, Ann=mine, Bo=mine - 1)
    press(page, "Who won?")
    expect(notice(page)).to_have_text("A tie: You and Ann flip again.")
    expect(page.locator(".pad .card b")).to_have_text(["Snake", "Cow"])


def test_a_review_of_only_my_cards_says_what_it_assumes(page, visit):
    moves = "ostrich goat horse lion bull snail dragonfly bee caterpillar skunk caterpillar"
    played = {
        "game": "fliptoons",
        "players": 2,
        "unrecorded": True,
        "moves": f"{moves}, fame 6, done",
    }
    visit(f"record={json.dumps(played)}")
    press(page, "Review")
    [warning] = fliptoons.review(played).warnings
    expect(page.get_by_role("dialog")).to_contain_text(warning)
    assert "seat" not in warning.lower()


def test_a_rivals_pig_and_horse_are_asked_about_and_a_third_hire_is_refused(page, game):
    game("bee, fame ?", "bee", first_player=1, market="ostrich goat horse pig bull")
    press(page, "Hire Pig for 10")
    expect(prompt(page)).to_have_text("Ann’s Pig: where does it go?")
    expect(page.locator(".options button")).to_have_count(3)
    press(page, "Your deck", "Hire Horse for 7")
    expect(prompt(page)).to_have_text("Ann’s Horse: what is redrawn?")
    press(page, "Redraw Goat", "Redraw 1")
    tap(page, "dog")
    press(page, "Cannot hire Ostrich for 3")
    expect(notice(page)).to_have_text("No action is left in this turn.")
    now = table(page)
    assert [cards(each.deck) for each in now.players] == [
        "bee pig",
        "bee caterpillar caterpillar horse snail",
    ]
    assert (cards(now.seen), now.toon_deck["goat"]) == ("goat", 1)


def test_a_rivals_card_is_read_and_then_dismissed(page, game):
    game("bee, fame 4", "bee", first_player=1)
    press(page, "About Bee")
    expect(button(page, "Dismiss")).to_be_disabled()
    press(page, "About Caterpillar", "Dismiss for 3")
    assert cards(table(page).players[1].dismissed) == "caterpillar"


def test_a_flip_goes_on_or_starts_again_after_a_correction(page, game):
    game("bee snail")
    press(page, "Fix", "Add Dog", "Close")
    tap(page, "dog")
    assert table(page).players[0].flip == ("bee", "snail", "dog")
    press(page, "Fix")
    page.locator(".shelf [data-card=bee]").tap()
    press(page, "Take out", "Close")
    expect(page.get_by_role("alert")).to_have_count(0)
    tap(page, "dog")
    assert table(page).players[0].flip == ("dog",)


def test_fix_offers_a_score_only_once_it_can_be_corrected(page, game):
    game("bee snail", "bee snail")
    press(page, "Fix")
    expect(page.get_by_label("Toon cards left")).to_be_visible()
    assert not page.get_by_label("Your score").count()
    press(page, "Close", "Market", "Fix")
    enter(page.get_by_label("Your score"), "8")
    assert table(page).players[0].to_spend == 8


@pytest.mark.parametrize("slip", [2.5, 999])
def test_a_slip_in_a_score_is_named_and_changes_nothing(page, game, slip):
    game("bee snail", "bee snail")
    before = record(page)
    score(page, Ann=slip)
    press(page, "Market")
    expect(notice(page)).to_have_text("Ann: a score is a whole number, up to 200.")
    assert record(page) == before


def test_a_refused_move_says_why_and_changes_nothing(page, game):
    game("bee snail", "bee snail")
    before = record(page)
    detail = "record.moves.2.fame: move 3: fame: seat 1 sits out of seat 0's flip"
    page.route("**/replay", lambda route: route.fulfill(status=422, json={"detail": detail}))
    press(page, "Market")
    expect(notice(page)).to_have_text("That tap was not entered: Ann sits out of your flip.")
    assert record(page) == before


@pytest.mark.parametrize("is_answered", [True, False], ids=["next screen", "same screen"])
@pytest.mark.parametrize(
    ("moves", "control", "made"),
    [
        ("bee", lambda page: main_button(page, "Market"), ["fame ?"]),
        ("bee, fame 2", lambda page: main_button(page, "Pass"), ["done"]),
        ("bee, fame 2, done", lambda page: main_button(page, "Done"), ["done"]),
        ("bee, fame 9, done, hire goat, done", lambda page: key(page, "dog"), ["dog"]),
        ("", lambda page: key(page, "bee"), ["bee"]),
    ],
    ids=["Market", "Pass", "Done", "a deal's last card", "a flip's last card"],
)
def test_a_double_tap_is_one_move(page, game, moves, control, made, is_answered):
    game(moves, "bee")
    before, held = record(page)["moves"], []
    if is_answered:
        double_tap(control(page), lambda: settle(page))
    else:
        page.route("**/replay", lambda route: held.append(route), times=1)
        double_tap(control(page))
        held[0].continue_()
    assert record(page)["moves"] == before + made


def test_a_double_tap_on_play_is_one_turn(page, visit):
    visit(toon_game("snail peacock", "snail peacock", players=[None]))
    before = record(page)
    best = fliptoons.advise_solo(before).best
    double_tap(button(page, "Play:"), lambda: settle(page))
    assert record(page)["moves"] == [*before["moves"], *best.moves]


def test_quick_taps_wait_their_turn_and_none_is_lost_with_no_signal(page, game):
    game()
    page.context.set_offline(True)
    double_tap(key(page, "caterpillar"))
    for card in ("bee", "skunk"):
        key(page, card).tap()
    button(page, "Undo").tap()
    expect(page.locator(".builder")).to_contain_text("3 taps waiting")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.context.set_offline(False)
    assert record(page)["moves"] == ["caterpillar", "caterpillar", "bee"]


def test_a_camel_for_each_quick_tap_but_one_dog(page, game):
    game("dog", "starter dog camel")
    double_tap(button(page, "Dog: 0"))
    settle(page)
    double_tap(button(page, "Camel: 0"))
    assert cards(table(page).in_view) == "camel camel dog"


def test_quick_undos_all_count_in_a_game_that_was_opened(page, game):
    game("bee snail skunk")
    page.context.set_offline(True)
    double_tap(button(page, "Undo"))
    page.context.set_offline(False)
    assert record(page)["moves"] == ["bee"]


@pytest.mark.parametrize("first", [0, 1], ids=["too dear", "a rival's turn"])
def test_a_market_card_is_read_without_being_hired(page, visit, first):
    visit(toon_game("snail bee, fame ?", "snail bee", first_player=first))
    before, advice = record(page), page.locator(".turns li").all_inner_texts()
    press(page, "About Lion")
    expect(notice(page)).to_have_text("Lion: +4 if nothing next to it outranks it.")
    assert (record(page), page.locator(".turns li").all_inner_texts()) == (before, advice)
    assert bool(advice) == (first == 0)


def test_a_large_flip_and_its_toggles_are_in_view_and_the_keys_stay_put(page, game):
    game(
        "", "dog camel monkey ostrich turkey rabbit rabbit eagle bee snail skunk dragonfly", round=5
    )
    place = key(page, "dog").bounding_box()
    for card in [
        "monkey",
        "ostrich",
        "dog",
        "turkey",
        "camel",
        "rabbit",
        "rabbit",
        "bee",
        "snail",
        "skunk",
    ]:
        assert key(page, "dog").bounding_box() == place
        for control in page.locator(".builder button").all():
            expect(control).to_be_in_viewport(ratio=1)
        tap(page, card)
    alone = table(page).players[0].fame
    for control in page.locator(".builder :is(button, input)").all():
        expect(control).to_be_in_viewport(ratio=1)
    press(page, "Dog: 0 in another grid")
    expect(prompt(page)).to_have_text(f"You scored {alone + 5}.")
    press(page, "Camel: 0 in another grid", "Camel: 1 in another grid")
    expect(prompt(page)).to_have_text(f"You scored {alone + 3}.")
    assert page.evaluate("scrollY") == 0
