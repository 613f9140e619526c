"""The cards whose fame depends on something outside their own deck."""

from collections.abc import Iterable

from odds.fliptoons.cards import CARDS
from odds.fliptoons.effects import TRADES, Count


def _counting(*counts: Count) -> dict[str, tuple[str, ...]]:
    bonuses = {card.id: card.bonus for card in CARDS.values() if card.bonus}
    return {card: bonus.match.names for card, bonus in bonuses.items() if bonus.count in counts}


TRADERS = frozenset(card.id for card in CARDS.values() if card.place in TRADES)
# Each card that looks at the market and the other grids, with the names that it looks for.
WATCHED = _counting(Count.MATCH_ELSEWHERE, Count.MATCH_ANYWHERE, Count.LARGEST_HERD)
HERDS = frozenset(_counting(Count.LARGEST_HERD))
PILE_READERS = frozenset(
    _counting(Count.DISMISSED_CARDS, Count.DISMISSED_MATCHES, Count.DISMISSED_PAIRS)
)
LEFT_READERS = frozenset(_counting(Count.CARDS_LEFT, Count.ENOUGH_LEFT))
BUTTON_READERS = frozenset(_counting(Count.BUTTON_DOWN))


def any_trader(cards: Iterable[str]) -> bool:
    """Whether one of `cards` draws from the toon deck during a flip."""
    return not TRADERS.isdisjoint(cards)
