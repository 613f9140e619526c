"""From a question to the kernels' tables: which cards the flip can tell apart, and in what order
the rest are dealt."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from math import perm

import numpy as np

from odds.cards import Cards
from odds.errors import TooLarge
from odds.fliptoons.cards import CARDS, CRITICS_CHOICE_FAME, EXTRA_ACTION_FAME
from odds.fliptoons.context import Context
from odds.fliptoons.effects import HIGHEST_LOW_RANK, REPLACES, TRADES, Card, Count, Place, Trade
from odds.fliptoons.engine import layout as at
from odds.fliptoons.engine.kinds import KINDS, READINGS, kind_table
from odds.fliptoons.engine.layout import FlipState, Words, spot_number
from odds.fliptoons.flip import Flip
from odds.fliptoons.grid import SLOT_SPOTS, SLOTS, Held

_FLIPS_PREVIOUS = {Place.FLIP_PREVIOUS, Place.FLIP_AND_JOIN_PREVIOUS, Place.FLIP_PREVIOUS_HIDE_NEXT}
_FLIPS = _FLIPS_PREVIOUS | {Place.HIDE_NEXT}
_SCOPE_FLAGS = {at.NEAR: at.NEEDS_NEIGHBOURS, at.PILE: at.NEEDS_PILE}


def _flags(card: Card) -> int:
    count = card.bonus and card.bonus.count
    holds = {
        at.UNFLIPPABLE: card.unflippable,
        at.UNDISMISSABLE: card.undismissable,
        at.DRAWS_TOON: card.place in TRADES,
        at.RETURNS: card.place in REPLACES,
        at.NEEDS_HOSTS: card.place is Place.JOIN_HIDDEN_OR_TWIN,
        at.NEEDS_LOWEST: card.place is Place.REPLACE_LOWEST,
        at.NEEDS_PREVIOUS: card.place in _FLIPS_PREVIOUS | {Place.REPLACE_PREVIOUS},
        at.NEEDS_BOTTOM: card.place is Place.TRADE_BOTTOM,
        at.NEEDS_OWN_SPOT: READINGS[card.id] & at.POSITION,
        at.NEEDS_COLUMN: count in (Count.CARDS_ABOVE, Count.CARDS_BELOW),
    }
    return sum(flag for flag, held in holds.items() if held)


_FLAGS = {card.id: _flags(card) for card in CARDS.values()}


@dataclass(slots=True)
class _Group:
    """Cards of one pool that the flip treats alike."""

    pool: int
    gift: int
    cards: dict[str, int] = field(default_factory=dict)


class Plan:
    """The tables for flipping the `undrawn` cards, from the start or on from `flip`.

    With `by_kind`, as for sampling, every kind is its own group.
    """

    def __init__(
        self,
        undrawn: Cards,
        toons: Cards,
        context: Context,
        flip: Flip | None = None,
        *,
        tagged: bool = False,
        by_kind: bool = False,
    ) -> None:
        seen = list(_held(flip)) if flip else []
        own = Counter(dict(undrawn.items()))
        own.update(held.id for held in seen)
        trades = any(CARDS[card].place in TRADES for card in own)
        self._undrawn, self._toons = undrawn, toons if trades else Cards()
        self._cards = own + Counter(dict(self._toons.items()))
        self._effects = Counter[Place]()
        for card, copies in self._cards.items():
            self._effects[CARDS[card].place] += copies
        if flip is not None:
            context = context.replace(dismissed=context.dismissed + Counter(flip.dismissed))
        self.kinds = kind_table(self._cards, context, trades=trades, tagged=tagged)
        self.fame_offset = CRITICS_CHOICE_FAME * context.critics_choice - at.FAME_OFFSET
        self._scopes: list[int] = self.kinds[:, at.SCOPE].tolist()
        self._check_watchers()
        self._groups = [*self._grouped(at.OWN, by_kind), *self._grouped(at.TOON, by_kind)]
        self.start = self._start(flip)
        rows = [[0] * at.GROUP_COLUMNS] * at.FIRST_GROUP + [self._row(g) for g in self._groups]
        self.groups = np.array(rows, np.int64)

    def refamed(self, change: tuple[str, int] | None) -> "Plan":
        """This plan, after giving one card without a bonus another fame."""
        if change:
            self.kinds[KINDS[change[0]], at.BASE] = change[1]
        return self

    @property
    def evictions(self) -> int:
        return self._effects[Place.REPLACE_LOWEST]

    @property
    def toon_draws(self) -> int:
        """The most toon cards that are drawn before the shuffled deck runs out."""
        return sum(self._effects[effect] for effect in TRADES)

    @property
    def denominator(self) -> int:
        """The orders of as many own and toon cards as a flip can take.

        Each own card fills a slot or is owed to a place effect. Only a deck that has run out
        reveals a returned card, and only a coyote or zebra returns one that has drawn a toon.
        """
        size = self._undrawn.size
        movers = sum(copies for card, copies in self._undrawn.items() if CARDS[card].place)
        taken = SLOTS + movers + self.toon_draws + 1
        draws = self.toon_draws + (taken > size) * sum(self._effects[e] for e in REPLACES)
        return perm(size, min(size, taken)) * perm(self._toons.size, min(self._toons.size, draws))

    def pool(self, pool: int) -> Words:
        """The group of every card in a pool."""
        sizes = self.groups[:, at.SIZE] * (self.groups[:, at.POOL] == pool)
        return np.repeat(np.arange(len(sizes), dtype=np.int64), sizes)

    def fill_steps(self) -> Words:
        """The steps of the fill. It also marks the step at which each kind is ready to settle.

        Watchers are dealt first, those of neighbours before the rest. Cards that read something
        come next, so that it can be forgotten early.
        """
        deals = sorted(
            (self._urgency(card), KINDS[card], number, copies, READINGS[card])
            for number, group in enumerate(self._groups, at.FIRST_GROUP)
            if len(group.cards) > 1
            for card, copies in group.cards.items()
        ) or [(3, at.NOBODY, at.BLANK, 0, 0)]
        near = max(0, sum(deal[0] < 1 for deal in deals) - 1)
        far = max(0, sum(deal[0] < 2 for deal in deals) - 1)
        ready = dict.fromkeys((KINDS[card] for card in self._cards), far)
        ready |= {deal[1]: max(far, index) for index, deal in enumerate(deals)}
        self.kinds[list(ready), at.READY] = list(ready.values())
        keeps = [0] * len(deals)
        for card in self._cards:
            for index in range(ready[KINDS[card]] if READINGS[card] else 0):
                keeps[index] |= READINGS[card]
        undealt, steps = self.groups[:, at.SIZE].tolist(), []
        for index, (_, kind, group, copies, _) in enumerate(deals):
            stands = at.NEAR * (index == near) | at.GRID * (index == far)
            number = index if index >= far else -1
            steps.append([group, kind, copies, undealt[group], stands, keeps[index], number])
            undealt[group] -= copies
        return np.array(steps, np.int64)

    def _urgency(self, card: str) -> int:
        scope = self._scopes[KINDS[card]]
        return 0 if scope == at.NEAR else 1 if scope else 2 if READINGS[card] else 3

    def _check_watchers(self) -> None:
        near = {c: n for c, n in self._cards.items() if self._scopes[KINDS[c]] == at.NEAR}
        copiers = sum(n for c, n in near.items() if self.kinds[KINDS[c], at.MODE] == at.BEST)
        if copiers > 1 or sum(near.values()) - copiers >= at.SIGHT_BITS:
            detail = f"at most {at.SIGHT_BITS - 1} cards that score by their neighbours, and a cow"
            raise TooLarge("deck", detail)

    def _card_flags(self, card: str) -> int:
        flags = _FLAGS[card] | _SCOPE_FLAGS.get(self._scopes[KINDS[card]], 0)
        if flags & at.NEEDS_NEIGHBOURS and self.kinds[KINDS[card], at.MODE] == at.BEST:
            flags |= at.NEEDS_BACKS * any(CARDS[other].fame < 0 for other in self._cards)
        return flags

    def _grouped(self, pool: int, by_kind: bool) -> list[_Group]:
        effects = self._effects
        told = at.NEEDS_PILE | (at.NEEDS_NEIGHBOURS if pool == at.TOON else 0)
        told |= at.UNFLIPPABLE if any(effects[effect] for effect in _FLIPS) else 0
        told |= at.UNDISMISSABLE if self.toon_draws else 0
        groups: dict[Hashable, _Group] = {}
        for name, copies in (self._toons if pool == at.TOON else self._undrawn).items():
            card = CARDS[name]
            low = effects[Place.RETURN_LOW_NEXT] > 0 and card.rank <= HIGHEST_LOW_RANK
            rank = card.rank if self.evictions else low
            gift = _gift(card, pool == at.TOON)
            key = name if by_kind else (card.place, self._card_flags(name) & told, rank, gift)
            groups.setdefault(key, _Group(pool, gift)).cards[name] = copies
        return list(groups.values())

    def _row(self, group: _Group) -> list[int]:
        flags, reads = 0, 0
        for card in group.cards:
            flags |= self._card_flags(card)
            reads |= READINGS[card]
        first = CARDS[next(iter(group.cards))]
        kind = KINDS[first.id] if len(group.cards) == 1 else -1
        size = sum(group.cards.values())
        return [size, group.pool, first.place, first.rank, flags, reads, kind, group.gift]

    def _seen(self, held: Held) -> int:
        """The number of a new group, for one card that is known already."""
        self._groups.append(_Group(at.SEEN, _gift(CARDS[held.id], held.gained), {held.id: 1}))
        return at.FIRST_GROUP + len(self._groups) - 1

    def _start(self, flip: Flip | None) -> FlipState:
        state = [0] * at.ENTRIES
        state[at.LEFT] = self._undrawn.size
        if flip is not None:
            self._resume(flip, state)
        state[at.COUNT] = len(state) - at.ENTRIES
        return np.array(state + [0] * (-len(state) % 4), np.int16)

    def _resume(self, flip: Flip, state: list[int]) -> None:
        state[at.STEP], state[at.ANCHOR] = flip.step, spot_number(*flip.anchor)
        state[at.QUEUED] = len(flip.under)
        state += [at.UNDER + i << 8 | self._seen(held) for i, held in enumerate(flip.under)]
        for spot, stack in flip.stacks.items():
            number = spot_number(*spot)
            state[at.FILLED] += spot in SLOT_SPOTS
            state[at.EXTRA_ROWS] += (spot not in SLOT_SPOTS) << 4 * spot.column
            if spot == flip.previous:
                *stack, top = stack
                state[at.PREVIOUS] = self._seen(top) + at.TURNED * (not top.face_up)
                state[at.PREVIOUS_AT] = number
            state[at.HIDDEN] += sum(not held.face_up for held in stack)
            state += [number << 8 | (self._seen(h) if h.face_up else at.FACE_DOWN) for h in stack]


def _held(flip: Flip) -> Iterator[Held]:
    yield from flip.under
    for stack in flip.stacks.values():
        yield from stack


def _gift(card: Card, gained: bool) -> int:
    return EXTRA_ACTION_FAME * (gained and card.trade is Trade.HIRE_EXTRA_ACTION)
