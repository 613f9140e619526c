"""From a question to the kernels' tables: the groups, the first state, and the fill's steps."""

from collections import Counter
from collections.abc import Iterator, Set
from functools import cached_property
from math import perm
from operator import itemgetter

import numpy as np

from odds.cards import Cards
from odds.errors import TooLarge
from odds.fliptoons.rules.cards import CARDS, CRITICS_CHOICE_FAME, LOOKS_FOR, TRADERS, any_trader
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.effects import BUILDS_UP, REPLACES, TRADES
from odds.fliptoons.rules.flip import Flip
from odds.fliptoons.rules.grid import HIGHEST_ROW, SLOT_SPOTS, SLOTS, Held
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.groups import Grouping
from odds.fliptoons.solver.kinds import READINGS, kind_table, number_kinds
from odds.fliptoons.solver.layout import FlipState, Words, spot_number

# The order in which kinds are dealt. What a card reads can be erased once it is scored.
_COUNTS_NEAR, _READS_UNWATCHED, _COUNTS_FAR, _READS, _PLAIN = range(5)

_RETURNERS = frozenset(card.id for card in CARDS.values() if card.place in REPLACES)
_ADD_A_ROW = _RETURNERS | {card.id for card in CARDS.values() if card.place in BUILDS_UP}
_COPIERS = frozenset(card.id for card in CARDS.values() if card.copies_a_neighbour)


class Plan:
    """The tables for flipping the `undrawn` cards, from the start or on from `flip`.

    With `by_kind`, as for sampling, every kind is its own group. With `tagged`, outcomes also say
    which cards show that count for other players.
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
        own = dict(undrawn.items())
        if flip is not None:
            own = Counter(own) + Counter(held.id for held in _held(flip))
            context = context.replace(dismissed=context.dismissed + Counter(flip.dismissed))
        trades = any_trader(own)
        self._undrawn, self._toons = undrawn, toons if trades else Cards()
        drawable = dict(self._toons.items())
        cards = drawable | {card: copies + drawable.get(card, 0) for card, copies in own.items()}
        self.kind_of = number_kinds(cards)
        self.kinds = kind_table(self.kind_of, context, trades=trades, tagged=tagged)
        self.fame_offset = (CRITICS_CHOICE_FAME if context.critics_choice else 0) - at.FAME_OFFSET
        self._scopes = dict(zip(self.kind_of, self.kinds[1:, at.SCOPE].tolist(), strict=True))
        self._check_room(own, drawable)
        self._grouping = Grouping(cards, self.kind_of, self._scopes)
        self._grouping.add_pool(at.OWN, undrawn, by_kind=by_kind)
        if trades:
            self._grouping.add_pool(at.TOON, toons, by_kind=by_kind)
        self.start = self._start(flip)
        self.groups = self._grouping.table()
        if max(len(self.groups), len(self.kinds)) > at.LABEL + 1:
            raise TooLarge("deck", "with its toon deck, it has too many different cards")

    def with_stand_in(self, change: tuple[str, int] | None) -> "Plan":
        """This plan, after giving one card without a bonus another fame."""
        if change:
            self.kinds[self.kind_of[change[0]], at.BASE] = change[1]
        return self

    @cached_property
    def totals(self) -> at.Totals:
        return self._grouping.totals()

    @property
    def denominator(self) -> int:
        """The orders of as many own and toon cards as a flip can take.

        Each own card fills a slot or is owed to a place effect. Only a deck that has run out
        reveals a returned card, and only a coyote or zebra returns one that has drawn a toon.
        """
        size, toons, effects = self._undrawn.size, self._toons.size, self._grouping.effects
        draws = sum(effects[effect] for effect in TRADES)
        movers = sum(copies for card, copies in self._undrawn.items() if CARDS[card].place)
        taken = SLOTS + movers + draws + 1  # The 1 is for an effect that is already waiting.
        if taken >= size:
            draws += sum(effects[effect] for effect in REPLACES)
        return perm(size, min(size, taken)) * perm(toons, min(toons, draws))

    def pool(self, pool: int) -> Words:
        """The group of every card in a pool."""
        sizes = self.groups[:, at.SIZE] * (self.groups[:, at.POOL] == pool)
        return np.repeat(np.arange(len(sizes), dtype=np.int64), sizes)

    def fill_steps(self) -> Words:
        """The steps of the fill. It also marks the steps at which each kind is known and scored."""
        open_groups = [
            (number, group.cards)
            for number, group in enumerate(self._grouping.groups, at.FIRST_GROUP)
            if len(group.cards) > 1
        ]
        far = [c for _, cards in open_groups for c in cards if self._scopes[c] > at.NEAR]
        watched = frozenset().union(*map(LOOKS_FOR.__getitem__, far))
        # Toon cards come first: few grids hold one, so dealing them adds few states.
        deals = [
            (self._urgency(card, watched), card, number, copies)
            for number, cards in reversed(open_groups)
            for card, copies in cards.items()
        ]
        deals.sort(key=itemgetter(0))
        if not deals or deals[0][0] != _COUNTS_NEAR:  # Then grids can merge before any is dealt.
            deals.insert(0, (_COUNTS_NEAR, "", at.BLANK, 0))
        near = sum(deal[0] == _COUNTS_NEAR for deal in deals) - 1
        known = dict.fromkeys(self.kind_of, near)
        known |= {deal[1]: max(near, index) for index, deal in enumerate(deals) if deal[1]}
        ready = dict(known)
        for counting in far:
            for card in LOOKS_FOR[counting].intersection(ready):
                ready[card] = max(ready[card], known[counting])
        self.kinds[1:, at.KNOWN_AT], self.kinds[1:, at.READY] = [*known.values()], [*ready.values()]
        keeps = [0] * len(deals)
        for card in filter(READINGS.get, ready):
            for index in range(ready[card]):
                keeps[index] |= READINGS[card]
        counters = {known[card] for card, scope in self._scopes.items() if scope > at.NEAR}
        undealt, steps = self.groups[:, at.SIZE].tolist(), []
        for index, (_, card, group, copies) in enumerate(deals):
            adds = (at.NEAR if index == near else 0) | (at.GRID if index in counters else 0)
            kind, number = self.kind_of.get(card, at.NOBODY), index if index >= near else -1
            steps.append([group, kind, copies, undealt[group], adds, keeps[index], number])
            undealt[group] -= copies
        return np.array(steps, np.int64)

    def _urgency(self, card: str, watched: Set[str]) -> int:
        if scope := self._scopes[card]:
            return _COUNTS_NEAR if scope == at.NEAR else _COUNTS_FAR
        if READINGS[card] & at.POSITION and card not in watched:
            return _READS_UNWATCHED
        return _READS if READINGS[card] else _PLAIN

    def _check_room(self, own: dict[str, int], toons: dict[str, int]) -> None:
        """Refuse cards that could overflow a field of the kernels' states."""
        # A trade brings in one toon card, and a return lets one card act again.
        trades, returns = _copies(own, TRADERS), _copies(own, _RETURNERS)
        near = {card for card, scope in self._scopes.items() if scope == at.NEAR}
        others = near - _COPIERS
        marks = _copies(own, others) + min(trades + returns, _copies(toons, others))
        cows = _copies(own, _COPIERS) + _copies(toons, _COPIERS)
        if cows > 1 or marks >= at.MARK_BITS or len(near) > at.NOTICED_SHIFT:
            detail = f"at most {at.MARK_BITS - 1} cards that score by their neighbours, and a cow"
            raise TooLarge("deck", detail)
        if _copies(own, _ADD_A_ROW) + min(trades, _copies(toons, _ADD_A_ROW)) > -HIGHEST_ROW:
            raise TooLarge("deck", f"its cards could build more than {-HIGHEST_ROW} extra rows")
        if sum(toons.values()) > at.MOST_TOON_CARDS:
            raise TooLarge("context.toon_deck", f"at most {at.MOST_TOON_CARDS} cards")
        if max((0, *own.values(), *toons.values())) > at.MOST_COPIES:
            raise TooLarge("deck", f"at most {at.MOST_COPIES} copies of a card")

    def _start(self, flip: Flip | None) -> FlipState:
        state = [0] * at.ENTRIES
        state[at.LEFT] = self._undrawn.size
        if flip is not None:
            self._resume(flip, state)
        state[at.COUNT] = len(state) - at.ENTRIES
        return np.array(state + [0] * (-len(state) % 4), np.int16)

    def _resume(self, flip: Flip, state: list[int]) -> None:
        def seen(held: Held) -> int:
            return self._grouping.add_seen(held.id, gained=held.gained)

        state[at.STEP], state[at.ANCHOR] = flip.step, spot_number(*flip.anchor)
        state[at.QUEUED] = len(flip.under)
        state += [((at.UNDER + place) << 8) | seen(held) for place, held in enumerate(flip.under)]
        for spot, stack in flip.stacks.items():
            number = spot_number(*spot)
            state[at.FILLED] += spot in SLOT_SPOTS
            state[at.EXTRA_ROWS] += (spot not in SLOT_SPOTS) << (4 * spot.column)
            if spot == flip.previous:
                *stack, top = stack
                state[at.PREVIOUS] = seen(top) + (0 if top.face_up else at.TURNED)
                state[at.PREVIOUS_AT] = number
            state[at.HIDDEN] += sum(not held.face_up for held in stack)
            state += [
                (number << 8) | (seen(held) if held.face_up else at.FACE_DOWN) for held in stack
            ]


def _copies(pile: dict[str, int], cards: Set[str]) -> int:
    return sum(map(pile.__getitem__, pile.keys() & cards))


def _held(flip: Flip) -> Iterator[Held]:
    yield from flip.under
    for stack in flip.stacks.values():
        yield from stack
