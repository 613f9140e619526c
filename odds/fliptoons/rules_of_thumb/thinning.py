"""The best way to thin a deck to each size."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import prod

from odds.cards import Cards
from odds.fliptoons.deck_values import DeckValue
from odds.fliptoons.rules.cards import CARDS
from odds.method import Value


@dataclass(frozen=True, slots=True)
class Size:
    """The best deck of one size. Unless it is `proven`, a search found it and may have missed."""

    size: int
    value: Value
    deck: Cards
    dismiss: Cards
    proven: bool


def thinnings(deck: Cards) -> int:
    """How many different decks dismissals can leave, whatever their size."""
    return prod(copies + 1 for card, copies in deck.items() if not CARDS[card].undismissable)


def best_thinnings(
    deck: Cards, smallest: int, value_of: Callable[[Cards], DeckValue], most_decks: int
) -> Iterator[Size]:
    """The best deck of each size, from the whole one down to `smallest`.

    If there are more than `most_decks`, each size tries only what one dismissal makes of the best
    decks of the size before, beginning with the cards that the whole deck misses least.
    """
    sizes = max(1, deck.size - smallest)
    width = most_decks if thinnings(deck) <= most_decks else max(1, most_decks // sizes)
    cards = [card for card in deck if not CARDS[card].undismissable]
    cards.sort(key=lambda card: value_of(deck - {card: 1}).merit, reverse=True)
    level, proven = [deck], True
    while level:
        level.sort(key=lambda each: value_of(each).merit, reverse=True)
        best = level[0]
        yield Size(best.size, value_of(best).value, best, deck - best, proven)
        parents = (parent for parent in level if parent.size > smallest)
        smaller = list(
            dict.fromkeys(each - {card: 1} for each in parents for card in cards if card in each)
        )
        # The first dismissals have all been valued, to sort the cards.
        tried = len(smaller) if best is deck else width
        level, proven = smaller[:tried], proven and len(smaller) <= tried
