"""The table as it stands. It says enough for a game to start from it."""

from dataclasses import dataclass, fields, replace
from typing import Any

from odds.cards import Cards
from odds.fliptoons.rules.grid import Space
from odds.fliptoons.rules.market import AFTER_MARKET, Market, cards_of, pile_of
from odds.fliptoons.rules.names import READER
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.seat import Seat
from odds.fliptoons.rules.referee.state import Phase
from odds.fliptoons.rules.scoring import Extra
from odds.play.records import Id

_NOT_READ = ("id", "extras", "award", "prices", "toon_deck")


@dataclass(frozen=True, slots=True)
class Seated:
    """One player. docs/fliptoons-records.md says what each field means."""

    id: Id
    deck: Cards
    dismissed: Cards
    flip: tuple[str, ...]
    gained: tuple[str, ...]
    dismissed_in_flip: tuple[str, ...]
    grid: tuple[Space, ...] | None
    new_cards: tuple[str, ...]
    fame: int | None
    extras: tuple[Extra, ...]
    award: int
    to_spend: int | None
    actions_left: int
    pending: tuple[str, ...]
    done: bool
    sits_out: bool


@dataclass(frozen=True, slots=True)
class GameTable:
    """The toon deck is `toons_left` cards out of `toon_deck`."""

    round: int
    phase: Phase
    first_player: int
    players: tuple[Seated, ...]
    market: Market
    prices: tuple[int, ...]
    to_deal: tuple[int, ...]
    to_discard: int
    seen: Cards
    toon_deck: Cards
    toons_left: int
    in_view: Cards
    last_round: bool
    final_flip: bool
    critics_choice: int | None
    to_ask: tuple[str, ...]


def table_of(referee: Referee, ids: tuple[Id, ...]) -> GameTable:
    dealer = referee.dealer
    return GameTable(
        round=referee.round,
        phase=referee.phase,
        first_player=referee.first,
        players=tuple(_seated(referee, seat, id) for seat, id in enumerate(ids)),
        market=dealer.market,
        prices=referee.set_up.prices,
        to_deal=dealer.to_deal,
        to_discard=dealer.to_discard,
        seen=READER.ordered(dealer.seen),
        toon_deck=dealer.toons,
        toons_left=dealer.left,
        in_view=referee.in_view,
        last_round=referee.is_last_round,
        final_flip=referee.is_final_flip,
        critics_choice=referee.critics_choice,
        to_ask=referee.to_ask,
    )


def _seated(referee: Referee, number: int, id: Id) -> Seated:
    seat, outcome = referee.seats[number], referee.outcome_of(number)
    cards, is_buying = seat.cards, referee.phase in ("market", "cleanup")
    flip = seat.flip.cards if seat.flip else ()
    is_flipping = outcome and flip and not seat.outcome
    # An after-market effect lapses when its card leaves the grid.
    due = (card.id for card in cards.due if card.id not in AFTER_MARKET or card in cards.grid)
    return Seated(
        id=id,
        deck=cards_of(cards.deck),
        dismissed=cards_of(cards.dismissed),
        flip=flip,
        gained=outcome.gained if outcome else (),
        dismissed_in_flip=outcome.dismissed_in_flip if outcome else (),
        grid=_grid_left(seat) if seat.outcome else outcome.grid if outcome else None,
        new_cards=_new_cards(seat) if is_buying and not outcome else (),
        fame=outcome.fame if outcome and is_flipping else seat.fame,
        extras=outcome.extras if outcome else (),
        award=referee.award_of(number),
        to_spend=cards.fame if is_buying and not seat.may_spend_any else None,
        actions_left=cards.actions if is_buying else 0,
        pending=tuple(due) if is_buying else (),
        done=cards.closed if is_buying else referee.has_flipped(number),
        sits_out=seat.sits_out,
    )


def _new_cards(seat: Seat) -> tuple[str, ...]:
    """Those that an unknown grid cannot hold, as they joined the deck after the flip."""
    return pile_of(cards_of(seat.cards.deck) - cards_of(card.id for card in seat.cards.grid))


def _grid_left(seat: Seat) -> tuple[Space, ...]:
    """The scored grid, less the cards that have left it."""
    assert seat.outcome
    kept, spaces, number = {card.number for card in seat.cards.grid}, [], 0
    for space in seat.outcome.grid:
        cards = []
        for card in space.cards:
            if not card.face_up or number in kept:
                cards.append(card)
            number += card.face_up
        spaces.append(replace(space, cards=tuple(cards)))
    return tuple(space for space in spaces if space.cards)


def as_start(value: Any) -> Any:
    """A table, or a part of one, as a record's `start` has it."""
    if isinstance(value, GameTable | Seated):
        names = (field.name for field in fields(value) if field.name not in _NOT_READ)
        return {name: as_start(getattr(value, name)) for name in names}
    if isinstance(value, Space):
        cards = [{"id": card.id or None, "face_up": card.face_up} for card in value.cards]
        return {"row": value.row, "column": value.column, "cards": cards}
    if isinstance(value, Cards):
        return value.elements()
    return [as_start(each) for each in value] if isinstance(value, tuple) else value
