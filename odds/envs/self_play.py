"""PettingZoo's `AECEnv`: every seat is an agent, in any game."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict
from pettingzoo import AECEnv

from odds.envs.actions import Actions, Mask
from odds.envs.episode import Episode
from odds.envs.options import RENDERING, NotInPlay, read_options, read_seed
from odds.errors import IllegalMove, quoted
from odds.play.game import Game
from odds.reading.inputs import one_of


class SelfPlayEnv(AECEnv):  # type: ignore[misc]
    """`player_0` has seat 0."""

    def __init__(self, game: str, players: int, options: dict[str, Any]) -> None:
        super().__init__()
        self._options = read_options(game, players, options)
        self.encoding, self.render_mode = self._options.encoding, self._options.render_mode
        self.metadata = {**RENDERING, "name": game, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.encoding.players)]
        count = len(self.encoding.action_names)
        self.action_spaces = {agent: self.encoding.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=self.encoding.observation_space(),
                action_mask=Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.agents: list[str] = []
        self._random = np.random.default_rng()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Actions:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """There are no `options`, but PettingZoo requires that any be accepted."""
        if seed is not None:
            self._random = np.random.default_rng(read_seed(seed))
        self._episode = Episode(self._options, self._random)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select(self._episode)

    def step(self, action: object) -> None:
        if not self.agents:
            raise NotInPlay
        episode, agent = self._latest(), self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise IllegalMove("action", f"must be None once the game is over: {quoted(action)}")
            self._was_dead_step(None)
            return
        self.infos[agent] = episode.act(action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = {each: episode.collect(seat) for seat, each in enumerate(self.agents)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, episode.has_ended)
        self.truncations = dict.fromkeys(self.agents, episode.is_cut_off)
        self._select(episode)

    def _select(self, episode: Episode) -> None:
        self.agent_selection = self.agents[episode.chooser or 0]
        self.action_spaces[self.agent_selection].legal = self.action_masks()
        for agent, info in self.infos.items():
            self.infos[agent] = info | {"action_mask": self._mask_of(agent)}
        if self.render_mode == "human":
            self.render()

    def _mask_of(self, agent: str) -> Any:
        is_done = self.terminations.get(agent, True) or self.truncations[agent]
        return (self.action_masks() & (agent == self.agent_selection and not is_done)).view(np.int8)

    def observe(self, agent: str) -> dict[str, Any]:
        agent = one_of(agent, "agent", self.possible_agents)
        seen = self.encoding.observation(self._latest().game, self.possible_agents.index(agent))
        return {"observation": seen, "action_mask": self._mask_of(agent)}

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._latest()  # Or a loop before the first reset would silently do nothing.
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        if not self.agents:
            raise NotInPlay
        return super().last(observe)

    def action_masks(self) -> Mask:
        """Which actions are legal for `agent_selection`."""
        return self.encoding.mask(self._latest().legal)

    @property
    def game(self) -> Game:
        """A copy of the game, to ask for advice or for its record."""
        return self._latest().game.copy()

    def render(self) -> str | None:
        return self._latest().render()

    def close(self) -> None:
        """It holds nothing, but PettingZoo requires this beside `render`."""

    def _latest(self) -> Episode:
        if self._episode is None:
            raise NotInPlay
        return self._episode


def aec_env(game: str, players: int = 2, **options: Any) -> SelfPlayEnv:
    """PettingZoo's environment for a game. It has the options of Gymnasium's, but no opponents.

    >>> aec_env("flip7", players=3).possible_agents
    ['player_0', 'player_1', 'player_2']
    """
    return SelfPlayEnv(game, players, options)
