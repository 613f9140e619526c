"""Trains a Flip 7 agent with MaskablePPO on a CPU, and then verifies and grades it.

pip install ".[rl]" sb3-contrib
python examples/train_agent.py
"""

from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from odds import flip7
from odds.flip7 import arena

envs = gymnasium.make_vec("odds.envs:Flip7-v0", num_envs=1024, opponents=["one_step"])
place = envs.encoding.observation_names.index
MY_NUMBERS = [place(f"players.0.hand.{number}") for number in range(13)]
PILE = slice(place("draw_pile.0"), place("discards.0"))
TOTALS = [place("players.0.total"), place("players.1.total")]
SCORES = [place("players.0.score"), place("players.1.score")]
FLAGS = [place(name) for name in ("players.0.hand.second_chance", "players.1.active")]
FLAGS += [place(f"action_card.{card}") for card in ("freeze", "flip_three")]


def features(observations):
    """A few telling numbers are learned far sooner than all the counts."""
    held, pile = observations[:, MY_NUMBERS], observations[:, PILE]
    risk = (held * pile[:, :13]).sum(axis=1) / np.maximum(pile.sum(axis=1), 1)
    scores = observations[:, SCORES]
    standings = observations[:, TOTALS] + scores
    lead = standings[:, 0] - standings[:, 1]
    columns = [risk, held.sum(axis=1), scores, standings, standings >= 200, lead]
    return np.column_stack([*columns, observations[:, FLAGS]]).astype(np.float32)


class Batched(VecEnv):
    """Stable-Baselines3 has its own kind of vector environment.

    Ours restarts a game one step after its end. That step has one action and no reward, so here it
    serves as the first of the next game.
    """

    def __init__(self):
        width = features(envs.observation_space.sample()).shape[1]
        space = gymnasium.spaces.Box(-np.inf, np.inf, (width,))
        super().__init__(envs.num_envs, space, envs.single_action_space)

    def reset(self):
        return features(envs.reset(seed=0)[0])

    def step_async(self, actions):
        self.stepped = envs.step(actions)

    def step_wait(self):
        observations, rewards, terminated, truncated, _ = self.stepped
        return features(observations), rewards, terminated | truncated, [{} for _ in rewards]

    def env_method(self, name, indices=None):
        return getattr(envs, name)()

    def get_attr(self, name, indices=None):
        return [getattr(envs, name)] * envs.num_envs

    close = set_attr = env_is_wrapped = None  # Training needs none of these.


def train(steps):
    scaled = VecNormalize(Batched(), norm_reward=False)
    model = MaskablePPO(
        "MlpPolicy",
        scaled,
        learning_rate=lambda left: 2e-3 * left,
        n_steps=64,
        batch_size=4096,
        n_epochs=3,
        gamma=1.0,
        gae_lambda=0.7,
        seed=0,
    )
    model.learn(steps)

    def agent(observation, mask):
        seen = scaled.normalize_obs(features(observation[None]))[0]
        return model.predict(seen, action_masks=mask, deterministic=True)[0]

    return agent


def shown(estimate, unit=1):
    value, low, high = (unit * each for each in (estimate.value, estimate.low, estimate.high))
    return f"{value:.2f} ({low:.2f} to {high:.2f})"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=12_000_000)
    steps = parser.parse_args().steps
    torch.set_num_threads(1)
    print(f"Training for {steps:,} steps.", flush=True)
    agent = train(steps)

    print("Verifying its first round.", flush=True)
    report = flip7.verify(envs.encoding.strategy(agent, totals=[0, 0]))
    print(f"Points: {shown(report.value)}, where best play scores {report.optimal:.2f}")

    print("Grading it over 400 games.", flush=True)
    with ThreadPoolExecutor(1) as here:  # The model stays in this process.
        players = [envs.encoding.bot(agent), "one_step"]
        results = arena.play(players, games=400, grade=True, executor=here, progress=True)
    for player in results.players:
        print(f"{player.name}: wins {shown(player.adjusted_win_rate, 100)} in 100, luck aside")
