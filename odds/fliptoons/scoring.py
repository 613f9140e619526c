"""The fame of one flip."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from odds.cards import Cards
from odds.fliptoons.context import Context
from odds.fliptoons.fame import Extra, Scene
from odds.fliptoons.flip import Flip
from odds.fliptoons.grid import Space


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished, scored flip. `gained` lists the toon cards drawn, wherever they ended up."""

    fame: int
    grid: tuple[Space, ...]
    extras: tuple[Extra, ...]
    dismissed_in_flip: tuple[str, ...]
    gained: tuple[str, ...]
    cards_left: int


def outcome_of(flip: Flip, context: Context) -> Outcome:
    """Score a flip that has finished."""
    dismissed = context.dismissed + {card: flip.dismissed.count(card) for card in flip.dismissed}
    scene = Scene(flip.stacks, context, dismissed, flip.cards_left)
    grid, extras = scene.spaces(), scene.extras()
    fame = sum(card.fame for space in grid for card in space.cards)
    fame += sum(extra.fame for extra in extras)
    return Outcome(fame, grid, extras, tuple(flip.dismissed), tuple(flip.gained), flip.cards_left)


def play_flip(deck: Cards, context: Context, random: Random, toon_order: Sequence[str]) -> Outcome:
    """Shuffle `deck`, flip it and score it. `toon_order` is the toon deck from the top."""
    order = sorted(deck.elements())
    random.shuffle(order)
    flip = Flip.of(order, toon_order)
    flip.run()
    return outcome_of(flip, context)
