"""One player's cards and score, through a round."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from odds.fliptoons.rules.context import HIGHEST_TARGET, Context
from odds.fliptoons.rules.grid import Spot
from odds.fliptoons.rules.market import (
    ON_DISMISSAL,
    ON_HIRE,
    ON_LEAST_FAME,
    Pile,
    Shown,
    TurnState,
    cards_of,
    pile_of,
)
from odds.fliptoons.rules.referee.flip_so_far import FlipSoFar
from odds.fliptoons.rules.scoring import Outcome, face_up_cards, outcome_of

ANY_FAME = HIGHEST_TARGET  # What a seat may spend whose fame is not known.


def effects_put_off(outcome: Outcome) -> list[str]:
    """The cards whose hire or dismissal in the flip has an effect after it."""
    dismissed = [card for card in outcome.dismissed_in_flip if card in ON_DISMISSAL]
    return dismissed + [
        card.id for card in face_up_cards(outcome) if card.gained and card.id in ON_HIRE
    ]


def numbered(cards: Iterable[tuple[str, Spot | None]]) -> tuple[Shown, ...]:
    return tuple(Shown(*card, number) for number, card in enumerate(cards))


class Seat(NamedTuple):
    """`cards` has the deck and the dismissed pile, and in the Market the rest of the turn.

    `flip` is None if the flip is not followed card by card, and `outcome` is None then too, and
    until fame is checked. `fame` leaves out Critic's Choice, and is None where it is not known.
    """

    cards: TurnState
    flip: FlipSoFar | None = None
    outcome: Outcome | None = None
    fame: int | None = None
    may_spend_any: bool = False
    sits_out: bool = False

    @classmethod
    def about_to_flip(cls, deck: Pile, dismissed: Pile) -> "Seat":
        return cls(TurnState(deck, (), (), 0, dismissed=dismissed), FlipSoFar.of(cards_of(deck)))

    @property
    def face_up(self) -> list[str] | None:
        """What the other seats see, if it is known."""
        if self.outcome:
            return [card.id for card in self.cards.grid]
        if not (self.flip and self.flip.cards):
            return None
        stacks = self.flip.flip.stacks.values()
        return [held.id for stack in stacks for held in stack if held.face_up]

    @property
    def least_fame_cards(self) -> tuple[Shown, ...]:
        return tuple(card for card in self.cards.grid if card.id in ON_LEAST_FAME)

    def with_cards(self, **changes: object) -> "Seat":
        return self._replace(cards=self.cards._replace(**changes))  # type: ignore[arg-type]

    def after(self, card: str, toons_left: int) -> "Seat":
        """With the flip's next card, and any trade that it makes."""
        assert self.flip
        so_far = self.flip.then(card, toons_left)
        old, new, seat = self.flip.flip, so_far.flip, self._replace(flip=so_far)
        gained, lost = new.gained[len(old.gained) :], new.dismissed[len(old.dismissed) :]
        if not (gained or lost):
            return seat
        return seat.with_cards(
            deck=pile_of(cards_of((*self.cards.deck, *gained)) - Counter(lost)),
            dismissed=pile_of(cards_of((*self.cards.dismissed, *lost))),
        )

    def scored(self, market: Iterable[str | None], grids: Iterable[Iterable[str]]) -> Outcome:
        """Its flip so far, beside the other `grids`."""
        assert self.flip
        context = Context(
            market=cards_of(market),
            opponents=[cards_of(grid) for grid in grids],
            dismissed=cards_of(self.cards.dismissed) - Counter(self.flip.flip.dismissed),
        )
        return outcome_of(self.flip.flip, context)

    def in_the_market(self, outcome: Outcome | None, fame: int | None) -> "Seat":
        """At the start of the Market. With no `outcome`, any card of the deck may be face up."""
        cards: list[tuple[str, Spot | None]] = [(card, None) for card in self.cards.deck]
        if outcome:
            cards = [
                (card.id, Spot(space.row, space.column))
                for space in outcome.grid
                for card in space.cards
                if card.face_up
            ]
        return self._replace(outcome=outcome, fame=fame, may_spend_any=fame is None).with_cards(
            grid=numbered(cards),
            fame=ANY_FAME if fame is None else max(0, fame),
            due=tuple(map(Shown, effects_put_off(outcome) if outcome else ())),
        )
