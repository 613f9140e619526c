"""What dogs, camels and foxes are likely to see at the next flip, when others buy before it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from odds.fliptoons.game.sampler import NextTable
from odds.fliptoons.rules.cards import HERDS, LOOKS_ELSEWHERE
from odds.fliptoons.rules.grid import SLOTS
from odds.fliptoons.rules.market import Pile
from odds.fliptoons.rules.view import View

_STAYS_ON_SALE = 0.6
_DEALT_AND_UNSOLD = 2  # Of the toon deck's cards.


def likely_tables(
    view: View, deck: Pile, market: Iterable[str | None], others: Sequence[Pile], toons: Pile
) -> list[NextTable]:
    """Each card that is looked for shows independently. A herd counts as two."""
    on_sale, events = tuple(card for card in market if card), []
    for sought in {LOOKS_ELSEWHERE[card]: None for card in deck if card in LOOKS_ELSEWHERE}:
        name = min(sought)
        needed = 2 if name in HERDS else 1
        pools = [
            (on_sale, _STAYS_ON_SALE),
            *((pile, min(1, SLOTS / len(pile))) for pile in others if pile),
        ]
        sources = [(sum(map(pile.count, sought)), chance) for pile, chance in pools]
        dealt = min(view.toons_left, _DEALT_AND_UNSOLD) / max(1, view.toons.size)
        sources.append((sum(view.toons[card] for card in sought), dealt))
        unseen = prod(_fewer_than(needed, *source) for source in sources)
        events.append(((name,) * needed, round(16 * (1 - unseen))))
    return [NextTable(chance, shown, toons) for shown, chance in _combined(tuple(events))]


def _fewer_than(needed: int, copies: int, chance: float) -> float:
    none, one = (1 - chance) ** copies, copies * chance * (1 - chance) ** max(0, copies - 1)
    return none + one if needed > 1 else none


@lru_cache(maxsize=1024)
def _combined(events: tuple[tuple[Pile, int], ...]) -> list[tuple[Pile, Fraction]]:
    """`events` have their chances in sixteenths."""
    sides = [((shown, Fraction(n, 16)), ((), Fraction(16 - n, 16))) for shown, n in events]
    tables = (
        (
            tuple(sorted(card for shown, _ in each for card in shown)),
            Fraction(prod(p for _, p in each)),
        )
        for each in product(*sides)
    )
    return [table for table in tables if table[1]]
