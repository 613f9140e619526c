"""Rummy played out with a plain policy, for more turns than the search can take."""

from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.kernels.compiled import kernel
from odds.zipdeck.question import SEED, Integers
from odds.zipdeck.rummy.draw import Draw
from odds.zipdeck.rummy.melds import HAND_SIZE, MELD_SIZE

TRIALS = 10_000
POLICY = (
    "Too many turns to search, so each later discard keeps the two groups of three with the "
    "shortest expected wait for their melds. The chances are a lower bound on best play, and "
    "best is the discard that won most often."
)

_BLANK = -1

# Unsigned, so that compiled code skips the check for an index from the end.
Indices: TypeAlias = NDArray[np.uint8]


def _waits(draw: Draw) -> NDArray[np.float64]:
    """For every three cards, roughly how long until they meld, in passes through the pile."""
    copies = np.bincount(draw.unseen, minlength=len(draw.melds)).astype(np.float64)
    outs = draw.melds @ copies
    starts = (outs > 0) @ copies  # Cards that would give each single card a pair with outs.
    pair = outs[:, :, None] + outs[:, None, :] + outs[None, :, :]
    # Three of a number share their outs, but they are a meld, so the sum counts no card twice.
    single = starts[:, None, None] + starts[None, :, None] + starts[None, None, :]
    waits = np.where(pair > 0, 1 / np.maximum(pair, 1), 1 + 1 / (1 + single))
    return np.where(draw.melds, 0.0, waits)


def _choices() -> tuple[Indices, Indices]:
    """The triples of seven places, and each way to keep two: their indices and the discard."""
    places = range(HAND_SIZE + 1)
    triples = list(combinations(places, MELD_SIZE))
    keeps = [
        (first, second, *rest)
        for (first, one), (second, other) in combinations(enumerate(triples), 2)
        if len(rest := set(places) - {*one, *other}) == 1
    ]
    return np.array(triples, np.uint8), np.array(keeps, np.uint8)


@kernel()
def _count_wins(
    hand: Integers, piles: Integers, waits: NDArray[np.float64], triples: Indices, keeps: Indices
) -> int:
    wins = 0
    held, wait = np.empty(len(hand) + 1, np.uint8), np.empty(len(triples))
    for game in range(len(piles)):
        for place in range(len(hand)):
            held[place] = hand[place]
        for turn in range(piles.shape[1]):
            if piles[game, turn] == _BLANK:
                continue
            held[-1] = piles[game, turn]
            for t in range(len(triples)):
                wait[t] = waits[held[triples[t, 0]], held[triples[t, 1]], held[triples[t, 2]]]
            shortest, discard = np.inf, 0
            for keep in range(len(keeps)):
                total = wait[keeps[keep, 0]] + wait[keeps[keep, 1]]
                if total < shortest:
                    shortest, discard = total, keeps[keep, 2]
            if shortest == 0:
                wins += 1
                break
            held[discard] = held[-1]
    return wins


def games_won(draw: Draw, turns: int) -> list[int]:
    """How many of `TRIALS` games are won after each discard, all on the same shuffles."""
    random = np.random.default_rng(SEED)
    numbers = random.permuted(np.tile(draw.unseen, (TRIALS, 1)), axis=1)[:, draw.hidden :]
    piles = random.permuted(np.hstack([numbers, np.full((TRIALS, draw.blanks), _BLANK)]), axis=1)
    piles = np.ascontiguousarray(piles[:, :turns])
    hands = [np.array(hand) for hand in combinations(draw.hand, HAND_SIZE)][::-1]
    waits, (triples, keeps) = _waits(draw), _choices()
    wins = []
    for hand in hands:
        checkpoint()
        wins.append(_count_wins(hand, piles, waits, triples, keeps))
    return wins
