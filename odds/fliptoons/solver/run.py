"""Driving the kernels, within a budget of work and memory."""

from collections import deque
from typing import TypeAlias

import numpy as np

from odds.checkpoints import checkpoint
from odds.fliptoons.solver import hash_table
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame.filling import begin_fill, deal_one_kind
from odds.fliptoons.solver.fame.totals import FAME_RANGE, TOTAL_WORDS
from odds.fliptoons.solver.flip.drawing import draw_one_card
from odds.fliptoons.solver.flip.set_aside import ASIDE_WORDS
from odds.fliptoons.solver.layout import Words
from odds.fliptoons.solver.plan import Plan
from odds.fliptoons.solver.sampling import sample_decks, sample_flips

# The weight of each pair of a tag and a fame.
Weights: TypeAlias = dict[tuple[int, int], int]

HIGHEST_FAME = 79  # `count_flips` takes any more as this.

_TABLE_WORDS = (4 << 20, 7 << 20, 7 << 20)  # With their indexes, 176 MB if all is used.
_WORK_THAT_KEEPS_MEMORY = 200_000
_MOST_WORDS_OF_GRIDS = 1 << 20  # 8 MB.


class Budget:
    """Work that may still be done, in moves from one state to another. It is counted, not timed.

    It keeps the grids that it has paid for, since many decks of one question flip alike.
    """

    def __init__(self, moves: int, grids: dict[bytes, Words] | None = None) -> None:
        self.moves = moves
        self.grids = {} if grids is None else grids


class _Workspace:
    """One solve's arrays. Their pages take up memory only once they are written."""

    def __init__(self) -> None:
        self.tables = [np.empty(hash_table.ROWS + words, np.int64) for words in _TABLE_WORDS]
        parent, child, cells, undrawn = np.zeros((4, 2 * at.STATE_WORDS), np.int64)
        self.flip_views = parent.view(np.int16), child.view(np.int16), cells.view(np.uint32)
        self.flip_scratch = parent, child, cells, undrawn, *self.flip_views
        runs, by_fame = np.zeros((at.STATE_WORDS, 3), np.int64), np.zeros(FAME_RANGE, np.int64)
        self.fill_words = parent, child, runs, by_fame
        self.sample_words = child, parent, np.zeros(at.MOST_TOON_CARDS, np.int64)
        self.fill_views = parent.view(np.uint32), child.view(np.uint32)


# Not one for each thread: a server has dozens. Its `pop` and `append` are thread-safe.
_spare: deque[_Workspace] = deque(maxlen=2)


def _workspace() -> _Workspace:
    try:
        return _spare.pop()
    except IndexError:
        return _Workspace()


def exact_weights(plan: Plan, budget: Budget) -> Weights | None:
    """The weights over all shuffles, or None if they take too much work or memory."""
    denominator, before = plan.denominator, budget.moves
    if denominator >= hash_table.WEIGHT_LIMIT or budget.moves <= 0:
        return None
    space = _workspace()
    grids = _grids(plan, denominator, budget, space)
    weights = None if grids is None else _fill(plan, grids, budget, space)
    if before - budget.moves <= _WORK_THAT_KEEPS_MEMORY:
        _spare.append(space)
    if weights is not None and sum(weights.values()) != denominator:
        raise RuntimeError("the shuffles do not add up")
    return weights


def _grids(plan: Plan, denominator: int, budget: Budget, space: _Workspace) -> Words | None:
    """The rows of all finished grids. Their cells name groups, so they suit any kinds in those."""
    groups = plan.groups.copy()
    groups[:, at.KIND] = -1
    key = repr((denominator, plan.totals)).encode() + plan.start.tobytes() + groups.tobytes()
    if key in budget.grids:
        return budget.grids[key]
    grids = _flip(plan, groups, denominator, budget, space)
    if grids is not None and sum(map(len, (grids, *budget.grids.values()))) <= _MOST_WORDS_OF_GRIDS:
        budget.grids[key] = grids.copy()
    return grids


def _flip(
    plan: Plan, groups: Words, denominator: int, budget: Budget, space: _Workspace
) -> Words | None:
    finished, states, following = space.tables
    start = plan.start.view(np.int64)
    hash_table.clear(finished, 0)
    hash_table.clear(states, 0)
    row, end = hash_table.find(states, start, len(start)), states.item(hash_table.END)
    states[row + 1 : row + 3] = end, 1  # One empty set-aside pile has all the weight.
    states[end : end + ASIDE_WORDS] = 0, *divmod(denominator, hash_table.LOW + 1), 0
    totals = plan.totals
    while count := states.item(hash_table.STATES):
        checkpoint()
        hash_table.clear(following, 2 * count)
        draw_one_card(states, following, finished, groups, totals, budget.moves, space.flip_scratch)
        budget.moves -= following.item(hash_table.WORK) + finished.item(hash_table.WORK)
        finished[hash_table.WORK] = 0
        if following[hash_table.FULL] or finished[hash_table.FULL]:
            return None
        states, following = following, states
    return finished[hash_table.ROWS : finished[hash_table.END]]


def _fill(plan: Plan, grids: Words, budget: Budget, space: _Workspace) -> Weights | None:
    (_, states, following), words, views = space.tables, space.fill_words, space.fill_views
    begin_fill(grids, plan.groups[:, at.KIND].copy(), states, words[0], views[0])
    for step in plan.fill_steps():
        checkpoint()
        if states[hash_table.FULL]:
            break
        hash_table.clear(following, states.item(hash_table.STATES))
        deal_one_kind(states, following, plan.kinds, step, budget.moves, words, views)
        budget.moves -= following.item(hash_table.WORK)
        states, following = following, states
    if states[hash_table.FULL]:
        return None
    rows = states[hash_table.ROWS : states[hash_table.END]].reshape(
        -1, hash_table.ROW_HEAD + at.CELLS // 2
    )
    tags = rows[:, hash_table.ROW_HEAD :].copy().view(np.int32)[:, at.TAG].tolist()
    return {
        (tag, fame + plan.fame_offset): (high << hash_table.LOW_BITS) | low
        for tag, (start, count) in zip(tags, rows[:, 1:3].tolist(), strict=True)
        for fame, high, low in states[start:][: TOTAL_WORDS * count].reshape(count, -1).tolist()
    }


def shuffle_seeds(seed: int, trials: int) -> Words:
    """A seed for each of `trials` shuffles. No two values of `seed` share one."""
    return np.arange(trials, dtype=np.int64) + (seed << 24)


def sample(plan: Plan, seeds: Words) -> tuple[Words, Words]:
    """The tag and the fame of each shuffle. `plan` must be by kind."""
    checkpoint()
    outcomes, space = np.empty((2, len(seeds)), np.int64), _workspace()
    start, pools = plan.start.view(np.int64), (plan.pool(at.OWN), plan.pool(at.TOON))
    words, views = space.sample_words, space.flip_views[1:]
    sample_flips(start, pools, (plan.groups, plan.kinds), seeds, words, views, outcomes)
    _spare.append(space)
    return outcomes[0], outcomes[1] + plan.fame_offset


def count_flips(
    plan: Plan, decks: Words, shared: Words, tables: tuple[Words, Words], trials: int, seed: int
) -> Words:
    """For each deck, how many of `trials` flips, or a few more, score each fame from 0."""
    checkpoint()
    fames, space = np.zeros((len(decks), HIGHEST_FAME + 1), np.int64), _workspace()
    start, rules = plan.start.view(np.int64), (plan.groups, *tables)
    words, views = (
        (*space.sample_words, np.empty(2 * at.STATE_WORDS, np.int64)),
        space.flip_views[1:],
    )
    drawn = trials, seed, plan.fame_offset
    sample_decks(start, decks, shared, plan.pool(at.TOON), rules, drawn, words, views, fames)
    _spare.append(space)
    return fames
