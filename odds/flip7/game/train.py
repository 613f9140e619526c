"""Remakes the network: `python -m odds.flip7.game.train`."""

from odds.flip7.game.edition import EDITION
from odds.table.network.training import Schedule, Trainer

TRAINER = Trainer(EDITION)
SCHEDULES = (
    Schedule(120, 0.002, remembered=3, reach=0.5, steps_a_batch=12, rows_a_batch=16_000),
    Schedule(200, 0.0015, remembered=12, reach=0.5, steps_a_batch=36, tables_a_step=1024),
    Schedule(70, 0.001, remembered=8, reach=0.08, steps_a_batch=36, tables_a_step=1024),
    Schedule(260, 0.0015, remembered=16, reach=0.1, steps_a_batch=110),
    Schedule(520, 0.0006, remembered=16, reach=0.25, steps_a_batch=50),
    Schedule(1500, 0.0007, remembered=20, reach=0.25, steps_a_batch=50),
)

if __name__ == "__main__":
    TRAINER.train(SCHEDULES, EDITION.network_file)
