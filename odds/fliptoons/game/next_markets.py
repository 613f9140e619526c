"""The markets that a round's end can deal.

Fame reads the market only through a few cards (dogs, camels, hens and roosters). It is sorted by
rank, and its two ends are discarded. So every other card is replaced by a stand-in that sorts the
same way against those, and few deals stay apart.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from odds.cards import Cards
from odds.fliptoons.rules.cards import CARDS, HARMLESS_ALONE, HERDS, LOOKS_ELSEWHERE
from odds.fliptoons.rules.market import Pile

# A card's place in the order of the counted ranks, and its name if it is counted itself.
_Symbol: TypeAlias = tuple[int, str]
_Symbols: TypeAlias = tuple[_Symbol, ...]


def sought_by(cards: Iterable[str]) -> frozenset[str]:
    """The cards that these look for in the market, and in other grids."""
    return frozenset().union(*map(LOOKS_ELSEWHERE.__getitem__, LOOKS_ELSEWHERE.keys() & cards))


def next_markets(
    kept: Iterable[str], toons: Cards, cards: Iterable[str], draws: tuple[int, int | None]
) -> tuple[tuple[Pile, Fraction], ...]:
    """The chance of each market, as `cards` see it, that a round's end makes out of `kept`.

    `draws` are those of the refill, and those after both ends are discarded, if they are.

    >>> next_markets(["eagle", "cat", "cat", "lion"], Cards({"dog": 1, "cow": 2}), ["dog"], (1, 2))
    ((('dog',), Fraction(1, 1)),)
    """
    counted = sought_by(cards)
    if not counted:
        return (((), Fraction(1)),)
    ranks = sorted({CARDS[name].rank for name in counted})

    def symbol(card: str) -> _Symbol:
        rank = CARDS[card].rank
        return 2 * bisect_left(ranks, rank) + (rank in ranks), card if card in counted else ""

    pool = Counter(map(symbol, toons.elements()))
    return _deal(tuple(map(symbol, kept)), tuple(sorted(pool.items())), *draws)


@lru_cache(maxsize=256)
def _deal(
    kept: _Symbols, pool: tuple[tuple[_Symbol, int], ...], refill: int, ends: int | None
) -> tuple[tuple[Pile, Fraction], ...]:
    deals: dict[tuple[_Symbols, _Symbols], int] = {(kept, ()): 1}
    for _ in range(refill):
        deals = _draw_one(deals, pool)
    deals, full = defaultdict(int), deals
    for (market, drawn), ways in full.items():
        deals[market if ends is None else market[1:-1], drawn] += ways
    for _ in range(ends or 0):
        deals = _draw_one(deals, pool)
    shown: Counter[Pile] = Counter()
    for (market, _drawn), ways in deals.items():
        shown[what_counts([name for _, name in market if name])] += ways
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


def what_counts(names: list[str]) -> Pile:
    """A second dog changes nothing, and a lone camel outnumbers no one."""
    herds = [name for name in names if name in HERDS and names.count(name) > 1]
    return tuple(sorted([*herds, *(set(names) - set(herds) - HARMLESS_ALONE)]))
