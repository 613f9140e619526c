"""Remakes the network: `python -m odds.flip7.game.train`."""

from odds.flip7.game.edition import EDITION
from odds.table.network.training import Schedule, Trainer

TRAINER = Trainer(EDITION)

if __name__ == "__main__":
    TRAINER.train([Schedule(1000, 240, 0.002), Schedule(900, 480, 0.001)], EDITION.network_file)
