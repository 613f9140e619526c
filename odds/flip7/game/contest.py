"""The rest of a round as a game between score chains, each playing to win.

`first` and `later` are the chains of `outlook.py`. `race[a, b]` is the heads-up chance that total
`a` beats total `b` from the start of a round; totals are shifted so that its size is the target.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.compiled import kernel

Floats: TypeAlias = NDArray[np.float32]
Integers: TypeAlias = NDArray[np.int64]

# As in outlook.py. Rows are padded to `_WIDE`, so that a jump needs no bounds check.
LANES, JUMPS = 96, 32
_WIDE = LANES + JUMPS
_TINY = 1e-7
# The order of turns matters once this many seats are expected to reach the target.
ENDGAME_CHANCE = 0.05

# The columns of `seats`.
_TOTAL, _SCORE, _CAN_HIT, _CAN_STAY = range(4)


@kernel(inline="always")
def _final(seats: Integers, seat: int, lane: int) -> int:
    """The seat's total if its round ends in this lane."""
    return int(seats[seat, _TOTAL] + (seats[seat, _SCORE] + lane - 1 if lane else 0))


@kernel(inline="always")
def _beats(race: Floats, mine: int, theirs: int) -> float:
    if mine < len(race) and theirs < len(race):
        return float(race[mine, theirs])
    return 1.0 if mine > theirs else 0.5 if mine == theirs else 0.0


@kernel(fastmath=True)
def _field(
    race: Floats, seats: Integers, ends: Floats, me: int, rival: int, gate: Floats, drag: Floats
) -> None:
    """Sum up everyone but `me` and `rival`, for each lane in which my round can end.

    My chance against them is `gate / (1 + drag)`. At or past the target I must outscore each of
    them. Short of it, none of them may finish, and then their heads-up odds against me add up.
    """
    target, start = len(race), _final(seats, me, 1)
    short = max(0, min(LANES - 1, target - start))  # How many of my lanes, from 1, fall short.
    wins = np.empty(LANES, np.float32)
    gate[:], drag[:] = 1, 0
    for other in range(len(seats)):
        if other in (me, rival):
            continue
        wins[:] = 0
        plays_on = 0.0
        for lane in range(LANES):
            chance, theirs = ends[other, lane], _final(seats, other, lane)
            if chance < _TINY:
                continue
            wins[0] += chance * _beats(race, seats[me, _TOTAL], theirs)
            if theirs < target:
                plays_on += chance
                against = race[theirs, start:]
                for gain in range(short):
                    wins[1 + gain] += chance * (1 - against[gain])
            for gain in range(max(short, theirs - start), LANES - 1):
                wins[1 + gain] += chance * (0.5 if start + gain == theirs else 1.0)
        for lane in range(LANES):
            if _final(seats, me, lane) >= target:
                gate[lane] *= wins[lane]
            else:
                gate[lane] *= plays_on
                drag[lane] += max(0.0, plays_on / max(wins[lane], 1e-12) - 1)


@kernel(fastmath=True)
def _play(
    worth: Floats, first: Floats, later: Floats, can_stay: int, ends: Floats
) -> tuple[float, float]:
    """Play one chain for `worth[lane]`. Fill in how it ends, and return stay's and hit's value."""
    value, hits = np.zeros(_WIDE, np.float32), np.zeros(LANES, np.bool_)
    hit = 0.0
    for lane in range(LANES - 1, 0, -1):
        value[lane] = worth[lane] - worth[0]
        onward = np.float32(0)
        for jump in range(JUMPS):
            onward += later[lane, jump] * value[np.uint64(lane + jump)]
        if onward > value[lane] + _TINY:
            value[lane], hits[lane] = onward, True
        hit += first[lane] * value[lane]
    hit += worth[0]
    flow = np.zeros(_WIDE, np.float32)
    if can_stay and worth[1] >= hit:
        ends[:] = 0
        ends[1] = 1
        return worth[1], hit
    safe = 0.0
    for lane in range(1, LANES):
        ends[lane] = arriving = flow[lane] + first[lane]
        if hits[lane]:
            ends[lane] *= later[lane, 0]
            for jump in range(JUMPS):
                flow[np.uint64(lane + jump)] += arriving * later[lane, jump]
        safe += ends[lane]
    ends[0] = max(0.0, 1 - safe)
    return worth[1], hit


@kernel(fastmath=True)
def _hit_rows(values: Floats, odds: Floats, lane: int, out: Floats) -> None:
    """The mean of the rows of `values` after a card with these `odds` by jump, from `lane`."""
    bust = np.float32(1)
    for jump in range(len(odds)):
        bust -= odds[jump]
    for column in range(2 * _WIDE):
        out[column] = bust * values[0, column]
    for jump in range(len(odds)):
        if odds[jump] > _TINY:
            chance, row = odds[jump], np.uint64(lane + jump)
            for column in range(2 * _WIDE):
                out[column] += chance * values[row, column]


@kernel(inline="always")
def _keep_better(values: Floats, lane: int, hit: Floats) -> None:
    """Replace staying by hitting wherever the chooser, who has the left half, gains by it."""
    for column in range(LANES):
        if hit[column] > values[lane, column] + _TINY:
            values[lane, column] = hit[column]
            values[lane, _WIDE + column] = hit[_WIDE + column]


@kernel(fastmath=True)
def _play_out(stopped: Floats, later: Floats) -> Floats:
    """The values when the row player plays on alone, having seen the other stop in each column."""
    values, hit = stopped.copy(), np.empty(2 * _WIDE, np.float32)
    for lane in range(LANES - 2, 0, -1):
        _hit_rows(values, later[lane], lane, hit)
        _keep_better(values, lane, hit)
    return values


@kernel(fastmath=True)
def _stopped(
    race: Floats, seats: Integers, ends: Floats, me: int, rival: int
) -> tuple[Floats, Floats]:
    """Both chances when both have stopped, from my side and then from the rival's.

    A row is the owner's lane. It holds the owner's chance by the other's lane, then the other's.
    """
    field = np.empty((4, LANES), np.float32)
    _field(race, seats, ends, me, rival, field[0], field[1])
    _field(race, seats, ends, rival, me, field[2], field[3])
    mine = np.zeros((LANES, 2 * _WIDE), np.float32)
    theirs = np.zeros((LANES, 2 * _WIDE), np.float32)
    for lane in range(LANES):
        total = _final(seats, me, lane)
        for column in range(LANES):
            win = np.float32(_beats(race, total, _final(seats, rival, column)))
            lose = np.float32(1) - win
            my_chance = field[0, lane] * win / (np.float32(1) + field[1, lane] * win)
            their_chance = field[2, column] * lose / (np.float32(1) + field[3, column] * lose)
            mine[lane, column] = theirs[column, _WIDE + lane] = my_chance
            mine[lane, _WIDE + column] = theirs[column, lane] = their_chance
    return mine, theirs


@kernel(inline="always")
def _rival_opens(stay: Floats, onward: Floats, odds: Floats, can_stay: int) -> tuple[float, float]:
    """Both chances after the rival's first choice: to `stay`, or to hit into the row `onward`."""
    mine, theirs = stay[1], stay[_WIDE + 1]
    my_hit = their_hit = 0.0
    for column in range(LANES):
        my_hit += odds[column] * onward[column]
        their_hit += odds[column] * onward[_WIDE + column]
    return (mine, theirs) if can_stay and theirs + _TINY >= their_hit else (my_hit, their_hit)


@kernel(inline="always")
def _by_jump(later: Floats) -> Floats:
    """A chain's odds as `[jump, lane]`, with a last row for a bust."""
    odds = np.zeros((JUMPS + 1, LANES), np.float32)
    for lane in range(LANES):
        odds[JUMPS, lane] = 1
        for jump in range(JUMPS):
            odds[jump, lane] = later[lane, jump]
            odds[JUMPS, lane] -= later[lane, jump]
    return odds


@kernel(fastmath=True)
def _rival_moves(stay: Floats, onward: Floats, odds: Floats, out: Floats) -> None:
    """One row of chances on the rival's turn: they `stay`, or hit into the row `onward`."""
    for half in range(2):
        side = half * _WIDE
        for column in range(LANES):
            out[side + column] = odds[JUMPS, column] * onward[side]
            out[side + column] += odds[0, column] * stay[side + column]
        for jump in range(1, JUMPS):
            for column in range(LANES):
                out[side + column] += odds[jump, column] * onward[side + jump + column]
    for column in range(LANES):
        if not column or out[_WIDE + column] <= stay[_WIDE + column] + _TINY:
            out[column], out[_WIDE + column] = stay[column], stay[_WIDE + column]


@kernel(fastmath=True)
def _duel(
    race: Floats, seats: Integers, first: Floats, later: Floats, ends: Floats, me: int, rival: int
) -> Floats:
    """Two seats take turns, me first, each seeing the other's cards. The rest play on unmoved.

    Return my chance and the rival's if I stay, and the same if I hit.
    """
    stopped, swapped = _stopped(race, seats, ends, me, rival)
    me_alone, rival_alone = _play_out(stopped, later[me]), _play_out(swapped, later[rival])
    odds, opening, can_stay = _by_jump(later[rival]), first[rival], seats[rival, _CAN_STAY]
    their_turn, hit = np.zeros((LANES, 2 * _WIDE), np.float32), np.empty(2 * _WIDE, np.float32)
    result = np.zeros((2, 2), np.float32)
    my_turn = np.zeros((1, 2 * _WIDE), np.float32)
    for step in range(LANES):
        lane = (LANES - step) % LANES  # A bust first, then from the top down.
        for column in range(LANES):  # What stopping here is worth, which jump 0 leads to as well.
            their_turn[lane, column] = my_turn[0, column] = rival_alone[column, _WIDE + lane]
            their_turn[lane, _WIDE + column] = my_turn[0, _WIDE + column] = rival_alone[
                column, lane
            ]
        if lane == 1:
            result[0, 0], result[0, 1] = _rival_opens(stopped[1], my_turn[0], opening, can_stay)
        if lane:
            _hit_rows(their_turn, later[me, lane], lane, hit)
            _keep_better(my_turn, 0, hit)
        mine, theirs = _rival_opens(me_alone[lane], my_turn[0], opening, can_stay)
        result[1, 0] += first[me, lane] * mine
        result[1, 1] += first[me, lane] * theirs
        _rival_moves(me_alone[lane], my_turn[0], odds, their_turn[lane])
    return result


@kernel(inline="always")
def _finishes(race: Floats, seats: Integers, ends: Floats) -> float:
    """How many seats are expected to reach the target in this round."""
    expected = 0.0
    for seat in range(len(seats)):
        for lane in range(LANES):
            if _final(seats, seat, lane) >= len(race):
                expected += ends[seat, lane]
    return expected


@kernel(inline="always")
def _chief_rival(seats: Integers, values: Floats, me: int) -> int:
    """The likeliest winner among the others who can hit, those who want to coming first."""
    chief, most = -1, -1.0
    for seat in range(len(seats)):
        if seat != me and seats[seat, _CAN_HIT]:
            keen = values[seat, 1] > values[seat, 0] or not seats[seat, _CAN_STAY]
            threat = values[seat, 2] * (1.0 if keen else 0.25)
            if threat > most:
                chief, most = seat, threat
    return chief


@kernel(inline="always")
def _share_out(values: Floats, me: int, rival: int, mine: float, theirs: float) -> None:
    """Give these two seats their chances, and the others the rest in proportion."""
    values[me, 2] = values[rival, 2] = 0
    rest = _TINY
    for seat in range(len(values)):
        rest += values[seat, 2]
    for seat in range(len(values)):
        values[seat, 2] *= max(0.0, 1 - mine - theirs) / rest
    values[me, 2], values[rival, 2] = mine, theirs


@kernel()
def contest(
    race: Floats, seats: Integers, first: Floats, later: Floats, me: int, my_turn: bool, duel: bool
) -> Floats:
    """Return each seat's chance to win after a stay, after a hit, and with best play.

    Everyone first plays for points; then each in turn, me last, answers the others' plans. In the
    endgame, or with `duel`, my chief rival and I then settle it turn by turn. Only my own row's
    stay and hit are final, and only on `my_turn`. The chances add up to about 1.
    """
    count = len(seats)
    ends, values = np.zeros((count, LANES), np.float32), np.zeros((count, 3), np.float32)
    worth, drag = np.zeros(LANES, np.float32), np.zeros(LANES, np.float32)
    for seat in range(count):
        ends[seat, 1] = 1
        if seats[seat, _CAN_HIT]:
            for lane in range(LANES):
                worth[lane] = _final(seats, seat, lane) - seats[seat, _TOTAL]
            _play(worth, first[seat], later[seat], seats[seat, _CAN_STAY], ends[seat])
    for step in range(2 * count - 1):  # The second lap only values the plans.
        seat = (me + 1 + step) % count
        if step < count - 1 and not seats[seat, _CAN_HIT]:
            continue
        _field(race, seats, ends, seat, seat, worth, drag)
        for lane in range(LANES):
            worth[lane] /= 1 + drag[lane]
        if step < count and seats[seat, _CAN_HIT]:
            values[seat, 0], values[seat, 1] = _play(
                worth, first[seat], later[seat], seats[seat, _CAN_STAY], ends[seat]
            )
        values[seat, 2] = 0
        for lane in range(LANES):
            values[seat, 2] += ends[seat, lane] * worth[lane]

    rival = _chief_rival(seats, values, me)
    both_move = rival >= 0 and seats[me, _CAN_HIT]
    if both_move and (duel or _finishes(race, seats, ends) > ENDGAME_CHANCE):
        mover, other = (me, rival) if my_turn else (rival, me)
        result = _duel(race, seats, first, later, ends, mover, other)
        values[mover, 0], values[mover, 1] = result[0, 0], result[1, 0]
        best = 0 if seats[mover, _CAN_STAY] and result[0, 0] >= result[1, 0] else 1
        _share_out(values, mover, other, result[best, 0], result[best, 1])
    return values
