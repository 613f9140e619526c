"""The kernel of training: games of self-play, and the chances to learn from them."""

from odds.kernels.compiled import Floats, inlined, template
from odds.kernels.machine import random_below
from odds.kernels.records import Floats32
from odds.table.network.network import Describe, copy_inputs
from odds.table.referee import codes, dealing
from odds.table.referee.codes import Apply, Game
from odds.table.winning.lookahead import Work, copy_wins, evaluate, list_moves, look, step

_EXPLORING_MOVES = 60  # In a thousand choices, so that it also learns what bad moves lead to.
_CARDS_A_ROUND = 5  # For each seat.
_POINTS_TO_DOUBLE_REACH = 80


@inlined
def _lambda(game: Game, reach: float) -> float:
    """Of temporal-difference learning. `reach` is in rounds, and grows with the points to go."""
    to_go = game.target + 0
    for seat in range(game.players):
        to_go = min(to_go, game.target - game.seats[seat].total)
    rounds = reach * (1 + (max(to_go, 0) / _POINTS_TO_DOUBLE_REACH) ** 2)
    return 1 - 1 / (1 + rounds * _CARDS_A_ROUND * game.players)


@template
def self_play_with(
    apply: Apply,
    describe: Describe,
    work: Work,
    game: Game,
    reach: float,
    inputs: Floats32,
    notes: Floats,
) -> int:
    """Play on for as many moves as `inputs` has room for, and count them.

    `notes[0]` ends with the chances to learn: what looking one move ahead says, and a share of all
    that the network later had to change its mind, with the luck of each card taken out.
    """
    wanted, said, lambdas, root, moves = notes[0], notes[1], notes[2], work.frames[0], 0
    dealing.lay_out(work.dealer, game)
    while moves < len(inputs):
        evaluate(describe, work, game, said[moves])
        if game.awaits == codes.NOTHING:
            break
        copy_inputs(inputs[moves], work.network.inputs, game.players)
        move = look(apply, describe, work, game, 0.0, False)
        copy_wins(wanted[moves], root.wins, game)
        lambdas[moves, 0] = _lambda(game, reach)
        if game.awaits == codes.CARD:
            move = dealing.deal(work.dealer, game)
        elif random_below(work.dealer, 1000) < _EXPLORING_MOVES:
            move = root.moves[random_below(work.dealer, list_moves(game, root.moves))]
            lambdas[moves, 0] = 0
        else:  # The state that follows is judged again, so here it counts as the network sees it.
            lambdas[moves, 0] = 1
        step(apply, game, move)
        moves += 1
    for later in range(moves - 1, 0, -1):
        for seat in range(game.players):
            if lambdas[later - 1, 0] == 1:
                wanted[later - 1, seat] = wanted[later, seat]
            else:
                change = wanted[later, seat] - said[later, seat]
                wanted[later - 1, seat] += lambdas[later - 1, 0] * change
    return moves
