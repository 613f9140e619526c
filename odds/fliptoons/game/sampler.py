"""Samples the next flips of the many decks that one turn can lead to, on the same shuffles."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from odds.cards import Cards
from odds.fliptoons.game.network.inputs import COLUMNS, Floats, kind_counts
from odds.fliptoons.rules.cards import READ_PILE, any_trader
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import Pile, cards_of
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame_counts import SEED
from odds.fliptoons.solver.kinds import kind_table
from odds.fliptoons.solver.layout import Words
from odds.fliptoons.solver.plan import Plan
from odds.fliptoons.solver.run import HIGHEST_FAME, count_flips

_FLIPS_A_CALL = 200_000  # Between checkpoints.


class Sample(NamedTuple):
    """How many flips of each deck, and which. `seed` is below 2**27."""

    trials: int
    seed: int = SEED


class NextTable(NamedTuple):
    """One way that the next flip can find things. `market` has only the cards that matter."""

    chance: Fraction
    market: Pile
    toons: Pile


class NextFlip(NamedTuple):
    """A deck with all that its fame depends on."""

    deck: Pile
    dismissed: Pile
    market: Pile
    toons: Pile

    def context(self) -> Context:
        return _context(self.market, self.dismissed, self.toons)


@lru_cache(maxsize=1024)
def _context(market: Pile, dismissed: Pile, toons: Pile = ()) -> Context:
    piles = cards_of(market), cards_of(dismissed), cards_of(toons)
    return Context(market=piles[0], dismissed=piles[1], toon_deck=piles[2], solo=True)


class _SharedPlan(Plan):
    """A plan for any deck with at most these `copies` of each kind."""

    def __init__(self, copies: tuple[int, ...], toons: Pile) -> None:
        cards = Cards({card: count for card, count in zip(COLUMNS, copies, strict=True) if count})
        super().__init__(cards, cards_of(toons), _context((), ()), by_kind=True)
        self.trades = any_trader(cards)
        own = self.groups[at.FIRST_GROUP :][: len(cards), at.KIND]
        # The column of the kind in each of the own groups.
        self.columns = np.array([COLUMNS[card] for card in self.kind_of], np.int64)[own - 1]

    def by_group(self, by_kind: Words) -> Words:
        found = np.zeros((len(by_kind), at.FIRST_GROUP + len(self.columns)), np.int64)
        found[:, at.FIRST_GROUP :] = by_kind[:, self.columns]
        return found


_shared_plan = lru_cache(maxsize=32)(_SharedPlan)


@lru_cache(maxsize=256)
def _kinds(plan: _SharedPlan, market: Pile, dismissed: Pile) -> Words:
    return kind_table(plan.kind_of, _context(market, dismissed), trades=plan.trades, tagged=False)


class Sampler:
    """For decks that are made out of `deck`. What it gives for one depends on no other."""

    def __init__(self, deck: Pile) -> None:
        self._shared = np.vstack((np.arange(len(COLUMNS)), kind_counts([deck])))
        self._most: dict[Pile, Words] = {}

    def histograms(self, flips: Sequence[NextFlip], sample: Sample) -> Floats:
        """The share of each fame, from 0, in each flip."""
        by_toons: dict[Pile, list[int]] = defaultdict(list)
        for row, flip in enumerate(flips):
            by_toons[flip.toons].append(row)
        fames = np.empty((len(flips), HIGHEST_FAME + 1), np.float32)
        step = max(1, _FLIPS_A_CALL // sample.trials)
        for toons, rows in by_toons.items():
            for some in (rows[start : start + step] for start in range(0, len(rows), step)):
                fames[some] = self._fames([flips[row] for row in some], toons, sample)
        return np.asarray(fames / fames.sum(axis=1, keepdims=True))

    def _fames(self, flips: list[NextFlip], toons: Pile, sample: Sample) -> Words:
        """Making a plan takes longer than a small sample, so it is kept as long as it serves."""
        decks = kind_counts([flip.deck for flip in flips])
        most = self._most[toons] = np.maximum(decks.max(axis=0), self._most.get(toons, 0))
        plan = _shared_plan(tuple(most.tolist()), toons)
        toons_read = not READ_PILE.isdisjoint(toons)
        places: dict[tuple[Pile, Pile], int] = {}
        contexts = (
            (flip.market, flip.dismissed if toons_read or READ_PILE & {*flip.deck} else ())
            for flip in flips
        )
        table_of = np.array([places.setdefault(each, len(places)) for each in contexts], np.int64)
        tables = np.array([_kinds(plan, *each) for each in places]), table_of
        return count_flips(plan, plan.by_group(decks), plan.by_group(self._shared), tables, *sample)


@lru_cache(maxsize=256)
def lone_histogram(flip: NextFlip, sample: Sample) -> Floats:
    """For a deck that is not being changed, and so is asked about again and again."""
    return np.asarray(Sampler(flip.deck).histograms([flip], sample)[0])
