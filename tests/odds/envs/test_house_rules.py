"""Every kind of environment plays by the house rules, and rewards a shared win with its share."""

import gymnasium
import numpy as np
import pytest

from odds.envs import aec_env
from odds.flip7 import game as flip7
from odds.vengeance import game as vengeance

# Each seat is dealt a 5, and the round is over.
FIVES = {card: n for card, n in flip7.Table([{}]).deck.items() if card != "5"} | {"5": 2}
TIED = {"target": 5, "rules": {"ties": "shared", "missing": FIVES}}


def test_one_learner_gets_its_share():
    env = gymnasium.make("odds.envs:Flip7-v0", opponents=["one_step"] * 2, **TIED)
    env.reset(seed=0)
    assert env.step(0)[1:3] == (pytest.approx(1 / 3), True)


def test_each_agent_gets_its_share():
    env, rewards = aec_env("flip7", players=3, **TIED), dict.fromkeys(range(3), 0.0)
    env.reset(seed=0)
    for agent in env.agent_iter():
        _, reward, is_over, *_ = env.last()
        rewards[env.possible_agents.index(agent)] += reward
        env.step(None if is_over else 0)
    assert list(rewards.values()) == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize("ties", ["shared", "tied_play_on"])
@pytest.mark.parametrize(("name", "game"), [("Flip7", flip7), ("Vengeance", vengeance)])
def test_a_vector_of_games_is_rewarded_as_their_records_end(name, game, ties):
    rules = {"ties": ties, "shuffle": "each_round", "bonus": 0, "missing": "9 9"}
    envs = gymnasium.make_vec(
        f"odds.envs:{name}-v0", num_envs=32, opponents=["stay_at:1"] * 2, target=12, rules=rules
    )
    (_, info), tied = envs.reset(seed=0), 0
    for _ in range(30):
        _, rewards, ended, _, info = envs.step(info["action_mask"].argmax(axis=1))
        for index in np.flatnonzero(ended).tolist():
            played = game.replay(envs.unwrapped.record(index))
            assert rewards[index] == (info["seat"][index] in played.winners) / len(played.winners)
            tied += len(played.winners) > 1 or None in played.rounds[-1]
    assert tied
