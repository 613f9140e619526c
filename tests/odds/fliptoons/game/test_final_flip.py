from fractions import Fraction

import pytest

from odds.errors import OverBudget
from odds.fliptoons import Context, Player, Table, final_flip
from odds.fliptoons.game import final_flip as module
from odds.fliptoons.rules.names import read_cards
from odds.fliptoons.solver import tie_breaks
from tests.reference import fliptoons as reference

COUPLED = [
    (["goat bee bee bee", "sheep snail bee"], {}, None),
    (["goat bee bee bee", "sheep snail bee"], {"dog": 1}, 1),
    (["dog eagle bee", "dog eagle snail"], {}, None),
    (["camel camel eagle", "camel eagle snail", "camel camel elephant bee"], {}, None),
    (["fox eagle bee", "hen eagle snail", "fox starfish dog"], {"camel": 1}, None),
    (["dog eagle camel", "dog eagle camel", "dog starfish skunk", "starfish bee"], {"camel": 2}, 3),
]


def table(decks, market=None, holder=None):
    players = [Player(deck) for deck in decks]
    return Table(players, critics_choice=holder, context=Context(market=market))


def wins(answer):
    return [seat.win for seat in answer.players]


@pytest.mark.parametrize(("decks", "market", "holder"), COUPLED)
def test_equals_every_combination_of_flips(decks, market, holder):
    answer = final_flip(table(decks, market, holder))
    assert answer.method.kind == "exact"
    assert wins(answer) == reference.final_flip([read_cards(d, "") for d in decks], market, holder)


@pytest.mark.parametrize(("decks", "market", "holder"), COUPLED[2:])
def test_past_the_budget_games_are_sampled(monkeypatch, decks, market, holder):
    exact = wins(final_flip(table(decks, market, holder)))
    monkeypatch.setattr(tie_breaks, "MOST_MOVES", 10)
    answer = final_flip(table(decks, market, holder))
    assert answer.method.kind == "estimate"
    for estimate, chance in zip(wins(answer), exact, strict=True):
        assert abs(estimate.value - chance) <= estimate.high - estimate.low
    with pytest.raises(OverBudget):
        final_flip(table(decks, market, holder), exact=True)


def test_eight_equal_decks_share_the_chance():
    assert wins(final_flip(table(["starter"] * 8))) == [Fraction(1, 8)] * 8


def test_critics_choice_counts_in_every_tie_break():
    # Seat 0 always has 4. Seat 1 has 4 or 7, and so wins in the end.
    assert wins(final_flip(table(["bee", "goat bee bee bee"], holder=0))) == [0, 1]


@pytest.mark.parametrize("moves", [10**6, 0])
def test_a_tie_that_cannot_be_broken_is_shared(monkeypatch, moves):
    monkeypatch.setattr(tie_breaks, "MOST_MOVES", moves)
    answer = final_flip(table(["snail", "bee bee", "bee"]))
    assert [float(win) for win in wins(answer)] == [0.5, 0.5, 0]
    assert "share the win" in answer.method.assumptions[-1]


def test_each_player_has_their_own_dismissed_pile():
    players = [Player("tiger", dismissed="2 bees"), Player("horse")]
    assert wins(final_flip(Table(players))) == [1, 0]


def test_a_snake_makes_it_a_model():
    answer = final_flip(table(["starter snake", "starter goat"]))
    assert answer.method.kind == "model"
    assert sum(wins(answer)) == 1


def test_fractions_too_long_to_write_become_floats(monkeypatch):
    monkeypatch.setattr(module, "_LONGEST_FRACTION_BITS", 4)
    answer = final_flip(table(["starter goat", "starter sheep"]))
    assert all(isinstance(win, float) for win in wins(answer))


def test_sampled_games_that_are_left_tied_widen_the_interval(monkeypatch):
    # Seat 1 ties until it shows its bee, which is three flips in twenty.
    decks = ["skunk", "bee, 16 caterpillars, 16 mosquitoes, 7 skunks"]
    assert wins(final_flip(table(decks))) == [0, 1]
    monkeypatch.setattr(tie_breaks, "MOST_MOVES", 0)
    loser, winner = wins(final_flip(table(decks)))
    assert loser.low == pytest.approx(0, abs=1e-9)
    assert winner.high == pytest.approx(1)
