"""Compiling, or loading, the FlipToons kernels ahead of the first question."""

from odds.fliptoons.game.sampler import NextFlip, Sample, lone_histogram
from odds.fliptoons.rules.cards import starter_deck
from odds.fliptoons.rules.context import Context
from odds.fliptoons.solver.fame_counts import exact_counts, sampled_counts


def warm_up() -> None:
    exact_counts(starter_deck(), Context())
    sampled_counts(starter_deck(), Context(), trials=1)
    lone_histogram(NextFlip(("bee",), (), (), ()), Sample(1))
