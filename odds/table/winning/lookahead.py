"""Looks ahead through the referee, and asks the network where it stops.

`effort` is shared among a draw's cards by their chances, and a state with less than 1 is a leaf.
A choice is first judged by the network alone, and only the options that come close are followed.
An edition passes in its referee's `apply`, and the `describe` that makes the network's inputs.
"""

from math import sqrt
from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.kernels.compiled import Floats, helper, inlined, lean_kernel
from odds.kernels.machine import lowest_bit
from odds.kernels.records import Record, UInt64
from odds.table.cards import MOST_PLAYERS
from odds.table.network.inputs import is_near_end_or_thin
from odds.table.network.network import Describe, Network, run_network
from odds.table.referee import codes, rounds
from odds.table.referee.codes import CARD, HIT, Apply, Game, GameState
from odds.table.referee.dealing import Dealer

LEVELS = 192
MOST_OPTIONS = 512
_MOST_FOLLOWED = 3
# How far behind the best an option may seem, in standard deviations of the game's result.
# The margin widens with the effort, since more then hangs on the state.
_CLOSE, _CLOSE_NEAR_END, _WIDENING = 0.02, 0.1, 0.3

Moves: TypeAlias = NDArray[np.int16]


class Frame(Record):
    """One state on the way down, the moves that are tried in it, and what they have shown."""

    game: Game
    wins: Annotated[Floats, float, MOST_PLAYERS]
    effort: float
    count: int
    tried: int
    best: int
    is_screening: int
    # These three are for `search.py`.
    key: UInt64
    is_modelled: int
    children: Annotated[NDArray[np.int32], np.int32, MOST_OPTIONS]
    worths: Annotated[Floats, float, MOST_OPTIONS]
    moves: Annotated[Moves, np.int16, MOST_OPTIONS]


class Work(Record):
    network: Network
    evaluations: int
    most_evaluations: int  # Past these every state is a leaf, which bounds the time.
    frames: Annotated[list[Frame], Frame, LEVELS]
    # The rest are for `playing_on.py`.
    effort_a_choice: float
    pause_at_move: int  # Of one call that plays on. With 0, it never pauses.
    is_paused: bool
    trial: Game
    dealer: Dealer


@helper
def list_moves(game: Game, moves: Moves) -> int:
    """The cards that can come, or the options. `STAY` is before `HIT`, so that it wins a tie."""
    count = 0
    if game.awaits == codes.CHOICE:
        moves[0], moves[1], count = codes.STAY, HIT, 2
    elif game.awaits == CARD:
        for card in range(codes.KINDS):
            moves[count] = card
            count += rounds.copies_left(game, card) > 0
    else:
        for step in range(1, game.players + 1):  # One's own seat is last.
            seat = (game.seat + step) % game.players
            if (game.targets >> seat) & 1 and game.awaits == codes.TARGET:
                moves[count], count = codes.aim_at(seat), count + 1
            elif (game.targets >> seat) & 1:
                cards = game.seats[seat].card_bits
                while cards:
                    moves[count], count = codes.pick(seat, lowest_bit(cards)), count + 1
                    cards &= cards - 1
    return count


@lean_kernel
def _list_options(state: GameState, moves: Moves) -> int:
    return list_moves(state[0], moves)


def options_of(state: GameState) -> list[int]:
    moves = np.empty(codes.MOVE_CODES, np.int16)
    options: list[int] = moves[: _list_options(state, moves)].tolist()
    return options


@lean_kernel
def needs_deeper_look(state: GameState) -> bool:
    return is_near_end_or_thin(state[0])


@helper
def step(apply: Apply, game: Game, move: int) -> None:
    """Make a move. A hit is a step of its own here, after which a card is awaited."""
    if move == HIT:
        game.awaits = CARD
    else:
        apply(game, move)


@helper
def evaluate(describe: Describe, work: Work, game: Game, wins: Floats) -> None:
    """What the network says, or the result. A round that is over is banked first."""
    if game.awaits == codes.BANKING:
        rounds.bank(game)
    if game.awaits == codes.NOTHING:
        for seat in range(game.players):
            wins[seat] = rounds.share_of_win(game, seat)
    else:
        work.evaluations += 1
        describe(game, work.network.inputs)
        run_network(work.network, game.players, wins)


@inlined
def copy_wins(target: Floats, source: Floats, game: Game) -> None:
    for seat in range(game.players):
        target[seat] = source[seat]


@inlined
def _is_leaf(work: Work, level: int) -> bool:
    game = work.frames[level].game
    if game.awaits == codes.BANKING:
        rounds.bank(game)
    if game.awaits == codes.NOTHING or level == LEVELS - 1:
        return True
    is_spent = work.frames[level].effort < 1 or work.evaluations > work.most_evaluations
    return level > 0 and is_spent and not game.first_pick  # The network cannot judge half a choice.


@helper
def _keep_the_closest(frame: Frame) -> None:
    best = frame.worths[frame.best]
    close = (
        _CLOSE_NEAR_END if is_near_end_or_thin(frame.game) else _CLOSE
    ) * frame.effort**_WIDENING
    least, kept = best - close * sqrt(max(best * (1 - best), 0.0)), 0
    while kept < min(frame.count, _MOST_FOLLOWED):
        top = kept
        for other in range(kept, frame.count):
            top = other if frame.worths[other] > frame.worths[top] else top
        if frame.worths[top] < least:
            break
        frame.moves[kept], frame.moves[top] = frame.moves[top], frame.moves[kept]
        frame.worths[top], kept = frame.worths[kept], kept + 1
    frame.count, frame.tried, frame.best, frame.is_screening = kept, 0, 0, False


@inlined
def take_in(frame: Frame, wins: Floats) -> None:
    """The chances after the move that was being tried."""
    game = frame.game
    if game.awaits == CARD:
        chance = rounds.copies_left(game, frame.moves[frame.tried]) / rounds.cards_left(game)
        for seat in range(game.players):
            frame.wins[seat] += chance * wins[seat]
    else:
        frame.worths[frame.tried] = wins[game.seat]
        if not frame.tried or wins[game.seat] > frame.worths[frame.best]:
            frame.best = frame.tried
            copy_wins(frame.wins, wins, game)
    frame.tried += 1


@inlined
def _effort_for(frame: Frame, move: int) -> float:
    game = frame.game
    if game.awaits == CARD:
        return float(frame.effort * rounds.copies_left(game, move) / rounds.cards_left(game) - 1e-9)
    if frame.is_screening:
        return 0.0
    return float(
        frame.effort if game.awaits == codes.CHOICE else max(1, frame.effort / frame.count)
    )


@helper
def look(
    apply: Apply, describe: Describe, work: Work, game: Game, effort: float, wants_wins: bool
) -> int:
    """The best move. The first frame has the chances, which are rough unless it `wants_wins`."""
    level, is_new, root = 0, True, work.frames[0]
    rounds.copy_game(root.game, game)
    root.game.logs_events, root.effort, work.evaluations = False, effort, 0
    while level >= 0:
        frame = work.frames[level]
        if is_new and _is_leaf(work, level):
            evaluate(describe, work, frame.game, frame.wins)
            level, is_new = level - 1, False
            continue
        if is_new:
            frame.count, frame.tried, frame.best = list_moves(frame.game, frame.moves), 0, 0
            frame.is_screening = frame.game.awaits != CARD
            for seat in range(game.players):
                frame.wins[seat] = 0
        else:
            take_in(frame, work.frames[level + 1].wins)
        if frame.tried == frame.count and frame.is_screening and frame.effort >= 1:
            _keep_the_closest(frame)
            frame.tried = frame.count == 1 and not (level or wants_wins)
        if frame.tried == frame.count:
            level, is_new = level - 1, False
        else:
            child, move = work.frames[level + 1], frame.moves[frame.tried] + 0
            rounds.copy_game(child.game, frame.game)
            step(apply, child.game, move)
            child.effort = _effort_for(frame, move)
            level, is_new = level + 1, True
    return int(root.moves[root.best] + 0)
