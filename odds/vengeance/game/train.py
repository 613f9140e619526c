"""Remakes the network: `python -m odds.vengeance.game.train`."""

from odds.kernels.compiled import Floats, lean_kernel
from odds.kernels.records import Floats32, Records
from odds.table.network.self_play import self_play_with
from odds.table.network.training import Schedule, Trainer
from odds.table.referee.codes import GameState
from odds.vengeance.game.edition import EDITION
from odds.vengeance.game.inputs import describe
from odds.vengeance.rules.referee import apply


@lean_kernel
def self_play(
    work: Records, state: GameState, dealer: Records, inputs: Floats32, notes: Floats
) -> int:
    return self_play_with(apply, describe, work[0], state[0], dealer[0], inputs, notes)


TRAINER = Trainer(EDITION, self_play, brutal_share=0.3)

if __name__ == "__main__":
    TRAINER.train([Schedule(600, 240, 0.002)], EDITION.network_file)
