"""A position as a game of one seat, so that the referee can deal its round again and again."""

import numpy as np

from odds.flip7.position import Position
from odds.flip7.rules import referee
from odds.flip7.rules.cards import FLIP_THREE_INDEX, FREEZE_INDEX, IDS, READER
from odds.flip7.rules.rulebook import RULEBOOK
from odds.kernels.compiled import helper
from odds.kernels.machine import seed_random
from odds.kernels.records import Records
from odds.table.referee import dealing, rounds
from odds.table.referee.codes import Game, GameState


def lone_hand(position: Position) -> tuple[GameState, Records]:
    """Two copies of its state, the first to stay as it is and the second to play; and a dealer."""
    state = Game.zeros()
    game = state[0]
    game["players"], game["gives_away"] = 1, position.actions == "give_away"
    RULEBOOK.write_to(game, position.rules)
    game["pile"][: len(IDS)] = READER.as_copies(position.draw_pile)
    game["discards"][: len(IDS)] = READER.as_copies(position.discards)
    waiting = [(FLIP_THREE_INDEX, 0, 0, position.forced_draws)] if position.forced_draws else []
    if position.freeze_pending:
        waiting.append((FREEZE_INDEX, 0, 0, 0))
    game["waiting"][: len(waiting)], game["waiting_count"] = waiting, len(waiting)
    referee.hold(state, 0, np.array(READER.as_copies(position.hand), np.uint8))
    referee.resume(state)
    return state.repeat(2), dealing.Dealer.zeros()


@helper
def begin_trial(game: Game, start: Game, dealer: dealing.Dealer, seed: int, trial: int) -> None:
    """Put the cards back. The dealer still has the pile's, unless it went on to the discards."""
    is_laid_out = trial > 0 and not game.reshuffled
    rounds.copy_game(game, start)
    seed_random(dealer, seed, trial)
    if is_laid_out:
        dealing.cut(dealer, game.pile_size)
    else:
        dealing.lay_out(dealer, game)
