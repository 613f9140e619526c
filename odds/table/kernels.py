"""Compiles the shared loops with one edition's rules inside them."""

from collections.abc import Callable
from typing import TypeVar

from odds.kernels.compiled import Bytes, Floats, Ints, lean_kernel
from odds.kernels.records import Floats32, Records
from odds.table.arena.loop import Aims, Hits, play_with
from odds.table.network.network import Describe
from odds.table.network.self_play import self_play_with
from odds.table.referee.codes import CHOICE, Apply, Game, GameState
from odds.table.referee.rounds import follow_with
from odds.table.winning import lookahead
from odds.table.winning.playing_on import all_are_free, play_on_with
from odds.table.winning.search import Memo, search_with

Function = TypeVar("Function", bound=Callable[..., object])


class Kernels:
    """Each function that it is given is a `rule` of the edition.

    `gain` is the awaited seat's mean gain from one more card. `feature` reads one of its features.
    """

    def __init__(
        self,
        edition: str,
        *,
        apply: Apply,
        describe: Describe,
        gain: Callable[[Game], float],
        feature: Callable[[Game, int], float],
        hits: Hits,
        aims: Aims,
    ) -> None:
        self._edition, kernel = edition, self.compile
        self.apply, self.describe, self.feature, self.aims = apply, describe, feature, aims

        @kernel
        def follow(state: GameState, moves: Ints, events: Records) -> tuple[int, int]:
            return follow_with(apply, state[0], moves, events)

        @kernel
        def make_move(state: GameState, move: int) -> None:
            lookahead.step(apply, state[0], move)

        @kernel
        def evaluate(work: Records, state: GameState, wins: Floats) -> None:
            lookahead.evaluate(describe, work[0], state[0], wins)

        @kernel
        def look_ahead(work: Records, state: GameState, effort: float, wants_wins: bool) -> int:
            return lookahead.look(apply, describe, work[0], state[0], effort, wants_wins)

        @kernel
        def search(work: Records, state: GameState, memo: Memo, last_live_status: int) -> int:
            return search_with(apply, describe, gain, work[0], state[0], memo, last_live_status)

        @kernel
        def play_on(
            work: Records,
            state: GameState,
            seed: int,
            first_trial: int,
            rounds: int,
            results: Floats,
        ) -> int:
            return play_on_with(
                apply, describe, all_are_free, work[0], state[0], seed, first_trial, rounds, results
            )

        @kernel
        def self_play(
            work: Records, state: GameState, reach: float, inputs: Floats32, notes: Floats
        ) -> int:
            return self_play_with(apply, describe, work[0], state[0], reach, inputs, notes)

        @kernel
        def play_games(
            state: GameState,
            opening: GameState,
            run: Records,
            conditions: Records,
            bitmaps: Bytes,
            answer: int,
        ) -> int:
            return play_with(
                apply, hits, aims, state[0], opening[0], run[0], conditions, bitmaps, answer
            )

        @kernel
        def choose(state: GameState, bot: Records, conditions: Records, bitmaps: Bytes) -> int:
            if state[0].awaits == CHOICE:
                return hits(state[0], bot[0], conditions, bitmaps)
            return aims(state[0], bot[0])

        @kernel
        def read_features(state: GameState, values: Floats) -> None:
            for which in range(len(values)):
                values[which] = feature(state[0], which)

        self.follow, self.make_move, self.read_features = follow, make_move, read_features
        self.evaluate, self.look_ahead, self.search = evaluate, look_ahead, search
        self.play_on, self.self_play, self.play_games = play_on, self_play, play_games
        self.choose = choose

    def compile(self, function: Function) -> Function:
        # numba names cache files and machine code after this, so editions must not share it.
        function.__qualname__ = f"{self._edition}_{function.__name__}"
        return lean_kernel(function)
