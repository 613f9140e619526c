"""The rules of the Market: a turn under way, what may happen next, and each card's part in it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from odds.cards import Cards
from odds.fliptoons.rules.cards import CARDS, EXTRA_ACTION_FAME
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.grid import LOWER_ROW, SLOT_SPOTS, Spot
from odds.fliptoons.rules.names import READER
from odds.reading.inputs import whole_number

ACTIONS = 2
SMALLEST_DECK = 3
STRICT_SMALLEST_DECK = 4  # As Board Game Arena's rules page has it.
CHEAPENED_COST = 3  # Beside a ladybug.
LEAST_FAME_BONUS = 2  # A firefly's.
FREE_DISMISS = "free_dismiss"

Pile: TypeAlias = tuple[str, ...]  # Sorted, so that equal piles compare equal.
Market: TypeAlias = tuple[str | None, ...]  # In price order, so by rank. None is a gap.
Destination: TypeAlias = Literal["deck", "toon_deck", "opponent"]


class Shown(NamedTuple):
    """A face-up card. `number` counts in reading order; `spot` is None where it is not known."""

    id: str
    spot: Spot | None = None
    number: int = 0


class Move(NamedTuple):
    """One step of a turn. It uses an action unless `by` names the effect that grants it.

    `take` is a hire from a dismissed pile, which is `seat`'s if that is known. `give` sends a
    pig `to` a deck. `redraw` is a horse's, of the market's `cards`.
    """

    action: Literal["hire", "dismiss", "take", "give", "redraw"]
    card: str
    cost: int = 0
    by: str | None = None
    spot: Spot | None = None
    to: Destination | None = None
    seat: int | None = None
    cards: tuple[str, ...] | None = None


class TurnState(NamedTuple):
    """All that the rest of a turn depends on. `deck` includes the cards of the grid."""

    deck: Pile
    grid: tuple[Shown, ...]
    market: Market
    fame: int
    actions: int = ACTIONS
    dismissed: Pile = ()
    rival_piles: tuple[tuple[int | None, str], ...] = ()  # Each card with its owner's seat.
    must_dismiss: Pile = ()  # One of these goes first, for free.
    victims: tuple[Shown, ...] = ()  # An alligator's choices, where no spots are known.
    due: tuple[Shown, ...] = ()  # Cards whose effects happen next, in this order.
    given: Move | None = None  # How the pig left.
    resets: Pile = ()  # The hires that turned a Big Button face up.
    redrawn: tuple[int, ...] = ()  # The positions that a horse is replacing.
    awaits_cards: bool = False  # The market has changed in a way that is not known yet.
    closed: bool = False  # The actions are over, and only after-market effects remain.


@dataclass(frozen=True, slots=True)
class Rules:
    """What stays the same through a turn.

    `rivals` has the seats that can be given a pig, or None for any opponent. `market_waits`
    says that no one else touches the market before the after-market effects. Without `sees_grid`,
    the state's grid is every card that may be face up, and all is allowed that some grid allows.
    """

    prices: tuple[int, ...]
    smallest_deck: int = SMALLEST_DECK
    rivals: tuple[int | None, ...] = ()
    market_waits: bool = True
    most_redraws: int = 0
    sees_grid: bool = True


def pile_of(cards: Cards) -> Pile:
    return tuple(sorted(cards.elements()))


def cards_of(pile: Iterable[str | None]) -> Cards:
    """The cards of a pile or a market, in display order."""
    return READER.ordered(Counter(card for card in pile if card))


def with_card(pile: Pile, card: str) -> Pile:
    return tuple(sorted((*pile, card)))


def without_card(pile: Pile, card: str) -> Pile:
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def read_smallest_deck(size: object) -> int:
    return whole_number(size, "smallest_deck", SMALLEST_DECK, STRICT_SMALLEST_DECK)


Option: TypeAlias = tuple[Move | None, TurnState]


def _cards_with(*trades: Trade) -> frozenset[str]:
    return frozenset(card.id for card in CARDS.values() if card.trade in trades)


ON_HIRE = _cards_with(
    Trade.HIRE_DISMISS_CATERPILLAR,
    Trade.HIRE_DISMISS_ANY,
    Trade.HIRE_REDRAW_MARKET,
    Trade.HIRE_EXTRA_ACTION,
    Trade.HIRE_FROM_DISMISSED,
    Trade.HIRE_RESET_BUTTON,
    Trade.CHANGE_DECKS,
)
ON_DISMISSAL = _cards_with(Trade.CHANGE_DECKS, Trade.DISMISSAL_FREE_HIRE)
DEAL_MID_TURN = _cards_with(Trade.HIRE_REDRAW_MARKET, Trade.DISMISSAL_FREE_HIRE)
ON_LEAST_FAME = _cards_with(Trade.LEAST_FAME_DISMISS, Trade.LEAST_FAME_BONUS)
AFTER_MARKET = _cards_with(
    Trade.AFTER_LEAVE_LOWER_ROW,
    Trade.AFTER_LEAVE_CORNER,
    Trade.AFTER_DISMISS_RIGHT,
    Trade.AFTER_DISMISS_LOWEST,
)
NEED_SPOTS = AFTER_MARKET | _cards_with(Trade.CHEAPEN_ADJACENT, Trade.CHEAPEN_STACK)
_DISMISS_ITSELF = (Trade.AFTER_LEAVE_LOWER_ROW, Trade.AFTER_LEAVE_CORNER)
_DISMISS_FROM_GRID = (
    Trade.LEAST_FAME_DISMISS,
    Trade.HIRE_DISMISS_ANY,
    Trade.AFTER_DISMISS_RIGHT,
    Trade.AFTER_DISMISS_LOWEST,
)


def options(state: TurnState, rules: Rules) -> list[Option]:
    """Everything that can happen next. A move of None declines, or just lets the turn go on.

    The list is empty once the turn is over.
    """
    if state.must_dismiss:
        choices = [shown for shown in state.grid if shown.id in state.must_dismiss]
        return _one_of(state._replace(must_dismiss=()), choices, FREE_DISMISS)
    if state.due:
        card, rest = state.due[0], state._replace(due=state.due[1:])
        trade = CARDS[card.id].trade
        if trade is None or (card.id in AFTER_MARKET and card not in state.grid):
            return [(None, rest)]
        if not rules.sees_grid and trade in _DISMISS_ITSELF + _DISMISS_FROM_GRID:
            return [(None, rest), *_free_dismissals(rest, _within_reach(card, rest), card.id)]
        return _EFFECTS[trade](rest, rules, card)
    if state.closed:
        return []
    return [(None, _closed(state, rules)), *(_actions(state, rules) if state.actions else ())]


def dismiss_cost(shown: Shown, grid: tuple[Shown, ...], *, at_best: bool = False) -> int | None:
    """What the dismiss action costs for a card of `grid`, or None if it cannot be dismissed.

    `at_best` takes every ladybug and rat to lie where it helps.
    """
    cost, spot, rats = CARDS[shown.id].dismiss_cost, shown.spot, 0
    if cost is None:
        return None
    for other in grid:
        trade = CARDS[other.id].trade
        if trade is Trade.CHEAPEN_STACK:
            rats += at_best or other == shown or (spot is not None and other.spot == spot)
        elif trade is Trade.CHEAPEN_ADJACENT and other != shown:
            is_beside = at_best or (spot and other.spot and spot.touches(other.spot))
            cost = CHEAPENED_COST if is_beside else cost
    return max(0, cost - rats)


def _within_reach(card: Shown, state: TurnState) -> list[Shown]:
    """What a card could dismiss, in a grid that is not known."""
    trade = CARDS[card.id].trade
    if trade in _DISMISS_ITSELF:
        return [card]
    return [each for each in state.grid if each != card or trade is not Trade.AFTER_DISMISS_RIGHT]


def alligator_targets(card: Shown, grid: tuple[Shown, ...]) -> list[Shown]:
    right = card.spot and Spot(card.spot.row, card.spot.column + 1)
    return [shown for shown in grid if right and shown.spot == right]


def _actions(state: TurnState, rules: Rules) -> Iterator[Option]:
    def paid(cost: int) -> TurnState:
        return state._replace(fame=state.fame - cost, actions=state.actions - 1)

    for position in _on_sale(state):
        if (price := rules.prices[position]) <= state.fame:
            yield _hire(paid(price), position, price)
    if len(state.deck) > rules.smallest_deck:
        for shown in _distinct(state.grid, state):
            cost = dismiss_cost(shown, state.grid, at_best=not rules.sees_grid)
            if cost is not None and cost <= state.fame:
                yield _dismiss(paid(cost), shown, cost)


def _on_sale(state: TurnState) -> list[int]:
    """The positions that hold a known card."""
    return [] if state.awaits_cards else [at for at, name in enumerate(state.market) if name]


def _closed(state: TurnState, rules: Rules) -> TurnState:
    due = tuple(shown for shown in state.grid if shown.id in AFTER_MARKET)
    changes = state.awaits_cards or None in state.market or not rules.market_waits
    return state._replace(closed=True, actions=0, due=due, awaits_cards=changes)


def _distinct(cards: Iterable[Shown], state: TurnState) -> Iterable[Shown]:
    """One card of each name will do, unless something in the grid tells their spots apart."""
    if any(shown.id in NEED_SPOTS for shown in state.grid):
        return cards
    return {shown.id: shown for shown in reversed(list(cards))}.values()


def _hire(
    state: TurnState, position: int, cost: int, by: str | None = None
) -> tuple[Move, TurnState]:
    card = state.market[position]
    assert card is not None
    market = (*state.market[:position], None, *state.market[position + 1 :])
    return Move("hire", card, cost, by), gained(state._replace(market=market), card)


def gained(state: TurnState, card: str) -> TurnState:
    """With `card` in the deck, and its hire effect due."""
    due = (Shown(card), *state.due) if card in ON_HIRE else state.due
    gift = EXTRA_ACTION_FAME if CARDS[card].trade is Trade.HIRE_EXTRA_ACTION else 0
    return state._replace(deck=with_card(state.deck, card), due=due, fame=state.fame + gift)


def _dismiss(state: TurnState, shown: Shown, cost: int = 0, by: str | None = None) -> Option:
    return Move("dismiss", shown.id, cost, by, shown.spot), state._replace(
        deck=without_card(state.deck, shown.id),
        grid=tuple(other for other in state.grid if other != shown),
        dismissed=with_card(state.dismissed, shown.id),
        due=(Shown(shown.id), *state.due) if shown.id in ON_DISMISSAL else state.due,
    )


def _free_dismissals(state: TurnState, cards: Iterable[Shown], by: str) -> list[Option]:
    allowed = (shown for shown in cards if not CARDS[shown.id].undismissable)
    return [_dismiss(state, shown, by=by) for shown in _distinct(allowed, state)]


def _one_of(state: TurnState, cards: Iterable[Shown], by: str) -> list[Option]:
    """A compulsory dismissal. Without a legal target nothing happens."""
    return _free_dismissals(state, cards, by) or [(None, state)]


def _dismiss_any(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(state, state.grid, card.id)


def _dismiss_caterpillar(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    caterpillars = (shown for shown in state.grid if shown.id == "caterpillar")
    return [(None, state), *_free_dismissals(state, caterpillars, card.id)]


def _more_fame(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    return [(None, state._replace(fame=state.fame + LEAST_FAME_BONUS))]


def _extra_action(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    """The fame came with the card, or with the flip's total if a snake brought it."""
    return [(None, state._replace(actions=state.actions + (not state.closed)))]


def _reset_button(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    return [(None, state._replace(resets=with_card(state.resets, card.id)))]


def _redraw(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    filled = _on_sale(state)
    found: list[Option] = [(None, state)]
    for count in range(1, min(len(filled), rules.most_redraws) + 1):
        for chosen in combinations(filled, count):
            move = Move(
                "redraw", card.id, by=card.id, cards=tuple(str(state.market[at]) for at in chosen)
            )
            found.append((move, state._replace(redrawn=chosen, awaits_cards=True)))
    return found


def _take_dismissed(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    found: list[Option] = [(None, state)]
    for name in dict.fromkeys(state.dismissed):
        rest = state._replace(dismissed=without_card(state.dismissed, name))
        found.append((Move("take", name, by=card.id, seat=0), gained(rest, name)))
    piles = state.rival_piles
    for seat, name in dict.fromkeys(piles):
        index = piles.index((seat, name))
        rest = state._replace(rival_piles=piles[:index] + piles[index + 1 :])
        found.append((Move("take", name, by=card.id, seat=seat), gained(rest, name)))
    return found


def _change_decks(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    name, grid = card.id, tuple(shown for shown in state.grid if shown.id != card.id)
    if name in state.dismissed:
        gone = state._replace(dismissed=without_card(state.dismissed, name))
    elif name in state.deck:
        gone = state._replace(deck=without_card(state.deck, name), grid=grid)
    else:  # Another effect has moved it first.
        return [(None, state)]
    keep = Move("give", name, by=name, to="deck")
    gifts = [keep._replace(to="opponent", seat=seat) for seat in rules.rivals]
    return [
        *((move, gone._replace(given=move)) for move in (*gifts, keep._replace(to="toon_deck"))),
        (keep, gone._replace(deck=with_card(gone.deck, name))),
    ]


def _free_hire(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    refilling = state._replace(awaits_cards=True)
    return [(None, state), *(_hire(refilling, at, 0, card.id) for at in _on_sale(state))]


def _leave_lower_row(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(state, [card] if card.spot and card.spot.row == LOWER_ROW else [], card.id)


def _leave_corner(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(state, [card] if card.spot in (SLOT_SPOTS[0], SLOT_SPOTS[-1]) else [], card.id)


def _dismiss_right(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    named = [shown for shown in state.victims if shown in state.grid]
    targets = named or alligator_targets(card, state.grid)
    return _one_of(state._replace(victims=()), targets, card.id)


def _dismiss_lowest(state: TurnState, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(state, [min(state.grid, key=lambda shown: CARDS[shown.id].rank)], card.id)


_EFFECTS: dict[Trade, Callable[[TurnState, Rules, Shown], list[Option]]] = {
    Trade.LEAST_FAME_DISMISS: _dismiss_any,
    Trade.LEAST_FAME_BONUS: _more_fame,
    Trade.HIRE_DISMISS_CATERPILLAR: _dismiss_caterpillar,
    Trade.HIRE_DISMISS_ANY: _dismiss_any,
    Trade.HIRE_REDRAW_MARKET: _redraw,
    Trade.HIRE_EXTRA_ACTION: _extra_action,
    Trade.HIRE_FROM_DISMISSED: _take_dismissed,
    Trade.HIRE_RESET_BUTTON: _reset_button,
    Trade.CHANGE_DECKS: _change_decks,
    Trade.DISMISSAL_FREE_HIRE: _free_hire,
    Trade.AFTER_LEAVE_LOWER_ROW: _leave_lower_row,
    Trade.AFTER_LEAVE_CORNER: _leave_corner,
    Trade.AFTER_DISMISS_RIGHT: _dismiss_right,
    Trade.AFTER_DISMISS_LOWEST: _dismiss_lowest,
}
