"""A seat's chance against rivals whose plans are fixed."""

import numpy as np

from odds.flip7.game.model.layout import GAINS, SCORE, TINY, TOTAL, Floats
from odds.kernels.compiled import Ints, kernel


@kernel(inline="always")
def final_total(seats: Ints, seat: int, gain: int) -> int:
    """The seat's total if its round ends in this gain."""
    return int(seats[seat, TOTAL] + (seats[seat, SCORE] + gain - 1 if gain else 0))


@kernel(inline="always")
def beats(race: Floats, mine: int, theirs: int) -> float:
    if mine < len(race) and theirs < len(race):
        return float(race[mine, theirs])
    return 1.0 if mine > theirs else 0.5 if mine == theirs else 0.0


@kernel(fastmath=True)
def against_field(
    race: Floats, seats: Ints, ends: Floats, me: int, rival: int, gate: Floats, drag: Floats
) -> None:
    """Sum up everyone but `me` and `rival`, for each gain in which my round can end.

    My chance against them is `gate / (1 + drag)`. At or past the target I must outscore each of
    them. Short of it, none of them may finish, and then their heads-up odds against me add up.
    """
    target, start = len(race), final_total(seats, me, 1)
    short = max(0, min(GAINS - 1, target - start))  # How many of my gains, from 1, fall short.
    wins = np.empty(GAINS, np.float32)
    gate[:], drag[:] = 1, 0
    for other in range(len(seats)):
        if other in (me, rival):
            continue
        wins[:] = 0
        plays_on = 0.0
        for gain in range(GAINS):
            chance, theirs = ends[other, gain], final_total(seats, other, gain)
            if chance < TINY:
                continue
            wins[0] += chance * beats(race, seats[me, TOTAL], theirs)
            if theirs < target:
                plays_on += chance
                against = race[theirs, start:]
                for more in range(short):
                    wins[1 + more] += chance * (1 - against[more])
            for more in range(max(short, theirs - start), GAINS - 1):
                wins[1 + more] += chance * (0.5 if start + more == theirs else 1.0)
        for gain in range(GAINS):
            if final_total(seats, me, gain) >= target:
                gate[gain] *= wins[gain]
            else:
                gate[gain] *= plays_on
                drag[gain] += max(0.0, plays_on / max(wins[gain], 1e-12) - 1)
