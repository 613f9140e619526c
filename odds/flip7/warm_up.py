"""Compile the kernels, or load them from the cache, before the first question."""

from odds.flip7.analysis import analyze
from odds.flip7.position import Position


def warm_up() -> None:
    """Run the backward and the forward kernel once."""
    analyze(Position(hand=[7, 8, 9, 10, 11, 12]), include=["outcomes"])
