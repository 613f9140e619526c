"""From a question to the kernels' tables: the groups, the first state, and the fill's steps."""

from collections import Counter
from collections.abc import Iterator
from math import perm

import numpy as np

from odds.cards import Cards
from odds.errors import TooLarge
from odds.fliptoons.cards import CARDS, CRITICS_CHOICE_FAME
from odds.fliptoons.context import Context
from odds.fliptoons.effects import REPLACES, TRADES
from odds.fliptoons.engine import layout as at
from odds.fliptoons.engine.groups import Grouping
from odds.fliptoons.engine.kinds import KINDS, READINGS, kind_table
from odds.fliptoons.engine.layout import FlipState, Words, spot_number
from odds.fliptoons.flip import Flip
from odds.fliptoons.grid import SLOT_SPOTS, SLOTS, Held

# The order in which kinds are dealt. What a card reads can be forgotten once it is settled.
_WATCHES_NEAR, _WATCHES_FAR, _READS, _PLAIN = range(4)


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
        trades = any(CARDS[card].place in TRADES for card in own)
        self._undrawn, self._toons = undrawn, toons if trades else Cards()
        cards = self._toons + own if trades else own
        self.kinds = kind_table(cards, context, trades=trades, tagged=tagged)
        self.fame_offset = CRITICS_CHOICE_FAME * context.critics_choice - at.FAME_OFFSET
        self._scopes = {card: self.kinds.item(KINDS[card], at.SCOPE) for card in cards}
        self._check_watchers({c: n for c, n in cards.items() if self._scopes[c] == at.NEAR})
        self._grouping = Grouping(cards, self._scopes)
        self._grouping.add_pool(at.OWN, undrawn, by_kind=by_kind)
        if trades:
            self._grouping.add_pool(at.TOON, toons, by_kind=by_kind)
        self.start = self._start(flip)
        self.groups = self._grouping.table()

    def refamed(self, change: tuple[str, int] | None) -> "Plan":
        """This plan, after giving one card without a bonus another fame."""
        if change:
            self.kinds[KINDS[change[0]], at.BASE] = change[1]
        return self

    @property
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
        """The steps of the fill. It also marks the step at which each kind is ready to settle."""
        deals = sorted(
            (self._urgency(card), KINDS[card], number, copies)
            for number, group in enumerate(self._grouping.groups, at.FIRST_GROUP)
            if len(group.cards) > 1
            for card, copies in group.cards.items()
        ) or [(_PLAIN, at.NOBODY, at.BLANK, 0)]
        near = max(0, sum(deal[0] <= _WATCHES_NEAR for deal in deals) - 1)
        far = max(0, sum(deal[0] <= _WATCHES_FAR for deal in deals) - 1)
        ready = dict.fromkeys((KINDS[card] for card in self._scopes), far)
        ready |= {deal[1]: max(far, index) for index, deal in enumerate(deals)}
        for kind, index in ready.items():
            self.kinds[kind, at.READY] = index
        keeps = [0] * len(deals)
        for card in filter(READINGS.get, self._scopes):
            for index in range(ready[KINDS[card]]):
                keeps[index] |= READINGS[card]
        undealt, steps = self.groups[:, at.SIZE].tolist(), []
        for index, (_, kind, group, copies) in enumerate(deals):
            stands = at.NEAR * (index == near) | at.GRID * (index == far)
            number = index if index >= far else -1
            steps.append([group, kind, copies, undealt[group], stands, keeps[index], number])
            undealt[group] -= copies
        return np.array(steps, np.int64)

    def _urgency(self, card: str) -> int:
        if scope := self._scopes[card]:
            return _WATCHES_NEAR if scope == at.NEAR else _WATCHES_FAR
        return _READS if READINGS[card] else _PLAIN

    def _check_watchers(self, near: dict[str, int]) -> None:
        cows = sum(n for card, n in near.items() if self.kinds[KINDS[card], at.MODE] == at.BEST)
        if cows > 1 or sum(near.values()) - cows >= at.SIGHT_BITS:
            detail = f"at most {at.SIGHT_BITS - 1} cards that score by their neighbours, and a cow"
            raise TooLarge("deck", detail)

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
        state += [at.UNDER + place << 8 | seen(held) for place, held in enumerate(flip.under)]
        for spot, stack in flip.stacks.items():
            number = spot_number(*spot)
            state[at.FILLED] += spot in SLOT_SPOTS
            state[at.EXTRA_ROWS] += (spot not in SLOT_SPOTS) << 4 * spot.column
            if spot == flip.previous:
                *stack, top = stack
                state[at.PREVIOUS] = seen(top) + at.TURNED * (not top.face_up)
                state[at.PREVIOUS_AT] = number
            state[at.HIDDEN] += sum(not held.face_up for held in stack)
            state += [
                number << 8 | (seen(held) if held.face_up else at.FACE_DOWN) for held in stack
            ]


def _held(flip: Flip) -> Iterator[Held]:
    yield from flip.under
    for stack in flip.stacks.values():
        yield from stack
