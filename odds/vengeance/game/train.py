"""Remakes the network: `python -m odds.vengeance.game.train`."""

from odds.table.network.training import Schedule, Trainer
from odds.vengeance.game.edition import EDITION

TRAINER = Trainer(EDITION, brutal_share=0.3)
SCHEDULES = (
    Schedule(150, 0.002, remembered=3, reach=0.3, steps_a_batch=12, rows_a_batch=16_000),
    Schedule(200, 0.0015, remembered=10, reach=0.1),
    Schedule(480, 0.0008, remembered=14, reach=0.25, steps_a_batch=60),
)

if __name__ == "__main__":
    TRAINER.train(SCHEDULES, EDITION.network_file)
