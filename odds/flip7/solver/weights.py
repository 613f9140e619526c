"""The stages' counts of ways, turned into the kernels' tables for one size of pile."""

from functools import lru_cache
from itertools import accumulate
from math import perm
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from odds.flip7.solver.arithmetic import BANK, DRAW, LINK, SOURCE, STAY, WEIGHT_KINDS
from odds.flip7.solver.hands import Floats, Ints
from odds.flip7.solver.plan import Plan


def ratio(numerator: int, denominator: int, modulus: int) -> float:
    """A fraction as a float (`modulus` 0), or as a residue."""
    if modulus:
        return numerator * pow(denominator, -1, modulus) % modulus
    return numerator / denominator


def residue(number: float, modulus: int) -> float:
    """A whole number modulo a prime; with `modulus` 0, a float as it is."""
    return number % modulus if modulus else number


def stage_weights(plan: Plan, real_cards: int, actions: int, length: int, modulus: int) -> Floats:
    """[stage][kind][real cards drawn], for a pile of `real_cards` and `actions`."""
    tables, bases, ways, skipped_blanks = _terms(plan, actions)
    basis = _basis(real_cards, actions, length, skipped_blanks, modulus)
    weights = np.zeros((len(plan.stages) * WEIGHT_KINDS, length), basis.dtype)
    np.add.at(weights, tables, ways.astype(basis.dtype)[:, None] * basis[bases])
    if modulus:
        weights = (weights + modulus // 2) % modulus - modulus // 2
    return weights.astype(np.float64).reshape(len(plan.stages), WEIGHT_KINDS, length)


@lru_cache(maxsize=512)
def _basis(
    real_cards: int, actions: int, length: int, skipped_blanks: tuple[int, ...], modulus: int
) -> NDArray[Any]:
    """The tables of which every weight is a sum.

    First the scale with 0, 1, 2, ... action cards drawn: 1 / (the ordered ways to draw so many
    cards). Then the factors from the scale of a pile without blanks to one with them.
    """
    sizes = (max(1, real_cards + actions - drawn) for drawn in range(length + actions))
    scales = [ratio(1, orders, modulus) for orders in accumulate(sizes, mul, initial=1)]
    basis = [scales[drawn : drawn + length] for drawn in range(actions + 2)]
    for blanks in skipped_blanks:
        basis.append([perm(max(0, real_cards - drawn) + blanks, blanks) for drawn in range(length)])
    return np.array(basis, object if modulus else np.float64)


@lru_cache(maxsize=512)
def _terms(plan: Plan, actions: int) -> tuple[Ints, Ints, NDArray[Any], tuple[int, ...]]:
    """For each term: which table it adds to, which row of the basis it takes, and how many."""
    skipped_blanks = tuple(sorted({0, *(stage.link_blanks for stage in plan.stages)}))
    constant = actions + 2
    terms = []
    for index, stage in enumerate(plan.stages):
        own = [
            (SOURCE, constant, stage.source_ways),
            (LINK, constant + skipped_blanks.index(stage.link_blanks), stage.link_ways),
            *((BANK, actions - left, ways) for left, ways in stage.banks.items()),
            *((DRAW, actions - left + 1, ways) for left, ways in stage.draws.items()),
        ]
        if stage.decides is not None:
            own.append((STAY, actions - stage.decides.actions_left, 1))
        terms += [(index * WEIGHT_KINDS + kind, base, ways) for kind, base, ways in own if ways]
    tables, bases, counts = zip(*terms, strict=True)
    return np.array(tables), np.array(bases), np.array(counts, object), skipped_blanks
