"""A lone round played through the referee, for a bot that counts cards.

The solver takes piles to be alike that such a bot can tell apart: it forgets which duplicate was
cancelled, and which action was handed on. So here each pile is a state of its own.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import cast

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.flip7.estimates.lone_hand import lone_hand
from odds.flip7.position import Position
from odds.flip7.rules.cards import IDS, SECOND_CHANCE_INDEX
from odds.flip7.rules.referee import apply
from odds.flip7.strategies.in_play import FEATURES, feature
from odds.flip7.strategies.state import VOCABULARY
from odds.kernels.compiled import Bytes, Floats, Ints, lean_kernel
from odds.kernels.records import Records
from odds.stopping.bots import Bot
from odds.stopping.features import Column
from odds.table.referee import codes
from odds.table.referee.codes import BANKING, CHOICE, NONE, Game, GameState

MOST_DRAWS = 250_000  # In following every card.
ROUNDS = 40_000  # In a sample, where those are too many.

_SIZE = codes.SEATS_OFFSET + codes.SEAT_SIZE
_SHARED = "awaits", "pile", "discards"
# The start of the referee's state, which is all that one seat uses. `ran_out` is 0 until the pile
# does; then 1, or 2 if a Second Chance was held at that moment.
HAND = np.dtype(
    {
        "names": [*_SHARED, "seat", "ran_out"],
        "formats": [*(Game.dtype[name] for name in _SHARED), codes.Seat.dtype, np.int64],
        "offsets": [*map(Game.offset, _SHARED), codes.SEATS_OFFSET, _SIZE],
    }
)
_TYPES = dict.fromkeys(FEATURES, np.int64) | {
    **dict.fromkeys(VOCABULARY.flags, np.bool_),
    **dict.fromkeys(("bust_next_card", "one_card_gain"), np.float64),
}


@dataclass(frozen=True)
class Walk:
    """Every decision that a bot met, and every end. A `share` is a chance, or a sampled round."""

    states: dict[str, Column]
    ran_out: Ints
    chances: Floats  # To hit.
    shares: Column
    scores: Ints
    statuses: Ints
    end_shares: Column


@lean_kernel
def draw_each(
    state: GameState, state_bytes: Bytes, hands: Bytes, cards: Ints, features: Floats
) -> None:
    """Give each hand its card, if not NONE. Where it may then choose, read its features."""
    for row in range(len(hands)):
        for place in range(_SIZE):
            state_bytes[place] = hands[row, place]
        if cards[row] != NONE:
            apply(state[0], cards[row])
        for place in range(_SIZE):
            hands[row, place] = state_bytes[place]
        for which in range(features.shape[1] * (state[0].awaits == CHOICE)):
            features[row, which] = feature(state[0], which)


def walk_exactly(position: Position, bot: Bot, *, fractions: bool = False) -> Walk | None:
    """Follow every card that can come. None if they are too many.

    It is in floats after all, if the bot's chances are not known as `fractions`.
    """
    walk = _walk(position, bot, np.array([Fraction(1)]), None) if fractions else None
    if fractions and bot.exact.denominator:
        return walk
    return _walk(position, bot, np.array([1.0]), None)


def walk_sample(position: Position, bot: Bot, rounds: int, seed: int) -> Walk:
    """Deal so many rounds. Their shares are their numbers."""
    return cast(Walk, _walk(position, bot, np.arange(rounds), np.random.default_rng(seed)))


def _walk(
    position: Position, bot: Bot, shares: Column, random: np.random.Generator | None
) -> Walk | None:
    state = lone_hand(position)[0][:1]
    rows = np.zeros((len(shares), HAND.itemsize), np.uint8)
    rows[:, :_SIZE] = state.view(np.uint8)[:_SIZE]
    cards, draws = np.full(len(rows), NONE), 0
    met: list[tuple[Column, ...]] = []
    ended: list[tuple[Column, ...]] = []
    while len(rows):
        checkpoint()
        features = np.zeros((len(rows), len(FEATURES)))
        draw_each(state, state.view(np.uint8), rows, cards, features)
        if random is None:
            firsts, shares = _merged(rows, shares)
            rows, features = rows[firsts], features[firsts]
        hands = rows.view(HAND)[:, 0]
        chooses, draws_on = hands["awaits"] == CHOICE, (hands["awaits"] != BANKING).astype(float)
        seen = features[chooses], hands["pile"][chooses], hands["discards"][chooses]
        if count := len(seen[0]):
            draws_on[chooses] = bot.chances(_states(*seen), count)
        met.append((*seen, hands["ran_out"][chooses], draws_on[chooses], shares[chooses]))
        end_shares = shares
        if bot.is_random and random is not None:
            draws_on = random.random(len(rows)) < draws_on
        elif bot.is_random:
            is_exact = shares.dtype == object and bot.exact.denominator
            going = bot.exact.fractions(draws_on) if is_exact else draws_on
            shares, end_shares = shares * going, shares * (1 - going)
        goes_on, stops = draws_on > 0, draws_on < 1
        ended.append((*(hands["seat"][at][stops] for at in ("score", "status")), end_shares[stops]))

        rows, shares = rows[goes_on], shares[goes_on]
        piles = _next_piles(rows.view(HAND)[:, 0])
        sizes = piles.sum(axis=1)
        if random is not None:
            cards = (piles.cumsum(axis=1) <= random.integers(sizes)[:, None]).sum(axis=1)
            continue
        parents, cards = np.divmod(np.flatnonzero(piles), piles.shape[1])
        if (draws := draws + len(cards)) > MOST_DRAWS:
            return None
        rows, shares = rows[parents], shares[parents] * piles[parents, cards] / sizes[parents]
    decisions, ends = ([*map(np.concatenate, zip(*each, strict=True))] for each in (met, ended))
    return Walk(_states(*decisions[:3]), *decisions[3:], *ends)


def _next_piles(hands: Records) -> Ints:
    """What each hand draws from. Marks those for which the pile now runs out."""
    is_out = hands["pile"].sum(axis=1) == 0
    hands["ran_out"][is_out] = 1 + hands["seat"]["hand"][is_out, SECOND_CHANCE_INDEX]
    return np.asarray(np.where(is_out[:, None], hands["discards"], hands["pile"]), np.int64)


def _merged(rows: Bytes, chances: Column) -> tuple[NDArray[np.intp], Column]:
    """One place for each distinct row, and its whole chance."""
    keys = rows.view(f"V{HAND.itemsize}")[:, 0]
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    totals = np.zeros(len(firsts), chances.dtype)
    np.add.at(totals, groups, chances)
    return firsts, totals


def _states(features: Floats, *piles: Bytes) -> dict[str, Column]:
    states = {name: features[:, at].astype(_TYPES[name]) for at, name in enumerate(FEATURES)}
    for name, pile in zip(VOCABULARY.counted, piles, strict=True):
        states[name] = np.ascontiguousarray(pile[:, : len(IDS)]).view(f"V{len(IDS)}")[:, 0]
    return states
