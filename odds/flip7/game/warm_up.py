"""Compile the model's kernels, or load them from the cache, before the first question."""

from odds.flip7.game.advisor import advise
from odds.flip7.game.table import Player, Table


def warm_up() -> None:
    """Ask the model once."""
    advise(Table([Player(), Player()]))
