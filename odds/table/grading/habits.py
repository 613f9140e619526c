"""Learns how each player of a run chooses, from its games alone. No bot is asked anything."""

from collections.abc import Sequence
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.kernels.compiled import Floats
from odds.kernels.records import Records
from odds.table.edition import Edition
from odds.table.grading.forecast import (
    BUILT_IN,
    EDGE,
    LEAF,
    NODES,
    Habits,
    kernels_of,
    room_to_forecast,
)
from odds.table.grading.steps import steps_of
from odds.table.referee import codes
from odds.table.referee.codes import HIT, GameState
from odds.tournament import PlayedGame

_LEAST_GAIN = 8.0  # In log likelihood, for a split. Chance alone seldom gives as much.
_SURE = 0.02  # A choice that is rarer than this is taken never to be made.


def habits_in(edition: Edition, opening: GameState, games: Sequence[PlayedGame]) -> Records:
    """Each player's `Habits`, by place in the lineup."""
    (work, _), kernels = room_to_forecast(edition), edition.kernels
    players, width = int(opening["players"][0]), 1 + len(edition.features)
    traits: list[list[Floats]] = [[] for _ in range(players)]
    hits: list[list[bool]] = [[] for _ in range(players)]
    habits, leaning = np.zeros(players, Habits.dtype), np.zeros(players)
    for game in games:
        checkpoint()
        for _, state, seat, awaits, move in steps_of(edition, opening, game):
            place = game.places[seat]
            if awaits == codes.CHOICE:
                traits[place].append(np.empty(width))
                kernels_of(edition).read_traits(work, state, traits[place][-1])
                hits[place].append(move == HIT)
            elif awaits != codes.CARD:
                leaning[place] += move == kernels.look_ahead(work, state, 0.0, False)
                leaning[place] -= move == kernels.choose(state, *BUILT_IN)
    for place, each in enumerate(habits):
        grow_tree(each["tree"], np.reshape(traits[place], (-1, width)), np.array(hits[place], bool))
        each["aims_to_win"], angle = leaning[place] > 0, 2 * pi * place / players
        each["badge"] = cos(angle), sin(angle)
    return habits


def grow_tree(tree: Records, traits: Floats, hits: NDArray[np.bool_]) -> None:
    """A decision tree, level by level. With no choices to learn from, it plays to win."""
    if not len(hits):
        tree[:3] = [(EDGE, 0, 1), (LEAF, 0, 0), (LEAF, 1, 0)]
        return
    groups = [np.arange(len(hits))]
    for node, rows in enumerate(groups):
        gain, trait, limit = _best_split(traits[rows], hits[rows])
        if gain > _LEAST_GAIN and len(groups) + 2 <= NODES:
            tree[node], is_above = (trait, limit, len(groups)), traits[rows, trait] > limit
            groups += [rows[~is_above], rows[is_above]]
        else:
            share = hits[rows].mean()
            tree[node] = LEAF, share if _SURE < share < 1 - _SURE else round(share), 0


def _best_split(traits: Floats, hits: NDArray[np.bool_]) -> tuple[float, int, float]:
    """Its gain, its trait and its limit."""
    if hits.all() or not hits.any():
        return 0.0, LEAF, 0.0
    order = np.argsort(traits, axis=0)
    values, below = np.take_along_axis(traits, order, 0), np.cumsum(hits[order], 0, np.int64)[:-1]
    count, total, sizes = len(hits), int(hits.sum()), np.arange(1, len(hits))[:, None]
    gains = _fit(below, sizes) + _fit(total - below, count - sizes) - _fit(total, count)
    gains[:, EDGE] -= 1  # It is slow to read, so any other trait wins a tie.
    gains[values[1:] == values[:-1]] = 0
    row, trait = np.unravel_index(gains.argmax(), gains.shape)
    return gains[row, trait], int(trait), values[row : row + 2, trait].mean()


def _fit(hits: NDArray[np.int64] | int, choices: NDArray[np.int64] | int) -> Floats:
    """The log likelihood of so many hits, if each choice has their share for its chance."""
    from scipy.special import xlogy  # Slow to import, and seldom needed.

    stays = choices - hits
    fit: Floats = xlogy(hits, hits / choices) + xlogy(stays, stays / choices)
    return fit


def slowness(habits: Records) -> float:
    """About how much longer a forecast takes for these habits than for any that need no network."""
    heeds_the_edge = (habits["tree"]["trait"] == EDGE) & (habits["tree"]["below"] > 0)
    return float(1 + heeds_the_edge.any(axis=1).mean() + 2 * habits["aims_to_win"].mean())
