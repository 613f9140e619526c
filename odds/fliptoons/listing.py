"""The cards, as a player looks them up."""

from dataclasses import dataclass

from odds.fliptoons.cards import CARDS
from odds.fliptoons.effects import Card
from odds.fliptoons.names import NICKNAMES


@dataclass(frozen=True, slots=True)
class Listing:
    """One kind of card. `fame` is before its effect, and `dismiss_cost` None means never."""

    id: str
    name: str
    season: int
    rank: int
    copies: int
    fame: int
    dismiss_cost: int | None
    traits: tuple[str, ...]
    effect: str
    aliases: tuple[str, ...]


TRAITS = ("starter", "big_button", "fish", "unflippable", "unreturnable", "undismissable")


def catalogue() -> tuple[Listing, ...]:
    """Every card, by season and rank.

    >>> [card.name for card in catalogue() if card.rank == 25]
    ['Cow', 'Sloth']
    """
    return tuple(map(_listing, CARDS.values()))


def _listing(card: Card) -> Listing:
    return Listing(
        id=card.id,
        name=card.id.capitalize(),
        season=card.season,
        rank=card.rank,
        copies=card.copies,
        fame=card.fame,
        dismiss_cost=card.dismiss_cost,
        traits=tuple(trait for trait in TRAITS if getattr(card, trait)),
        effect=card.effect or "No effect.",
        aliases=tuple(NICKNAMES.get(card.id, ())),
    )
