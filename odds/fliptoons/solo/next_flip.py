"""The table at the next flip, after a refill and a discard that have not happened yet.

Fame reads the market only through a few cards (dogs, camels, hens and roosters). So every other
card is replaced by a stand-in that sorts the same way against those, and few deals stay apart.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from odds.cards import Cards
from odds.fliptoons.cards import CARDS
from odds.fliptoons.context import Context
from odds.fliptoons.market.stage import Pile, Stage, cards_of
from odds.fliptoons.readers import HERDS, WATCHED, any_trader
from odds.fliptoons.solo.game import DISCARDS_A_ROUND, MARKET_SIZE, View

# A card's place in the order of the watched ranks, and its name if it is watched itself.
_Symbol: TypeAlias = tuple[int, str]
_Symbols: TypeAlias = tuple[_Symbol, ...]


class Table(NamedTuple):
    """One way that the next flip can find things. `market` has only the cards that matter."""

    chance: Fraction
    market: Pile
    toons: Cards

    def context(self, dismissed: Pile) -> Context:
        market, pile = cards_of(self.market), cards_of(dismissed)
        return Context(market=market, dismissed=pile, toon_deck=self.toons, solo=True)


def toons_after(view: View, end: Stage) -> int:
    """The toon cards left at the next flip. Below zero, the game is lost before it."""
    return view.toons_left - end.market.count(None) - DISCARDS_A_ROUND


def next_tables(view: View, end: Stage, *, rough: bool = False) -> list[Table]:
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
            Table(chance, shown, view.toons if trades else Cards()) for shown, chance in markets
        ]
    return [
        Table(chance * Fraction(copies, view.toons.size), shown, Cards({last: 1}))
        for last, copies in view.toons.items()
        for shown, chance in next_markets(kept, view.toons - {last: 1}, (*end.deck, last))
    ]


def next_markets(
    kept: Iterable[str], toons: Cards, readers: Iterable[str]
) -> tuple[tuple[Pile, Fraction], ...]:
    """The chance of each market, as `readers` see it, that a round's end makes out of `kept`.

    >>> next_markets(["eagle", "goat", "goat", "lion"], Cards({"dog": 1, "cow": 2}), ["dog"])
    ((('dog',), Fraction(1, 1)),)
    """
    watched = {name for card in readers for name in WATCHED.get(card, ())}
    if not watched:
        return (((), Fraction(1)),)
    ranks = sorted({CARDS[name].rank for name in watched})

    def symbol(card: str) -> _Symbol:
        rank = CARDS[card].rank
        return 2 * bisect_left(ranks, rank) + (rank in ranks), card if card in watched else ""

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
    return tuple(sorted([*herds, *(set(names) - HERDS)]))
