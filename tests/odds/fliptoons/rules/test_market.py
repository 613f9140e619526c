"""The Market's rules, and each card's own: hire, dismissal, least-fame and after-market."""

import pytest

from odds.cards import Cards
from odds.fliptoons import Context, MarketPosition
from odds.fliptoons.grid_input import read_grid
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.market import Rules, cards_of, options
from odds.fliptoons.rules.turns import in_words, legal_turns

SPARE = Cards({"snail": 4})  # Cards that stayed in the deck.


def position(grid=(), *, fame=0, market=(), spare=SPARE, dismissed="", **given):
    stacks = read_grid(grid, holes=True)
    deck = cards_of(held.id for stack in stacks.values() for held in stack) + spare
    context = Context(dismissed=dismissed)
    return MarketPosition(deck, grid=grid, fame=fame, market=market, context=context, **given)


def lines(*grid, rivals=(), **given):
    asked = position(*grid, **given)
    rules = Rules(asked.prices, asked.smallest_deck, rivals)
    return {in_words(line.moves): line for line in legal_turns(asked.stage(), rules)}


def turns(*grid, **given):
    return set(lines(*grid, **given))


def costs(grid):
    asked = position(grid, fame=5)
    return {move.card: move.cost for move, _ in options(asked.stage(), Rules(asked.prices)) if move}


def test_positions_cost_3_4_7_10_15_and_keep_their_price_after_a_hire():
    market = "eagle dog goat lion cow"
    singles = {"hire eagle for 3", "hire dog for 4", "hire goat for 7", "hire lion for 10"}
    assert turns(fame=15, market=market, actions_left=1) == {"pass", "hire cow for 15", *singles}
    assert "hire eagle for 3, hire goat for 7" in turns(fame=10, market=market)
    assert "hire dog for 4, hire goat for 7" not in turns(fame=10, market=market)


def test_five_or_more_players_have_seven_positions():
    found = lines(fame=15, market="ostrich eagle dog goat sheep lion cow", actions_left=1)
    assert [line.spent for line in found.values()] == [0, 3, 3, 4, 7, 10, 15, 15]


def test_a_gap_cannot_be_hired():
    assert turns(fame=4, market="- dog") == {"pass", "hire dog for 4"}


def test_a_turn_has_two_actions_at_most():
    found = lines("bee caterpillar", fame=40, market="eagle dog goat")
    assert max(line.actions_used for line in found.values()) == 2
    assert len(found) == 1 + 5 + 10


def test_negative_fame_buys_nothing():
    assert turns("bee", fame=-1, market="eagle") == {"pass"}


@pytest.mark.parametrize("card", sorted(set(CARDS) - {"cat", "tiger", "opossum", "rat"}))
def test_dismissing_costs_5_but_a_caterpillar_3(card):
    assert costs(card) == {card: 3 if card == "caterpillar" else 5}


@pytest.mark.parametrize("card", ["cat", "tiger", "opossum"])
def test_undismissable_cards_stay_by_any_means(card):
    assert turns(card, fame=20) == {"pass"}
    assert turns(f"alligator {card}") == {"pass"}
    assert turns(card, fame=3, market="panther") == {"pass", "hire panther for 3"}
    assert turns(card, free_dismiss=card) == {"pass"}


def test_only_face_up_cards_of_the_grid_can_be_dismissed_from_anywhere_in_a_stack():
    assert set(costs("ostrich+eagle (bee)")) == {"ostrich", "eagle"}


def test_a_card_just_hired_is_not_in_the_grid():
    assert turns(fame=20, market="eagle") == {"pass", "hire eagle for 3"}


@pytest.mark.parametrize(("smallest", "sizes"), [(3, {3, 4, 5}), (4, {4, 5})])
def test_dismissing_stops_at_the_smallest_deck(smallest, sizes):
    found = lines("bee snail goat / dog lion", spare={}, fame=10, smallest_deck=smallest)
    assert {len(line.end.deck) for line in found.values()} == sizes


def test_a_hire_makes_room_for_a_dismissal():
    found = turns("bee bee bee", spare={}, fame=8, market="eagle")
    assert found == {"pass", "hire eagle for 3", "hire eagle for 3, dismiss bee for 5"}


def test_effects_ignore_the_smallest_deck():
    (line,) = lines("alligator bee", spare={}).values()
    assert line.end.deck == ("alligator",)


def test_skunk_must_dismiss_one_card_for_free_and_may_take_itself():
    expected = {f"dismiss {card} (free, by skunk); no action" for card in ("skunk", "bee")}
    assert turns("skunk bee (goat) / cat", pending="skunk") == expected
    assert turns("skunk bee") == {"pass"}


def test_free_dismiss_is_compulsory_and_uses_no_action():
    found = lines("skunk bee goat", free_dismiss="skunk bee", fame=7, market="eagle dog")
    assert all(line.moves[0].by == "free_dismiss" for line in found.values())
    assert "dismiss bee (free), hire eagle for 3, hire dog for 4" in found
    assert not any("goat (free)" in words for words in found)


def test_an_alligators_choice_counts_once_if_the_grid_shows_it_too():
    found = lines("alligator ostrich+bee", free_dismiss="ostrich bee", actions_left=0)
    assert {line.end.dismissed for line in found.values()} == {("ostrich",), ("bee",)}


@pytest.mark.parametrize("spare", ["snail", "snail snail goat"])
def test_an_alligators_choice_comes_after_the_actions_without_a_grid_too(spare):
    def results(**given):
        asked = MarketPosition(f"alligator bee caterpillar {spare}", fame=8, market=[], **given)
        return {line.end.dismissed for line in legal_turns(asked.stage(), Rules(asked.prices))}

    found = results(face_up="alligator bee caterpillar", free_dismiss="bee")
    assert found == results(grid="alligator bee caterpillar")
    assert {("alligator",), ("bee",), ("bee", "caterpillar")} <= found


def test_firefly_adds_2_to_spend():
    assert turns("firefly", fame=1, market="rat", pending="firefly") == {"pass", "hire rat for 3"}


def test_butterfly_may_dismiss_one_face_up_caterpillar_for_free():
    hire = "hire butterfly for 3"
    free = f"{hire}, dismiss caterpillar (free, by butterfly)"
    found = turns("caterpillar caterpillar", fame=3, market="butterfly")
    assert found == {"pass", "dismiss caterpillar for 3", hire, free}
    assert turns("(caterpillar) bee", fame=3, market="butterfly") == {"pass", hire}


def test_a_butterfly_that_a_snake_brought_acts_before_the_market():
    assert turns("snake+butterfly caterpillar", pending="butterfly") == {
        "pass",
        "dismiss caterpillar (free, by butterfly); no action",
    }


def test_horse_may_redraw_any_cards_but_no_more_than_the_toon_deck_holds():
    asked = position("horse", market="eagle - goat lion cow", pending="horse")
    for toons, choices in ((0, 1), (1, 5), (9, 16)):
        following = options(asked.stage(), Rules(asked.prices, most_redraws=toons))
        assert len({state.redrawn for _, state in following}) == choices
        assert not any(1 in state.redrawn for _, state in following)


def test_peacock_gives_2_fame_and_a_third_action():
    found = turns("caterpillar", fame=11, market="eagle goat peacock")
    assert "hire eagle for 3, hire peacock for 7, dismiss caterpillar for 3" in found
    assert "hire peacock for 7" not in turns(fame=6, market="eagle goat peacock")


def test_a_peacock_that_a_snake_brought_adds_an_action_and_no_further_fame():
    given = {"market": "eagle dog goat", "pending": "peacock"}
    assert max(line.actions_used for line in lines("peacock", fame=14, **given).values()) == 3
    assert turns("peacock", fame=2, **given) == {"pass"}


def test_a_hired_pig_goes_into_any_deck():
    found = lines(fame=3, market="pig", rivals=(1, 2))
    gifts = {words.removeprefix("hire pig for 3, "): line.end for words, line in found.items()}
    assert {words: "pig" in end.deck for words, end in gifts.items()} == {
        "pass": False,
        "give pig to seat 1": False,
        "give pig to seat 2": False,
        "put pig into the toon deck": False,
        "put pig into your deck": True,
    }


def test_a_dismissed_pig_never_reaches_the_pile():
    found = lines("pig", fame=5, rivals=(None,))
    assert "dismiss pig for 5, give pig to an opponent" in found
    assert all(not line.end.dismissed for line in found.values())
    assert all(not line.end.dismissed for line in lines(dismissed="pig", pending="pig").values())


@pytest.mark.parametrize("card", ["axolotl", "platypus"])
def test_big_button_cards_turn_the_button_up(card):
    assert lines(fame=3, market=card)[f"hire {card} for 3"].end.resets == (card,)


def test_donkey_leaves_from_the_lower_row_only():
    assert turns("bee bee bee / donkey") == {"dismiss donkey (free, by donkey); no action"}
    assert turns("donkey bee bee / bee") == {"pass"}
    assert turns("bee bee eagle / (donkey)") == {"pass"}


def test_alligator_dismisses_one_card_of_your_choice_from_its_right():
    expected = {f"dismiss {card} (free, by alligator); no action" for card in ("ostrich", "bee")}
    assert turns("goat alligator ostrich+bee") == expected


@pytest.mark.parametrize("grid", ["bee bee alligator / goat", "alligator (bee) goat", "alligator"])
def test_alligator_without_a_target_does_nothing(grid):
    assert turns(grid) == {"pass"}


def test_an_alligator_that_is_gone_does_nothing():
    assert lines("alligator bee", fame=5)["dismiss alligator for 5"].end.dismissed == ("alligator",)
    (line,) = lines("alligator alligator bee").values()
    assert line.end.dismissed == ("alligator",)


def test_ladybug_makes_adjacent_cards_cost_3():
    assert costs("ladybug bee goat / dog lion") == {
        "ladybug": 5, "bee": 3, "goat": 5, "dog": 3, "lion": 5,
    }  # fmt: skip


def test_a_dismissed_ladybug_gives_no_discount():
    assert "dismiss bee for 3, dismiss ladybug for 5" in turns("ladybug bee", fame=8)
    assert costs("- bee") == {"bee": 5}


def test_each_rat_takes_1_off_its_stack_after_the_ladybug_and_down_to_0():
    assert costs("bee+rat+rat goat") == {"bee": 3, "rat": 3, "goat": 5}
    assert costs("bee+(rat) goat") == {"bee": 5, "goat": 5}
    assert costs("bee+rat ladybug") == {"bee": 2, "rat": 2, "ladybug": 5}
    assert costs("caterpillar+rat+rat+rat+rat")["caterpillar"] == 0


@pytest.mark.parametrize(
    ("grid", "leaves"),
    [
        ("groundhog bee", True),
        ("bee groundhog", False),
        ("bee bee bee / groundhog bee bee", False),
        ("bee bee bee / bee bee groundhog", True),
        ("ostrich+groundhog", True),
    ],
)
def test_groundhog_leaves_from_the_first_and_last_slots(grid, leaves):
    (line,) = lines(grid).values()
    assert line.end.dismissed == ("groundhog",) * leaves


def test_raccoon_may_take_from_any_pile_and_the_card_has_its_hire_effect():
    found = lines("bee", fame=3, market="raccoon", dismissed="goat", other_dismissed="panther")
    hire = "hire raccoon for 3"
    own = f"{hire}, take goat from your dismissed pile (free, by raccoon)"
    theirs = f"{hire}, take panther from an opponent's dismissed pile (free, by raccoon)"
    assert set(found) == {"pass", hire, own, f"{theirs}, dismiss bee (free, by panther)"}
    assert found[own].end.dismissed == ()
    assert "goat" in found[own].end.deck


def test_panther_must_dismiss_a_face_up_card():
    expected = {f"hire panther for 3, dismiss {c} (free, by panther)" for c in ("bee", "goat")}
    assert turns("bee goat (dog)", fame=3, market="panther") == {"pass", *expected}


def test_a_dismissed_crow_may_hire_any_card_for_free():
    found = turns("crow", fame=5, market="- - - - sloth")
    assert found == {"pass", "dismiss crow for 5", "dismiss crow for 5, hire sloth (free, by crow)"}


def test_no_turn_hires_from_the_refill_that_follows_a_crow():
    for line in lines("crow", fame=20, market="rat hen sloth").values():
        causes = [move.by for move in line.moves if move.action == "hire"]
        assert "crow" not in causes[:-1]


def test_a_crow_acts_however_it_was_dismissed():
    market = "rat mole hen fox sloth"
    assert len(turns("alligator crow", market=market)) == 6
    assert len(turns(dismissed="crow", pending="crow", market=market)) == 6


@pytest.mark.parametrize(
    ("grid", "lost"),
    [
        ("vulture goat bee / snail", ("bee",)),
        ("vulture (bee) goat", ("goat",)),
        ("vulture sloth", ("vulture",)),
        ("vulture opossum fox", ()),
    ],
)
def test_vulture_dismisses_the_first_lowest_rank(grid, lost):
    (line,) = lines(grid).values()
    assert line.end.dismissed == lost


def test_after_market_effects_go_in_reading_order():
    (groundhog_first,) = lines("groundhog vulture fox").values()
    (vulture_first,) = lines("vulture crab crab / fox fox groundhog").values()
    assert groundhog_first.end.dismissed == ("fox", "groundhog")
    assert vulture_first.end.dismissed == ("groundhog",)
