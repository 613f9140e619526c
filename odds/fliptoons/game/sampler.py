"""Samples the next flips of the many decks that one turn can lead to."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from odds.cards import Cards
from odds.fliptoons.rules.cards import READ_PILE
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import Pile, TurnState, cards_of
from odds.fliptoons.rules.names import READER
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame_counts import SEED
from odds.fliptoons.solver.layout import Words
from odds.fliptoons.solver.plan import Plan
from odds.fliptoons.solver.run import sample, shuffle_seeds


class NextTable(NamedTuple):
    """One way that the next flip can find things. `market` has only the cards that matter."""

    chance: Fraction
    market: Pile
    toons: Cards

    def context(self, dismissed: Pile) -> Context:
        market, pile = cards_of(self.market), cards_of(dismissed)
        return Context(market=market, dismissed=pile, toon_deck=self.toons, solo=True)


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

    def __init__(
        self, start: TurnState, ends: Iterable[TurnState], dealt: str | None = None
    ) -> None:
        """`dealt` has left the toon deck since the turn's `start`."""
        self._dealt = {dealt: 1} if dealt else {}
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
            table = table._replace(toons=table.toons - self._dealt)
            self._plans[key] = _SharedPlan(self._cards, table, pile)
        return self._plans[key]
