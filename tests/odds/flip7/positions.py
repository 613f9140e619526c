"""Seeded positions that are small enough for the plain solver."""

from tests.odds.flip7.solver.test_against_reference import random_position


def small_position(seed):
    """In turn: a pile that runs out, one that a Flip 7 can come from, and one of either kind."""
    shapes = [
        ([0, 1, 2, 3, 4], [0, 2, 4], [0, 1, 2, 3]),
        ([7, 8], [0], [4, 5, 6]),
        ([6, 7], [0, 1], [0, 1, 2, 3]),
    ]
    return random_position(1000 + seed, *shapes[seed % 3])
