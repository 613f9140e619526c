"""Fits a network by Adam, and keeps a running mean of its weights, which is far less noisy."""

from collections.abc import Callable

import numpy as np

from odds.fliptoons.game.network.inputs import Floats
from odds.fliptoons.game.network.network import Network

_LONGEST_MEAN = 2000  # Steps.


class Fitter:
    """`network` is the running mean, which plays and sets the targets."""

    def __init__(self, start: Network) -> None:
        # Each network's layers are views of one array, so that a step is a few operations.
        self._start = np.concatenate([layer.ravel() for layer in start.layers], dtype=np.float32)
        self._weights, self._mean, self._gradient = np.tile(self._start, (3, 1))
        self._latest, self.network, self._slopes = (
            _shaped_like(start, each) for each in (self._weights, self._mean, self._gradient)
        )
        self._moment, self._square = np.zeros((2, len(self._weights)), np.float32)
        self._steps = 0

    def step(
        self, rows: Floats, slope: Callable[[Floats], Floats], rate: float, decay: float
    ) -> None:
        """`slope` gives the loss's gradient at the outputs for `rows`.

        Each weight also goes back towards its start, by the share `decay`.
        """
        layers, slopes = self._latest.layers, self._slopes.layers
        *hidden, outputs = self._latest.activations(rows @ layers[0])
        inputs = [rows, *hidden]
        error: Floats = slope(outputs).astype(np.float32)
        for layer in reversed(range(len(inputs))):
            np.matmul(inputs[layer].T, error, out=slopes[2 * layer])
            error.sum(axis=0, out=slopes[2 * layer + 1])
            if layer:
                rise = 1 - inputs[layer] ** 2 if self.network.is_smooth else inputs[layer] > 0
                error = error @ layers[2 * layer].T * rise
        self._steps += 1
        # The tiny terms keep unused moments from fading into subnormal numbers, which are slow.
        self._moment += 0.1 * (self._gradient - self._moment) + 1e-20
        self._square += max(0.005, 1 / self._steps) * (self._gradient**2 - self._square) + 1e-20
        self._weights -= rate * self._moment / (np.sqrt(self._square) + 1e-6)
        self._weights -= decay * (self._weights - self._start)
        self._mean += max(1 / _LONGEST_MEAN, 20 / (20 + self._steps)) * (self._weights - self._mean)


def _shaped_like(network: Network, values: Floats) -> Network:
    layers = network.layers
    parts = np.split(values, np.cumsum([layer.size for layer in layers[:-1]]))
    shaped = [part.reshape(layer.shape) for part, layer in zip(parts, layers, strict=True)]
    return Network(shaped, network.is_smooth)
