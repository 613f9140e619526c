"""Sorting cards into groups that the flip cannot tell apart."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

import numpy as np

from odds.fliptoons.rules.cards import CARDS, EXTRA_ACTION_FAME, LOOKS_FOR
from odds.fliptoons.rules.effects import (
    BUILDS_UP,
    FLIPS_PREVIOUS,
    HIGHEST_LOW_RANK,
    REPLACES,
    TRADES,
    Card,
    Count,
    Place,
    Trade,
)
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.kinds import READINGS
from odds.fliptoons.solver.layout import Words

_FLIPS = FLIPS_PREVIOUS | {Place.HIDE_NEXT}
_TAKE_NO_EXTRA_CARD = {Place.NOTHING} | (_FLIPS - {Place.FLIP_AND_JOIN_PREVIOUS})
_JOINS = {Place.JOIN_PREVIOUS, Place.FLIP_AND_JOIN_PREVIOUS, Place.REPLACE_PREVIOUS}
_ASIDE_BITS, _COUNT_BITS = 63, 6
_READS_LEFT = (1 << at.LEFT_SHIFT) | (1 << at.ENOUGH_SHIFT)
_READS_HIDDEN = (1 << at.ANY_DOWN_SHIFT) | (1 << at.CROWDED_SHIFT)


def _fixed_flags(card: Card) -> int:
    count = card.bonus and card.bonus.count
    holds: dict[int, object] = {
        at.UNFLIPPABLE: card.unflippable,
        at.UNDISMISSABLE: card.undismissable,
        at.DRAWS_TOON: card.place in TRADES,
        at.RETURNS: card.place in REPLACES,
        at.OWES: card.place not in _TAKE_NO_EXTRA_CARD,
        at.BUILDS_UP: card.place in BUILDS_UP,
        at.NEEDS_HOSTS: card.place is Place.JOIN_HIDDEN_OR_TWIN,
        at.NEEDS_LOWEST: card.place is Place.REPLACE_LOWEST,
        at.NEEDS_PREVIOUS: card.place in (FLIPS_PREVIOUS | {Place.REPLACE_PREVIOUS}),
        at.JOINS: card.place in _JOINS,
        at.NEEDS_BOTTOM: card.place is Place.TRADE_BOTTOM,
        at.NEEDS_OWN_SPOT: count
        in (Count.IN_UPPER_ROW, Count.IN_LOWER_ROW, Count.IN_MIDDLE_COLUMN),
        at.NEEDS_ABOVE: count is Count.CARDS_ABOVE,
        at.NEEDS_BELOW: count is Count.CARDS_BELOW,
        at.NEEDS_BACKS: count is Count.BEST_ADJACENT,
    }
    return sum(flag for flag, held in holds.items() if held)


_FIXED_FLAGS = {card.id: _fixed_flags(card) for card in CARDS.values()}


@dataclass(slots=True)
class Group:
    """Cards of one pool that the flip treats alike. `gift` is the fame for gaining one.

    `rank` stands for theirs, as far as a place effect in this flip can ask.
    """

    pool: int
    rank: int
    gift: int
    cards: dict[str, int] = field(default_factory=dict)


class Grouping:
    """The groups of a flip that can hold `cards`. `scopes` says what each card counts."""

    def __init__(
        self, cards: Mapping[str, int], kinds: Mapping[str, int], scopes: Mapping[str, int]
    ) -> None:
        self._kinds = kinds
        self.groups: list[Group] = []
        self.effects = Counter[Place]()
        for card, copies in cards.items():
            self.effects[CARDS[card].place] += copies
        self._flags: dict[str, int] = {}
        # To a cow, a face-down neighbour differs from none only if the others cost fame.
        idle = 0 if any(CARDS[card].fame < 0 for card in cards) else at.NEEDS_BACKS
        idle |= at.UNFLIPPABLE if _FLIPS.isdisjoint(self.effects) else 0
        idle |= at.UNDISMISSABLE if TRADES.isdisjoint(self.effects) else 0
        near = list(enumerate((c for c in cards if scopes[c] == at.NEAR), at.FIRST_NEIGHBOUR_BIT))
        for card in cards:
            place, flags = CARDS[card].place, _FIXED_FLAGS[card] & ~idle
            for bit, counting in near:
                flags |= (card == counting) << bit
                flags |= (card in LOOKS_FOR[counting]) << (bit + at.NOTICED_SHIFT)
            flags |= at.NEEDS_PILE if scopes[card] == at.PILE else 0
            self._flags[card] = flags | (at.ROAMS if place and flags & at.NEEDS_PLACE else 0)

    def add_pool(self, pool: int, cards: Mapping[str, int], *, by_kind: bool) -> None:
        """Group one deck's cards by all that a place effect in this flip can ask of them.

        Cards that make the states remember much are also set apart, where that has proved to pay.
        """
        apart = at.NEEDS_PILE | at.UNFLIPPABLE | at.UNDISMISSABLE
        apart |= at.NEEDS_NEIGHBOURS if pool == at.TOON else 0
        by_rank = by_kind or Place.REPLACE_LOWEST in self.effects
        by_low = Place.RETURN_LOW_NEXT in self.effects
        groups: dict[tuple[int, ...], Group] = {}
        for number, (name, copies) in enumerate(cards.items()):
            card = CARDS[name]
            is_low = by_low and card.rank <= HIGHEST_LOW_RANK
            rank = card.rank if by_rank else HIGHEST_LOW_RANK + (not is_low)
            gift = _gift(card) if pool == at.TOON else 0
            key = (number,) if by_kind else (card.place, self._flags[name] & apart, rank, gift)
            if key not in groups:
                groups[key] = Group(pool, rank, gift)
            groups[key].cards[name] = copies
        # In this order, decks that flip alike get equal tables.
        self.groups += map(groups.__getitem__, sorted(groups))

    def add_seen(self, card: str, *, gained: bool) -> int:
        """Give a card that has been revealed already a group of its own, and return its number."""
        gift = _gift(CARDS[card]) if gained else 0
        self.groups.append(Group(at.SEEN, CARDS[card].rank, gift, {card: 1}))
        return at.FIRST_GROUP + len(self.groups) - 1

    def totals(self) -> at.Totals:
        first_toon = at.FIRST_GROUP + sum(group.pool == at.OWN for group in self.groups)
        toons = [group for group in self.groups if group.pool == at.TOON]
        count, flags = 0, 0
        for group in toons:
            for card, copies in group.cards.items():
                count, flags = count + copies, flags | self._flags[card]
        snakes, zebras = self.effects[Place.TRADE_TOP], self.effects[Place.REPLACE_LOWEST]
        ties = int(zebras and self._ranks_tie())
        first_seen = first_toon + len(toons)
        return first_toon, first_seen, count, flags, snakes, zebras, ties, *self._marked()

    def table(self) -> Words:
        """The kernels' table, in which the groups share out the bits of a set-aside pile."""
        rows = [self._row(group) for group in self.groups]
        widths = [
            _COUNT_BITS * any(row[at.READS] & bits for row in rows)
            for bits in (_READS_LEFT, _READS_HIDDEN)
        ]
        # The flip still asks about these cards once they are placed, so they are never set aside.
        asked_about = at.NEEDS_PILE | at.NEEDS_LOWEST
        widths += [0 if row[at.FLAGS] & asked_about else row[at.SIZE].bit_length() for row in rows]
        rows, used = [[0] * at.ASIDE_UNIT, [0] * at.ASIDE_UNIT, *rows], 0
        for row, width in zip(rows, widths, strict=True):
            fits = width and used + width <= _ASIDE_BITS
            row += (1 << used, width) if fits else (0, 0)
            used += row[at.ASIDE_WIDTH]
        return np.array(rows, np.int64)

    def _row(self, group: Group) -> list[int]:
        flags, reads = 0, 0
        for card in group.cards:
            flags |= self._flags[card]
            reads |= READINGS[card]
        first = CARDS[next(iter(group.cards))]
        kind = self._kinds[first.id] if len(group.cards) == 1 else -1
        size = sum(group.cards.values())
        return [size, group.pool, int(first.place), group.rank, flags, reads, kind, group.gift]

    def _marked(self) -> tuple[int, int]:
        """The largest own groups for a tally to mark: one that counts its column, and another."""
        # A marked card keeps all that it could notice in view, which a lone one does not repay.
        marked, most = [at.BLANK, at.BLANK], [0, 1]
        for number, group in enumerate(self.groups, at.FIRST_GROUP):
            flags = reduce(or_, map(self._flags.__getitem__, group.cards))
            size, mark = sum(group.cards.values()), not flags & at.NEEDS_COLUMN
            fits = flags & at.NEEDS_PLACE and not flags & (at.NEEDS_PILE | at.ROAMS)
            if fits and group.pool == at.OWN and size > most[mark]:
                marked[mark], most[mark] = number, size
        return marked[0], marked[1]

    def _ranks_tie(self) -> bool:
        """Whether it can matter which of two cards of one rank a zebra takes."""
        sorts = {(tuple(g.cards), g.gift, g.pool if len(g.cards) > 1 else -1) for g in self.groups}
        return len({CARDS[cards[0]].rank for cards, _, _ in sorts}) < len(sorts)


def _gift(card: Card) -> int:
    return EXTRA_ACTION_FAME if card.trade is Trade.HIRE_EXTRA_ACTION else 0
