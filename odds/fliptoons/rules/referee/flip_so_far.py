"""A flip that is told its cards one at a time, as they come up."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from odds.cards import Cards
from odds.fliptoons.rules.flip import Flip, Missing, Step


class FlipSoFar(NamedTuple):
    """`cards` have come up, each from one of `sources`, and `undrawn` is the rest of the deck.

    `lacks` is the next card's source, or None once the flip is over. `flip` is never changed.
    """

    flip: Flip
    cards: tuple[str, ...]
    sources: tuple[Missing, ...]
    undrawn: Cards
    lacks: Missing | None

    @classmethod
    def of(cls, deck: Cards) -> "FlipSoFar":
        flip = Flip.of([None] * deck.size)
        return cls(flip, (), (), deck, flip.run())

    def next_cards(self, toons: Cards) -> Cards:
        return {None: Cards(), "toon_order": toons}.get(self.lacks, self.undrawn)

    def then(self, card: str, toons_left: int) -> "FlipSoFar":
        """After one of its `next_cards`. `toons_left` is the toon deck's size before that."""
        assert self.lacks
        old, undrawn = self.flip, self.undrawn
        flip = replace(
            old,
            shuffled=old.shuffled.copy(),
            toons=deque([None] * toons_left),
            under=old.under.copy(),
            stacks={spot: stack.copy() for spot, stack in old.stacks.items()},
            dismissed=old.dismissed.copy(),
            gained=old.gained.copy(),
        )
        if self.lacks == "toon_order":
            flip.toons[0] = card
        else:
            flip.shuffled[0 if self.lacks == "order" else -1] = card
            undrawn -= {card: 1}
        # A mongoose draws its card even if the grid is full.
        lacks = flip.run() or ("toon_order" if flip.step is Step.REVEAL_GAINED else None)
        return FlipSoFar(flip, (*self.cards, card), (*self.sources, self.lacks), undrawn, lacks)
