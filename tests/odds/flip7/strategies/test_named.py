"""The arena's bots as strategies, in both editions."""

import pytest

from odds import OddsError, flip7, vengeance
from odds.flip7 import Position, arena
from odds.flip7.strategies import named
from odds.vengeance import arena as vengeance_arena
from odds.vengeance.strategies import named as vengeance_named
from tests.reference.flip7_strategy import as_function

RULE_BOTS = [
    "sum_at",
    "sum_at:19",
    "one_step",
    "aggressive",
    "aggressive:0.1",
    "cautious",
    "tally",
]


@pytest.mark.parametrize("deck_count", [1, 2])
@pytest.mark.parametrize("name", [*RULE_BOTS, "cautious:0.5", "score_optimal"])
def test_a_strategy_plays_the_same_games_as_its_bot(name, deck_count):
    as_bot, as_strategy = (
        arena.play([player, "sum_at:40", player], games=3000, deck_count=deck_count)
        for player in (name, named.read_data(name))
    )
    assert [each.wins for each in as_bot.players] == [each.wins for each in as_strategy.players]
    assert as_bot.rounds == as_strategy.rounds


@pytest.mark.parametrize("name", ["sum_at", "sum_at:19", "one_step", "cautious"])
def test_so_does_one_of_vengeance(name):
    as_bot, as_strategy = (
        vengeance_arena.play([player, "sum_at:40"], games=1000, brutal=True)
        for player in (name, vengeance_named.read_data(name))
    )
    assert (as_bot.players[0].wins, as_bot.rounds) == (
        as_strategy.players[0].wins,
        as_strategy.rounds,
    )
    position = vengeance.Position("3 7", draw_pile="3 4 5 9 12 13 -4")
    data = vengeance_named.read_data(name).as_data()
    assert vengeance.verify(name, position).value == vengeance.verify(data, position).value


@pytest.mark.parametrize("name", RULE_BOTS)
def test_verify_values_those_same_choices(name):
    position = Position("2 5 9", draw_pile="0 1 2 3 4 5 9 12 +2 +6 x2 sc")
    report = flip7.verify(name, position)
    plain = as_function(named.read_data(name).as_data())
    assert report.distribution == flip7.verify(plain, position).distribution
    assert not report.warnings


def test_round_optimal_plays_for_the_score_whatever_the_objective():
    cards = {"hand": "10 11", "draw_pile": "10 11 9 12 1"}
    report = flip7.verify("round_optimal", Position(**cards, objective="reach:30"))
    assert report.distribution == flip7.verify("optimal", Position(**cards)).distribution
    assert report.loss == report.optimal > 0


@pytest.mark.parametrize(
    ("verify", "name", "words"),
    [
        (flip7.verify, "advisor", "advisor reads every seat's hand"),
        (flip7.verify, "Probabilistic:0.3", "probabilistic reads every seat's total"),
        (vengeance.verify, "advisor", "advisor reads"),
        (flip7.verify, "taly", "did you mean 'tally'"),
        (flip7.verify, "tally:3", "no limit"),
    ],
)
def test_other_bots_are_refused_by_name(verify, name, words):
    with pytest.raises(OddsError, match=words) as refusal:
        verify(name)
    assert refusal.value.field == "strategy"


@pytest.mark.parametrize(("data", "games"), [(named, arena), (vengeance_named, vengeance_arena)])
def test_stay_at_is_one_strategy_as_a_name_and_as_data(data, games):
    assert data.read_data("stay_at:25") == data.read_data({"stay_at": 25})
    as_name, as_data, on_the_sum = (
        games.play({"it": player, "rival": "one_step"}, games=500)
        for player in ("stay_at:25", {"stay_at": 25}, "sum_at:25")
    )
    assert as_name == as_data != on_the_sum


@pytest.mark.parametrize(("name", "value"), [("stay_at:25", 20.59), ("sum_at:25", 22.15)])
def test_the_two_limits_have_their_own_values(name, value):
    assert round(flip7.verify(name, most_mistakes=0).value, 2) == value


@pytest.mark.parametrize(
    ("name", "words"), [("cautious:25", "for 25%, write 0.25"), ("stay_at:2500%", "a number")]
)
def test_a_limit_in_the_wrong_unit_is_refused(name, words):
    with pytest.raises(OddsError, match=words):
        named.read_data(name)
