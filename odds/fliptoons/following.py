"""A flip as it happens: the cards as they come up, in one list, and what is awaited next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition
from odds.fliptoons.rules.context import Context, read_context, read_deck
from odds.fliptoons.rules.flip import Flip, Missing, Step
from odds.fliptoons.rules.market import ON_LEAST_FAME
from odds.fliptoons.rules.names import READER, read_order
from odds.fliptoons.rules.referee import effects_put_off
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
    toons = context.toon_cards(own)
    taken: dict[Missing, list[str]] = {source: [] for source in SOURCES}

    def so_far() -> tuple[Flip, Missing | None, Cards]:
        top, bottom, drawn = taken.values()
        rest, pool = own - Counter(top + bottom), toons - Counter(drawn)
        flip = Flip.of([*top, *[None] * rest.size, *bottom[::-1]], [*drawn, *[None] * pool.size])
        # A mongoose draws its card even if the grid is full.
        awaits = flip.run() or ("toon_order" if flip.step is Step.REVEAL_GAINED else None)
        return flip, awaits, {None: Cards(), "toon_order": pool}.get(awaits, rest)

    for place, card in enumerate(read_order(cards, "cards")):
        _, awaits, legal = so_far()
        if awaits is None or card not in legal:
            pile = "the toon deck" if awaits == "toon_order" else "the deck"
            cause = f"no {card} is left in {pile}" if awaits else "the flip was over"
            raise ImpossiblePosition(f"cards.{place}", f"card {place + 1}: {cause}")
        taken[awaits].append(card)
    flip, awaits, legal = so_far()
    outcome, lost = outcome_of(flip, context), Counter(flip.dismissed)
    shown = [card.id for card in face_up_cards(outcome)]
    return Progress(
        **{field.name: getattr(outcome, field.name) for field in fields(Outcome)},
        awaits=awaits and SOURCES[awaits],
        legal=READER.ordered(legal),
        deck=READER.ordered(own + Counter(flip.gained) - lost),
        dismissed=READER.ordered(context.dismissed + lost),
        pending=tuple(effects_put_off(outcome)),
        if_least=tuple(card for card in shown if card in ON_LEAST_FAME),
        method=Method("exact", context.scoring_assumptions(shown)),
    )
