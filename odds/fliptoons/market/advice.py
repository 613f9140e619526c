"""Every legal Market turn, ranked by what it does for the next flip."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from odds.cards import Cards
from odds.errors import OddsError
from odds.fliptoons.appraisal import DEFAULT_TOON_DECK, Appraiser, Prospect, gain_over, most_decks
from odds.fliptoons.cards import market_prices
from odds.fliptoons.context import Context, check_deck, read_context
from odds.fliptoons.market.notes import turn_assumptions
from odds.fliptoons.market.position import MarketPosition
from odds.fliptoons.market.stage import Move, Rules, Stage, cards_of
from odds.fliptoons.market.turns import Line, in_words, legal_turns, too_many_turns
from odds.fliptoons.objective import Objective, ObjectiveLike, Win, check_objective, read_objective
from odds.fliptoons.readers import WATCHED, any_trader
from odds.fliptoons.showdown import Finalist
from odds.inputs import switch
from odds.method import Method, Value


@dataclass(frozen=True, slots=True)
class Play:
    """A turn's steps, and the cards that they leave. A turn that `passes` uses no action."""

    summary: str
    actions: tuple[Move, ...]
    passes: bool
    spent: int
    deck: Cards
    dismissed: Cards

    @staticmethod
    def parts(line: Line) -> tuple[str, tuple[Move, ...], bool, int, Cards, Cards]:
        piles = cards_of(line.end.deck), cards_of(line.end.dismissed)
        return in_words(line.moves), line.moves, not line.actions_used, line.spent, *piles


@dataclass(frozen=True, slots=True)
class Turn(Play):
    """`value` is in the objective's unit, and `gain` is how far it exceeds passing's."""

    value: Value
    gain: Value
    mean: Value | None


@dataclass(frozen=True, slots=True)
class MarketAdvice:
    """`turns` has every legal result once, best first."""

    turns: tuple[Turn, ...]
    method: Method
    position: MarketPosition
    objective: Objective
    next_context: Context | None


def advise_market(
    position: MarketPosition,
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
    objective = read_objective(objective, position.context)
    check_market(position, objective, next_context)
    lines = legal_turns(_start(position, objective), _rules(position, objective))
    if len(lines) > most_decks(objective):
        raise too_many_turns()
    appraiser = Appraiser(objective, len(lines), exact=switch(exact, "exact"))
    table = _next_table(position, next_context)
    prospects = [_prospect(line.end, table, objective, next_context is None) for line in lines]
    worths = [appraiser.worth(prospect) for prospect in prospects]
    ranked = sorted(zip(lines, worths, strict=True), key=lambda pair: pair[1].merit, reverse=True)
    passing = next(worth.value for line, worth in ranked if not line.actions_used)
    turns = tuple(
        Turn(*Play.parts(line), value, gain_over(value, passing), mean)
        for line, (value, mean) in ranked
    )
    cards = cards_of({card for line in lines for card in line.end.deck})
    notes = (*turn_assumptions(position, lines), *_table_notes(table, objective, cards))
    notes += _price_notes(position, objective)
    guesses = () if next_context else _guesses(table, objective, cards)
    return MarketAdvice(turns, appraiser.method(notes, guesses), position, objective, next_context)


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


def _start(position: MarketPosition, objective: Objective) -> Stage:
    stage = position.stage()
    if not isinstance(objective, Win):
        return stage
    seats = enumerate(objective.opponents, 1)
    known = [(seat, card) for seat, player in seats for card in player.dismissed.elements()]
    theirs = cards_of(card for _, card in known)
    unknown = [(None, card) for card in (position.other_dismissed - theirs).elements()]
    return stage._replace(rival_piles=(*known, *unknown))


def _rules(position: MarketPosition, objective: Objective) -> Rules:
    alone = position.context.solo or position.context.player_count == 1
    rivals: tuple[int | None, ...] = () if alone else (None,)
    if isinstance(objective, Win):
        rivals = tuple(range(1, len(objective.opponents) + 1))
    waits = alone or not position.actions_left
    return Rules(position.prices, position.smallest_deck, rivals, market_waits=waits)


def _next_table(position: MarketPosition, following: Context | None) -> Context:
    """The next flip's context. What does not change between rounds carries over from this one."""
    now = position.context
    if following is None:
        return now.replace(market=cards_of(position.market))
    lasting = ("toon_deck", "seasons", "seen", "solo", "critics_choice", "player_count")
    changes = {key: getattr(now, key) for key in lasting if not getattr(following, key)}
    for key in {"dismissed", "button_face_down"} & following.left_out - now.left_out:
        changes[key] = getattr(now, key)
    if following.toon_deck is not None:
        changes.pop("toon_deck", None)
    return following.replace(**changes)


def _prospect(end: Stage, table: Context, objective: Objective, market_stays: bool) -> Prospect:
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
    opponents = tuple(_opponents(end, objective)) if isinstance(objective, Win) else None
    return Prospect(cards_of(end.deck), context, opponents)


def _opponents(end: Stage, objective: Win) -> Iterator[Finalist]:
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
    readers = [card for card in cards if card in WATCHED]
    if not readers:
        return ()
    grids = "" if isinstance(objective, Win) else ", and the opponents' grids are as in context"
    return (
        f"No next_context was given: for {', '.join(readers)}, the next flip's market is what the "
        f"turn leaves of this one, with no refill{grids}.",
    )
