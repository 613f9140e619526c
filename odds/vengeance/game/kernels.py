"""The kernels of `odds.flip7.chances`, compiled for this edition's referee and inputs."""

from pathlib import Path

from odds.kernels.compiled import Floats, lean_kernel, rule
from odds.table.referee.codes import Game, GameState
from odds.table.winning import lookahead
from odds.table.winning.playing_on import all_are_free, play_on_with
from odds.table.winning.search import Memo, search_with
from odds.vengeance.game.inputs import describe
from odds.vengeance.rules.referee import apply
from odds.vengeance.strategies.in_play import gain

NETWORK_FILE = Path(__file__).with_name("network.npy")


@rule
def _gain(game: Game, seat: int) -> float:
    return gain(game, seat)


@lean_kernel
def make_move(state: GameState, move: int) -> None:
    lookahead.step(apply, state[0], move)


@lean_kernel
def evaluate(work: GameState, state: GameState, wins: Floats) -> None:
    lookahead.evaluate(describe, work[0], state[0], wins)


@lean_kernel
def look_ahead(work: GameState, state: GameState, effort: float, wants_wins: bool) -> int:
    return lookahead.look(apply, describe, work[0], state[0], effort, wants_wins)


@lean_kernel
def search(work: GameState, state: GameState, memo: Memo, last_live_status: int) -> int:
    return search_with(apply, describe, _gain, work[0], state[0], memo, last_live_status)


@lean_kernel
def play_on(
    work: GameState, state: GameState, seed: int, most_rounds: int, results: Floats
) -> None:
    play_on_with(apply, describe, all_are_free, work[0], state[0], seed, most_rounds, results)
