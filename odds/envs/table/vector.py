"""Gymnasium's `VectorEnv` for either edition of Flip 7: all games step in one compiled call."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from odds.envs import options as shared
from odds.envs.actions import BatchedActions, Mask, read_actions
from odds.envs.encoding import Cost, Observation
from odds.envs.options import RENDERING, NotInPlay, Opponents, check_no_options, read_seed
from odds.envs.table.advancing import FULL, Limits, Progress
from odds.envs.table.encoding import TableEncoding
from odds.envs.table.observing import mark_legal
from odds.kernels.compiled import Floats, Ints
from odds.reading.inputs import read_list, whole_number
from odds.table.arena import loop
from odds.table.arena.code_bots import turn_at, with_coin
from odds.table.arena.lineup import Entrant
from odds.table.records.moves import spellings
from odds.table.referee import codes

MOST_GAMES = 65_536  # Each takes about 8 kB.
_FIRST_ROOM = 512  # For a game's moves. It doubles when a game needs more.
_NEVER = 2**62


class TableVectorEnv(VectorEnv[Observation, Any, Any]):
    """A game that has ended starts anew at the next step, which ignores its action."""

    metadata = RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    action_space: BatchedActions

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        opponents: object = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = count = whole_number(num_envs, "num_envs", 1, MOST_GAMES)
        most_steps = _NEVER if max_episode_steps is None else max_episode_steps
        most_steps = whole_number(most_steps, "max_episode_steps", 1, _NEVER)
        self._opponents = Opponents(game, opponents, options)
        chosen = self._opponents.options
        self.encoding = encoding = cast(TableEncoding, chosen.encoding)
        self.render_mode = chosen.render_mode
        self.single_observation_space = encoding.observation_space()
        self.single_action_space = encoding.action_space()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = BatchedActions(self.single_action_space, count)

        lineup = [encoding.read_player(encoding.default_bot), *self._opponents.players]
        self._bots = [cast(Entrant, each).bot for each in lineup]
        opening = encoding.opening_state()
        opening["logs_events"] = False
        limits = np.array([(shared.MOST_CARDS, most_steps, chosen.rewards_points)], Limits.dtype)
        self._fixed = (opening, limits, *loop.compiled(self._bots, encoding.edition.features))
        self._states = np.zeros(count, codes.Game.dtype)
        self._progress = np.zeros(count, Progress.dtype)
        self._moves = np.zeros((count, _FIRST_ROOM), np.int16)
        self._masks: Mask | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """`seed` is one number, or one for each game."""
        check_no_options(options)
        if np.ndim(seed):  # type: ignore[arg-type]
            seeds = read_list(seed, "seed", "seeds", least=self.num_envs, most=self.num_envs)
            each = (np.random.default_rng(read_seed(s, f"seed.{i}")) for i, s in enumerate(seeds))
            streams: Any = [random.integers(2**63) for random in each]
            self.np_random = np.random.default_rng(streams)  # For opponents that play a chance.
        else:
            super().reset(seed=read_seed(seed))
            streams = self.np_random.integers(2**63, size=self.num_envs)
        self._progress["dealer"]["random"], self._progress["terminated"] = streams, True
        return self._advance(np.zeros(self.num_envs, np.int64), {})

    def step(self, actions: object) -> tuple[Observation, Floats, Mask, Mask, dict[str, Any]]:
        """If any action is bad, no game changes."""
        encoding, progress, masks = self.encoding, self._progress, self._latest_masks()
        numbers = read_actions(actions, "actions", masks.shape[1], (self.num_envs,))
        is_fine = masks[np.arange(self.num_envs), numbers]
        is_fine |= progress["terminated"] | progress["truncated"]
        if not self._opponents.options.is_strict:
            is_fine |= numbers < encoding.always_accepted
        if not is_fine.all():
            index = is_fine.argmin()
            raise encoding.illegal(f"actions.{index}", numbers[index], masks[index])
        costs = self._costs(numbers) if self._opponents.options.has_costs else {}
        observations, info = self._advance(encoding.numbered[progress["seat"], numbers], costs)
        ends = progress["terminated"].copy(), progress["truncated"].copy()
        return observations, progress["reward"].copy(), *ends, info

    def _costs(self, actions: Ints) -> dict[str, Any]:
        encoding, costs = self.encoding, [Cost()] * self.num_envs
        for index in np.flatnonzero(self._states["awaits"] == codes.CHOICE).tolist():
            if not self._progress["truncated"][index]:
                turn = turn_at(encoding.edition, self._states[index : index + 1], {})
                costs[index] = encoding.cost(turn, encoding.action_names[actions[index]])
        return dict(zip(Cost._fields, map(np.array, zip(*costs, strict=True)), strict=True))

    def _advance(self, answers: Ints, info: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        self._masks, index = None, 0  # They stay so if an opponent fails.
        while index < self.num_envs:
            why, index = self.encoding.advance(
                self._states, self._progress, self._moves, *self._fixed, answers, index
            )
            if why == FULL:
                self._moves = np.hstack([self._moves, self._moves])
            elif why == loop.ASK:
                answers[index] = self._ask(index)
        seats = self._progress["seat"].copy()
        self._masks = np.zeros((self.num_envs, len(self.encoding.action_names)), np.bool_)
        mark_legal(self._states, seats, self.encoding.numbered, self._masks)
        self.action_space.legal = self._masks
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self._masks.astype(np.int8), "seat": seats, **info}
        has_it = {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}  # As Gymnasium's.
        return self.encoding.observations(self._states, seats), info | has_it

    def _ask(self, index: int) -> int:
        state = self._states[index : index + 1].copy()
        ask = self._bots[int(state["seat"][0] - self._progress["seat"][index])].ask
        assert ask
        return with_coin(ask, self.np_random.random)(state, partial(self._record, index))

    def _latest_masks(self) -> Mask:
        if self._masks is None:
            raise NotInPlay
        return self._masks

    def action_masks(self) -> Mask:
        """Which actions are legal, with a row for each game."""
        return self._latest_masks().copy()

    def record(self, index: int) -> dict[str, Any]:
        """The record of one game so far."""
        self._latest_masks()
        return self._record(whole_number(index, "index", 0, self.num_envs - 1))

    def _record(self, index: int) -> dict[str, Any]:
        spelled = spellings(self.encoding.edition.reader)
        moves = self._moves[index, : self._progress["move_count"][index]].tolist()
        return self.encoding.opening.record | {"moves": [spelled[move] for move in moves]}

    def render(self) -> Any:
        games = map(self.encoding.game_type.from_record, map(self.record, range(self.num_envs)))
        return tuple(map(self._opponents.options.render, map(self.encoding.text, games)))

    def close_extras(self, **_: Any) -> None:
        self._opponents.close()
