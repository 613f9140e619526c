"""The order of work for the kernels: a step for each stage and Second Chance state.

A step fills one *value array*, with a value for every hand. An array is reused as soon as nothing
reads it. A plan depends only on the action cards, so one serves many positions; its weights are
made for each size of pile.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import perm
from operator import mul
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.flip7.solver.arithmetic import BANK, DRAW, LINK, SOURCE, STAY, WEIGHT_KINDS
from odds.flip7.solver.stages import NONE, ActionState, Stage, Stages
from odds.kernels.compiled import Floats, Ints
from odds.kernels.modular import ratio
from odds.kernels.records import Record, Records
from odds.lazy import lazy_property


class Step(Record):
    """A stage in one Second Chance state, as the kernels read it."""

    stage: int
    decision: int  # Which part of the policy, or NONE.
    kept: int  # Where its advantages or visits are kept, or NONE.
    target: int  # The value array to fill.
    source: int  # The value arrays to read: after a number or modifier,
    after_chance: int  # after a Second Chance,
    after_save: int  # after a duplicate that is cancelled,
    link: int  # and with no card drawn.
    chances_left: int
    cancelled: int
    has_second_chance: int
    drawn: int  # Second Chances and duplicates drawn so far.
    depth: int


class SecondChances(NamedTuple):
    """Second Chances left in the pile, duplicates cancelled, and whether one is held.

    Once a number is held its other copies are alike, so which were cancelled does not matter.
    """

    left: int
    cancelled: int
    has_second_chance: bool

    def after_chance(self) -> "SecondChances":
        return SecondChances(self.left - 1, self.cancelled, True)

    def after_save(self) -> "SecondChances":
        return SecondChances(self.left, self.cancelled + 1, False)


Start: TypeAlias = tuple[ActionState, int]  # And the depth, in real cards, to which it is wanted.
_Key: TypeAlias = tuple[int, SecondChances]


@dataclass(frozen=True, eq=False)
class Plan:
    """`steps` in backward order; `outputs` gives the array of a start in a Second Chance state."""

    stages: list[Stage]
    decisions: list[ActionState]
    chances: list[SecondChances]
    steps: Records
    step_keys: list[_Key]
    outputs: dict[tuple[ActionState, SecondChances], int]
    array_count: int

    def steps_keeping(self, decisions: Sequence[int]) -> Records:
        """The steps, if only these decisions have advantages or visits, in this order."""
        steps, places = self.steps.copy(), {each: at for at, each in enumerate(decisions)}
        steps["kept"] = [places.get(each, NONE) for each in steps["decision"].tolist()]
        return steps

    @lazy_property
    def common(self) -> tuple[list[int], Records]:
        """The decisions and the steps of play that draws at most one more Second Chance."""
        spare = self.steps["chances_left"] - (self.chances[0].left - 1)
        decisions = [each for each in self.steps["decision"][spare >= 0].tolist() if each != NONE]
        steps = self.steps_keeping(decisions)
        steps["after_chance"][spare == 0] = NONE
        return decisions, steps[spare >= 0]


@lru_cache(maxsize=512)
def make_plan(
    starts: tuple[Start, ...], first: SecondChances, most_cancelled: int, skip_blanks: bool
) -> Plan:
    """Plan the values of `starts`, from the Second Chance state `first`."""
    stages = Stages(skip_blanks=skip_blanks)
    start_stages = {actions: stages.add_start(actions, depth) for actions, depth in starts}
    drawn = _chance_states(first, most_cancelled)
    chances = list(drawn)
    keys = [
        (index, state)
        for index, stage in enumerate(stages.all)
        for state in reversed(chances)
        if drawn[state] <= stage.depth
    ]
    reads = {key: _reads(stages.all[key[0]], key[1], drawn) for key in keys}
    arrays = _assign_arrays(reads, kept=set(start_stages.values()))
    decisions = [stage.decides for stage in stages.all if stage.decides is not None]

    def step(index: int, state: SecondChances) -> tuple[int, ...]:
        stage = stages.all[index]
        decision = NONE
        if stage.decides is not None:
            decision = decisions.index(stage.decides) * len(chances) + chances.index(state)
        read = [NONE if key is None else arrays[key] for key in reads[index, state]]
        counts = (state.left, state.cancelled, state.has_second_chance, drawn[state], stage.depth)
        return (index, decision, decision, arrays[index, state], *read, *counts)

    return Plan(
        stages=stages.all,
        decisions=decisions,
        chances=chances,
        steps=np.array([step(*key) for key in keys], dtype=Step.dtype),
        step_keys=keys,
        outputs={
            (actions, state): arrays[index, state]
            for actions, index in start_stages.items()
            for state in chances
            if (index, state) in arrays
        },
        array_count=max(arrays.values()) + 1,
    )


def _chance_states(first: SecondChances, most_cancelled: int) -> dict[SecondChances, int]:
    """Every state that `first` leads to, with the cards drawn on the way, fewest first."""
    drawn, queue = {first: 0}, [first]
    for state in queue:
        following = [state.after_chance()] if state.left else []
        if state.has_second_chance and state.cancelled < most_cancelled:
            following.append(state.after_save())
        for child in following:
            if child not in drawn:
                drawn[child] = drawn[state] + 1
                queue.append(child)
    return drawn


def _reads(
    stage: Stage, state: SecondChances, known: dict[SecondChances, int]
) -> list[_Key | None]:
    """What a step reads, in the order of a `Step`'s fields."""
    wanted = [
        (stage.source, state),
        (stage.source, state.after_chance()),
        (stage.source if state.has_second_chance else NONE, state.after_save()),
        (stage.link, state),
    ]
    return [key if key[0] != NONE and key[1] in known else None for key in wanted]


def _assign_arrays(reads: dict[_Key, list[_Key | None]], kept: set[int]) -> dict[_Key, int]:
    last_reader = {key: key for key in reads}
    for key, read in reads.items():
        last_reader.update((source, key) for source in read if source is not None)
    arrays: dict[_Key, int] = {}
    free: list[int] = []
    array_count = 1  # Array 0 is the kernels' own.
    for key, read in reads.items():
        if not free:
            free.append(array_count)
            array_count += 1
        arrays[key] = free.pop()  # The one freed last is the likeliest to be in the cache.
        for done in dict.fromkeys([key, *read]):
            if done is not None and last_reader[done] == key and done[0] not in kept:
                free.append(arrays[done])
    return arrays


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
def _terms(plan: Plan, actions: int) -> tuple[Ints, Ints, NDArray[np.object_], tuple[int, ...]]:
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
