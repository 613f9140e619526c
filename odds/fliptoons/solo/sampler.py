"""Quick samples of many decks that differ by a card or two."""

from collections.abc import Iterable

import numpy as np

from odds.cards import Cards
from odds.fliptoons.engine import layout as at
from odds.fliptoons.engine.kinds import KINDS
from odds.fliptoons.engine.layout import Words
from odds.fliptoons.engine.plan import Plan
from odds.fliptoons.engine.run import sample, tickets
from odds.fliptoons.fames import SEED
from odds.fliptoons.market.stage import Pile, Stage
from odds.fliptoons.names import READER
from odds.fliptoons.readers import PILE_READERS
from odds.fliptoons.solo.next_flip import Table


def kind_counts(pile: Iterable[str]) -> Words:
    """The copies of each kind of card."""
    return np.bincount([KINDS[card] for card in pile], minlength=len(KINDS))


class _SharedPlan(Plan):
    """A plan for sampling any deck that can be made out of `cards`."""

    def __init__(self, cards: Cards, table: Table, dismissed: Pile) -> None:
        super().__init__(cards, table.toons, table.context(dismissed), by_kind=True)
        self._pools = {pool: Plan.pool(self, pool) for pool in (at.OWN, at.TOON)}
        groups = self._pools[at.OWN]
        self._group_of = dict(zip(self.groups[groups, at.KIND].tolist(), groups, strict=True))

    def pool(self, pool: int) -> Words:
        return self._pools[pool]

    def fames(self, deck: Pile, shuffles: Words) -> Words:
        self._pools[at.OWN] = np.array([self._group_of[KINDS[card]] for card in deck], np.int64)
        self.start[at.LEFT] = len(deck)
        return sample(self, shuffles)[1]


class Sampler:
    """Making the engine's plan takes longer than a small sample, so the decks share their plans."""

    def __init__(self, start: Stage, ends: Iterable[Stage]) -> None:
        most: dict[str, int] = {}
        for deck in {end.deck for end in ends}:
            most |= {
                card: deck.count(card) for card in deck if deck.count(card) > most.get(card, 0)
            }
        self._cards = READER.ordered(most)
        self._usual_pile = start.dismissed
        self._plans: dict[tuple[Pile, Cards, Pile], _SharedPlan] = {}

    def fames(self, end: Stage, tables: list[Table], trials: int) -> Words:
        """The fames of `trials` flips, shared among `tables` by their chances."""
        pile = end.dismissed if self._reads_pile(end, tables) else self._usual_pile
        shuffles, parts, first, chance = tickets(SEED, trials), [], 0, 0.0
        for table in tables:
            chance += float(table.chance)
            if (last := round(chance * trials)) > first:
                parts.append(self._plan(table, pile).fames(end.deck, shuffles[first:last]))
                first = last
        return np.concatenate(parts)

    def _reads_pile(self, end: Stage, tables: list[Table]) -> bool:
        piles = (end.deck, *(table.toons for table in tables))
        return any(card in pile for pile in piles for card in PILE_READERS)

    def _plan(self, table: Table, pile: Pile) -> _SharedPlan:
        key = table.market, table.toons, pile
        if key not in self._plans:
            self._plans[key] = _SharedPlan(self._cards, table, pile)
        return self._plans[key]
