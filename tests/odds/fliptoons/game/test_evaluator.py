import pytest

from odds.fliptoons.arena.bots import advisor
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import TurnValues, chances_before_flip
from odds.fliptoons.rules.turns import legal_turns


@pytest.mark.parametrize(("seasons", "players"), [((1,), 1), ((2,), 1), ((1, 2), 2)])
def test_the_advisors_turn_costs_nothing_and_others_cost_more(seasons, players):
    costs = []

    def graded(view):
        values, line = TurnValues(view), legal_turns(view.state, view.rules)[-1]
        best = values.best()
        assert best.line == advisor(view)
        assert values.best(best.line.end).wins == pytest.approx(best.wins, abs=2e-5)
        costs.append(best.wins[0] - values.best(line.end).wins[0])
        return line

    game = SeededGame(seasons, 3, players=players)
    for _ in range(4):
        game.play_round(*[graded] * players)
    assert min(costs) > -0.002
    assert max(costs) > 0.002


def test_a_round_starts_with_every_seats_chance():
    easy, hard = (SeededGame((1,), 1, difficulty=level).view(0) for level in ("easy", "hard"))
    assert 1 > chances_before_flip(easy)[0] > chances_before_flip(hard)[0] > 0.3
    chances = chances_before_flip(SeededGame((1,), 1, players=3).view(0))
    assert chances == pytest.approx([1 / 3] * 3, abs=0.08)
    assert chances.sum() == pytest.approx(1)
