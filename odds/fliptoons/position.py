"""One player's deck, its context, and as much of a flip as is known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition, OddsError
from odds.fliptoons.grid_input import read_grid
from odds.fliptoons.rules.cards import CARDS, any_trader
from odds.fliptoons.rules.context import LARGEST_DECK, Context, check_deck, read_context, read_deck
from odds.fliptoons.rules.effects import Place
from odds.fliptoons.rules.flip import Flip
from odds.fliptoons.rules.grid import UNSEEN, Held, Spot, Stacks
from odds.fliptoons.rules.names import read_order
from odds.reading.inputs import set_fields, whole_number

_MOST_ORDERS_TRIED = 2000
_IGNORE_PREVIOUS = {
    Place.NOTHING,
    Place.CARRY_NEXT,
    Place.HIDE_NEXT,
    Place.RETURN_LOW_NEXT,
    Place.LIFT_NEXT,
    Place.JOIN_HIDDEN_OR_TWIN,
    Place.CLIMB_FROM_UPPER_ROW,
    Place.CLIMB_FROM_LOWER_ROW,
    Place.LEAVE_MIDDLE,
}


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """`deck` is every card shuffled. The flip is given by `order` or by `grid`, or not at all.

    `order` is the deck from the top, `bottom_order` what mongooses took from the bottom, and
    `toon_order` the toon deck from the top, each as far as it is known. `dismissed_in_flip` and
    `cards_left` say what a finished `grid` does not show.

    >>> Position("starter, 2 dogs").deck.size
    8
    """

    deck: Cards | None
    context: Context
    order: tuple[str, ...] | None
    toon_order: tuple[str, ...] | None
    bottom_order: tuple[str, ...] | None
    grid: tuple[tuple[Spot, tuple[Held, ...]], ...] | None
    dismissed_in_flip: tuple[str, ...] | None
    cards_left: int | None

    def __init__(
        self,
        deck: CardsLike | None = None,
        *,
        context: Context | None = None,
        order: str | Sequence[str] | None = None,
        toon_order: str | Sequence[str] | None = None,
        bottom_order: str | Sequence[str] | None = None,
        grid: str | Sequence[object] | None = None,
        dismissed_in_flip: str | Sequence[str] | None = None,
        cards_left: int | None = None,
    ) -> None:
        context = read_context(context)
        lists = {
            "order": order,
            "toon_order": toon_order,
            "bottom_order": bottom_order,
            "dismissed_in_flip": dismissed_in_flip,
        }
        stacks = None if grid is None else read_grid(grid)
        if cards_left is not None:
            cards_left = whole_number(cards_left, "cards_left", 0, LARGEST_DECK)
        values = {
            "deck": None if deck is None else read_deck(deck, context),
            "context": context,
            "grid": None if stacks is None else tuple((at, tuple(stacks[at])) for at in stacks),
            "cards_left": cards_left,
            **{key: None if got is None else read_order(got, key) for key, got in lists.items()},
        }
        set_fields(self, **values)
        self._check()

    @property
    def stacks(self) -> Stacks:
        return {spot: list(stack) for spot, stack in self.grid or ()}

    @property
    def grid_cards(self) -> Cards:
        """The cards of `grid` whose names are known."""
        names = (held.id for _, stack in self.grid or () for held in stack)
        return Cards(Counter(name for name in names if name != UNSEEN))

    @property
    def ordered_cards(self) -> Cards:
        return Cards(Counter((*(self.order or ()), *(self.bottom_order or ()))))

    def flip(self, *, infer_rest: bool = False) -> Flip:
        """The flip that the orders describe, not yet begun. Without `deck` they hold all of it.

        With `infer_rest`, the cards that they leave out are known if they are all alike.
        """
        deck, known_toons = self.deck or self.ordered_cards, self.toon_order or ()
        rest = deck - self.ordered_cards
        middle = rest.elements() if infer_rest and len(rest) == 1 else [None] * rest.size
        order = [*(self.order or ()), *middle, *reversed(self.bottom_order or ())]
        toons = self.context.toon_cards_after(deck, known_toons)
        return Flip.of(order, [*known_toons, *[None] * toons.size])

    def flip_of_grid(self) -> Flip:
        """The flip, stopped where it has laid out `grid`. No card may have left the grid."""
        assert self.deck is not None
        cards, rest = self.grid_cards, self.deck - self.grid_cards
        if cards.size < sum(map(len, self.stacks.values())):
            raise OddsError("grid", "name the face-down cards too: they are out of the deck")
        toons = self.context.toon_cards(self.deck).size
        flips = [] if cards - self.deck else list(_replays(self.stacks, cards, rest.size, toons))
        if not flips:
            detail = "no flip lays this out unless a card was returned or traded; give `order`"
            raise ImpossiblePosition("grid", detail)
        matters = any(CARDS[card].place not in _IGNORE_PREVIOUS for card in rest)
        states = {(f.step, f.step and f.anchor, matters and f.previous) for f in flips}
        if len(states) > 1 and not all(flip.finished for flip in flips):
            raise OddsError("grid", "does not show which card was placed last; give `order`")
        return flips[0]

    def _check(self) -> None:
        with_grid = self.grid is not None
        for key in ("order", "toon_order", "bottom_order"):
            if with_grid and getattr(self, key) is not None:
                raise OddsError(key, "cannot go with `grid`; give one or the other")
        for key in ("dismissed_in_flip", "cards_left"):
            if not with_grid and getattr(self, key) is not None:
                raise OddsError(key, "goes only with `grid`")
        field, cards = ("grid", self.grid_cards) if with_grid else ("order", self.ordered_cards)
        deck = cards if self.deck is None else self.deck
        may_gain = with_grid and any_trader(deck)
        for card in cards - deck:
            if not may_gain or CARDS[card].starter:
                detail = f"{cards[card]} copies of {card}; `deck` has {deck[card]}"
                raise ImpossiblePosition(field, detail)
        # A card that came from the toon deck is in the grid as well as in `toon_deck`.
        context = self.context.replace(toon_deck=None) if with_grid else self.context
        if cards:
            check_deck(cards, context, field)
        if self.dismissed_in_flip:
            check_deck(cards + Counter(self.dismissed_in_flip), context, "dismissed_in_flip")
        if self.toon_order:
            self.context.check_toons(deck, Cards(Counter(self.toon_order)), "toon_order")


def _replays(target: Stacks, cards: Cards, unseen: int, toons: int) -> Iterator[Flip]:
    """Every flip that reveals just `cards` and lays out `target`."""
    waiting: list[list[str]] = [[]]
    for _ in range(_MOST_ORDERS_TRIED):
        if not waiting:
            return
        order = waiting.pop()
        flip = Flip.of([*order, *[None] * (cards.size + unseen - len(order))], [None] * toons)
        flip.run()
        if sum(map(len, flip.stacks.values())) == len(order) and _begins(flip.stacks, target):
            waiting += [[*order, card] for card in cards - Counter(order)]
            if flip.stacks == target:
                yield flip
    raise OddsError("grid", "too many flips could lay this out; give `order`")


def _begins(stacks: Stacks, target: Stacks) -> bool:
    return all(
        [held.id for held in stack] == [held.id for held in target.get(spot, [])[: len(stack)]]
        for spot, stack in stacks.items()
    )
