"""Hi-Lo played out, for rows that are too long to count. Every call is the safer for one card."""

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.checkpoints import checkpoint
from odds.zipdeck.cards import GOLD
from odds.zipdeck.hilo.solver import KINDS
from odds.zipdeck.question import SEED, Integers, draw_kinds

TRIALS = 40_000
POLICY = (
    "Too long to solve, so each call played is the one that is safer for the next card, not the "
    "best one. A row's chance to win is therefore a lower bound on best play."
)
STARTER, SECOND, DRAWN = range(3)

_ACTIVITY, _GOLD = 0, len(KINDS)


def _decks(unseen: Cards) -> Integers:
    return np.tile([unseen[kind] for kind in (*KINDS, GOLD)], (TRIALS, 1))


def _play_rows(
    decks: Integers,
    places: int,
    random: np.random.Generator,
    reference: int = 0,
    first_is_higher: bool | None = None,
) -> NDArray[np.bool_]:
    """Play a row from each of `decks`, taking the turned cards out. Returns which were won."""
    won = np.ones(len(decks), np.bool_)
    playing, references = np.arange(len(decks)), np.full(len(decks), reference)
    numbers = np.arange(1, _GOLD)
    for place in range(places):
        checkpoint()
        left = decks[playing]
        higher = (left[:, 1:_GOLD] * np.sign(numbers - references[:, None])).sum(axis=1) >= 0
        if place == 0 and first_is_higher is not None:
            higher[:] = first_is_higher
        kinds = draw_kinds(left, random)
        decks[playing] = left
        is_number = (kinds != _ACTIVITY) & (kinds != _GOLD)
        lost = (
            is_number & (references > 0) & np.where(higher, kinds < references, kinds > references)
        )
        won[playing[lost]] = False
        goes_on = ~lost & (kinds != _GOLD)
        playing, references = playing[goes_on], np.where(is_number, kinds, references)[goes_on]
    return won


def rows_won(unseen: Cards, places: int, reference: int, *, higher: bool) -> int:
    """How many of `TRIALS` rows are won after the given first call."""
    random = np.random.default_rng(SEED)
    return int(_play_rows(_decks(unseen), places, random, reference, higher).sum())


def play_hands(deck: Cards, places: int) -> Integers:
    """How each of `TRIALS` hands ends: `STARTER`, `SECOND` or `DRAWN`."""
    random, decks = np.random.default_rng(SEED), _decks(deck)
    lost = ~_play_rows(decks, places, random)
    results = np.full(TRIALS, STARTER)
    results[lost] = np.where(_play_rows(decks[lost], places, random), SECOND, DRAWN)
    return results


def play_matches(hands: Integers, needs: tuple[int, int]) -> list[bool]:
    """String `hands` into matches, and say of each whether its first starter won."""
    matches = []
    left, starter = list(needs), 0
    for result in hands.tolist():
        if result != DRAWN:
            left[starter if result == STARTER else 1 - starter] -= 1
        starter = 1 - starter
        if not all(left):
            matches.append(not left[0])
            left, starter = list(needs), 0
    return matches
