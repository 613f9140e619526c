"""Zip Catch played out, for games with too many positions to solve."""

import numpy as np

from odds.kernels.compiled import kernel
from odds.zipdeck.catch.table import End
from odds.zipdeck.question import SEED, Integers

TRIALS = 40_000
# Cards are their numbers, and these two.
ZIP_CARD, ACTIVITY_CARD = 0, 8


@kernel()
def _below(limit: int) -> int:
    return int(np.random.random() * limit)


@kernel()
def _give(hands: Integers, sizes: Integers, seat: int, card: int) -> None:
    if card != ACTIVITY_CARD and hands[seat, card]:
        hands[seat, card] = 0
        sizes[seat] -= 1
    else:
        hands[seat, card] += 1
        sizes[seat] += 1


@kernel()
def _play(hands: Integers, sizes: Integers, mover: int, zip_alone: bool) -> int:
    players, holder = len(sizes), 0
    while not hands[holder, ZIP_CARD]:
        holder += 1
    while not (zip_alone and sizes[holder] == 1):
        while not sizes[mover]:
            mover = mover + 1 if mover + 1 < players else 0
        giver = (mover if mover else players) - 1
        while not sizes[giver]:
            giver = (giver if giver else players) - 1
        if giver == mover:
            break
        place, card = _below(sizes[giver]), 0
        while place >= hands[giver, card]:
            place -= hands[giver, card]
            card += 1
        hands[giver, card] -= 1
        sizes[giver] -= 1
        if card != ACTIVITY_CARD:
            _give(hands, sizes, mover, card)
            holder = mover if card == ZIP_CARD else holder
            mover = mover + 1 if mover + 1 < players else 0
    return holder


@kernel()
def _count_wins(
    cards: Integers, seats: Integers, shuffle: bool, mover: int, zip_alone: bool, wins: Integers
) -> None:
    for _ in range(TRIALS):
        hands = np.zeros((len(wins), ACTIVITY_CARD + 1), np.int64)
        sizes = np.zeros(len(wins), np.int64)
        for place in range(len(cards)):
            other = place + _below(len(cards) - place) if shuffle else place
            cards[place], cards[other] = cards[other], cards[place]
            _give(hands, sizes, seats[place], cards[place])
        wins[_play(hands, sizes, mover, zip_alone)] += 1


@kernel()
def _seed(seed: int) -> None:
    np.random.seed(seed)  # Compiled code has a generator of its own in each thread.


def games_won(hands: list[list[int]], mover: int, end: End, *, shuffle: bool) -> list[int]:
    """How many of `TRIALS` games each seat wins. With `shuffle`, only the hands' sizes stay."""
    cards = np.array([card for hand in hands for card in hand], np.int64)
    seats = np.array([seat for seat, hand in enumerate(hands) for _ in hand], np.int64)
    wins = np.zeros(len(hands), np.int64)
    _seed(SEED)
    _count_wins(cards, seats, shuffle, mover, end == "zip_alone", wins)
    return [int(count) for count in wins]
