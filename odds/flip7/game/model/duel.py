"""Two score chains taking turns, solved as a game.

A row holds one player's chance by the other's gain and, from `_WIDE` on, the other's chance.
"""

import numpy as np

from odds.flip7.game.model.field import against_field, beats, final_total
from odds.flip7.game.model.layout import CAN_STAY, GAINS, JUMPS, TINY, Floats
from odds.kernels.compiled import Ints, kernel

_WIDE = GAINS + JUMPS  # Padded, so that a jump needs no bounds check.


@kernel(fastmath=True)
def _hit_rows(values: Floats, odds: Floats, gain: int, out: Floats) -> None:
    """The mean of the rows of `values` after a card with these `odds` by jump, from `gain`."""
    bust = np.float32(1)
    for jump in range(len(odds)):
        bust -= odds[jump]
    for column in range(2 * _WIDE):
        out[column] = bust * values[0, column]
    for jump in range(len(odds)):
        if odds[jump] > TINY:
            chance, row = odds[jump], np.uint64(gain + jump)
            for column in range(2 * _WIDE):
                out[column] += chance * values[row, column]


@kernel(inline="always")
def _keep_better(values: Floats, gain: int, hit: Floats) -> None:
    """Replace staying by hitting wherever the chooser, who has the left half, gains by it."""
    for column in range(GAINS):
        if hit[column] > values[gain, column] + TINY:
            values[gain, column] = hit[column]
            values[gain, _WIDE + column] = hit[_WIDE + column]


@kernel(fastmath=True)
def _play_out(stopped: Floats, later: Floats) -> Floats:
    """The values when the row player plays on alone, having seen the other stop in each column."""
    values, hit = stopped.copy(), np.empty(2 * _WIDE, np.float32)
    for gain in range(GAINS - 2, 0, -1):
        _hit_rows(values, later[gain], gain, hit)
        _keep_better(values, gain, hit)
    return values


@kernel(fastmath=True)
def _stopped(race: Floats, seats: Ints, ends: Floats, me: int, rival: int) -> tuple[Floats, Floats]:
    """Both chances when both have stopped, from my side and then from the rival's.

    A row is the owner's gain. It holds the owner's chance by the other's gain, then the other's.
    """
    field = np.empty((4, GAINS), np.float32)
    against_field(race, seats, ends, me, rival, field[0], field[1])
    against_field(race, seats, ends, rival, me, field[2], field[3])
    mine = np.zeros((GAINS, 2 * _WIDE), np.float32)
    theirs = np.zeros((GAINS, 2 * _WIDE), np.float32)
    for gain in range(GAINS):
        total = final_total(seats, me, gain)
        for column in range(GAINS):
            win = np.float32(beats(race, total, final_total(seats, rival, column)))
            lose = np.float32(1) - win
            my_chance = field[0, gain] * win / (np.float32(1) + field[1, gain] * win)
            their_chance = field[2, column] * lose / (np.float32(1) + field[3, column] * lose)
            mine[gain, column] = theirs[column, _WIDE + gain] = my_chance
            mine[gain, _WIDE + column] = theirs[column, gain] = their_chance
    return mine, theirs


@kernel(inline="always")
def _rival_opens(stay: Floats, onward: Floats, odds: Floats, can_stay: int) -> tuple[float, float]:
    """Both chances after the rival's first choice: to `stay`, or to hit into the row `onward`."""
    mine, theirs = stay[1], stay[_WIDE + 1]
    my_hit = their_hit = 0.0
    for column in range(GAINS):
        my_hit += odds[column] * onward[column]
        their_hit += odds[column] * onward[_WIDE + column]
    return (mine, theirs) if can_stay and theirs + TINY >= their_hit else (my_hit, their_hit)


@kernel(inline="always")
def _by_jump(later: Floats) -> Floats:
    """A chain's odds as `[jump, gain]`, with a last row for a bust."""
    odds = np.zeros((JUMPS + 1, GAINS), np.float32)
    for gain in range(GAINS):
        odds[JUMPS, gain] = 1
        for jump in range(JUMPS):
            odds[jump, gain] = later[gain, jump]
            odds[JUMPS, gain] -= later[gain, jump]
    return odds


@kernel(fastmath=True)
def _rival_moves(stay: Floats, onward: Floats, odds: Floats, out: Floats) -> None:
    """One row of chances on the rival's turn: they `stay`, or hit into the row `onward`."""
    for half in range(2):
        side = half * _WIDE
        for column in range(GAINS):
            out[side + column] = odds[JUMPS, column] * onward[side]
            out[side + column] += odds[0, column] * stay[side + column]
        for jump in range(1, JUMPS):
            for column in range(GAINS):
                out[side + column] += odds[jump, column] * onward[side + jump + column]
    for column in range(GAINS):
        if not column or out[_WIDE + column] <= stay[_WIDE + column] + TINY:
            out[column], out[_WIDE + column] = stay[column], stay[_WIDE + column]


@kernel(fastmath=True)
def take_turns(
    race: Floats, seats: Ints, first: Floats, later: Floats, ends: Floats, me: int, rival: int
) -> Floats:
    """Two seats take turns, me first, each seeing the other's cards. The rest play on unmoved.

    Return my chance and the rival's if I stay, and the same if I hit.
    """
    stopped, swapped = _stopped(race, seats, ends, me, rival)
    me_alone, rival_alone = _play_out(stopped, later[me]), _play_out(swapped, later[rival])
    odds, opening, can_stay = _by_jump(later[rival]), first[rival], seats[rival, CAN_STAY]
    their_turn, hit = np.zeros((GAINS, 2 * _WIDE), np.float32), np.empty(2 * _WIDE, np.float32)
    result = np.zeros((2, 2), np.float32)
    my_turn = np.zeros((1, 2 * _WIDE), np.float32)
    for step in range(GAINS):
        gain = (GAINS - step) % GAINS  # A bust first, then from the top down.
        for column in range(GAINS):  # What stopping here is worth, which jump 0 leads to as well.
            their_turn[gain, column] = my_turn[0, column] = rival_alone[column, _WIDE + gain]
            their_turn[gain, _WIDE + column] = my_turn[0, _WIDE + column] = rival_alone[
                column, gain
            ]
        if gain == 1:
            result[0, 0], result[0, 1] = _rival_opens(stopped[1], my_turn[0], opening, can_stay)
        if gain:
            _hit_rows(their_turn, later[me, gain], gain, hit)
            _keep_better(my_turn, 0, hit)
        mine, theirs = _rival_opens(me_alone[gain], my_turn[0], opening, can_stay)
        result[1, 0] += first[me, gain] * mine
        result[1, 1] += first[me, gain] * theirs
        _rival_moves(me_alone[gain], my_turn[0], odds, their_turn[gain])
    return result
