from fractions import Fraction

import pytest

from odds.errors import OverBudget
from odds.fliptoons import Context, Position, analysis, analyze
from tests.reference import fliptoons as reference

BUSY = "dragonfly lion bee snail ostrich eagle rabbit monkey turkey"


def agrees(estimate, truth):
    """Within four standard errors, since one 95% interval in twenty misses."""
    return abs(estimate.value - truth) < estimate.high - estimate.low < 0.1


def test_a_higher_mean_can_lower_the_chance_of_thirty():
    deck = "2 axolotls, 2 peacocks, horse, snail"
    before, after = analyze(Position(deck)), analyze(Position(f"{deck}, alligator"))
    assert (before.mean, before.at_least[30]) == (30, 1)
    assert after.mean > 30
    assert after.at_least[30] == Fraction(5, 7)


def test_at_least_has_each_price_thirty_and_the_targets():
    answer = analyze(Position("goat, 3 bees"), targets=[5])
    three_in_four = Fraction(3, 4)
    assert answer.at_least == {3: 1, 4: 1, 5: three_in_four, 7: three_in_four, 10: 0, 15: 0, 30: 0}


def test_worth_is_the_mean_with_less_the_mean_without():
    answer = analyze(Position("starter sheep eagle"), include=["worth"])
    deck = answer.position.deck
    assert [card.card for card in answer.cards] == list(deck)
    for card in answer.cards:
        assert card.worth == answer.mean - analyze(Position(deck - {card.card: 1})).mean


def test_worth_of_an_only_card_is_its_fame():
    assert analyze(Position("snail"), include=["worth"]).cards[0].worth == 2


def test_a_card_left_out_does_not_join_the_toon_deck():
    answer = analyze(Position("snake cow bee"), include=["worth"])
    without = analyze(Position("snake bee", context=Context(seen="cow")))
    assert {card.card: card.worth for card in answer.cards}["cow"] == answer.mean - without.mean


def test_worth_in_a_begun_flip_covers_the_unrevealed_cards():
    answer = analyze(Position("bee goat sheep", order="bee"), include=["worth"])
    assert {card.card: card.worth for card in answer.cards} == {"goat": 2, "sheep": 3}


@pytest.mark.parametrize(
    ("grid", "order"),
    [
        ("bee eagle", "bee eagle"),
        ("ostrich+bee eagle (lion)", "ostrich bee eagle lion"),
        ("monkey / bee+turkey / -", "monkey bee turkey"),
        ("eagle (bee)+rabbit", "eagle bee rabbit"),
    ],
)
def test_a_part_flipped_grid_means_the_order_that_made_it(grid, order):
    by_grid, by_order = analyze(Position(BUSY, grid=grid)), analyze(Position(BUSY, order=order))
    assert by_grid.distribution == by_order.distribution


def test_a_flip_goes_on_from_a_known_trade():
    deck, context = "mongoose bee snail goat tiger", Context(toon_deck="peacock, crow")
    known = {"order": "mongoose", "bottom_order": "bee", "toon_order": "peacock"}
    answer = analyze(Position(deck, context=context, **known))
    # The mongoose, the peacock and its gift, the snail and the tiger make 15.
    assert dict(answer.distribution) == {16: Fraction(2, 3), 19: Fraction(1, 3)}


def test_a_flip_can_stop_in_the_middle_of_a_trade():
    deck, context = {"snake": 1, "bee": 1, "cat": 1}, {"toon_deck": {"elephant": 1, "goat": 2}}
    for first in (["snake"], ["snake", "cat"], ["snake", "bee"]):
        answer = analyze(Position(deck, context=Context(**context), order=first))
        assert dict(answer.distribution) == reference.distribution(deck, context, first)


def test_assumptions_name_only_what_is_needed_and_left_out():
    def notes(deck, **context):
        return " ".join(analyze(Position(deck, context=Context(**context))).method.assumptions)

    assert notes("starter") == ""
    assert all(word in notes("dog") for word in ("`market`", "`opponents`", "dog"))
    assert notes("dog", market="cow", solo=True) == notes("cat", dismissed={}) == ""
    assert "`dismissed`" in notes("cat")
    assert "the 52 toon cards" in notes("snake")
    assert "`toon_deck`" not in notes("snake", toon_deck="goat")


def test_past_the_budget_the_answer_is_a_labelled_estimate(monkeypatch):
    exact = analyze(Position(BUSY))
    monkeypatch.setattr(analysis, "MOST_MOVES", 1000)
    answer = analyze(Position(BUSY))
    assert (answer.method.kind, answer.method.trials) == ("estimate", analysis.TRIALS)
    assert agrees(answer.mean, exact.mean)
    assert agrees(answer.at_least[30], exact.at_least[30])
    assert answer == analyze(Position(BUSY))
    with pytest.raises(OverBudget):
        analyze(Position(BUSY), exact=True)


def test_worths_past_the_budget_are_estimates_beside_an_exact_mean(monkeypatch):
    exact = analyze(Position("starter goat sheep"), include=["worth"])
    monkeypatch.setattr(analysis, "MOST_MOVES", 1000)
    answer = analyze(Position("starter goat sheep"), include=["worth"])
    assert (answer.method.kind, answer.mean) == ("estimate", exact.mean)
    assert agrees(answer.cards[-1].worth, exact.cards[-1].worth)
