"""The compiled network against plain numpy, and training's gradients against differences."""

from dataclasses import replace

import numpy as np
import pytest

from odds.flip7.game import replay
from odds.flip7.game import train as flip7_training
from odds.flip7.game.edition import EDITION
from odds.table.network.network import INPUTS, Weights
from odds.table.network.self_play import find_gradients
from odds.table.network.training import Schedule
from odds.table.referee.referee import Referee
from odds.table.winning.evaluator import Evaluator
from odds.vengeance.game import train as vengeance_training


def plain_network(network, inputs):
    first = np.maximum(inputs @ network["first"] + network["biases"][0], 0)
    table = np.concatenate([first.mean(axis=0), first.max(axis=0)]) @ network["from_table"]
    second = np.maximum(first @ network["second"] + table + network["biases"][1], 0)
    odds = np.exp(
        np.maximum(second @ network["third"] + network["biases"][2], 0) @ network["output"]
    )
    return odds / odds.sum()


@pytest.mark.parametrize("seats", [2, 5, 18])
def test_the_kernel_computes_the_network(seats):
    evaluator = Evaluator(EDITION)
    state = Referee(EDITION, replay({"players": seats, "moves": "12 5"}).table).state
    evaluator.evaluate_shallow(state)  # The second frame keeps the last state evaluated.
    network, wins = evaluator.work[0]["network"], evaluator.work[0]["frames"][1]["wins"]
    expected = plain_network(network["weights"], network["inputs"][:seats].astype(float))
    assert wins[:seats] == pytest.approx(expected, abs=1e-5)


def test_the_gradients_are_those_of_the_cross_entropy():
    random = np.random.default_rng(0)
    weights = random.normal(0, 0.15, Weights.dtype.itemsize // 4).astype(np.float32)
    inputs, starts = random.normal(size=(5, INPUTS)).astype(np.float32), np.array([0, 2, 5])
    wanted, gradients = np.array([0.3, 0.7, 0.2, 0.2, 0.6], np.float32), np.zeros(1, Weights.dtype)
    find_gradients.py_func(
        weights.view(Weights.dtype).view(np.recarray),
        gradients.view(np.recarray),
        inputs,
        wanted,
        starts,
    )

    def loss(moved):
        network = moved.astype(np.float32).view(Weights.dtype)[0]
        chances = [plain_network(network, rows.astype(float)) for rows in (inputs[:2], inputs[2:])]
        return -wanted @ np.log(np.concatenate(chances))

    for name in Weights.dtype.names:
        way = np.zeros(1, Weights.dtype)
        way[name] = np.sign(gradients[name]) * 1e-5
        step = way.view(np.float32)
        expected = (loss(weights + step) - loss(weights - step)) / 2
        assert gradients.view(np.float32) @ step == pytest.approx(expected, rel=0.02)


@pytest.mark.parametrize("trainer", [flip7_training.TRAINER, vengeance_training.TRAINER])
def test_a_tiny_run_of_training_learns(trainer, tmp_path):
    trainer.train([Schedule(8, 100, 0.01, rows_a_batch=3000)], tmp_path / "network.npy")
    trained = replace(trainer.edition, network_file=tmp_path / "network.npy")
    table = trained.table_type([{"total": 150}, {"total": 50}])
    assert Evaluator(trained).evaluate_shallow(Referee(trained, table).state).wins[0] > 0.6
