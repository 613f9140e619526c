"""Everything outside a deck that its fame can depend on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from odds.cards import Cards, CardsLike, check_copies
from odds.errors import ImpossiblePosition, OddsError, TooLarge
from odds.fliptoons.rules.cards import (
    CARDS,
    LOOKS_ELSEWHERE,
    MOST_OPPONENTS,
    MOST_PLAYERS,
    READ_BUTTON,
    READ_PILE,
    SEASONS,
    SUPPLY,
    TRADERS,
    full_toon_deck,
    market_prices,
)
from odds.fliptoons.rules.effects import Match
from odds.fliptoons.rules.names import GAP, is_gap, read_cards, read_with_starter
from odds.reading.card_names import LONGEST_TEXT
from odds.reading.inputs import read_list, set_fields, switch, whole_number

LARGEST_DECK = 40
HIGHEST_TARGET = 500  # Of any amount of fame in a request.

# A key of the context, the cards that read it, and what is taken when it is left out.
_DEFAULTS = (
    ("market", frozenset(LOOKS_ELSEWHERE), "the market shows no card that counts"),
    ("opponents", frozenset(LOOKS_ELSEWHERE), "no opponent shows a card that counts"),
    ("dismissed", READ_PILE, "your dismissed pile starts empty"),
    ("button_face_down", READ_BUTTON, "your button is face up"),
)


@dataclass(frozen=True, slots=True, init=False)
class Context:
    """The table around one player's flip. Every argument is optional.

    `opponents` holds each opponent's face-up cards. `toon_deck` is what a snake or mongoose may
    draw: by default the `seasons` in play, less every card named here, in `seen` or in the deck.

    >>> Context(market="dog, 2 camels").market
    Cards({'dog': 1, 'camel': 2})
    """

    market: Cards
    opponents: tuple[Cards, ...]
    dismissed: Cards
    toon_deck: Cards | None
    seasons: tuple[int, ...] | None
    seen: Cards
    solo: bool
    critics_choice: bool
    button_face_down: bool
    player_count: int | None
    left_out: frozenset[str]

    def __init__(
        self,
        *,
        market: CardsLike | None = None,
        opponents: Sequence[CardsLike] | None = None,
        dismissed: CardsLike | None = None,
        toon_deck: CardsLike | None = None,
        seasons: Sequence[int] | None = None,
        seen: CardsLike | None = None,
        solo: bool = False,
        critics_choice: bool = False,
        button_face_down: bool | None = None,
        player_count: int | None = None,
    ) -> None:
        optional = {
            "market": market,
            "opponents": opponents,
            "dismissed": dismissed,
            "button_face_down": button_face_down,
        }
        if player_count is not None:
            player_count = whole_number(player_count, "player_count", 1, MOST_PLAYERS)
        values = {
            "market": _read_pile(_without_gaps(market), "market"),
            "opponents": () if opponents is None else _read_opponents(opponents),
            "dismissed": _read_pile(dismissed, "dismissed"),
            "toon_deck": None if toon_deck is None else read_cards(toon_deck, "toon_deck"),
            "seasons": None if seasons is None else _read_seasons(seasons),
            "seen": _read_pile(seen, "seen"),
            "solo": switch(solo, "solo"),
            "critics_choice": switch(critics_choice, "critics_choice"),
            "button_face_down": button_face_down is not None
            and switch(button_face_down, "button_face_down"),
            "player_count": player_count,
            "left_out": frozenset(key for key, value in optional.items() if value is None),
        }
        set_fields(self, **values)

    def replace(self, **changes: Any) -> "Context":
        """The same context with some keys changed."""
        given = set(self.__slots__) - self.left_out - {"left_out"}
        return Context(**{key: getattr(self, key) for key in given} | changes)

    @property
    def alone(self) -> bool:
        """Whether there is known to be no opponent."""
        return self.solo or self.player_count == 1

    @property
    def prices(self) -> tuple[int, ...]:
        """What each market position costs."""
        return market_prices(self.player_count or len(self.opponents) + 1)

    def most_shown(self, match: Match) -> int:
        """The most cards of a sort that the market, or any one opponent, shows."""
        return max(
            sum(copies for card, copies in pile.items() if CARDS[card].matches(match))
            for pile in (self.market, *self.opponents)
        )

    def seasons_with(self, cards: Iterable[str]) -> tuple[int, ...]:
        """The seasons in play: those that were given, or else those of `cards`."""
        return self.seasons or tuple({CARDS[card].season for card in cards})

    def toon_cards(self, deck: Cards) -> Cards:
        """What the toon deck can hold, for the owner of `deck`."""
        if self.toon_deck is not None:
            return self.toon_deck
        named = sum(self.opponents, deck + self.market + self.dismissed + self.seen)
        return full_toon_deck(self.seasons_with(named) or (1,), solo=self.solo) - named

    def toon_cards_after(self, deck: Cards, drawn: Iterable[str]) -> Cards:
        """What the toon deck can hold once `drawn` have left it."""
        gone = Counter(drawn)
        return self.toon_cards(deck + gone) if self.toon_deck is None else self.toon_deck - gone

    def check_toons(self, deck: Cards, toons: Cards, field: str) -> None:
        """Refuse cards that the toon deck cannot hold."""
        refuse_starters(toons, field)
        if self.toon_deck is None:
            check_copies(SUPPLY, {"deck": deck, **self.piles(), field: toons})
        else:
            check_copies(self.toon_deck, {field: toons})

    def piles(self) -> dict[str, Cards]:
        """Every pile of cards, under the name of its field in a request."""
        return {
            "context.market": self.market,
            **{f"context.opponents.{seat}": pile for seat, pile in enumerate(self.opponents)},
            "context.dismissed": self.dismissed,
            "context.seen": self.seen,
            "context.toon_deck": self.toon_deck or Cards(),
        }

    def assumptions(self, deck: Cards) -> tuple[str, ...]:
        """What is taken for granted, where a card of `deck` needs a key that was left out."""
        traders = [card for card in deck if card in TRADERS]
        toons = self.toon_cards(deck) if traders else Cards()
        notes = self.scoring_assumptions(deck + toons)
        if traders and self.toon_deck is None:
            notes += (
                f"With no `toon_deck` given: for {' and '.join(traders)}, it holds the "
                f"{toons.size} toon cards that the request does not place elsewhere.",
            )
        return notes

    def scoring_assumptions(self, cards: Iterable[str]) -> tuple[str, ...]:
        """The assumptions behind the fame of `cards`."""
        names, notes = dict.fromkeys(cards), []
        for key, can_read, taken in _DEFAULTS:
            reading = [card for card in names if card in can_read]
            if reading and key in self.left_out and not (self.alone and key == "opponents"):
                notes.append(f"With no `{key}` given: for {', '.join(reading)}, {taken}.")
        return tuple(notes)


def read_context(context: object, field: str = "context") -> Context:
    if context is not None and not isinstance(context, Context):
        raise OddsError(field, "must be a fliptoons.Context")
    return context or Context()


def read_deck(cards: object, context: Context, *, nearby: Iterable[str] = ()) -> Cards:
    """Read a player's deck, and refuse one that cannot exist beside its context."""
    seasons = context.seasons or ()
    deck = read_with_starter(cards, "deck", seasons=seasons, solo=context.solo, nearby=nearby)
    if not deck:
        raise OddsError("deck", "name at least one card, or 'starter'")
    check_deck(deck, context)
    return deck


def check_deck(deck: Cards, context: Context, field: str = "deck") -> None:
    """Refuse too many cards, or more copies of one than were printed."""
    check_copies(SUPPLY, {field: deck, **context.piles()})
    if deck.size > LARGEST_DECK:
        raise TooLarge(field, f"at most {LARGEST_DECK} cards, not {deck.size}")
    if context.toon_deck:
        context.check_toons(deck, context.toon_deck, "context.toon_deck")


def refuse_starters(toons: Iterable[str], field: str) -> None:
    for card in toons:
        if CARDS[card].starter:
            raise ImpossiblePosition(field, f"{card} is a starter card, not a toon")


def _read_pile(cards: object, field: str) -> Cards:
    return Cards() if cards is None else read_cards(cards, field)


def _without_gaps(market: object) -> object:
    if isinstance(market, str) and len(market) <= LONGEST_TEXT:
        return GAP.sub(",", market)
    if isinstance(market, list | tuple):
        return [card for card in market if not is_gap(card)]
    return market


def _read_opponents(opponents: object) -> tuple[Cards, ...]:
    piles = read_list(opponents, "opponents", "opponents", most=MOST_OPPONENTS)
    return tuple(read_cards(pile, f"opponents.{seat}") for seat, pile in enumerate(piles))


def _read_seasons(seasons: object) -> tuple[int, ...]:
    listed = read_list(seasons, "seasons", "seasons", least=1, most=SEASONS)
    return tuple(sorted({whole_number(season, "seasons", 1, SEASONS) for season in listed}))


def read_fame(fame: object) -> int:
    return whole_number(fame, "fame", -HIGHEST_TARGET, HIGHEST_TARGET)
