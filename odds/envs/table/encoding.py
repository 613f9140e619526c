"""The encoding of either edition of Flip 7."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, cast

import numpy as np

from odds.envs.encoding import Bounds, Cost, Encoding, Observation, Policy, named_after
from odds.envs.table import observing
from odds.envs.table.advancing import Advance
from odds.kernels.compiled import Ints
from odds.play.game import Game
from odds.reading.inputs import read_list, whole_number
from odds.stopping.outcomes import HandOdds
from odds.table.arena.lineup import Entrant, read_player
from odds.table.cards import MOST_PLAYERS, MOST_PLAYERS_A_DECK
from odds.table.game import TableGame, state_of
from odds.table.player import HIGHEST_TOTAL
from odds.table.records.moves import spellings
from odds.table.referee.codes import CHOICE, HIT, GameState

_HIT_OR_STAY = {0: "stay", 1: "hit"}


class TableEncoding(Encoding):
    settings = ("target", "deck_count", "brutal", "rules")
    most_players = MOST_PLAYERS
    default_bot = "one_step"
    always_accepted = len(_HIT_OR_STAY)

    game_type: ClassVar[type[TableGame]]
    analyze: ClassVar["staticmethod[[Any], HandOdds]"]
    advance: ClassVar[Advance]

    def __init__(self, players: int, settings: Mapping[str, Any]) -> None:
        self.edition = self.game_type.edition
        seats = range(players)
        self.numbered = np.array(
            [observing.numbered_moves(self.edition, players, s) for s in seats]
        )
        spelled = spellings(self.edition.reader) | {HIT: "hit"}
        self._actions = [
            {spelled[move]: action for action, move in enumerate(moves)}
            for moves in self.numbered.tolist()
        ]
        super().__init__(players, settings)
        self._most_total = int(self._bounds["players.0.total"][1])

    def new_game(self, players: int, settings: Mapping[str, Any]) -> TableGame:
        enough = {"deck_count": 2} if players > MOST_PLAYERS_A_DECK else {}
        return self.game_type(players, **{**enough, **settings})

    def opening_state(self) -> GameState:
        return state_of(cast(TableGame, self.opening))

    def observed(self) -> Bounds:
        return observing.observed(self.edition, self.opening_state()[0])

    def actions(self) -> list[str]:
        return list(self._actions[0])

    def observations(self, states: GameState, seats: Ints) -> Observation:
        rows = np.zeros((len(states), len(self.observation_names)), np.float32)
        observing.observe(states, seats, len(self.edition.catalogue), self._most_total, rows)
        return rows

    def observation(self, game: Game, seat: int) -> Observation:
        row: Observation = self.observations(state_of(cast(TableGame, game)), np.array([seat]))[0]
        return row

    def moves(self, game: Game) -> dict[int, str]:
        actions = self._actions[cast(int, game.seat)]
        return {actions[move]: move for move in game.legal()}

    def points(self, game: Game, seat: int) -> int:
        return cast(TableGame, game).totals[seat]

    def cost(self, game: object, move: str) -> Cost:
        """It takes a `Turn` too. Only a hit or a stay has a cost in points."""
        if move not in _HIT_OR_STAY.values():
            return Cost()
        odds = self.analyze(game)
        assert odds.hit is not None
        assert odds.stay is not None
        gain = float(odds.hit) - float(odds.stay)
        return Cost(0.0 if move == odds.advice else abs(gain), odds.method.kind)

    def text(self, game: Game) -> str:
        game = cast(TableGame, game)
        table = game.table
        lines = [
            f"Seat {seat}  total {each.total:3}  {each.status:6}  {' '.join(each.hand.elements())}"
            for seat, each in enumerate(table.players)
        ]
        if game.awaits is None:
            lines += (f"Seat {seat} has won" for seat in game.winners)
        elif game.awaits != "card":
            card = f" for {game.action_card}" if game.action_card else ""
            lines.append(f"Seat {game.seat} chooses{card}: {' '.join(game.legal())}")
        return "\n".join(line.rstrip() for line in lines)

    def read_player(self, player: object) -> Entrant:
        return read_player(self.edition, player)

    def strategy(self, policy: Policy, *, totals: list[int]) -> Callable[[Any], str]:
        """A policy as a strategy for `verify`, which shows it only its hand and the piles.

        The rest of the table is fixed. The seats have these `totals`, the policy's own first. It
        has the first turn, and its rivals are active and hold no cards.
        """
        state, seats = self.opening_state(), self.players
        listed = read_list(totals, "totals", "totals, one for each seat", least=seats, most=seats)
        state["awaits"], state["seat"] = CHOICE, 0
        state["seats"]["total"][0, :seats] = [
            whole_number(total, f"totals.{seat}", 0, HIGHEST_TOTAL)
            for seat, total in enumerate(listed)
        ]
        return named_after(policy, partial(self._hit_or_stay, policy, state))

    def _hit_or_stay(self, policy: Policy, table: GameState, shown: Any) -> str:
        state, copies = table.copy(), self.edition.copies
        state["pile"], state["discards"] = copies(shown.draw_pile), copies(shown.discards)
        self.edition.hold(state, 0, copies(shown.hand))
        seen, mask = self.observations(state, np.array([0]))[0], self.mask(_HIT_OR_STAY)
        return self.move(self.opening, _HIT_OR_STAY, policy(seen, mask))
