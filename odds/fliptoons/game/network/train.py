"""Remakes a network: `python -m odds.fliptoons.game.network.train solo`, or `race`."""

from argparse import ArgumentParser
from pathlib import Path

from odds.fliptoons.game.network.race_trainer import RaceTrainer
from odds.fliptoons.game.network.solo_trainer import SoloTrainer

TRAINERS = {"solo": SoloTrainer, "race": RaceTrainer}


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(description="Fit a FlipToons advisor's network to games that it plays.")
    parser.add_argument("advisor", choices=TRAINERS)
    parser.add_argument("--games", type=int, help="By default, as many as the shipped one had.")
    parser.add_argument("--file", type=Path, help="By default, the shipped one is replaced.")
    options = parser.parse_args(arguments)
    trainer = TRAINERS[options.advisor]()
    for error in trainer.train(options.games or trainer.games):
        print(f"{trainer.played:,} games; on the latest, the error was {error:.4f}", flush=True)
    trainer.network.save(options.file or trainer.file)


if __name__ == "__main__":
    main()
