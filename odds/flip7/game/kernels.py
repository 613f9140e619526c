"""The kernels of `odds.flip7.chances`, compiled for this edition's referee and inputs."""

from pathlib import Path

from odds.flip7.chances import lookahead
from odds.flip7.chances.playing_on import all_are_free, play_on_with
from odds.flip7.chances.search import Memo, search_with
from odds.flip7.game.inputs import describe
from odds.flip7.rules.referee import apply
from odds.flip7.rules.state import Game, State
from odds.flip7.strategies.in_play import gain
from odds.kernels.compiled import Floats, lean_kernel, rule

NETWORK_FILE = Path(__file__).with_name("network.npy")


@rule
def _gain(game: Game, seat: int) -> float:
    return gain(game, seat)


@lean_kernel
def make_move(held: State, move: int) -> None:
    lookahead.step(apply, held[0], move)


@lean_kernel
def evaluate(work: State, held: State, wins: Floats) -> None:
    lookahead.evaluate(describe, work[0], held[0], wins)


@lean_kernel
def look_ahead(work: State, held: State, effort: float, wants_wins: bool) -> int:
    return lookahead.look(apply, describe, work[0], held[0], effort, wants_wins)


@lean_kernel
def search(work: State, held: State, memo: Memo, last_live_status: int) -> int:
    return search_with(apply, describe, _gain, work[0], held[0], memo, last_live_status)


@lean_kernel
def play_on(work: State, held: State, seed: int, most_rounds: int, results: Floats) -> None:
    play_on_with(apply, describe, all_are_free, work[0], held[0], seed, most_rounds, results)
