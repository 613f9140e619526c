"""A seat's chance against rivals whose plans are fixed."""

import numpy as np

from odds.compiled import kernel
from odds.flip7.game import layout
from odds.flip7.game.layout import (
    LANES,
    SCORE,
    TINY,
    TOTAL,
    Floats,
    Integers,
)

_USES = (layout,)


@kernel(inline="always")
def final_total(seats: Integers, seat: int, lane: int) -> int:
    """The seat's total if its round ends in this lane."""
    return int(seats[seat, TOTAL] + (seats[seat, SCORE] + lane - 1 if lane else 0))


@kernel(inline="always")
def beats(race: Floats, mine: int, theirs: int) -> float:
    if mine < len(race) and theirs < len(race):
        return float(race[mine, theirs])
    return 1.0 if mine > theirs else 0.5 if mine == theirs else 0.0


@kernel(depends_on=_USES, fastmath=True)
def against_field(
    race: Floats, seats: Integers, ends: Floats, me: int, rival: int, gate: Floats, drag: Floats
) -> None:
    """Sum up everyone but `me` and `rival`, for each lane in which my round can end.

    My chance against them is `gate / (1 + drag)`. At or past the target I must outscore each of
    them. Short of it, none of them may finish, and then their heads-up odds against me add up.
    """
    target, start = len(race), final_total(seats, me, 1)
    short = max(0, min(LANES - 1, target - start))  # How many of my lanes, from 1, fall short.
    wins = np.empty(LANES, np.float32)
    gate[:], drag[:] = 1, 0
    for other in range(len(seats)):
        if other in (me, rival):
            continue
        wins[:] = 0
        plays_on = 0.0
        for lane in range(LANES):
            chance, theirs = ends[other, lane], final_total(seats, other, lane)
            if chance < TINY:
                continue
            wins[0] += chance * beats(race, seats[me, TOTAL], theirs)
            if theirs < target:
                plays_on += chance
                against = race[theirs, start:]
                for gain in range(short):
                    wins[1 + gain] += chance * (1 - against[gain])
            for gain in range(max(short, theirs - start), LANES - 1):
                wins[1 + gain] += chance * (0.5 if start + gain == theirs else 1.0)
        for lane in range(LANES):
            if final_total(seats, me, lane) >= target:
                gate[lane] *= wins[lane]
            else:
                gate[lane] *= plays_on
                drag[lane] += max(0.0, plays_on / max(wins[lane], 1e-12) - 1)
