from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from odds.fliptoons import (
    Context,
    MarketPosition,
    Position,
    advise_market,
    analyze,
    deck_values,
    thresholds,
)
from odds.method import Estimate

ALWAYS_30 = "2 axolotls, 2 peacocks, horse, snail"


def mean(deck, **context):
    return analyze(Position(deck, context=Context(**context))).mean


def gains(answer):
    return {card.card: (card.hire_gain, card.dismiss_gain) for card in answer.cards}


def test_a_plain_hire_must_beat_the_average_of_a_full_plain_deck():
    assert thresholds("2 peacocks, 2 horses, snail, bee").hire_above == Fraction(21, 6)
    assert thresholds("peacock, horse, snail").hire_above == 0


def test_hire_above_agrees_with_real_plain_cards():
    deck = "starter, cow, eagle"
    answer = thresholds(deck)
    two, four = mean(f"{deck}, butterfly"), mean(f"{deck}, horse")
    assert (two > answer.value, four > answer.value) == (answer.hire_above < 2, True)
    assert 0 < answer.hire_above < 4


def test_a_sure_30_is_left_alone_though_the_mean_could_rise():
    sure = thresholds(ALWAYS_30, objective={"reach": 30})
    assert (sure.value, sure.hire_above, sure.stop, sure.best_size) == (1, None, True, 6)
    assert gains(sure)["alligator"] == (Fraction(-2, 7), None)
    assert not thresholds(ALWAYS_30).stop


def test_for_a_target_hire_above_is_the_most_fame_that_does_not_help():
    assert thresholds("peacock, horse", objective={"reach": 15}).hire_above == 5


def test_stop_sees_two_hires_that_help_only_together():
    answer = thresholds("bee", objective={"reach": 13}, context=Context(seen="2 elephants"))
    assert {hire for hire, _ in gains(answer).values()} == {0, None}
    assert not answer.stop


def test_a_dismissed_card_feeds_the_tiger_which_cannot_go_itself():
    found = gains(thresholds("tiger, caterpillar, snail, bee"))
    assert (found["caterpillar"], found["tiger"]) == ((None, 1), (None, None))


@pytest.mark.parametrize("smallest", [3, 4])
def test_by_size_is_the_best_of_all_thinnings(smallest):
    cards = ["caterpillar", "caterpillar", "dragonfly", "bee", "eagle", "sheep", "lion", "cat"]
    answer = thresholds(cards, smallest_deck=smallest)
    assert [size.size for size in answer.by_size] == list(range(8, smallest - 1, -1))
    for size in answer.by_size:
        losses = {tuple(lost) for lost in combinations(cards[:-1], 8 - size.size)}
        best = max(mean(Counter(cards) - Counter(lost), dismissed=lost) for lost in losses)
        assert (size.value, size.proven) == (best, True)
        assert size.deck + size.dismiss == answer.position.deck


def test_a_search_that_cannot_try_everything_says_so(monkeypatch):
    monkeypatch.setattr(deck_values, "_MOST_DECKS", 60)
    answer = thresholds("starter, goat, sheep, horse")
    assert [size.proven for size in answer.by_size[:3]] == [True, True, False]
    assert answer.method.kind == "model"


def test_reflip_below_the_mean_or_the_target():
    deck = "goat, 3 bees"  # 7 with the goat in the upper row, else 4.
    low, high = thresholds(deck, fame=4), thresholds(deck, fame=7)
    assert (low.reflip_below, low.reflip, low.reflip_better) == (Fraction(25, 4), True, 0.75)
    assert (high.reflip, high.reflip_better) == (False, 0)
    hopeless = thresholds(deck, fame=4, objective={"reach": 8})
    assert (hopeless.reflip_below, hopeless.reflip) == (8, False)


def test_a_reflip_turns_the_button_down_which_a_platypus_likes():
    answer = thresholds("platypus, bee", fame=6)
    assert (answer.value, answer.reflip_below, answer.reflip) == (6, 9, True)
    win = {"win": {"opponents": [{"deck": "axolotl"}]}}
    assert thresholds("platypus, bee", fame=6, objective=win).reflip_better == 1


def test_thresholds_for_winning():
    win = {"win": {"opponents": [{"deck": "snail"}], "critics_choice": 1}}
    answer = thresholds("goat, 3 bees", objective=win, fame=4)
    assert (answer.value, answer.reflip_below, answer.reflip) == (Fraction(3, 4), 6, True)
    assert thresholds("bee", objective=win).hire_above == 3  # A 4 ties for ever, and shares.


def test_a_butterfly_takes_a_caterpillar_with_it():
    assert gains(thresholds("starter"))["butterfly"][0] == Fraction(13, 6)


WIN = {"win": {"opponents": [{"deck": "snail, 2 bees, lion, sheep, eagle", "dismissed": "bear"}]}}


@pytest.mark.parametrize("objective", ["mean", {"reach": 12}, WIN], ids=["mean", "reach", "win"])
@pytest.mark.parametrize(
    ("deck", "context"),
    [
        ("starter", {"player_count": 2}),
        ("2 caterpillars, tiger, goat, pig, platypus", {"button_face_down": True}),
        (
            "snail, 2 bees, crow, cat, caterpillar",
            {"dismissed": "panther, ostrich", "market": "dog"},
        ),
    ],
)
def test_every_gain_is_the_markets(deck, context, objective):
    context = Context(**context, seasons=[1, 2])
    on_sale = context.market.elements()

    def best(action, card, fame, market):
        now = context.replace(market=None)
        turn = MarketPosition(
            deck, fame=fame, market=market, face_up=deck, actions_left=1, context=now
        )
        turns = advise_market(turn, objective=objective).turns
        paid = [(each, [(m.action, m.card) for m in each.actions if not m.by]) for each in turns]
        return max(each.gain for each, actions in paid if actions == [(action, card)])

    for card, (hire, dismiss) in gains(
        thresholds(deck, context=context, objective=objective)
    ).items():
        if hire is not None:
            market = best("hire", card, 3, [card, *(context.market - {card: 1})])
            assert hire.low < market < hire.high if isinstance(hire, Estimate) else hire == market
        if dismiss is not None:
            assert dismiss == best("dismiss", card, 5, [*[None] * (5 - len(on_sale)), *on_sale]), (
                card
            )
