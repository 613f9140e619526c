"""The order of work for the kernels: a step for each stage and Second Chance state.

A step fills one *slab*, a value for every hand. Slabs are reused as soon as nothing reads them.
A plan depends only on the action cards, so one serves many positions.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.flip7.solver.stages import NONE, Control, Stage, Stages

STEP = np.dtype(
    [
        (name, np.int64)
        for name in (
            "stage",
            "decision",  # Which part of the policy, or NONE.
            "target",  # The slab to fill.
            "source",  # The slabs to read: after a number or modifier,
            "after_chance",  # after a Second Chance,
            "after_save",  # after a duplicate that is cancelled,
            "link",  # and with no card drawn.
            "chances_left",
            "burned",
            "held",
            "drawn",  # Second Chances and duplicates drawn so far.
            "depth",
        )
    ]
)


class Chances(NamedTuple):
    """Second Chances left in the pile, duplicates cancelled, and whether one is held.

    Once a number is held its other copies are alike, so which were cancelled does not matter.
    """

    left: int
    burned: int
    held: bool

    def after_chance(self) -> "Chances":
        return Chances(self.left - 1, self.burned, True)

    def after_save(self) -> "Chances":
        return Chances(self.left, self.burned + 1, False)


Start: TypeAlias = tuple[Control, int]  # And the depth, in real cards, to which it is wanted.
_Slab: TypeAlias = tuple[int, Chances]


@dataclass(frozen=True, eq=False)
class Plan:
    """`steps` in backward order; `outputs` gives the slab of a start in a Second Chance state."""

    stages: list[Stage]
    decisions: list[Control]
    chances: list[Chances]
    steps: NDArray[np.void]
    step_keys: list[_Slab]
    outputs: dict[tuple[Control, Chances], int]
    slab_count: int


@lru_cache(maxsize=512)
def make_plan(
    starts: tuple[Start, ...], first: Chances, most_burned: int, skip_blanks: bool
) -> Plan:
    """Plan the values of `starts`, from the Second Chance state `first`."""
    stages = Stages(skip_blanks=skip_blanks)
    start_stages = {control: stages.add_start(control, depth) for control, depth in starts}
    drawn = _chance_states(first, most_burned)
    chances = list(drawn)
    keys = [
        (index, state)
        for index, stage in enumerate(stages.all)
        for state in reversed(chances)
        if drawn[state] <= stage.depth
    ]
    reads = {key: _reads(stages.all[key[0]], key[1], drawn) for key in keys}
    slabs = _assign_slabs(reads, kept=set(start_stages.values()))
    decisions = [stage.decides for stage in stages.all if stage.decides is not None]

    def step(index: int, state: Chances) -> tuple[int, ...]:
        stage = stages.all[index]
        decision = NONE
        if stage.decides is not None:
            decision = decisions.index(stage.decides) * len(chances) + chances.index(state)
        read = [NONE if key is None else slabs[key] for key in reads[index, state]]
        counts = (state.left, state.burned, state.held, drawn[state], stage.depth)
        return (index, decision, slabs[index, state], *read, *counts)

    return Plan(
        stages=stages.all,
        decisions=decisions,
        chances=chances,
        steps=np.array([step(*key) for key in keys], dtype=STEP),
        step_keys=keys,
        outputs={
            (control, state): slabs[index, state]
            for control, index in start_stages.items()
            for state in chances
            if (index, state) in slabs
        },
        slab_count=max(slabs.values()) + 1,
    )


def _chance_states(first: Chances, most_burned: int) -> dict[Chances, int]:
    """Every state that `first` leads to, with the cards drawn on the way, fewest first."""
    drawn, queue = {first: 0}, [first]
    for state in queue:
        following = [state.after_chance()] if state.left else []
        if state.held and state.burned < most_burned:
            following.append(state.after_save())
        for child in following:
            if child not in drawn:
                drawn[child] = drawn[state] + 1
                queue.append(child)
    return drawn


def _reads(stage: Stage, state: Chances, known: dict[Chances, int]) -> list[_Slab | None]:
    """What a step reads, in the order of STEP's fields."""
    wanted = [
        (stage.source, state),
        (stage.source, state.after_chance()),
        (stage.source if state.held else NONE, state.after_save()),
        (stage.link, state),
    ]
    return [key if key[0] != NONE and key[1] in known else None for key in wanted]


def _assign_slabs(reads: dict[_Slab, list[_Slab | None]], kept: set[int]) -> dict[_Slab, int]:
    last_reader = {key: key for key in reads}
    for key, read in reads.items():
        last_reader.update((source, key) for source in read if source is not None)
    slabs: dict[_Slab, int] = {}
    free: list[int] = []
    slab_count = 1  # Slab 0 is the kernels' own.
    for key, read in reads.items():
        if not free:
            free.append(slab_count)
            slab_count += 1
        slabs[key] = free.pop()  # The one freed last is the likeliest to be in the cache.
        for done in dict.fromkeys([key, *read]):
            if done is not None and last_reader[done] == key and done[0] not in kept:
                free.append(slabs[done])
    return slabs
