"""All that an environment knows of a game: what an agent sees, and how its moves are numbered."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial, update_wrapper
from typing import Any, ClassVar, NamedTuple, TypeAlias

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from odds.envs.actions import Actions, Mask, read_actions
from odds.errors import IllegalMove, OddsError, quoted
from odds.play.game import Game

Observation: TypeAlias = NDArray[np.float32]
Policy: TypeAlias = Callable[[Observation, Mask], object]
Bounds: TypeAlias = Mapping[str, tuple[float, float]]
PASS = 0  # The one action of an agent whose game has ended.


class Cost(NamedTuple):
    """What a move gives up against the best move, and the `kind` of that figure's `Method`."""

    cost: float = 0.0
    cost_method: str = "exact"


class Encoding(ABC):
    """A game at fixed settings, as numbers. Seats are counted from the agent's own.

    `observation_names` and `action_names` say what each place stands for.
    """

    # What a game's encoding declares.
    settings: ClassVar[tuple[str, ...]]
    most_players: ClassVar[int]
    default_bot: ClassVar[str]  # The default opponent.
    # So many actions, from 0, are never refused from a `bot`, or with `strict=False`. Where they do
    # not apply, `default_bot` moves.
    always_accepted: ClassVar[int]

    def __init__(self, players: int, settings: Mapping[str, Any]) -> None:
        self.opening = self.new_game(players, settings)
        self.players = players
        self._bounds = self.observed()
        self.observation_names, self.action_names = tuple(self._bounds), tuple(self.actions())

    @abstractmethod
    def new_game(self, players: int, settings: Mapping[str, Any]) -> Game:
        """A game before its first card. Each episode is a copy."""

    @abstractmethod
    def observed(self) -> Bounds:
        """Each number of an observation by name, with its least and greatest values."""

    @abstractmethod
    def actions(self) -> list[str]:
        """The name of each action."""

    @abstractmethod
    def observation(self, game: Game, seat: int) -> Observation:
        """What a seat sees, at any point of a game, in a new array."""

    @abstractmethod
    def moves(self, game: Game) -> dict[int, str]:
        """The legal actions of the seat that must choose, each with its move for `game.apply`."""

    @abstractmethod
    def points(self, game: Game, seat: int) -> int:
        """A seat's points so far."""

    @abstractmethod
    def cost(self, game: Game, move: str) -> Cost:
        """Of a legal move."""

    @abstractmethod
    def text(self, game: Game) -> str:
        """The table, for a person to read."""

    @abstractmethod
    def read_player(self, player: object) -> object:
        """Check a player of the arena, and give it in the form that `game.ask` takes quickest."""

    def forced(self, game: Game) -> str | None:
        """An awaited move that the environment makes itself, as it is no choice."""
        return None

    def observation_space(self) -> Box:
        low, high = np.array(list(self._bounds.values()), np.float32).T
        return Box(low, high, dtype=np.float32)

    def action_space(self) -> Actions:
        return Actions(np.arange(len(self.action_names)) < self.always_accepted)

    def mask(self, legal: Mapping[int, str]) -> Mask:
        mask = np.zeros(len(self.action_names), np.bool_)
        mask[list(legal)] = True
        return mask

    def read_action(self, action: object) -> int:
        return int(read_actions(action, "action", len(self.action_names), ()))

    def illegal(self, field: str, action: int, mask: Mask) -> IllegalMove:
        legal = ", ".join(f"{each} ({self.action_names[each]})" for each in np.flatnonzero(mask))
        tried = f"{action} ({self.action_names[action]})"
        detail = f"{tried} is not legal now; the action mask allows {legal}"
        hint = "; with strict=False, a built-in bot would choose for you"
        return IllegalMove(field, detail + hint * (int(action) < self.always_accepted))

    def move(self, game: Game, legal: Mapping[int, str], action: object) -> str:
        """The move that an action stands for, where `legal` is `moves(game)`."""
        if (number := self.read_action(action)) in legal:
            return legal[number]
        if number < self.always_accepted:
            return game.ask(self.default_bot)
        raise self.illegal("action", number, self.mask(legal))

    def observe(self, turn: object) -> tuple[Observation, Mask]:
        """The observation and the action mask at a bot's `Turn`, or in a `Game`."""
        game, seat = self._choice_at(turn)
        return self.observation(game, seat), self.mask(self.moves(game))

    def answer(self, turn: object, action: object) -> str:
        """An action as a bot's answer to its `Turn`, which is also a move for `Game.apply`."""
        game, _ = self._choice_at(turn)
        return self.move(game, self.moves(game), action)

    def bot(self, policy: Policy) -> Callable[[object], str]:
        """A player for the arena, from a function of an observation and a mask."""
        return named_after(policy, partial(self._play, policy))

    def _play(self, policy: Policy, turn: object) -> str:
        game, _ = self._choice_at(turn)
        return self.answer(game, policy(*self.observe(game)))

    def _choice_at(self, turn: object) -> tuple[Game, int]:
        kind = type(self.opening)
        if isinstance(turn, kind):
            game = turn
        elif record := getattr(turn, "record", None):
            game = kind.from_record(record, seed=0)
        else:
            hint = "verify shows no table, so give it encoding.strategy(policy, totals=...)"
            raise OddsError("turn", f"must be a Turn or a Game, not {quoted(turn)}; {hint}")
        if game.players != self.players:
            detail = f"has {game.players} players, and this encoding is for {self.players}"
            raise OddsError("turn", detail)
        if game.awaits in ("card", None) or game.seat is None:
            raise OddsError("turn", "nobody has a choice in this game now")
        return game, game.seat


def named_after(policy: Policy, bot: Callable[[Any], str]) -> Callable[[Any], str]:
    """Reports then show the policy's name."""
    if not callable(policy):
        detail = f"must be a function of an observation and a mask, not {quoted(policy)}"
        raise OddsError("policy", detail)
    return update_wrapper(bot, policy, assigned=["__name__"], updated=[])
