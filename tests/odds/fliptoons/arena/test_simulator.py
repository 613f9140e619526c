from benchmarks.fliptoons_solo import advised_game
from odds.fliptoons import simulate_solo
from odds.fliptoons.arena.simulator import simulated_decks
from odds.fliptoons.game.solo.advisor import advisor
from odds.fliptoons.rules.referee import Game


def test_a_seed_decides_the_result():
    first, second = (simulate_solo(player="greedy", games=3, seed=5) for _ in range(2))
    assert first == second
    assert list(simulated_decks(2, 1, 3)) == list(simulated_decks(2, 1, 3))


def test_the_advisor_wins_most_games():
    assert simulate_solo(games=10, seed=500_000).wins >= 7


def test_the_benchmark_plays_the_advisors_games():
    for seed in range(3):
        won, stated = advised_game(1, "hard", seed)
        assert won == Game((1,), "hard", seed).play(advisor)
        assert 0 < min(stated) <= max(stated) <= 1


def test_the_advisor_beats_greedy_on_the_same_seeds():
    # Over many games they win 91% and 66% of these, so the lead should be about four games.
    games = {"seasons": [2], "games": 16, "seed": 500_000}
    advised, greedy = (simulate_solo(player=bot, **games).wins for bot in ("advisor", "greedy"))
    assert advised >= greedy + 3
