"""The rest of a round as a game between score chains, each playing to win."""

import numpy as np

from odds.flip7.game.model.duel import take_turns
from odds.flip7.game.model.field import against_field, final_total
from odds.flip7.game.model.layout import CAN_HIT, CAN_STAY, GAINS, JUMPS, TINY, TOTAL, Floats
from odds.kernels.compiled import Ints, kernel

# The order of turns matters once this many seats are expected to reach the target.
ENDGAME_CHANCE = 0.05


@kernel(fastmath=True)
def _play(
    worth: Floats, first: Floats, later: Floats, can_stay: int, ends: Floats
) -> tuple[float, float]:
    """Play one chain for `worth[gain]`. Fill in how it ends, and return stay's and hit's value."""
    value, hits = np.zeros(GAINS + JUMPS, np.float32), np.zeros(GAINS, np.bool_)
    hit = 0.0
    for gain in range(GAINS - 1, 0, -1):
        value[gain] = worth[gain] - worth[0]
        onward = np.float32(0)
        for jump in range(JUMPS):
            onward += later[gain, jump] * value[np.uint64(gain + jump)]
        if onward > value[gain] + TINY:
            value[gain], hits[gain] = onward, True
        hit += first[gain] * value[gain]
    hit += worth[0]
    flow = np.zeros(GAINS + JUMPS, np.float32)
    if can_stay and worth[1] >= hit:
        ends[:] = 0
        ends[1] = 1
        return worth[1], hit
    safe = 0.0
    for gain in range(1, GAINS):
        ends[gain] = arriving = flow[gain] + first[gain]
        if hits[gain]:
            ends[gain] *= later[gain, 0]
            for jump in range(JUMPS):
                flow[np.uint64(gain + jump)] += arriving * later[gain, jump]
        safe += ends[gain]
    ends[0] = max(0.0, 1 - safe)
    return worth[1], hit


@kernel(inline="always")
def _finishes(race: Floats, seats: Ints, ends: Floats) -> float:
    """How many seats are expected to reach the target in this round."""
    expected = 0.0
    for seat in range(len(seats)):
        for gain in range(GAINS):
            if final_total(seats, seat, gain) >= len(race):
                expected += ends[seat, gain]
    return expected


@kernel(inline="always")
def _chief_rival(seats: Ints, values: Floats, me: int) -> int:
    """The likeliest winner among the others who can hit, those who want to coming first."""
    chief, most = -1, -1.0
    for seat in range(len(seats)):
        if seat != me and seats[seat, CAN_HIT]:
            keen = values[seat, 1] > values[seat, 0] or not seats[seat, CAN_STAY]
            threat = values[seat, 2] * (1.0 if keen else 0.25)
            if threat > most:
                chief, most = seat, threat
    return chief


@kernel(inline="always")
def _share_out(values: Floats, me: int, rival: int, mine: float, theirs: float) -> None:
    """Give these two seats their chances, and the others the rest in proportion."""
    values[me, 2] = values[rival, 2] = 0
    rest = TINY
    for seat in range(len(values)):
        rest += values[seat, 2]
    for seat in range(len(values)):
        values[seat, 2] *= max(0.0, 1 - mine - theirs) / rest
    values[me, 2], values[rival, 2] = mine, theirs


@kernel()
def contest(
    race: Floats,
    seats: Ints,
    first: Floats,
    later: Floats,
    me: int,
    my_turn: bool,
    by_turns: bool,
) -> Floats:
    """Return each seat's chance to win after a stay, after a hit, and with best play.

    Everyone first plays for points; then each in turn, me last, answers the others' plans. In the
    endgame, or with `by_turns`, my chief rival and I then settle it turn by turn. Only my own row's
    stay and hit are final, and only on `my_turn`. The chances add up to about 1.
    """
    count = len(seats)
    ends, values = np.zeros((count, GAINS), np.float32), np.zeros((count, 3), np.float32)
    worth, drag = np.zeros(GAINS, np.float32), np.zeros(GAINS, np.float32)
    for seat in range(count):
        ends[seat, 1] = 1
        if seats[seat, CAN_HIT]:
            for gain in range(GAINS):
                worth[gain] = final_total(seats, seat, gain) - seats[seat, TOTAL]
            _play(worth, first[seat], later[seat], seats[seat, CAN_STAY], ends[seat])
    for step in range(2 * count - 1):  # The second lap only values the plans.
        seat = (me + 1 + step) % count
        if step < count - 1 and not seats[seat, CAN_HIT]:
            continue
        against_field(race, seats, ends, seat, seat, worth, drag)
        for gain in range(GAINS):
            worth[gain] /= 1 + drag[gain]
        if step < count and seats[seat, CAN_HIT]:
            values[seat, 0], values[seat, 1] = _play(
                worth, first[seat], later[seat], seats[seat, CAN_STAY], ends[seat]
            )
        values[seat, 2] = 0
        for gain in range(GAINS):
            values[seat, 2] += ends[seat, gain] * worth[gain]

    rival = _chief_rival(seats, values, me)
    both_move = rival >= 0 and seats[me, CAN_HIT]
    if both_move and (by_turns or _finishes(race, seats, ends) > ENDGAME_CHANCE):
        mover, other = (me, rival) if my_turn else (rival, me)
        result = take_turns(race, seats, first, later, ends, mover, other)
        values[mover, 0], values[mover, 1] = result[0, 0], result[1, 0]
        best = 0 if seats[mover, CAN_STAY] and result[0, 0] >= result[1, 0] else 1
        _share_out(values, mover, other, result[best, 0], result[best, 1])
    return values
