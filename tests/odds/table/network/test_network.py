"""The compiled network against plain numpy, and training's gradients against differences."""

from dataclasses import replace

import numpy as np
import pytest

from odds.flip7.game import replay
from odds.flip7.game import train as flip7_training
from odds.flip7.game.edition import EDITION
from odds.table.network.learning import Examples, find_gradients, flat
from odds.table.network.network import INPUTS, IS_PRESENT, Network, Weights
from odds.table.network.training import Schedule
from odds.table.referee.referee import Referee
from odds.table.winning.evaluator import Evaluator
from odds.vengeance.game import train as vengeance_training


def plain_network(weights, inputs):
    *layers, from_table, from_mean, from_most = weights["matrices"].astype(float)
    biases, is_present = weights["biases"], inputs[:-1, IS_PRESENT] != 0
    first = np.maximum(inputs[:-1][is_present] @ layers[0] + inputs[-1] @ from_table + biases[0], 0)
    pooled = first.mean(axis=0) @ from_mean + first.max(axis=0) @ from_most
    hidden = np.maximum(first @ layers[1] + pooled + biases[1], 0)
    for matrix, bias in zip(layers[2:], biases[2:], strict=True):
        hidden = np.maximum(hidden @ matrix + bias, 0)
    odds = np.zeros(len(is_present))
    odds[is_present] = np.exp(hidden @ weights["output"])
    return odds / odds.sum()


@pytest.mark.parametrize("seats", [2, 5, 18])
def test_the_kernel_computes_the_network(seats):
    evaluator = Evaluator(EDITION)
    state = Referee(EDITION, replay({"players": seats, "moves": "12 5"}).table).state
    evaluator.evaluate_shallow(state)  # The second frame keeps the last state evaluated.
    network, wins = evaluator.work[0]["network"], evaluator.work[0]["frames"][1]["wins"]
    expected = plain_network(network["weights"], network["inputs"][: seats + 1])
    assert wins[:seats] == pytest.approx(expected, abs=1e-5)


def test_the_gradients_are_those_of_the_cross_entropy():
    random = np.random.default_rng(0)
    network, gradients = Network.zeros(), Weights.zeros()
    weights = flat(network["weights"])
    weights[:] = random.normal(0, 0.1, len(weights))
    inputs = (random.normal(size=(8, INPUTS)) * (random.random((8, INPUTS)) < 0.6)).astype("f")
    inputs[:, IS_PRESENT] = [1, 1, 1, 1, 0, 1, 1, 1]  # Of the second table's four, one has left.
    wanted = np.array([0.3, 0.7, 0, 0.2, 0, 0.2, 0.6, 0], np.float32)
    examples = Examples(inputs, wanted, np.array([0, 3]), np.array([2, 4]))
    find_gradients(network, gradients, examples, np.arange(2))

    def loss(moved):
        moved = moved.view(Weights.dtype)[0]
        chances = np.concatenate([plain_network(moved, rows) for rows in (inputs[:3], inputs[3:])])
        return -wanted[wanted > 0] @ np.log(chances[chances > 0])

    for name in Weights.dtype.names:
        for part in range(len(gradients[name][0]) if name != "output" else 1):
            way = Weights.zeros()
            way[name][0, part] = np.sign(gradients[name][0, part]) * 1e-5
            step = flat(way)
            expected = (loss(weights + step) - loss(weights - step)) / 2
            assert flat(gradients) @ step == pytest.approx(expected, rel=0.02)


@pytest.mark.parametrize("trainer", [flip7_training.TRAINER, vengeance_training.TRAINER])
def test_a_tiny_run_of_training_learns(trainer, tmp_path):
    trainer.train(
        [Schedule(25, 0.005, 2, 1, 16, tables_a_step=64, rows_a_batch=2000)],
        tmp_path / "network.npy",
    )
    trained = replace(trainer.edition, network_file=tmp_path / "network.npy")
    table = trained.table_type([{"total": 185}, {"total": 85}])
    assert Evaluator(trained).evaluate_shallow(Referee(trained, table).state).wins[0] > 0.6
