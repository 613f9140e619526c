from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from benchmarks.fliptoons_arena import play
from odds.errors import OddsError
from odds.fliptoons import simulate, simulate_solo
from odds.fliptoons.arena.bots import advisor, greedy
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.arena.simulator import simulated_decks


def test_a_seed_decides_the_result():
    first, second = (simulate_solo(player="greedy", games=3, seed=5) for _ in range(2))
    assert first == second
    assert list(simulated_decks(2, 1, 3)) == list(simulated_decks(2, 1, 3))


def test_a_solo_game_is_the_arena_with_one_seat():
    games = {"games": 8, "seed": 3, "difficulty": "hard"}
    alone = simulate(["greedy"], **games).players[0]
    assert 0 < alone.wins == simulate_solo(player="greedy", **games).wins < 8


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_every_executor_plays_the_same_games(kind):
    with kind(2) as pool:
        results = simulate(["random"] * 2, games=11, executor=pool)
    assert results == simulate(["random"] * 2, games=11)
    assert sum(player.wins for player in results.players) == 11


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        ([], {}, "players"),
        (["greedy"] * 9, {}, "at most 8"),
        (["greedy", "gready"], {}, "players.1"),
        (["random"] * 5, {"seasons": [1]}, "need both"),
    ],
)
def test_a_bad_match_is_refused(players, options, cause):
    with pytest.raises(OddsError, match=cause):
        simulate(players, **options)


def test_the_advisor_wins_most_games():
    assert simulate_solo(games=10, seed=500_000).wins >= 7


def test_the_benchmark_plays_the_advisors_games():
    for seed in range(3):
        played = play(("advisor",), (1,), "hard", False, seed)
        assert played.has_won == (SeededGame((1,), seed, difficulty="hard").play(advisor) == 0)
    played = play(("advisor", "greedy"), (1,), "normal", False, 1)
    assert played.has_won == (SeededGame((1,), 1, players=2).play(greedy, advisor) == 1)


def test_the_advisor_beats_greedy_on_the_same_seeds():
    # Over many games they win 91% and 66% of these, so the lead should be about four games.
    games = {"seasons": [2], "games": 16, "seed": 500_000}
    advised, plain = (simulate_solo(player=bot, **games).wins for bot in ("advisor", "greedy"))
    assert advised >= plain + 3
