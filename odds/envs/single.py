"""Gymnasium's `Env`: one learner against players of the arena, in any game."""

from typing import Any

import numpy as np
from gymnasium import Env

from odds.envs.actions import Actions, Mask
from odds.envs.encoding import Observation
from odds.envs.episode import Episode
from odds.envs.options import RENDERING, NotInPlay, Opponents, check_no_options, read_seed
from odds.play.game import Game


class SingleEnv(Env[Any, Any]):
    """An episode is a game, and a step is one choice of the learner's."""

    metadata = RENDERING
    action_space: Actions

    def __init__(self, game: str, opponents: object = None, **options: Any) -> None:
        self._opponents = Opponents(game, opponents, options)
        self._options = self._opponents.options
        self.encoding, self.render_mode = self._options.encoding, self._options.render_mode
        self.observation_space = self.encoding.observation_space()
        self.action_space = self.encoding.action_space()
        self._episode: Episode | None = None
        self._seat, self._can_step = 0, False
        self._early_sample: object = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        check_no_options(options)
        super().reset(seed=read_seed(seed))
        self._seat = int(self.np_random.integers(self.encoding.players))
        self._episode = Episode(self._options, self.np_random)
        self._early_sample = self.action_space.latest_sample
        return self._play_opponents(self._episode)

    def step(self, action: object) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._can_step:
            raise NotInPlay
        episode = self._latest()
        # Gymnasium's `check_env` samples an action, resets, and only then steps with it.
        if action is not None and action is self._early_sample and action not in episode.legal:
            action = min(episode.legal)
        cost, self._early_sample = episode.act(action), None
        observation, info = self._play_opponents(episode)
        self._can_step = episode.chooser is not None
        reward = episode.collect(self._seat)
        return observation, reward, episode.has_ended, episode.is_cut_off, info | cost

    def _play_opponents(self, episode: Episode) -> tuple[Observation, dict[str, Any]]:
        self._can_step = False  # It stays so if an opponent fails.
        while (seat := episode.chooser) is not None and seat != self._seat:
            place = (seat - self._seat) % self.encoding.players
            episode.play(episode.game.ask(self._opponents.players[place - 1]))
        self._can_step = True
        if self.render_mode == "human":
            self.render()
        self.action_space.legal = mask = self.action_masks()
        info = {"action_mask": mask.astype(np.int8), "seat": self._seat}
        return self.encoding.observation(episode.game, self._seat), info

    def action_masks(self) -> Mask:
        """Which actions are legal."""
        return self.encoding.mask(self._latest().legal)

    @property
    def game(self) -> Game:
        """A copy of the game, to ask for advice or for its record."""
        return self._latest().game.copy()

    def render(self) -> Any:
        return self._latest().render()

    def close(self) -> None:
        self._opponents.close()

    def _latest(self) -> Episode:
        if self._episode is None:
            raise NotInPlay
        return self._episode
