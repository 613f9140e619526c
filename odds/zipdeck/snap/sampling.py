"""First piles played out, for decks with too many states to count."""

from collections import Counter

import numpy as np

from odds.checkpoints import checkpoint
from odds.zipdeck.question import SEED, dealt_sizes, draw_kinds

TRIALS = 40_000


def play_first_piles(
    groups: tuple[int, ...], activities: int, players: int
) -> Counter[tuple[int, int]]:
    """How many of `TRIALS` first piles had each (size, taker). The rest had no snap."""
    random, size = np.random.default_rng(SEED), sum(groups) + activities
    left = np.tile([activities, *groups], (TRIALS, 1))
    stacks = np.tile(dealt_sizes(size, players), (TRIALS, 1))
    seats, tops = np.zeros(TRIALS, np.int64), np.full(TRIALS, -1)
    snaps: Counter[tuple[int, int]] = Counter()
    for turned in range(1, size + 1):
        checkpoint()
        games = np.arange(len(seats))
        for _ in range(players - 1):
            seats = (seats + (stacks[games, seats] == 0)) % players
        stacks[games, seats] -= 1
        kinds = draw_kinds(left, random)
        snaps.update((turned, seat) for seat in seats[kinds == tops].tolist())
        goes_on = kinds != tops
        seats = (seats + (kinds != 0)) % players
        left, stacks, seats, tops = left[goes_on], stacks[goes_on], seats[goes_on], kinds[goes_on]
    return snaps
