from fractions import Fraction

import pytest

from odds.errors import OddsError
from odds.fliptoons import Context, MarketPosition, advise_market, thresholds


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"objective": "median"}, "objective"),
        ({"objective": {"win": {"opponents": []}}}, "objective.win.opponents"),
        ({"objective": {"win": {"opponents": [{"dek": 1}]}}}, "objective.win.opponents.0.dek"),
        ({"objective": {"win": {"opponents": [{"deck": "cow"}]}}}, "objective.win.opponents"),
        ({"next_context": Context(dismissed="bee")}, "next_context.dismissed"),
        ({"next_context": Context(market="5 dogs")}, "next_context.market"),
    ],
)
def test_impossible_objectives_name_their_field(given, field):
    with pytest.raises(OddsError) as raised:
        advise_market(MarketPosition("starter", fame=5, market="cow"), **given)
    assert raised.value.field == field


@pytest.mark.parametrize("text", ["reach:7", "reach7", "Reach = 7"])
def test_an_objective_can_be_text(text):
    assert thresholds("goat, 3 bees", objective=text).value == Fraction(3, 4)
    position = MarketPosition("bee", fame=0, market=[])
    assert advise_market(position, objective=text).objective.target == 7


@pytest.mark.parametrize("word", ["reach", " Win "])
def test_a_bare_word_is_shown_the_whole_form(word):
    with pytest.raises(OddsError, match="objective: needs more than a word: reach:30"):
        thresholds("bee", objective=word)
