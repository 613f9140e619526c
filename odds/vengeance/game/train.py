"""Remakes the network: `python -m odds.vengeance.game.train`."""

from odds.table.network.training import Schedule, Trainer
from odds.vengeance.game.edition import EDITION

TRAINER = Trainer(EDITION, brutal_share=0.3)

if __name__ == "__main__":
    TRAINER.train([Schedule(600, 240, 0.002)], EDITION.network_file)
