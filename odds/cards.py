"""Multisets of cards."""

from collections import Counter
from collections.abc import ItemsView, Iterable, Iterator, Mapping
from typing import TypeAlias

from odds.errors import ImpossiblePosition

CardsLike: TypeAlias = str | int | Iterable[str | int] | Mapping[str, int] | Mapping[int, int]


class Cards(Mapping[str, int]):
    """A frozen multiset: card id to copies. A card that is absent has 0 copies.

    >>> pile = Cards({"12": 3})
    >>> pile["12"], pile[12], 12 in pile, pile["x2"]
    (3, 3, True, 0)
    """

    __slots__ = ("_copies",)

    def __init__(self, copies: Mapping[str, int] | None = None) -> None:
        self._copies = {card: count for card, count in (copies or {}).items() if count > 0}

    @property
    def size(self) -> int:
        """How many cards, copies included."""
        return sum(self._copies.values())

    def elements(self) -> list[str]:
        """Every card, once for each copy."""
        return [card for card, count in self._copies.items() for _ in range(count)]

    def items(self) -> ItemsView[str, int]:
        return self._copies.items()

    def __add__(self, other: Mapping[str, int]) -> "Cards":
        return Cards({card: self[card] + other.get(card, 0) for card in (*self, *other)})

    def __sub__(self, other: Mapping[str, int]) -> "Cards":
        left = self._copies.copy()
        for card, count in other.items():
            if card in left:
                left[card] -= count
        return Cards(left)

    def __getitem__(self, card: str | int) -> int:
        return self._copies.get(str(card), 0)

    def __contains__(self, card: object) -> bool:
        return str(card) in self._copies

    def __iter__(self) -> Iterator[str]:
        return iter(self._copies)

    def __len__(self) -> int:
        return len(self._copies)

    def __hash__(self) -> int:
        return hash(frozenset(self._copies.items()))

    def __repr__(self) -> str:
        return f"Cards({self._copies!r})"


def check_copies(deck: Mapping[str, int], places: Mapping[str, Cards]) -> None:
    """Refuse more copies of a card than `deck` has, naming the place that went over."""
    seen: Counter[str] = Counter()
    for field, cards in places.items():
        for card, count in cards.items():
            seen[card] += count
            if seen[card] > deck.get(card, 0):
                total = sum(place[card] for place in places.values())
                holders = [name for name, place in places.items() if card in place]
                where = f" in {' and '.join(holders)}" if len(holders) > 1 else ""
                detail = f"{total} copies of {card}{where}; the deck has {deck.get(card, 0)}"
                raise ImpossiblePosition(field, detail)
