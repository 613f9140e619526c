"""Remakes the network: `python -m odds.flip7.game.train`."""

from odds.flip7.game.edition import EDITION
from odds.flip7.game.inputs import describe
from odds.flip7.rules.referee import apply
from odds.kernels.compiled import Floats, lean_kernel
from odds.kernels.records import Floats32, Records
from odds.table.network.self_play import self_play_with
from odds.table.network.training import Schedule, Trainer
from odds.table.referee.codes import GameState


@lean_kernel
def self_play(
    work: Records, state: GameState, dealer: Records, inputs: Floats32, notes: Floats
) -> int:
    return self_play_with(apply, describe, work[0], state[0], dealer[0], inputs, notes)


TRAINER = Trainer(EDITION, self_play)

if __name__ == "__main__":
    TRAINER.train([Schedule(1000, 240, 0.002), Schedule(900, 480, 0.001)], EDITION.network_file)
