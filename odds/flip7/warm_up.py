"""Compile the kernels, or load them from the cache, before the first question."""

from odds.flip7.analysis import analyze
from odds.flip7.position import Position
from odds.flip7.sampling import sample_hit


def warm_up() -> None:
    """Run each kernel once."""
    position = Position(hand=[7, 8, 9, 10, 11, 12], draw_pile=[1])
    analyze(position, include=["outcomes"])
    sample_hit(position, trials=2)
