import numpy as np
import pytest

from benchmarks.fliptoons_training import RaceTrainer, SoloTrainer
from odds.fliptoons.game.network.network import Network


@pytest.mark.parametrize("kind", [SoloTrainer, RaceTrainer])
def test_a_tiny_run_lowers_the_error_and_writes_weights_that_load(kind, tmp_path):
    trainer, untrained, file = kind(), kind(), tmp_path / "forecast.json"
    trainer.games_a_batch = 2
    trainer.train(1, file)

    def error(network):
        untrained.network, untrained.examples = network, trainer.examples
        return sum(np.square(errors).sum() for _, errors in untrained.steps())

    assert error(untrained.network) > 2 * error(Network.load(file, kind.first_card))
