"""The small neural networks of both advisors.

Their weights come from self-play: see `train`. A weights file names the
cards that it was fitted on. Any other card has weights of 0, which is what the fitting shrinks
every card's towards: it counts only through its rank and the next flip's fame.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from odds.fliptoons.game.network.inputs import COLUMNS, Floats
from odds.fliptoons.rules.cards import CARDS


@dataclass(frozen=True, slots=True)
class Network:
    """`layers` holds each layer's weights, then its biases.

    Its hidden units are tanh if it `is_smooth`, and otherwise rectifiers.
    """

    layers: list[Floats]
    is_smooth: bool = False

    def activations(self, sums: Floats) -> list[Floats]:
        """From `rows @ layers[0]`: each hidden layer's values, and last the unsquashed outputs."""
        found, sums = [], sums + self.layers[1]
        for weights, biases in zip(self.layers[2::2], self.layers[3::2], strict=True):
            found.append(np.tanh(sums) if self.is_smooth else np.maximum(sums, 0, out=sums))
            sums = found[-1] @ weights
            sums += biases
        return [*found, sums]

    def outputs(self, rows: Floats) -> Floats:
        flat = rows.reshape(-1, rows.shape[-1])
        return self.activations(flat @ self.layers[0])[-1].reshape(*rows.shape[:-1], -1)

    def save(self, file: Path) -> None:
        layers = [layer.astype(float).round(4).tolist() for layer in self.layers]
        stored = {"is_smooth": self.is_smooth, "cards": list(CARDS), "layers": layers}
        file.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")

    @staticmethod
    @cache
    def load(file: Path, first_card: int) -> "Network":
        """From `first_card` on, the inputs come in blocks of one for each kind of card."""
        stored = json.loads(file.read_text(encoding="utf-8"))
        first, *others = (np.array(layer, np.float32) for layer in stored["layers"])
        fitted = first[first_card:].reshape(-1, len(stored["cards"]), first.shape[1])
        by_card = np.zeros((len(fitted), len(CARDS), first.shape[1]), np.float32)
        for column, card in enumerate(stored["cards"]):
            if card in CARDS:
                by_card[:, COLUMNS[card]] = fitted[:, column]
        return Network([np.vstack([first[:first_card], *by_card]), *others], stored["is_smooth"])
