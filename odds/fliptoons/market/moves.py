"""The rules of the Market: what a player may do next, and what each card makes of it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import TypeAlias

from odds.fliptoons.cards import CARDS, EXTRA_ACTION_FAME
from odds.fliptoons.effects import Trade
from odds.fliptoons.grid import LOWER_ROW, SLOT_SPOTS, Spot
from odds.fliptoons.market.stage import Move, Rules, Shown, Stage, with_card, without_card

CHEAPENED_COST = 3  # Beside a ladybug.
LEAST_FAME_BONUS = 2  # A firefly's.
FREE_DISMISS = "free_dismiss"

Option: TypeAlias = tuple[Move | None, Stage]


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
ON_LEAST_FAME = _cards_with(Trade.LEAST_FAME_DISMISS, Trade.LEAST_FAME_BONUS)
AFTER_MARKET = _cards_with(
    Trade.AFTER_LEAVE_LOWER_ROW,
    Trade.AFTER_LEAVE_CORNER,
    Trade.AFTER_DISMISS_RIGHT,
    Trade.AFTER_DISMISS_LOWEST,
)
NEED_SPOTS = AFTER_MARKET | _cards_with(Trade.CHEAPEN_ADJACENT, Trade.CHEAPEN_STACK)


def options(stage: Stage, rules: Rules) -> list[Option]:
    """Everything that can happen next. A move of None declines, or just lets the turn go on.

    The list is empty once the turn is over.
    """
    if stage.must_dismiss:
        choices = [shown for shown in stage.grid if shown.id in stage.must_dismiss]
        return _one_of(stage._replace(must_dismiss=()), choices, FREE_DISMISS)
    if stage.due:
        card, rest = stage.due[0], stage._replace(due=stage.due[1:])
        trade = CARDS[card.id].trade
        if trade is None or (card.id in AFTER_MARKET and card not in stage.grid):
            return [(None, rest)]
        return _EFFECTS[trade](rest, rules, card)
    if stage.closed:
        return []
    return [(None, _closed(stage, rules)), *(_actions(stage, rules) if stage.actions else ())]


def dismiss_cost(shown: Shown, grid: tuple[Shown, ...]) -> int | None:
    """What the dismiss action costs for a card of `grid`, or None if it cannot be dismissed."""
    cost, spot, rats = CARDS[shown.id].dismiss_cost, shown.spot, 0
    if cost is None:
        return None
    for other in grid:
        trade = CARDS[other.id].trade
        if trade is Trade.CHEAPEN_STACK:
            rats += other == shown or (spot is not None and other.spot == spot)
        elif trade is Trade.CHEAPEN_ADJACENT and spot and other.spot and spot.touches(other.spot):
            cost = CHEAPENED_COST
    return max(0, cost - rats)


def alligator_targets(card: Shown, grid: tuple[Shown, ...]) -> list[Shown]:
    right = card.spot and Spot(card.spot.row, card.spot.column + 1)
    return [shown for shown in grid if right and shown.spot == right]


def _actions(stage: Stage, rules: Rules) -> Iterator[Option]:
    def paid(cost: int) -> Stage:
        return stage._replace(fame=stage.fame - cost, actions=stage.actions - 1)

    for position, price in enumerate(rules.prices):
        if price <= stage.fame and stage.market[position] and not stage.awaits_cards:
            yield _hire(paid(price), position, price)
    if len(stage.deck) > rules.smallest_deck:
        for shown in _distinct(stage.grid, stage):
            cost = dismiss_cost(shown, stage.grid)
            if cost is not None and cost <= stage.fame:
                yield _dismiss(paid(cost), shown, cost)


def _closed(stage: Stage, rules: Rules) -> Stage:
    due = tuple(shown for shown in stage.grid if shown.id in AFTER_MARKET)
    changes = stage.awaits_cards or None in stage.market or not rules.market_waits
    return stage._replace(closed=True, actions=0, due=due, awaits_cards=changes)


def _distinct(cards: Iterable[Shown], stage: Stage) -> Iterable[Shown]:
    """One card of each name will do, unless something in the grid tells their spots apart."""
    if any(shown.id in NEED_SPOTS for shown in stage.grid):
        return cards
    return {shown.id: shown for shown in reversed(list(cards))}.values()


def _hire(stage: Stage, position: int, cost: int, by: str | None = None) -> tuple[Move, Stage]:
    card = stage.market[position]
    assert card is not None
    market = (*stage.market[:position], None, *stage.market[position + 1 :])
    return Move("hire", card, cost, by), _gain(stage._replace(market=market), card)


def _gain(stage: Stage, card: str) -> Stage:
    due = (Shown(card), *stage.due) if card in ON_HIRE else stage.due
    gift = EXTRA_ACTION_FAME * (CARDS[card].trade is Trade.HIRE_EXTRA_ACTION)
    return stage._replace(deck=with_card(stage.deck, card), due=due, fame=stage.fame + gift)


def _dismiss(stage: Stage, shown: Shown, cost: int = 0, by: str | None = None) -> Option:
    return Move("dismiss", shown.id, cost, by, shown.spot), stage._replace(
        deck=without_card(stage.deck, shown.id),
        grid=tuple(other for other in stage.grid if other != shown),
        dismissed=with_card(stage.dismissed, shown.id),
        due=(Shown(shown.id), *stage.due) if shown.id in ON_DISMISSAL else stage.due,
    )


def _free_dismissals(stage: Stage, cards: Iterable[Shown], by: str) -> list[Option]:
    allowed = (shown for shown in cards if not CARDS[shown.id].undismissable)
    return [_dismiss(stage, shown, by=by) for shown in _distinct(allowed, stage)]


def _one_of(stage: Stage, cards: Iterable[Shown], by: str) -> list[Option]:
    """A compulsory dismissal. Without a legal target nothing happens."""
    return _free_dismissals(stage, cards, by) or [(None, stage)]


def _dismiss_any(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(stage, stage.grid, card.id)


def _dismiss_caterpillar(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    caterpillars = (shown for shown in stage.grid if shown.id == "caterpillar")
    return [(None, stage), *_free_dismissals(stage, caterpillars, card.id)]


def _more_fame(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    return [(None, stage._replace(fame=stage.fame + LEAST_FAME_BONUS))]


def _extra_action(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    """The fame came with the card, or with the flip's total if a snake brought it."""
    return [(None, stage._replace(actions=stage.actions + (not stage.closed)))]


def _reset_button(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    return [(None, stage._replace(resets=with_card(stage.resets, card.id)))]


def _redraw(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    filled = [at for at, name in enumerate(stage.market) if name and not stage.awaits_cards]
    redraws = (
        (Move("redraw", card.id, by=card.id), stage._replace(redrawn=chosen, awaits_cards=True))
        for count in range(1, min(len(filled), rules.most_redraws) + 1)
        for chosen in combinations(filled, count)
    )
    return [(None, stage), *redraws]


def _take_dismissed(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    found: list[Option] = [(None, stage)]
    for name in dict.fromkeys(stage.dismissed):
        rest = stage._replace(dismissed=without_card(stage.dismissed, name))
        found.append((Move("take", name, by=card.id, seat=0), _gain(rest, name)))
    piles = stage.rival_piles
    for seat, name in dict.fromkeys(piles):
        index = piles.index((seat, name))
        rest = stage._replace(rival_piles=piles[:index] + piles[index + 1 :])
        found.append((Move("take", name, by=card.id, seat=seat), _gain(rest, name)))
    return found


def _change_decks(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    name, grid = card.id, tuple(shown for shown in stage.grid if shown.id != card.id)
    if name in stage.dismissed:
        gone = stage._replace(dismissed=without_card(stage.dismissed, name))
    else:
        gone = stage._replace(deck=without_card(stage.deck, name), grid=grid)
    keep = Move("give", name, by=name, to="deck")
    gifts = [keep._replace(to="opponent", seat=seat) for seat in rules.rivals]
    return [
        *((move, gone._replace(given=move)) for move in (*gifts, keep._replace(to="toon_deck"))),
        (keep, gone._replace(deck=with_card(gone.deck, name))),
    ]


def _free_hire(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    refilling = stage._replace(awaits_cards=True)
    filled = [at for at, name in enumerate(stage.market) if name and not stage.awaits_cards]
    return [(None, stage), *(_hire(refilling, position, 0, card.id) for position in filled)]


def _leave_lower_row(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(stage, [card] if card.spot and card.spot.row == LOWER_ROW else [], card.id)


def _leave_corner(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(stage, [card] if card.spot in (SLOT_SPOTS[0], SLOT_SPOTS[-1]) else [], card.id)


def _dismiss_right(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    named = [shown for shown in stage.victims if shown in stage.grid]
    targets = named or alligator_targets(card, stage.grid)
    return _one_of(stage._replace(victims=()), targets, card.id)


def _dismiss_lowest(stage: Stage, rules: Rules, card: Shown) -> list[Option]:
    return _one_of(stage, [min(stage.grid, key=lambda shown: CARDS[shown.id].rank)], card.id)


_EFFECTS: dict[Trade, Callable[[Stage, Rules, Shown], list[Option]]] = {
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
