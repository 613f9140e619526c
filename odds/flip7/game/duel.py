"""Two score chains taking turns, solved as a game.

A row holds one player's chance by the other's lane and, from `_WIDE` on, the other's chance.
"""

import numpy as np

from odds.compiled import kernel
from odds.flip7.game import field, layout
from odds.flip7.game.field import against_field, beats, final_total
from odds.flip7.game.layout import (
    CAN_STAY,
    JUMPS,
    LANES,
    TINY,
    Floats,
    Integers,
)

_USES = (field, layout)
_WIDE = LANES + JUMPS  # Padded, so that a jump needs no bounds check.


@kernel(depends_on=_USES, fastmath=True)
def _hit_rows(values: Floats, odds: Floats, lane: int, out: Floats) -> None:
    """The mean of the rows of `values` after a card with these `odds` by jump, from `lane`."""
    bust = np.float32(1)
    for jump in range(len(odds)):
        bust -= odds[jump]
    for column in range(2 * _WIDE):
        out[column] = bust * values[0, column]
    for jump in range(len(odds)):
        if odds[jump] > TINY:
            chance, row = odds[jump], np.uint64(lane + jump)
            for column in range(2 * _WIDE):
                out[column] += chance * values[row, column]


@kernel(inline="always")
def _keep_better(values: Floats, lane: int, hit: Floats) -> None:
    """Replace staying by hitting wherever the chooser, who has the left half, gains by it."""
    for column in range(LANES):
        if hit[column] > values[lane, column] + TINY:
            values[lane, column] = hit[column]
            values[lane, _WIDE + column] = hit[_WIDE + column]


@kernel(depends_on=_USES, fastmath=True)
def _play_out(stopped: Floats, later: Floats) -> Floats:
    """The values when the row player plays on alone, having seen the other stop in each column."""
    values, hit = stopped.copy(), np.empty(2 * _WIDE, np.float32)
    for lane in range(LANES - 2, 0, -1):
        _hit_rows(values, later[lane], lane, hit)
        _keep_better(values, lane, hit)
    return values


@kernel(depends_on=_USES, fastmath=True)
def _stopped(
    race: Floats, seats: Integers, ends: Floats, me: int, rival: int
) -> tuple[Floats, Floats]:
    """Both chances when both have stopped, from my side and then from the rival's.

    A row is the owner's lane. It holds the owner's chance by the other's lane, then the other's.
    """
    field = np.empty((4, LANES), np.float32)
    against_field(race, seats, ends, me, rival, field[0], field[1])
    against_field(race, seats, ends, rival, me, field[2], field[3])
    mine = np.zeros((LANES, 2 * _WIDE), np.float32)
    theirs = np.zeros((LANES, 2 * _WIDE), np.float32)
    for lane in range(LANES):
        total = final_total(seats, me, lane)
        for column in range(LANES):
            win = np.float32(beats(race, total, final_total(seats, rival, column)))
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
    return (mine, theirs) if can_stay and theirs + TINY >= their_hit else (my_hit, their_hit)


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


@kernel(depends_on=_USES, fastmath=True)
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
        if not column or out[_WIDE + column] <= stay[_WIDE + column] + TINY:
            out[column], out[_WIDE + column] = stay[column], stay[_WIDE + column]


@kernel(depends_on=_USES, fastmath=True)
def take_turns(
    race: Floats, seats: Integers, first: Floats, later: Floats, ends: Floats, me: int, rival: int
) -> Floats:
    """Two seats take turns, me first, each seeing the other's cards. The rest play on unmoved.

    Return my chance and the rival's if I stay, and the same if I hit.
    """
    stopped, swapped = _stopped(race, seats, ends, me, rival)
    me_alone, rival_alone = _play_out(stopped, later[me]), _play_out(swapped, later[rival])
    odds, opening, can_stay = _by_jump(later[rival]), first[rival], seats[rival, CAN_STAY]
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
