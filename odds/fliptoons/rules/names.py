"""Cards by name: reading them as people type them ("2 Dogs", "starter"), and listing them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from odds.cards import Cards
from odds.errors import OddsError, TooLarge, UnknownCard, quoted
from odds.fliptoons.rules.cards import CARDS, starter_deck
from odds.fliptoons.rules.effects import Card
from odds.reading.card_names import LONGEST_TEXT, MOST_CARDS, CardReader, FirstReading, Spelling
from odds.reading.two_readings import Doubt, two_readings

_NAMES = {
    name: [f"{name}s", f"{name}es", re.sub("y$", "ies", name), *card.aliases]
    for name, card in CARDS.items()
}
# Each way to say "a starter deck": its season (None leaves it to the context), and whether solo.
_STARTERS = {
    "starter": (None, False),
    "solo_starter": (None, True),
    "season1_starter": (1, False),
    "season2_starter": (2, False),
}
_STARTER_NAMES = {
    "starter": ["starters", "starter deck", "starting deck"],
    "solo_starter": ["starter solo", "solo starter deck"],
    "season1_starter": ["starter1", "s1 starter"],
    "season2_starter": ["starter2", "s2 starter"],
}

READER = CardReader(_NAMES)
_DECK_READER = CardReader(_NAMES | _STARTER_NAMES)

_NAME = r"(?P<name>[a-z]{3,20})"
_COUNT = r"(?P<count>\d{1,4})"
_COUNTED = (
    re.compile(rf"\b{_NAME}(?: ?[:=*] ?| ?× ?| x ?){_COUNT}\b"),
    re.compile(rf"(?<![\w.+-])(?<!season ){_COUNT}(?: ?[x×*] ?| )(?!x ){_NAME}\b"),
)
# With no comma, plural or other count to show which neighbour it counts.
_COUNT_BETWEEN = re.compile(
    rf"(?<![\dx×*] )(?<![\dx×*])\b(?!season)(?P<last>[a-z]{{3,20}}) {_COUNT}[x×]? {_NAME}\b"
    r"(?<!s)(?<!fish)(?<!sheep)(?<!deer)"
)
GAP = re.compile(r"(?<![^\s,;|\[])(?:[-_.–—]|null|none|gap|empty)(?![^\s,;|\]])", re.IGNORECASE)


def is_gap(name: object) -> bool:
    """Whether an item of a market's list is an empty position."""
    return name is None or (isinstance(name, str) and bool(GAP.fullmatch(name.strip() or "-")))


def read_cards(cards: object, field: str) -> Cards:
    """Read a set of cards.

    >>> read_cards("2 Dogs, hippo, butterflies x3", "market")
    Cards({'butterfly': 3, 'dog': 2, 'hippopotamus': 1})
    """
    return READER.read(_spelled_out(cards, field, READER), field)


def read_order(cards: object, field: str) -> tuple[str, ...]:
    """Read cards whose order matters."""
    return tuple(READER.sequence(_spelled_out(cards, field, READER), field))


def spell(cards: object, field: str) -> Spelling:
    """Ids in the order given. Starter decks, gaps and names that are no card stay as words.

    >>> spell("Starter deck + 2 axolotls, empty, hrose", "deck").cards
    ['starter', 'axolotl', 'axolotl', '-', 'hrose']
    """
    return _DECK_READER.readings(cards, lambda given: _first_reading(given, field))


def _first_reading(cards: object, field: str) -> FirstReading:
    if isinstance(cards, str) and len(cards) <= LONGEST_TEXT:
        text, doubts = _spelled_out_text(GAP.sub(",-,", cards), field)
        return _DECK_READER.first_reading(text, field)[0], doubts
    if isinstance(cards, list):
        cards = ["-" if is_gap(name) else name for name in cards]
    return _DECK_READER.first_reading(_spelled_out(cards, field, _DECK_READER), field)


def read_named(cards: object, field: str) -> Cards:
    """Read the cards that a deck names one by one, passing over "starter"."""
    return _without_starters(_read_deck_words(cards, field))


def read_with_starter(
    cards: object,
    field: str,
    *,
    seasons: Iterable[int] = (),
    solo: bool = False,
    nearby: Iterable[str] = (),
) -> Cards:
    """Read a deck, in which "starter" stands for six cards.

    They are season 2's if `seasons`, or else the deck's other cards, or else the cards `nearby`,
    are all of season 2.

    >>> read_with_starter("starter + goldfish", "deck", solo=True)
    Cards({'mosquito': 3, 'grasshopper': 1, 'spider': 1, 'ladybug': 1, 'goldfish': 1})
    """
    named = _read_deck_words(cards, field)
    deck = _without_starters(named)
    usual_season = min(set(seasons) or {CARDS[card].season for card in deck or nearby} or {1})
    for name, (season, always_solo) in _STARTERS.items():
        if name in named:
            starter = starter_deck(season or usual_season, solo=solo or always_solo)
            deck += {card: copies * named[name] for card, copies in starter.items()}
    return READER.ordered(deck)


def _read_deck_words(cards: object, field: str) -> Cards:
    return _DECK_READER.read(_spelled_out(cards, field, _DECK_READER), field)


def _without_starters(named: Cards) -> Cards:
    return Cards({card: copies for card, copies in named.items() if card in CARDS})


def _spelled_out(cards: object, field: str, reader: CardReader) -> object:
    """Write each counted name once for every copy."""
    if isinstance(cards, str):
        text, doubts = _spelled_out_text(cards, field)
        if doubts:
            raise UnknownCard(field, doubts[0].detail)
        return text
    if isinstance(cards, Mapping) or not isinstance(cards, list | tuple) or len(cards) > MOST_CARDS:
        return cards
    names: list[object] = []
    for name in cards:
        if isinstance(name, str) and name not in CARDS and re.search(r"\d", name):
            names += reader.sequence(_spelled_out(name, field, reader), field)
        else:
            names.append(name)
        if len(names) > MOST_CARDS:
            raise TooLarge(field, f"at most {MOST_CARDS} cards")
    return names


def _spelled_out_text(text: str, field: str) -> tuple[str, list[Doubt]]:
    """The text without counts, and the doubt about a count that stands between two names."""

    def repeat(found: re.Match[str]) -> str:
        if int(found["count"]) > 99:
            raise OddsError(field, f"{quoted(found[0])} is more copies than any deck has")
        return "," + f"{found['name']}," * int(found["count"])

    if len(text) > LONGEST_TEXT:
        raise TooLarge(field, f"at most {LONGEST_TEXT} characters")
    text = re.sub(r"[^\S\n\r]+", " ", unicodedata.normalize("NFKC", text).casefold())
    text = re.sub(r"[+&]|\band\b", ",", text)
    doubts = [
        _doubt_of(found)
        for found in islice(filter(_could_count_either, _COUNT_BETWEEN.finditer(text)), 1)
    ]
    for pattern in _COUNTED:
        text = pattern.sub(repeat, text)
    return text, doubts


def _could_count_either(found: re.Match[str]) -> bool:
    return _DECK_READER.find(found["last"]) not in ("", _DECK_READER.find(found["name"]))


def _doubt_of(found: re.Match[str]) -> Doubt:
    text, count = found.string, found["count"]
    first, second = (f"{count} of {found[each]}" for each in ("name", "last"))
    advice = "put each count before its card, and a comma between cards"
    other = f"{text[: found.start()]},{count} {found['last']},{text[found.start('name') :]}"
    return Doubt(two_readings(found[0], first, second, advice), (other,))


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
        aliases=card.aliases,
    )
