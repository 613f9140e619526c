"""The stages' counts of ways, turned into the kernels' tables for one size of pile."""

from functools import lru_cache
from itertools import accumulate
from math import perm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from odds.flip7.solver.hands import Floats, Ints
from odds.flip7.solver.kernel import BANK, DRAW, LINK, SOURCE, STAY, WEIGHT_KINDS
from odds.flip7.solver.plan import Plan


def ratio(numerator: int, denominator: int, modulus: int) -> float:
    """A fraction as a float (`modulus` 0), or as a residue."""
    if modulus:
        return numerator * pow(denominator, -1, modulus) % modulus
    return numerator / denominator


def stage_weights(plan: Plan, real_cards: int, actions: int, length: int, modulus: int) -> Floats:
    """[stage][kind][real cards drawn], for a pile of `real_cards` and `actions`.

    A value with k cards drawn is scaled by 1 / (the ordered ways to draw k cards).
    """
    size = real_cards + actions
    orders = accumulate(
        range(length + actions), lambda so_far, k: so_far * max(1, size - k), initial=1
    )
    scales = [ratio(1, count, modulus) for count in orders]
    basis = [scales[drawn : drawn + length] for drawn in range(actions + 2)]
    tables, bases, ways, skipped_blanks = _terms(plan, actions)
    for blanks in skipped_blanks:  # From the scale of a pile without blanks to one with them.
        basis.append([perm(max(0, real_cards - drawn) + blanks, blanks) for drawn in range(length)])

    kind = object if modulus else np.float64
    weights = np.zeros((len(plan.stages) * WEIGHT_KINDS, length), kind)
    np.add.at(weights, tables, ways.astype(kind)[:, None] * np.array(basis, kind)[bases])
    if modulus:
        weights = (weights + modulus // 2) % modulus - modulus // 2
    return weights.astype(np.float64).reshape(len(plan.stages), WEIGHT_KINDS, length)


@lru_cache(maxsize=512)
def _terms(plan: Plan, actions: int) -> tuple[Ints, Ints, NDArray[Any], list[int]]:
    """For each term: which table it adds to, which row of the basis it takes, and how many."""
    skipped_blanks = sorted({0, *(stage.link_blanks for stage in plan.stages)})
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
