"""The compiled network against plain numpy, and training's slopes against differences."""

import numpy as np
import pytest
from odds.flip7.game.advisor import Flip7Advisor

from odds.flip7.game import replay
from odds.table.network.network import INPUTS, NETWORK
from odds.table.network.self_play import find_slopes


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
    judge = Flip7Advisor()
    state = judge.set_up(replay({"players": seats, "moves": "12 5"}).table).state
    judge.evaluate_shallow(state)  # The second frame is left with the last state that it evaluated.
    evaluator, wins = judge.work[0]["evaluator"], judge.work[0]["frames"][1]["wins"]
    expected = plain_network(evaluator["network"], evaluator["inputs"][:seats].astype(float))
    assert wins[:seats] == pytest.approx(expected, abs=1e-5)


def test_the_slopes_are_those_of_the_cross_entropy():
    random = np.random.default_rng(0)
    weights = random.normal(0, 0.15, NETWORK.itemsize // 4).astype(np.float32)
    inputs, starts = random.normal(size=(5, INPUTS)).astype(np.float32), np.array([0, 2, 5])
    wanted, slopes = np.array([0.3, 0.7, 0.2, 0.2, 0.6], np.float32), np.zeros(1, NETWORK)
    find_slopes.py_func(
        weights.view(NETWORK).view(np.recarray), slopes.view(np.recarray), inputs, wanted, starts
    )

    def loss(moved):
        network = moved.astype(np.float32).view(NETWORK)[0]
        chances = [plain_network(network, rows.astype(float)) for rows in (inputs[:2], inputs[2:])]
        return -wanted @ np.log(np.concatenate(chances))

    for name in NETWORK.names:
        way = np.zeros(1, NETWORK)
        way[name] = np.sign(slopes[name]) * 1e-5
        step = way.view(np.float32)
        expected = (loss(weights + step) - loss(weights - step)) / 2
        assert slopes.view(np.float32) @ step == pytest.approx(expected, rel=0.02)
