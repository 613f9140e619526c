"""The loops of `odds.table`, compiled with this edition's rules, inputs and bots inside them."""

from odds.kernels.compiled import Bytes, Floats, lean_kernel, rule
from odds.kernels.records import Records
from odds.table.arena.loop import play_with
from odds.table.edition import Kernels
from odds.table.referee.codes import Game, GameState
from odds.table.winning import lookahead
from odds.table.winning.playing_on import all_are_free, play_on_with
from odds.table.winning.search import Memo, search_with
from odds.vengeance.bots.aiming import aims
from odds.vengeance.bots.built_in import hits
from odds.vengeance.game.inputs import describe
from odds.vengeance.rules.referee import apply, follow, hold, resume
from odds.vengeance.strategies.in_play import gain, read_features


@rule
def _gain(game: Game, seat: int) -> float:
    return gain(game, seat)


@lean_kernel
def make_move(state: GameState, move: int) -> None:
    lookahead.step(apply, state[0], move)


@lean_kernel
def evaluate(work: Records, state: GameState, wins: Floats) -> None:
    lookahead.evaluate(describe, work[0], state[0], wins)


@lean_kernel
def look_ahead(work: Records, state: GameState, effort: float, wants_wins: bool) -> int:
    return lookahead.look(apply, describe, work[0], state[0], effort, wants_wins)


@lean_kernel
def search(work: Records, state: GameState, memo: Memo, last_live_status: int) -> int:
    return search_with(apply, describe, _gain, work[0], state[0], memo, last_live_status)


@lean_kernel
def play_on(
    work: Records, state: GameState, seed: int, first_trial: int, most_rounds: int, results: Floats
) -> None:
    play_on_with(
        apply, describe, all_are_free, work[0], state[0], seed, first_trial, most_rounds, results
    )


@lean_kernel
def play_games(
    state: GameState,
    opening: GameState,
    run: Records,
    conditions: Records,
    bitmaps: Bytes,
    answer: int,
) -> int:
    return play_with(apply, hits, aims, state[0], opening[0], run[0], conditions, bitmaps, answer)


KERNELS = Kernels(
    follow,
    hold,
    resume,
    make_move,
    evaluate,
    look_ahead,
    search,
    play_on,
    play_games,
    read_features,
)
