"""Environments for Gymnasium and PettingZoo. docs/learning.md is the manual.

Importing this registers them, which `gymnasium.make("odds.envs:Flip7-v0")` does for you.
"""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    _HOW = 'odds.envs needs the extra "rl". In the project\'s folder, run: pip install ".[rl]"'
    raise ModuleNotFoundError(f"{error}. {_HOW}", name=error.name) from None

from odds.envs.encoding import Encoding
from odds.envs.games import GAMES
from odds.envs.self_play import aec_env

__all__ = ["Encoding", "aec_env"]

for _name, _game in GAMES.items():
    gymnasium.register(
        _game.id,
        entry_point="odds.envs.single:SingleEnv",
        vector_entry_point=_game.vector_env,
        kwargs={"game": _name},
        # The environment makes both checks itself, and a wrapper would hide `action_masks`.
        order_enforce=False,
        disable_env_checker=True,
    )
