"""The fame of one flip."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields

from odds.answer import Answer
from odds.errors import OddsError
from odds.fliptoons.position import Position
from odds.fliptoons.rules.cards import READ_CARDS_LEFT, READ_PILE, any_trader
from odds.fliptoons.rules.grid import Stacks
from odds.fliptoons.rules.scoring import Outcome, face_up_cards, outcome_of, score_stacks
from odds.method import Method

_LACKING = {
    "order": "ends before the flip does; name the next card, or ask for the odds from here",
    "toon_order": "must name the toon card that a snake or mongoose draws",
    "bottom_order": "must name the bottom card that a mongoose takes, unless `order` has them all",
}


@dataclass(frozen=True, slots=True)
class Score(Answer, Outcome):
    """A scored flip, with what was assumed and the position as it was read."""

    method: Method
    position: Position

    main_table = "grid"


def score(position: Position | str | Sequence[str]) -> Score:
    """Score the flip given by `position.order`, or the finished `position.grid`.

    >>> answer = score(Position(order="caterpillar sheep caterpillar dragonfly bee camel"))
    >>> answer.fame, answer.grid[1].cards[0].reason
    (12, '1 + 4 (in the middle column)')
    """
    position = position if isinstance(position, Position) else Position(order=position)
    if not position.grid and not position.order:
        raise OddsError("order", "give the cards in the order drawn, or the finished `grid`")
    outcome, notes = _score_grid(position) if position.grid else _score_order(position)
    shown = (card.id for card in face_up_cards(outcome))
    assumptions = position.context.scoring_assumptions(shown) + notes
    parts = (getattr(outcome, field.name) for field in fields(Outcome))
    return Score(*parts, method=Method("exact", assumptions), position=position)  # type: ignore[misc]


def _score_order(position: Position) -> tuple[Outcome, tuple[str, ...]]:
    flip = position.flip(infer_rest=True)
    notes: tuple[str, ...] = ()
    if position.toon_order == () and position.context.toon_deck is None:
        flip.toons.clear()
        notes = ("`toon_order` is empty, so the toon deck is too.",)
    if missing := flip.run():
        raise OddsError(missing, _LACKING[missing])
    outcome = outcome_of(flip, position.context)
    plain = len(flip.shuffled) + sum(map(len, flip.stacks.values())) == len(position.order or ())
    size_matters = flip.next_slot or flip.gained or not plain or _shows(outcome, READ_CARDS_LEFT)
    if position.deck is None and size_matters:
        notes += ("With no `deck` given, `order` is the whole deck.",)
    return outcome, notes


def _score_grid(position: Position) -> tuple[Outcome, tuple[str, ...]]:
    stacks, left = _with_gains_marked(position), position.cards_left
    cards = [held for stack in stacks.values() for held in stack]
    if left is None:
        left = 0 if position.deck is None else max(0, position.deck.size - len(cards))
    gained = [held.id for held in cards if held.gained]
    outcome = score_stacks(stacks, position.context, position.dismissed_in_flip or (), gained, left)
    traded = any_trader(position.deck or position.grid_cards)
    notes = []
    if position.cards_left is None and _shows(outcome, READ_CARDS_LEFT):
        if position.deck is None:
            notes.append("With neither `deck` nor `cards_left` given, no card is left in the deck.")
        elif traded:
            notes.append("With no `cards_left` given, each trade swapped one card for one.")
    if traded and position.dismissed_in_flip is None and _shows(outcome, READ_PILE):
        notes.append("With no `dismissed_in_flip` given, `dismissed` includes this flip's cards.")
    return outcome, tuple(notes)


def _with_gains_marked(position: Position) -> Stacks:
    """The grid, in which copies that the deck did not have count as gained."""
    stacks = position.stacks
    if position.deck is not None:
        marked = Counter(held.id for stack in stacks.values() for held in stack if held.gained)
        extra = position.grid_cards + Counter(position.dismissed_in_flip) - position.deck - marked
        for stack in stacks.values():
            for height, held in enumerate(stack):
                if held.id in extra and not held.gained:
                    stack[height] = held._replace(gained=True)
                    extra -= {held.id: 1}
    return stacks


def _shows(outcome: Outcome, cards: frozenset[str]) -> bool:
    return any(card.id in cards for card in face_up_cards(outcome))
