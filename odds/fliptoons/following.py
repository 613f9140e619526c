"""A flip as it happens: the cards as they come up, in one list, and what is awaited next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition
from odds.fliptoons.rules.context import Context, read_context, read_deck
from odds.fliptoons.rules.flip import Missing
from odds.fliptoons.rules.market import ON_LEAST_FAME
from odds.fliptoons.rules.names import READER, read_order
from odds.fliptoons.rules.referee.flip_so_far import FlipSoFar
from odds.fliptoons.rules.referee.seat import effects_put_off
from odds.fliptoons.rules.scoring import Outcome, face_up_cards, outcome_of
from odds.method import Method

SOURCES: dict[Missing, str] = {"order": "top", "bottom_order": "bottom", "toon_order": "toon"}


@dataclass(frozen=True, slots=True)
class Progress(Outcome):
    """The grid so far. It `awaits` one of the `legal` cards, or None once the flip is over.

    `deck` and `dismissed` are after its trades. `pending` and `if_least` are the cards whose
    effects are due in the Market: in any case, and if this player alone scored least.
    """

    awaits: str | None
    legal: Cards
    deck: Cards
    dismissed: Cards
    pending: tuple[str, ...]
    if_least: tuple[str, ...]
    method: Method


def follow_flip(deck: CardsLike, cards: str | Sequence[str], context: Context) -> Progress:
    """`cards` are those turned up, those that a snake or mongoose dismissed, and those it drew.

    >>> so_far = follow_flip("snake, 2 bees, snail", "bee snake snail", Context())
    >>> so_far.awaits, so_far.fame, so_far.dismissed
    ('toon', 2, Cards({'snail': 1}))
    """
    own = read_deck(deck, context := read_context(context))
    toons, so_far = context.toon_cards(own), FlipSoFar.of(own)
    for place, card in enumerate(read_order(cards, "cards")):
        if card not in so_far.next_cards(toons):
            pile = "the toon deck" if so_far.lacks == "toon_order" else "the deck"
            cause = f"no {card} is left in {pile}" if so_far.lacks else "the flip was over"
            raise ImpossiblePosition(f"cards.{place}", f"card {place + 1}: {cause}")
        drawn = {card: int(so_far.lacks == "toon_order")}
        so_far, toons = so_far.then(card, toons.size), toons - drawn
    flip = so_far.flip
    outcome, lost = outcome_of(flip, context), Counter(flip.dismissed)
    shown = [card.id for card in face_up_cards(outcome)]
    return Progress(
        **{field.name: getattr(outcome, field.name) for field in fields(Outcome)},
        awaits=so_far.lacks and SOURCES[so_far.lacks],
        legal=READER.ordered(so_far.next_cards(toons)),
        deck=READER.ordered(own + Counter(flip.gained) - lost),
        dismissed=READER.ordered(context.dismissed + lost),
        pending=tuple(effects_put_off(outcome)),
        if_least=tuple(card for card in shown if card in ON_LEAST_FAME),
        method=Method("exact", context.scoring_assumptions(shown)),
    )
