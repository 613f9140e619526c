"""One flip, card by card. It can stop at any card that is not known yet, and be resumed."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Literal, TypeAlias

from odds.cards import Cards
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.effects import FLIPS_PREVIOUS, HIGHEST_LOW_RANK, Place
from odds.fliptoons.rules.grid import (
    LOWER_ROW,
    MIDDLE_COLUMN,
    SLOT_SPOTS,
    UPPER_ROW,
    Held,
    Spot,
    Stacks,
)

Missing: TypeAlias = Literal["order", "bottom_order", "toon_order"]


class Step(IntEnum):
    """What happens to the next card. Those up to REVEAL_GAINED need an empty slot."""

    REVEAL = 0
    REVEAL_ONTO_STACK = auto()
    REVEAL_FACE_DOWN = auto()
    REVEAL_UNLESS_LOW = auto()
    REVEAL_INTO_EXTRA_ROW = auto()
    REVEAL_GAINED = auto()
    DISMISS_TOP = auto()
    DISMISS_BOTTOM = auto()
    STACK_GAINED = auto()


class _Unknown(Exception):
    """The flip needs a card that it was not told."""

    def __init__(self, missing: Missing) -> None:
        self.missing = missing


@dataclass(slots=True)
class Flip:
    """A flip under way.

    `shuffled` is what is left of the shuffled deck, from the top, with None for a card that is
    not known, and `toons` is the toon deck likewise. Returned cards wait in `under`. `anchor` is
    the spot of the card whose effect `step` carries out.
    """

    shuffled: deque[str | None]
    toons: deque[str | None]
    under: deque[Held] = field(default_factory=deque)
    stacks: Stacks = field(default_factory=dict)
    dismissed: list[str] = field(default_factory=list)
    gained: list[str] = field(default_factory=list)
    step: Step = Step.REVEAL
    anchor: Spot = SLOT_SPOTS[0]
    previous: Spot | None = None

    @classmethod
    def of(cls, order: Iterable[str | None], toon_order: Iterable[str | None] = ()) -> "Flip":
        return cls(deque(order), deque(toon_order))

    @property
    def next_slot(self) -> Spot | None:
        return next((spot for spot in SLOT_SPOTS if spot not in self.stacks), None)

    @property
    def cards_left(self) -> int:
        """The cards in the deck, with the one that a mongoose has put on top."""
        return len(self.shuffled) + len(self.under) + (self.step is Step.REVEAL_GAINED)

    @property
    def finished(self) -> bool:
        if self.step > Step.REVEAL_GAINED:
            return False
        slot = self.next_slot
        if slot is None or not self.cards_left:
            return True
        # Crabs that face a middle slot would go round for ever.
        cards = (*self.shuffled, *(held.id for held in self.under))
        only_crabs = all(card and CARDS[card].place is Place.LEAVE_MIDDLE for card in cards)
        return only_crabs and self.step is Step.REVEAL and slot.column == MIDDLE_COLUMN

    def undrawn(self, deck: Cards) -> Cards:
        """The cards of `deck`, which was shuffled for this flip, that are still in `shuffled`."""
        placed = (held.id for stack in (self.under, *self.stacks.values()) for held in stack)
        return deck + Counter(self.gained) - Counter((*placed, *self.dismissed))

    def run(self) -> Missing | None:
        """Play on to the end, or to the first unknown card, and then say which list lacks it."""
        try:
            while not self.finished:
                self._advance()
        except _Unknown as unknown:
            return unknown.missing
        if self.step is Step.REVEAL_GAINED and self.toons[0] is not None:
            self.under.appendleft(self._gain())
            self.step = Step.REVEAL
        return None

    def _advance(self) -> None:
        if self.step is Step.DISMISS_TOP:
            self._dismiss_top()
        elif self.step is Step.DISMISS_BOTTOM:
            self._dismiss_bottom()
        elif self.step is Step.STACK_GAINED:
            self._land(self._gain(), self.anchor, on_snake=True)
        else:
            self._reveal(self._gain() if self.step is Step.REVEAL_GAINED else self._take_top())

    def _take_top(self) -> Held:
        if not self.shuffled:
            return self.under.popleft()
        return Held(_take(self.shuffled, 0, "order"))

    def _gain(self) -> Held:
        self.gained.append(_take(self.toons, 0, "toon_order"))
        return Held(self.gained[-1], gained=True)

    def _dismiss_top(self) -> None:
        if self.cards_left:
            held, slot = self._take_top(), self.next_slot
            if not CARDS[held.id].undismissable:
                self.dismissed.append(held.id)
            elif slot is None:
                self.under.append(held)
            else:
                self._put(held, slot)
        self.step = Step.STACK_GAINED if self.toons else Step.REVEAL

    def _dismiss_bottom(self) -> None:
        if self.cards_left:
            held = (
                self.under.pop() if self.under else Held(_take(self.shuffled, -1, "bottom_order"))
            )
            if CARDS[held.id].undismissable:
                self.under.append(held)
            else:
                self.dismissed.append(held.id)
        self.step = Step.REVEAL_GAINED if self.toons else Step.REVEAL

    def _reveal(self, held: Held) -> None:
        card, step, slot = CARDS[held.id], self.step, self.next_slot
        assert slot is not None
        self.step = Step.REVEAL
        if step is Step.REVEAL_FACE_DOWN and not card.unflippable:
            self._put(held._replace(face_up=False), slot)
        elif step is Step.REVEAL_UNLESS_LOW and card.rank <= HIGHEST_LOW_RANK:
            self.under.append(held)
        elif step is Step.REVEAL_ONTO_STACK:
            self._land(held, self.anchor)
        elif step is Step.REVEAL_INTO_EXTRA_ROW:
            self._land(held, self._free_spot_above(self.anchor))
        else:
            self._land(held, slot)

    def _land(self, held: Held, spot: Spot, *, on_snake: bool = False) -> None:
        effect = CARDS[held.id].place
        self.step, self.anchor = _step_after(effect, spot), spot
        if effect is Place.LEAVE_MIDDLE and spot.column == MIDDLE_COLUMN:
            self.under.append(held)
            return
        if effect in FLIPS_PREVIOUS:
            self._flip_previous()
        stays = on_snake and effect in (Place.JOIN_PREVIOUS, Place.JOIN_HIDDEN_OR_TWIN)
        self._put(held, spot if stays else self._move(held, spot))

    def _move(self, held: Held, spot: Spot) -> Spot:
        """Where a card that landed on `spot` comes to rest. It may evict a card there."""
        match effect := CARDS[held.id].place:
            case Place.JOIN_PREVIOUS | Place.FLIP_AND_JOIN_PREVIOUS:
                return self.previous or spot
            case Place.JOIN_HIDDEN_OR_TWIN:
                hosts = (
                    at
                    for at, stack in self.stacks.items()
                    if any(not other.face_up or CARDS[other.id].place is effect for other in stack)
                )
                return min(hosts, default=spot)
            case Place.CLIMB_FROM_UPPER_ROW if spot.row == UPPER_ROW:
                return self._free_spot_above(spot)
            case Place.CLIMB_FROM_LOWER_ROW if spot.row == LOWER_ROW:
                return Spot(UPPER_ROW, spot.column)
            case Place.REPLACE_PREVIOUS if self.previous:
                return self._evict(self.previous, -1)
            case Place.REPLACE_LOWEST:
                ranked = [
                    (CARDS[other.id].rank, at, height)
                    for at, stack in self.stacks.items()
                    for height, other in enumerate(stack)
                    if other.face_up
                ]
                return self._evict(*min(ranked)[1:]) if ranked else spot
        return spot

    def _evict(self, spot: Spot, height: int) -> Spot:
        target = self.stacks[spot][height]
        if not (target.face_up and CARDS[target.id].unreturnable):
            self.under.append(self.stacks[spot].pop(height)._replace(face_up=True))
        return spot

    def _flip_previous(self) -> None:
        if self.previous:
            stack = self.stacks[self.previous]
            if not CARDS[stack[-1].id].unflippable:
                stack[-1] = stack[-1]._replace(face_up=not stack[-1].face_up)

    def _put(self, held: Held, spot: Spot) -> None:
        self.stacks.setdefault(spot, []).append(held)
        self.previous = spot

    def _free_spot_above(self, spot: Spot) -> Spot:
        row = UPPER_ROW - 1
        while Spot(row, spot.column) in self.stacks:
            row -= 1
        return Spot(row, spot.column)


_STEP_AFTER = {
    Place.CARRY_NEXT: Step.REVEAL_ONTO_STACK,
    Place.HIDE_NEXT: Step.REVEAL_FACE_DOWN,
    Place.FLIP_PREVIOUS_HIDE_NEXT: Step.REVEAL_FACE_DOWN,
    Place.RETURN_LOW_NEXT: Step.REVEAL_UNLESS_LOW,
    Place.LIFT_NEXT: Step.REVEAL_INTO_EXTRA_ROW,
    Place.TRADE_TOP: Step.DISMISS_TOP,
    Place.TRADE_BOTTOM: Step.DISMISS_BOTTOM,
}


def _step_after(effect: Place, spot: Spot) -> Step:
    if effect is Place.LIFT_NEXT and spot.row != UPPER_ROW:
        return Step.REVEAL
    return _STEP_AFTER.get(effect, Step.REVEAL)


def _take(cards: deque[str | None], end: int, missing: Missing) -> str:
    card = cards[end]
    if card is None:
        raise _Unknown(missing)
    del cards[end]
    return card
