"""Every legal Market turn, ranked by what it does for the next flip."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from odds.answer import Answer
from odds.cards import Cards
from odds.errors import OddsError
from odds.fliptoons.deck_values import (
    DEFAULT_TOON_DECK,
    DeckValuer,
    NextDeck,
    gain_over,
    most_decks,
)
from odds.fliptoons.game.market.plays import Play
from odds.fliptoons.game.market.position import MarketPosition
from odds.fliptoons.game.market.redraws import Redraws, value_redraws
from odds.fliptoons.game.recorded import Recorded, market_position, with_moves
from odds.fliptoons.objective import Objective, ObjectiveLike, Win, check_objective, read_objective
from odds.fliptoons.rules.cards import CARDS, LOOKS_ELSEWHERE, any_trader, market_prices
from odds.fliptoons.rules.context import Context, check_deck, read_context
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.market import NEED_SPOTS, Rules, TurnState, cards_of
from odds.fliptoons.rules.turns import Line, legal_turns, too_many_turns
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.tie_breaks import Finalist
from odds.method import Method, Value
from odds.reading.inputs import switch

_NO_DEALS = (
    "In `turns` a horse's redraw is valued at nothing, and none hires from a market that is yet to "
    "be refilled, as after a crow. `redraws` has those that stop for new cards."
)


@dataclass(frozen=True, slots=True)
class Turn(Play):
    """`value` is in the objective's unit, and `gain` is how far it exceeds passing's."""

    value: Value
    gain: Value
    mean: Value | None


@dataclass(frozen=True, slots=True)
class MarketAdvice(Answer):
    """`turns` has every legal result once, best first."""

    turns: tuple[Turn, ...]
    method: Method
    position: MarketPosition
    objective: Objective
    next_context: Context | None
    redraws: Redraws | None = None

    main_table = "turns"


def advise_market(
    position: MarketPosition | Recorded,
    *,
    objective: ObjectiveLike = "mean",
    next_context: Context | None = None,
    exact: bool = False,
) -> MarketAdvice:
    """Rank the turns by `objective`, then by mean fame, then by the fewest actions.

    `next_context` is the table at the next flip. Without it, the market stays as each turn leaves
    it and the opponents' grids as they are.

    >>> position = MarketPosition("starter", fame=4, market="eagle horse", face_up="starter")
    >>> advise_market(position).turns[0].summary
    'hire horse for 4'
    """
    position = market_position(position)
    objective = read_objective(objective, position.context)
    check_market(position, objective, next_context)
    start, rules = _start(position, objective), _rules(position, objective)
    lines = legal_turns(start, rules)
    if len(lines) > most_decks(objective):
        raise too_many_turns()
    valuer = DeckValuer(objective, len(lines), exact=switch(exact, "exact"))
    table = _next_table(position, next_context)
    next_decks = [_next_deck(line.end, table, objective, next_context is None) for line in lines]
    values = [valuer.value_of(next_deck) for next_deck in next_decks]
    ranked = sorted(zip(lines, values, strict=True), key=lambda pair: pair[1].merit, reverse=True)
    passing = next(found.value for line, found in ranked if not line.actions_used)
    turns = tuple(
        Turn(*Play.parts(line), value, gain_over(value, passing), mean)
        for line, (value, mean) in ranked
    )
    cards = cards_of({card for line in lines for card in line.end.deck})
    notes = (*turn_assumptions(position, lines, _NO_DEALS), *_table_notes(table, objective, cards))
    notes += _price_notes(position, objective)
    guesses = () if next_context else _guesses(table, objective, cards)
    now = position.context.replace(market=cards_of(position.market))
    toons = now.toon_cards(position.deck + position.other_dismissed)
    view, market_stays = View(start, toons, toons.size, rules), next_context is None
    redraws = None if exact else value_redraws(view, objective, table, market_stays, passing)
    method = valuer.method(notes, guesses)
    advice = MarketAdvice(turns, method, position, objective, next_context, redraws)
    return with_moves(advice)


def check_market(position: MarketPosition, objective: Objective, following: Context | None) -> None:
    """Refuse an objective or a next context that cannot go with the position."""
    context = position.context
    check_objective(objective, position.deck, context.replace(market=cards_of(position.market)))
    if following is None:
        return
    read_context(following, "next_context")
    if "dismissed" not in following.left_out and following.dismissed != context.dismissed:
        raise OddsError("next_context.dismissed", "follows from the turn; give `context.dismissed`")
    try:
        check_deck(position.deck, following)
        check_objective(objective, position.deck, following)
    except OddsError as error:
        field, detail = (text.replace("context.", "next_context.") for text in error.args)
        raise type(error)(field, detail) from None


def piles_of(objective: Objective) -> tuple[tuple[int, str], ...]:
    """The dismissed cards of a Final Flip's opponents, each with its owner's seat."""
    seats = enumerate(objective.opponents if isinstance(objective, Win) else (), 1)
    return tuple((seat, card) for seat, player in seats for card in player.dismissed.elements())


def rivals_of(context: Context, objective: Objective) -> tuple[int | None, ...]:
    """See `Rules.rivals`."""
    if isinstance(objective, Win):
        return tuple(range(1, len(objective.opponents) + 1))
    return () if context.alone else (None,)


def _start(position: MarketPosition, objective: Objective) -> TurnState:
    known = piles_of(objective)
    theirs = cards_of(card for _, card in known)
    unknown = [(None, card) for card in (position.other_dismissed - theirs).elements()]
    return position.stage()._replace(rival_piles=(*known, *unknown))


def _rules(position: MarketPosition, objective: Objective) -> Rules:
    rivals = rivals_of(position.context, objective)
    waits = position.context.alone or not position.actions_left
    return Rules(position.prices, position.smallest_deck, rivals, market_waits=waits)


def _next_table(position: MarketPosition, following: Context | None) -> Context:
    """The next flip's context. What does not change between rounds carries over from this one."""
    now = position.context
    if following is None:
        return now.replace(market=cards_of(position.market))
    lasting = ("toon_deck", "seasons", "seen", "solo", "critics_choice", "player_count")
    changes = {key: getattr(now, key) for key in lasting if not getattr(following, key)}
    for key in {"dismissed", "button_face_down"} & (following.left_out - now.left_out):
        changes[key] = getattr(now, key)
    if following.toon_deck is not None:
        changes.pop("toon_deck", None)
    return following.replace(**changes)


def _next_deck(
    end: TurnState, table: Context, objective: Objective, market_stays: bool
) -> NextDeck:
    pig, toons = {end.given.card: 1} if end.given else {}, table.toon_deck
    to_toons = end.given is not None and end.given.to == "toon_deck"
    elsewhere = cards_of(card for seat, card in end.rival_piles if seat is None)
    context = table.replace(
        market=cards_of(end.market) if market_stays else table.market,
        dismissed=cards_of(end.dismissed),
        button_face_down=table.button_face_down and not end.resets,
        toon_deck=None if toons is None else toons + (pig if to_toons else {}),
        seen=table.seen + elsewhere + ({} if to_toons else pig),
    )
    opponents = tuple(opponents_after(end, objective)) if isinstance(objective, Win) else None
    return NextDeck(cards_of(end.deck), context, opponents)


def opponents_after(end: TurnState, objective: Win) -> Iterator[Finalist]:
    """A pig joins their decks, a raccoon takes from their piles, a platypus resets buttons."""
    for seat, player in enumerate(objective.opponents, 1):
        pig = {end.given.card: 1} if end.given and end.given.seat == seat else {}
        pile = cards_of(card for owner, card in end.rival_piles if owner == seat)
        down = player.button_face_down and "platypus" not in end.resets
        yield replace(player, deck=player.deck + pig, dismissed=pile, button_face_down=down)


def _price_notes(position: MarketPosition, objective: Objective) -> tuple[str, ...]:
    if not isinstance(objective, Win) or position.context.player_count:
        return ()
    if market_prices(len(objective.opponents) + 1) == position.prices:
        return ()
    prices = ", ".join(map(str, position.prices))
    return (f"No player_count was given: the prices are {prices}, whoever is in the Final Flip.",)


def _table_notes(table: Context, objective: Objective, cards: Cards) -> tuple[str, ...]:
    if isinstance(objective, Win):
        return ("The opponents flip the decks given, and make no more trades.",)
    notes = table.replace(toon_deck=table.toon_deck or ()).assumptions(cards)
    if table.toon_deck is None and any_trader(cards):
        return (*notes, DEFAULT_TOON_DECK)
    return notes


def _guesses(table: Context, objective: Objective, cards: Cards) -> tuple[str, ...]:
    """What stands in for a missing `next_context`, if any card can tell."""
    if isinstance(objective, Win):
        cards = sum((player.deck for player in objective.opponents), cards)
    if any_trader(cards):
        cards += table.toon_cards(Cards())
    counting = [card for card in cards if card in LOOKS_ELSEWHERE]
    if not counting:
        return ()
    grids = "" if isinstance(objective, Win) else ", and the opponents' grids are as in context"
    return (
        f"No next_context was given: for {', '.join(counting)}, the next flip's market is what the "
        f"turn leaves of this one, with no refill{grids}.",
    )


def turn_assumptions(
    position: MarketPosition, lines: list[Line], on_deals: str | None, *, knows_piles: bool = False
) -> Iterator[str]:
    """`lines` are all the legal turns. `on_deals` is said if a horse or a crow comes into them."""
    moves = [move for line in lines for move in line.moves]
    gained = {move.card for move in moves if move.action in ("hire", "take")}
    trades = {CARDS[card].trade for card in (*gained, *position.pending)}
    ranks = [CARDS[card].rank for card in position.market if card]
    if ranks != sorted(ranks):
        yield "The market is not in rank order, as a dealt one is. Prices follow the order given."
    if position.grid is None and position.face_up is None:
        yield "Neither grid nor face_up was given, so the dismiss action is left out."
    unplaced = [shown.id for shown in position.shown if shown.id in NEED_SPOTS and not shown.spot]
    if position.stage().victims:
        unplaced.remove(next(c for c in unplaced if CARDS[c].trade is Trade.AFTER_DISMISS_RIGHT))
    if names := ", ".join(dict.fromkeys(unplaced)):
        yield (
            f"Without grid, nothing is known of where cards lie. So for {names}, "
            "no discount or dismissal that depends on a place is counted."
        )
    dealt = {CARDS[move.card].trade for move in moves if move.action == "dismiss"}
    if on_deals and (
        Trade.HIRE_REDRAW_MARKET in trades or Trade.DISMISSAL_FREE_HIRE in (dealt | trades)
    ):
        yield on_deals
    knows_piles = knows_piles or position.context.alone or bool(position.other_dismissed)
    if Trade.HIRE_FROM_DISMISSED in trades and not knows_piles:
        yield "No other_dismissed was given: a raccoon takes only from the piles in the request."
