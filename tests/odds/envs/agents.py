"""What the environments' tests share."""

import sys

import gymnasium
import numpy as np
import pytest

from odds.stopping.program import Program

TABLES = {
    "heads-up": ("Flip7", {}),
    "alone": ("Flip7", {"opponents": [], "target": 60}),
    "four": ("Flip7", {"opponents": ["tally", {"stay_at": 20}, "sum_at"], "deck_count": 2}),
    "vengeance": ("Vengeance", {"opponents": ["one_step", "cautious"], "target": 100}),
    "brutal": ("Vengeance", {"opponents": ["sum_at:60"], "brutal": True, "target": 100}),
}
each_table = pytest.mark.parametrize(("name", "options"), TABLES.values(), ids=TABLES)
STAYS = "import sys\nfor line in sys.stdin: print('stay', flush=True)"


def make(name="Flip7", **options):
    return gymnasium.make(f"odds.envs:{name}-v0", **options)


def make_vec(name="Flip7", games=8, **options):
    return gymnasium.make_vec(f"odds.envs:{name}-v0", num_envs=games, **options)


def named(env, observation):
    return dict(zip(env.encoding.observation_names, observation.tolist(), strict=True))


def up_to_25(observation, mask):
    """Stays at 25 points, and otherwise takes its last legal action."""
    return int(observation[1] < 25) if mask[1] else int(np.flatnonzero(mask)[-1])


def program_that_stays():
    return Program([sys.executable, "-S", "-c", STAYS])
