from fractions import Fraction

import pytest

from odds.errors import OverBudget
from odds.fliptoons import (
    Context,
    MarketPosition,
    Player,
    Position,
    Table,
    advise_market,
    analyze,
    deck_values,
    final_flip,
)
from odds.method import Estimate

ALWAYS_30 = "2 axolotls, 2 peacocks, horse, snail"
RULEBOOK = {
    "grid": "caterpillar sheep caterpillar / dragonfly bee camel",
    "fame": 13,
    "market": "eagle butterfly goat rooster bull",
}


def by_summary(advice):
    return {turn.summary: turn for turn in advice.turns}


def test_every_turn_is_worth_what_the_odds_of_its_deck_say():
    table = Context(dismissed="snail")
    following = Context(market="2 camels", opponents=["dog"])
    position = MarketPosition("starter sheep camel cat", context=table, **RULEBOOK)
    advice = advise_market(position, objective={"reach": 12}, next_context=following)
    assert "hire goat for 7, dismiss caterpillar for 3" in by_summary(advice)
    for turn in advice.turns:
        context = following.replace(dismissed=turn.dismissed)
        odds = analyze(Position(turn.deck, context=context), targets=[12])
        assert (turn.value, turn.mean) == (odds.at_least[12], odds.mean)
        assert turn.gain == turn.value - by_summary(advice)["pass"].value
    values = [turn.value for turn in advice.turns]
    assert values == sorted(values, reverse=True)
    assert advice.method.kind == "exact"


def test_the_objective_decides():
    position = MarketPosition(ALWAYS_30, fame=3, market="alligator")
    assert advise_market(position).turns[0].summary == "hire alligator for 3"
    safe = advise_market(position, objective={"reach": 30})
    assert [(turn.passes, turn.value) for turn in safe.turns] == [
        (True, 1),
        (False, Fraction(5, 7)),
    ]


def test_resuming_offers_the_rest_of_the_same_turns():
    whole = by_summary(advise_market(MarketPosition("starter sheep camel", **RULEBOOK)))
    first = whole["dismiss caterpillar for 3"]
    resumed = MarketPosition(
        first.deck,
        grid="- sheep caterpillar / dragonfly bee camel",
        fame=10,
        market=RULEBOOK["market"],
        actions_left=1,
        context=Context(dismissed=first.dismissed),
    )
    values = {(turn.deck, turn.dismissed): turn.value for turn in whole.values()}
    rest = advise_market(resumed).turns
    assert len(rest) == 11
    assert all(values[turn.deck, turn.dismissed] == turn.value for turn in rest)


def test_without_a_next_context_a_dog_sees_what_the_turn_leaves():
    advice = advise_market(MarketPosition("snail", fame=7, market="dog dog"))
    values = {turn.summary: turn.value for turn in advice.turns}
    assert values == {"hire dog for 3": 7, "pass": 2, "hire dog for 3, hire dog for 4": 2}
    assert advice.method.kind == "model"
    assert "next_context" in advice.method.assumptions[0]


def test_winning_agrees_with_the_final_flip_and_aims_the_pig():
    rivals = [{"deck": "bee"}, {"deck": "starter camel", "dismissed": "bee"}]
    position = MarketPosition("starter", fame=7, market="camel pig")
    objective = {"win": {"opponents": rivals, "critics_choice": 0}}
    turns = by_summary(advise_market(position, objective=objective, next_context=Context()))
    turn = turns["hire camel for 3, hire pig for 4, give pig to seat 2"]
    players = [Player("starter camel"), Player("bee"), Player("starter camel pig", "bee")]
    assert turn.value == final_flip(Table(players, critics_choice=0)).players[0].win
    assert turn is next(iter(turns.values()))


def test_a_raccoon_can_empty_the_pile_that_a_rivals_tiger_counts():
    rival = {"deck": "tiger, snail", "dismissed": "bee"}
    position = MarketPosition("snail", fame=3, market="raccoon")
    best = advise_market(position, objective={"win": {"opponents": [rival]}}).turns[0]
    assert (best.value, best.actions[-1].seat) == (1, 1)


def test_a_hired_axolotl_costs_the_platypus_its_bonus():
    table = Context(button_face_down=True)
    advice = advise_market(MarketPosition("platypus", fame=3, market="axolotl", context=table))
    assert [turn.value for turn in advice.turns] == [12, 8]


def test_the_answer_says_how_a_horse_is_valued_and_what_face_up_cannot_show():
    position = MarketPosition("starter donkey", face_up="donkey", fame=3, market="horse")
    notes = " ".join(advise_market(position).method.assumptions)
    assert "horse's redraw" in notes
    assert "for donkey" in notes


def test_past_the_budget_values_are_labelled_estimates(monkeypatch):
    position = MarketPosition("starter sheep", fame=4, market="eagle goat")
    truth = by_summary(advise_market(position))
    monkeypatch.setattr(deck_values, "MOST_MOVES", 0)
    advice = advise_market(position)
    assert advice.method.kind == "estimate"
    for turn in advice.turns:
        assert isinstance(turn.value, Estimate)
        assert turn.value.value == pytest.approx(truth[turn.summary].value, abs=0.05)
    with pytest.raises(OverBudget):
        advise_market(position, exact=True)
