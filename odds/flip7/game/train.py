"""Remakes the network: `python -m odds.flip7.game.train`."""

from typing import Any

from odds.flip7.game.edition import Flip7Referee
from odds.flip7.game.inputs import describe
from odds.flip7.game.kernels import NETWORK_FILE
from odds.flip7.rules.referee import apply
from odds.kernels.compiled import lean_kernel
from odds.table.network.self_play import practise_with
from odds.table.network.training import Course, train
from odds.table.referee.codes import GameState

COURSES = [Course(1000, 240, 0.002), Course(900, 480, 0.001)]


@lean_kernel
def practise(work: GameState, state: GameState, dealer: GameState, inputs: Any, notes: Any) -> int:
    return practise_with(apply, describe, work[0], state[0], dealer[0], inputs, notes)


if __name__ == "__main__":
    train(Flip7Referee, practise, COURSES, NETWORK_FILE)
