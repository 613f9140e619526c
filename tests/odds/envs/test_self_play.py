from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from odds import OddsError
from odds.envs import aec_env
from odds.envs import options as shared
from tests.odds.envs.agents import up_to_25

pytestmark = pytest.mark.filterwarnings("error")


def play(env, seed):
    """Each agent's rewards, and how the game ended for it."""
    env.reset(seed=seed)
    rewards, ends = Counter(), {}
    for agent in env.agent_iter():
        seen, reward, *ends[agent], info = env.last()
        rewards[agent] += reward
        assert np.array_equal(seen["action_mask"], info["action_mask"])
        env.step(None if any(ends[agent]) else up_to_25(seen["observation"], seen["action_mask"]))
    return [rewards[agent] for agent in env.possible_agents], ends


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("flip7", {"players": 3}),
        ("flip7", {"players": 1, "reward": "points"}),
        ("vengeance", {"players": 4, "brutal": True, "reward": "points"}),
    ],
)
def test_it_passes_pettingzoos_tests(game, options):
    api_test(aec_env(game, **options), num_cycles=200)
    seed_test(lambda: aec_env(game, **options), num_cycles=50)
    render_test(lambda render_mode: aec_env(game, render_mode=render_mode, **options))


def test_the_rewards_are_the_win_or_the_points():
    for seed in range(5):
        env = aec_env("vengeance", 3, target=50)
        rewards, ends = play(env, seed)
        assert rewards == [seat == env.game.winner for seat in range(3)]
        assert list(ends.values()) == [[True, False]] * 3
        points, _ = play(aec_env("vengeance", 3, target=50, reward="points"), seed)
        assert points == list(env.game.totals)


def test_a_game_that_ends_before_any_choice_still_counts():
    env = aec_env("flip7", 1, target=1)
    seed = next(s for s in range(5000) if env.reset(seed=s) or env.game.awaits is None)
    assert play(env, seed) == ([1], {"player_0": [True, False]})


def test_an_endless_game_is_cut_off(monkeypatch):
    monkeypatch.setattr(shared, "MOST_CARDS", 20)
    rewards, ends = play(aec_env("flip7", 2), 0)
    assert (rewards, list(ends.values())) == ([0, 0], [[False, True]] * 2)


def test_only_the_selected_agent_has_actions_and_each_sees_from_its_seat():
    env = aec_env("flip7", 2, costs=True)
    env.reset(seed=1)
    mine, theirs = map(env.observe, env.agents)
    assert (mine["action_mask"].tolist(), theirs["action_mask"].any()) == ([1, 1, 0, 0], False)
    assert np.array_equal(mine["observation"][:27], theirs["observation"][27:54])
    env.step(0)
    assert env.infos["player_0"]["cost"] > 0
    assert "cost" not in env.infos["player_1"]


def test_a_bad_action_is_named_and_changes_nothing():
    env = aec_env("flip7", 2, target=20)
    for use in (env.agent_iter, env.last, lambda: env.step(0)):
        with pytest.raises(OddsError, match="call reset"):
            use()
    next(s for s in range(100) if env.reset(seed=s) or env.game.awaits == "target")
    record = env.game.record
    for action in (0, 1, 4, None, 2.5):
        with pytest.raises(OddsError, match=r"^action: "):
            env.step(action)
    assert env.game.record == record


@pytest.mark.parametrize(
    ("given", "field"),
    [({"game": "uno"}, "game"), ({"players": 0}, "players"), ({"opponents": []}, "opponents")],
)
def test_a_bad_option_is_named(given, field):
    with pytest.raises(OddsError, match=f"^{field}: "):
        aec_env(**{"game": "flip7", **given})
