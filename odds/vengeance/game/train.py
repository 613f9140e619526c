"""Remakes the network: `python -m odds.vengeance.game.train`."""

from typing import Any

from odds.kernels.compiled import lean_kernel
from odds.table.network.self_play import practise_with
from odds.table.network.training import Course, train
from odds.table.referee.codes import GameState
from odds.vengeance.game.edition import VengeanceReferee
from odds.vengeance.game.inputs import describe
from odds.vengeance.game.kernels import NETWORK_FILE
from odds.vengeance.rules.referee import apply

COURSES = [Course(600, 240, 0.002)]


@lean_kernel
def practise(work: GameState, state: GameState, dealer: GameState, inputs: Any, notes: Any) -> int:
    return practise_with(apply, describe, work[0], state[0], dealer[0], inputs, notes)


if __name__ == "__main__":
    train(VengeanceReferee, practise, COURSES, NETWORK_FILE)
