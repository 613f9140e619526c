"""One player's Market turn, as a user gives it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from odds.cards import Cards, CardsLike, check_copies
from odds.errors import ImpossiblePosition, OddsError, TooLarge, quoted
from odds.fliptoons.grid_input import read_grid
from odds.fliptoons.rules.cards import CARDS, MOST_PLAYERS, SUPPLY, market_prices
from odds.fliptoons.rules.context import (
    Context,
    read_context,
    read_deck,
    read_fame,
    refuse_starters,
)
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.grid import UNSEEN, Held, Spot, Stacks
from odds.fliptoons.rules.market import (
    ACTIONS,
    ON_DISMISSAL,
    ON_HIRE,
    ON_LEAST_FAME,
    SMALLEST_DECK,
    Market,
    Shown,
    TurnState,
    alligator_targets,
    cards_of,
    pile_of,
    read_smallest_deck,
)
from odds.fliptoons.rules.names import (
    GAP,
    is_gap,
    read_cards,
    read_named,
    read_order,
    read_with_starter,
)
from odds.reading.card_names import refuse_blank
from odds.reading.inputs import set_fields, whole_number

MOST_ACTIONS = ACTIONS + sum(SUPPLY[c] for c in CARDS if CARDS[c].trade is Trade.HIRE_EXTRA_ACTION)
MOST_PENDING = 6
LARGEST_MARKET = len(market_prices(MOST_PLAYERS))
LONGEST_MARKET_TEXT = 500


@dataclass(frozen=True, slots=True, init=False)
class MarketPosition:
    """`deck` is all of the player's cards, those of the grid too, and `fame` is left to spend.

    `market` is in price order, with None for a gap. The cards that can be dismissed come from
    `grid`, or from `face_up` alone. One card of `free_dismiss` must go for free, and the cards of
    `pending` have effects that are still to happen. `other_dismissed` is for a raccoon.

    >>> MarketPosition("starter", fame=5, market="eagle - goat lion cow").market
    ('eagle', None, 'goat', 'lion', 'cow')
    """

    deck: Cards
    fame: int
    market: Market
    grid: tuple[tuple[Spot, tuple[Held, ...]], ...] | None
    face_up: Cards | None
    actions_left: int
    free_dismiss: Cards
    pending: tuple[str, ...]
    other_dismissed: Cards
    smallest_deck: int
    context: Context

    def __init__(
        self,
        deck: CardsLike,
        *,
        fame: int,
        market: str | Sequence[str | None],
        grid: str | Sequence[object] | None = None,
        face_up: CardsLike | None = None,
        actions_left: int = ACTIONS,
        free_dismiss: CardsLike = (),
        pending: str | Sequence[str] = (),
        other_dismissed: CardsLike = (),
        smallest_deck: int = SMALLEST_DECK,
        context: Context | None = None,
    ) -> None:
        context = read_context(context)
        stacks = None if grid is None else read_grid(grid, holes=True)
        on_sale = read_market(market, context)
        nearby = _cards_in_view(on_sale, stacks or {}, face_up)
        cards = read_deck(deck, context.replace(market=None), nearby=nearby)
        values = {
            "deck": cards,
            "fame": read_fame(fame),
            "market": on_sale,
            "grid": None if stacks is None else tuple((at, tuple(stacks[at])) for at in stacks),
            "face_up": None if face_up is None else _read_own(face_up, "face_up", cards, context),
            "actions_left": whole_number(actions_left, "actions_left", 0, MOST_ACTIONS),
            "free_dismiss": _read_own(free_dismiss, "free_dismiss", cards, context),
            "pending": read_order(pending, "pending"),
            "other_dismissed": read_cards(other_dismissed, "other_dismissed"),
            "smallest_deck": read_smallest_deck(smallest_deck),
            "context": context,
        }
        set_fields(self, **values)
        self._check_cards()
        self._check_pending()

    @property
    def prices(self) -> tuple[int, ...]:
        return market_prices(MOST_PLAYERS if len(self.market) == LARGEST_MARKET else 1)

    @property
    def shown(self) -> tuple[Shown, ...]:
        """The face-up cards. Without any word of the grid, those that `free_dismiss` names."""
        cards: list[tuple[str, Spot | None]]
        if self.grid is None:
            choices = Cards(dict.fromkeys(self.free_dismiss, 1))
            names = choices if self.face_up is None else self.face_up
            cards = [(card, None) for card in names.elements()]
        else:
            cards = [(held.id, at) for at, stack in self.grid for held in stack if held.face_up]
        return tuple(Shown(card, spot, number) for number, (card, spot) in enumerate(cards))

    def stage(self) -> TurnState:
        """The start of the rest of the turn."""
        victims = self._unplaced_victims()
        comes_later = victims or self._grid_covers_free_dismiss()
        return TurnState(
            deck=pile_of(self.deck),
            grid=self.shown,
            market=self.market,
            fame=max(0, self.fame),
            actions=self.actions_left,
            dismissed=pile_of(self.context.dismissed),
            rival_piles=tuple((None, card) for card in self.other_dismissed.elements()),
            must_dismiss=() if comes_later else pile_of(self.free_dismiss),
            victims=victims,
            due=tuple(map(Shown, self.pending)),
        )

    def _unplaced_victims(self) -> tuple[Shown, ...]:
        """The cards of `free_dismiss`, if `face_up` shows that the choice is an alligator's."""
        trades = {CARDS[card].trade for card in self.face_up or ()}
        if Trade.AFTER_DISMISS_RIGHT not in trades or Trade.LEAST_FAME_DISMISS in trades:
            return ()
        shown = self.shown
        return tuple(
            victim
            for card, copies in self.free_dismiss.items()
            for victim in [each for each in shown if each.id == card][-copies:]
        )

    def _grid_covers_free_dismiss(self) -> bool:
        """Whether the choice is an alligator's which `grid` shows, and must not count twice."""
        shown = self.shown
        trades = [CARDS[card.id].trade for card in shown]
        if self.actions_left and Trade.LEAST_FAME_DISMISS in trades:
            return False
        return any(
            set(self.free_dismiss) <= {target.id for target in alligator_targets(card, shown)}
            for card, trade in zip(shown, trades, strict=True)
            if trade is Trade.AFTER_DISMISS_RIGHT
        )

    def _check_cards(self) -> None:
        if self.grid is not None and self.face_up is not None:
            raise OddsError("face_up", "cannot go with `grid`; give one or the other")
        named = (held.id for _, stack in self.grid or () for held in stack if held.id != UNSEEN)
        for field, cards in (("grid", cards_of(named)), ("face_up", self.face_up or Cards())):
            for card in cards - self.deck:
                detail = f"{cards[card]} of {card}, but `deck`, which includes the grid, has "
                raise ImpossiblePosition(field, f"{detail}{self.deck[card]}")
        face_up = {shown.id for shown in self.shown}
        for card in self.free_dismiss:
            if card not in face_up or card not in self.deck:
                raise ImpossiblePosition("free_dismiss", f"no {card} is face up in your grid")
        piles = self.context.replace(market=None).piles()
        others = {"market": cards_of(self.market), "other_dismissed": self.other_dismissed}
        check_copies(SUPPLY, {"deck": self.deck, **piles, **others})

    def _check_pending(self) -> None:
        if len(self.pending) > MOST_PENDING:
            raise TooLarge("pending", f"at most {MOST_PENDING} cards")
        owned = self.deck + self.context.dismissed
        for card, copies in Counter(self.pending).items():
            if card not in (ON_HIRE | ON_DISMISSAL | ON_LEAST_FAME):
                raise OddsError("pending", f"{card} has no hire, dismissal or least-fame effect")
            if copies > owned[card]:
                detail = f"{copies} of {card}, but `deck` and `context.dismissed` have "
                raise ImpossiblePosition("pending", f"{detail}{owned[card]}")


def _cards_in_view(market: Market, stacks: Stacks, face_up: object) -> Cards:
    """The cards that tell which season's `starter` is meant, in a deck of nothing else."""
    in_grid = cards_of(held.id for stack in stacks.values() for held in stack)
    shown = Cards() if face_up is None else read_named(face_up, "face_up")
    return cards_of(market) + in_grid + shown


def _read_own(cards: object, field: str, deck: Cards, context: Context) -> Cards:
    """Here too `starter` stands for six cards, of the season that the deck has."""
    seasons = {CARDS[card].season for card in deck if CARDS[card].starter}
    return read_with_starter(cards, field, seasons=seasons, solo=context.solo)


def read_market(market: object, context: Context) -> Market:
    """A short list fills the cheapest positions."""
    cards = _market_of_text(market) if isinstance(market, str) else _market_of_list(market)
    size = len(context.prices)
    if context.player_count is None and not context.solo and len(cards) == LARGEST_MARKET:
        size = LARGEST_MARKET
    if len(cards) > size:
        raise OddsError("market", f"has {size} positions at this table, not {len(cards)}")
    refuse_starters(filter(None, cards), "market")
    return (*cards, *[None] * (size - len(cards)))


def _market_of_text(text: str) -> list[str | None]:
    if len(text) > LONGEST_MARKET_TEXT:
        raise TooLarge("market", f"at most {LONGEST_MARKET_TEXT} characters")
    refuse_blank(text, "market")
    if re.search(r"(^|[,;])\s*[,;]", text.strip().rstrip(",;")):
        raise OddsError("market", "has nothing between two commas; write - for a gap")
    runs = [read_order(run, "market") for run in GAP.split(text)]
    return [card for run in runs for card in (*run, None)][:-1]


def _market_of_list(market: object) -> list[str | None]:
    if not isinstance(market, list | tuple):
        detail = f"must list the cards in price order, with null for a gap, not {quoted(market)}"
        raise OddsError("market", detail)
    if len(market) > LARGEST_MARKET:
        raise TooLarge("market", f"at most {LARGEST_MARKET} positions")
    return [
        card
        for name in market
        for card in ((None,) if is_gap(name) else read_order([name], "market"))
    ]
