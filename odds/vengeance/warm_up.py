"""Compile the kernels, or load them from disk, before the first question."""

from odds.vengeance.analysis import analyze
from odds.vengeance.position import Position


def warm_up() -> None:
    analyze(Position([1], draw_pile=[2]), include=["outcomes"])
