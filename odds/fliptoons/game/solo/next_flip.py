"""The next flip, after a refill and a discard that have not happened yet: its tables, and samples.

Fame reads the market only through a few cards (dogs, camels, hens and roosters). So every other
card is replaced by a stand-in that sorts the same way against those, and few deals stay apart.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from odds.cards import Cards
from odds.fliptoons.rules.cards import (
    CARDS,
    HARMLESS_ALONE,
    HERDS,
    LOOKS_ELSEWHERE,
    READ_PILE,
    any_trader,
)
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import Pile, TurnState, cards_of
from odds.fliptoons.rules.names import READER
from odds.fliptoons.rules.referee import DISCARDS_A_ROUND, MARKET_SIZE, View
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame_counts import SEED
from odds.fliptoons.solver.layout import Words
from odds.fliptoons.solver.plan import Plan
from odds.fliptoons.solver.run import sample, shuffle_seeds

# A card's place in the order of the counted ranks, and its name if it is counted itself.
_Symbol: TypeAlias = tuple[int, str]
_Symbols: TypeAlias = tuple[_Symbol, ...]


class NextTable(NamedTuple):
    """One way that the next flip can find things. `market` has only the cards that matter."""

    chance: Fraction
    market: Pile
    toons: Cards

    def context(self, dismissed: Pile) -> Context:
        market, pile = cards_of(self.market), cards_of(dismissed)
        return Context(market=market, dismissed=pile, toon_deck=self.toons, solo=True)


def toons_after(view: View, end: TurnState) -> int:
    """The toon cards left at the next flip. Below zero, the game is lost before it."""
    return view.toons_left - end.market.count(None) - DISCARDS_A_ROUND


def next_tables(view: View, end: TurnState, *, rough: bool = False) -> list[NextTable]:
    """The tables that can follow a turn which does not lose at once.

    They are exact unless the deck has a snake or mongoose and two or more toon cards will be
    left. Then those draw from all of `view.toons`, whatever the market took. With `rough` they do
    so even if just one is left, which saves a table for each card that it can be.
    """
    left, kept = toons_after(view, end), [card for card in end.market if card]
    trades = left > 0 and any_trader(end.deck)
    if not trades or left > 1 or rough:
        markets = next_markets(kept, view.toons, end.deck)
        return [
            NextTable(chance, shown, view.toons if trades else Cards()) for shown, chance in markets
        ]
    return [
        NextTable(chance * Fraction(copies, view.toons.size), shown, Cards({last: 1}))
        for last, copies in view.toons.items()
        for shown, chance in next_markets(kept, view.toons - {last: 1}, (*end.deck, last))
    ]


def next_markets(
    kept: Iterable[str], toons: Cards, cards: Iterable[str]
) -> tuple[tuple[Pile, Fraction], ...]:
    """The chance of each market, as `cards` see it, that a round's end makes out of `kept`.

    >>> next_markets(["eagle", "goat", "goat", "lion"], Cards({"dog": 1, "cow": 2}), ["dog"])
    ((('dog',), Fraction(1, 1)),)
    """
    counted = {name for card in cards for name in LOOKS_ELSEWHERE.get(card, ())}
    if not counted:
        return (((), Fraction(1)),)
    ranks = sorted({CARDS[name].rank for name in counted})

    def symbol(card: str) -> _Symbol:
        rank = CARDS[card].rank
        return 2 * bisect_left(ranks, rank) + (rank in ranks), card if card in counted else ""

    pool = Counter(map(symbol, toons.elements()))
    return _deal(tuple(map(symbol, kept)), tuple(sorted(pool.items())))


@lru_cache(maxsize=256)
def _deal(
    kept: _Symbols, pool: tuple[tuple[_Symbol, int], ...]
) -> tuple[tuple[Pile, Fraction], ...]:
    deals: dict[tuple[_Symbols, _Symbols], int] = {(kept, ()): 1}
    for _ in range(MARKET_SIZE - len(kept)):
        deals = _draw_one(deals, pool)
    deals, full = defaultdict(int), deals
    for (market, drawn), ways in full.items():
        deals[market[1:-1], drawn] += ways
    for _ in range(DISCARDS_A_ROUND):
        deals = _draw_one(deals, pool)
    shown: Counter[Pile] = Counter()
    for (market, _drawn), ways in deals.items():
        shown[_what_counts([name for _, name in market if name])] += ways
    return tuple((pile, Fraction(ways, shown.total())) for pile, ways in sorted(shown.items()))


def _draw_one(
    deals: dict[tuple[_Symbols, _Symbols], int], pool: tuple[tuple[_Symbol, int], ...]
) -> dict[tuple[_Symbols, _Symbols], int]:
    following: dict[tuple[_Symbols, _Symbols], int] = defaultdict(int)
    for (market, drawn), ways in deals.items():
        for symbol, copies in pool:
            if left := copies - drawn.count(symbol):
                at = bisect_left(market, (symbol[0] + 1,))
                dealt = (*market[:at], symbol, *market[at:])
                following[dealt, tuple(sorted((*drawn, symbol)))] += ways * left
    return following


def _what_counts(names: list[str]) -> Pile:
    """A second dog changes nothing, and a lone camel outnumbers no one."""
    herds = [name for name in names if name in HERDS and names.count(name) > 1]
    return tuple(sorted([*herds, *(set(names) - set(herds) - HARMLESS_ALONE)]))


class _SharedPlan(Plan):
    """A plan for sampling any deck that can be made out of `cards`."""

    def __init__(self, cards: Cards, table: NextTable, dismissed: Pile) -> None:
        super().__init__(cards, table.toons, table.context(dismissed), by_kind=True)
        self._pools = {pool: Plan.pool(self, pool) for pool in (at.OWN, at.TOON)}
        groups = self._pools[at.OWN]
        self._group_of = dict(zip(self.groups[groups, at.KIND].tolist(), groups, strict=True))

    def pool(self, pool: int) -> Words:
        return self._pools[pool]

    def sample_deck(self, deck: Pile, seeds: Words) -> Words:
        self._pools[at.OWN] = np.array(
            [self._group_of[self.kind_of[card]] for card in deck], np.int64
        )
        self.start[at.LEFT] = len(deck)
        return sample(self, seeds)[1]


class Sampler:
    """Making the solver's plan takes longer than a small sample, so the decks share their plans."""

    def __init__(self, start: TurnState, ends: Iterable[TurnState]) -> None:
        most: dict[str, int] = {}
        for deck in {end.deck for end in ends}:
            most |= {
                card: deck.count(card) for card in deck if deck.count(card) > most.get(card, 0)
            }
        self._cards = READER.ordered(most)
        self._usual_pile = start.dismissed
        self._plans: dict[tuple[Pile, Cards, Pile], _SharedPlan] = {}

    def totals(self, end: TurnState, tables: list[NextTable], trials: int) -> Words:
        """The fame of each of `trials` flips, shared among `tables` by their chances."""
        pile = end.dismissed if self._reads_pile(end, tables) else self._usual_pile
        seeds, parts, first, chance = shuffle_seeds(SEED, trials), [], 0, 0.0
        for table in tables:
            chance += float(table.chance)
            if (last := round(chance * trials)) > first:
                parts.append(self._plan(table, pile).sample_deck(end.deck, seeds[first:last]))
                first = last
        return np.concatenate(parts)

    def _reads_pile(self, end: TurnState, tables: list[NextTable]) -> bool:
        piles = (end.deck, *(table.toons for table in tables))
        return any(card in pile for pile in piles for card in READ_PILE)

    def _plan(self, table: NextTable, pile: Pile) -> _SharedPlan:
        key = table.market, table.toons, pile
        if key not in self._plans:
            self._plans[key] = _SharedPlan(self._cards, table, pile)
        return self._plans[key]
