"""Graded runs: luck has a mean of 0, and the mistakes are those of a review."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from odds import OddsError, fliptoons
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.grading import luck
from service.cli.fliptoons.arena import arena, simulate


def passer(turn):
    return turn.legal[-1]


def test_luck_averages_0_whatever_the_values(monkeypatch):
    """The arena's own shuffles deal the games, and the values are nonsense with a large mean."""

    def nonsense(referee, _sample):
        return np.array(
            [5.0 + seat.fame**2 + len(referee.dealer.market[0]) for seat in referee.seats]
        )

    monkeypatch.setattr(luck, "chances_at", nonsense)
    monkeypatch.setattr(luck, "_FLIPS", 2)
    found = []
    for seed in range(300):
        game = SeededGame((2,), seed, players=2)
        while game.recorder.referee.next_cards():
            game._deal()
        found.append(luck.luck_in(game.record, Random(seed)))
    errors = np.std(found, axis=0) / len(found) ** 0.5
    assert all(errors > 0.1)
    assert all(abs(np.mean(found, axis=0)) < 3 * errors)


def test_a_games_weight_rests_on_the_other_games_alone():
    random = np.random.default_rng(0)
    lucks, results = random.normal(size=(40, 2)), random.normal(size=(40, 2))
    results += 0.4 * lucks
    others, theirs = lucks[1:], results[1:] - results[1:].mean(axis=0)
    expected = ((others * theirs).sum() + 0.5) / ((others**2).sum() + 0.5)
    assert luck.weights_of(lucks, results)[0] == pytest.approx(expected)
    assert luck.weights_of(lucks[:1], results[:1]).tolist() == pytest.approx([1])


def test_a_bots_mistakes_are_those_of_its_review():
    with ThreadPoolExecutor(1) as core:
        lineup = {"passer": passer, "advisor": "advisor"}
        mine, best = fliptoons.simulate(lineup, games=1, grade=True, executor=core).players
        [game] = fliptoons.simulated_games(lineup, games=1)
    assert (best.given_away.total.value, best.mistakes) == (0, ())
    assert mine.adjusted_win_rate.value + best.adjusted_win_rate.value == pytest.approx(1)
    found = fliptoons.review(game.record)
    worst, listed = mine.mistakes[0], found.mistakes[0]
    assert (worst.number, worst.move, worst.best) == (listed.number, listed.turn, listed.best)
    assert worst.cost == pytest.approx(float(listed.cost))
    assert fliptoons.advise_game(worst.record).turns[0].summary == worst.best
    assert float(mine.given_away) == pytest.approx(float(found.players[0].cost), abs=0.03)
    assert mine.given_away.hiring.value > mine.given_away.dismissing.value


def test_a_solo_run_is_graded_only_if_asked():
    plain, graded = (
        fliptoons.simulate_solo(player="random", games=1, grade=g) for g in (False, True)
    )
    assert (plain.adjusted_win_rate, plain.given_away, plain.mistakes) == (None, None, None)
    assert graded.win_rate == plain.win_rate
    assert graded.mistakes[0].table.players[0].to_spend > 0
    with pytest.raises(OddsError, match="grade"):
        fliptoons.simulate_solo(games=1, grade="perhaps")


def test_the_commands_print_grades():
    text = CliRunner().invoke(simulate, "--player random --games 1 --grade").output
    assert "Given away a game" in text
    assert "round 1," in text or "round 2," in text
    data = json.loads(CliRunner().invoke(arena, "random --games 1 --grade --json").output)
    assert data["players"][0]["mistakes"][0]["table"]["market"]
