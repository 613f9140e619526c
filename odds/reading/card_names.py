"""Reads cards as people type them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from difflib import get_close_matches
from functools import cached_property
from itertools import islice
from numbers import Integral
from typing import NamedTuple, Self, TypeAlias

from odds.cards import Cards
from odds.errors import ImpossiblePosition, OddsError, TooLarge, UnknownCard, quoted
from odds.reading.two_readings import Doubt, Name, doubts_in
from odds.reading.words import NUMBER_WORDS, folded

MOST_CARDS = 1000
LONGEST_TEXT = 20 * MOST_CARDS

FirstReading: TypeAlias = tuple[list[str], list[Doubt]]

_SEPARATORS = re.compile(r"[,;|\n\r、&]|(?<=\s)and\s")
_WRAPPING = re.compile(r"""[\[\]()"'“”‘’\u200b\ufeff\ufe0f]""")  # noqa: RUF001
_JOINERS = re.compile(r"[\s_]+|(?<=[a-z])-|(?<=\d)-(?=[a-z][a-z])")
_TWO_NUMBERS = re.compile(r"\d[\s_]+\d")
_DIGITS = re.compile(r"\d+")
_NAME_IN_A_PHRASE = re.compile(
    r"(?:(?:the|an?|card|number|modifier|action)[\s_]++)?(?P<name>.+?)"
    r"(?:[\s_]++(?:card|modifier|action))?[\s!]*+"
)
_NOT_THE_NUMBER = re.compile(r"modifier|action|^(?:1|one) card")
_COUNT = rf"(?P<count>[0-9]{{1,2}}|{'|'.join(NUMBER_WORDS)})"
_COUNTED = (
    re.compile(r"(?P<name>.+?) ?(?P<mark>[x*:=] ?(?P<count>[0-9]{1,2}))"),
    re.compile(r"(?P<mark>(?P<count>[0-9]{1,2}) ?[x*]) ?(?P<name>.+)"),
    re.compile(rf"{_COUNT} (?P<name>.+)(?P<mark>)s"),
    re.compile(rf"(?P<count>{'|'.join(NUMBER_WORDS)}) (?P<name>.+)(?P<mark>)"),
)
_MEANT_AS_COUNT = re.compile(r".[x*:=]\d|\d[x*:=]|^[x*]\d*$|\ds$|.:$")
_SIGN_AS_SEPARATOR = re.compile(r"^[-+/]$|\d[-+/](?![a-z])")
_BLANK = re.compile(r"""[\s,;|、&."'“”‘’\u200b\ufeff]*""")  # noqa: RUF001
# Left out, these do not mean "no cards".
_NEVER_BLANK = ("draw_pile", "toon_deck", "toon_order", "face_up")
_MOST_COUNTED = 50
_MOST_DOUBTS = 3
_MOST_READINGS = 8
_LONGEST_NAME = 100
_MOST_WORDS_IN_A_NAME = 4


def plain(text: str) -> str:
    """Text in lower case, without quotes, brackets or lookalike characters."""
    return _WRAPPING.sub("", folded(text)).strip()


def phrases_in(text: str) -> list[str]:
    """The parts of a text between its commas and their like."""
    return _SEPARATORS.split(plain(text))


def is_blank(given: object) -> bool:
    """Whether this is text with nothing in it but separators and quotes. `[]` is not."""
    return isinstance(given, str) and bool(_BLANK.fullmatch(given))


def refuse_blank(given: object, field: str) -> None:
    """An unset shell variable or an unused box must not pass for an empty list."""
    if is_blank(given):
        raise OddsError(field, "is blank; list its cards, or write [] if there are none")


def _key(name: str) -> str:
    return _JOINERS.sub("", plain(name))


class Spelling(NamedTuple):
    """Ids in the order given. Text with several `readings` has the first, and `warnings` of why."""

    cards: list[str]
    warnings: list[str]
    readings: list[list[str]]


def _others_of(doubts: list[Doubt]) -> list[str]:
    return [text for doubt in doubts for text in doubt.others][::-1]


class CardReader:
    """Reads one game's cards from a list, counts or a string, whatever the case and spacing.

    `names` maps each id, in display order, to its other names. `hints` maps a name that must be
    refused to the advice to give. `most_copies` of each card help to tell a count from a card.

    >>> reader = CardReader({"7": [], "x2": ["2x"], "flip_three": ["flip 3"]})
    >>> reader.read("Flip 3!; ×2 7 7, two 7s", "discards")
    Cards({'7': 4, 'x2': 1, 'flip_three': 1})
    """

    def __init__(
        self,
        names: Mapping[str, Iterable[str]],
        hints: Mapping[str, str] | None = None,
        most_copies: Mapping[str, int] | None = None,
    ) -> None:
        self.ids = tuple(names)
        self._places = {card: place for place, card in enumerate(self.ids)}
        self._cards = {_key(name): card for card in names for name in (card, *names[card])}
        self._hints = {_key(name): hint for name, hint in (hints or {}).items()}
        self._most_copies = most_copies or {}
        self._one_each = False

    @cached_property
    def for_hands(self) -> Self:
        """The same reader for a hand, which holds no card twice: `2x 12` is then not two 12s."""
        reader = copy(self)
        reader._one_each = True
        return reader

    def as_copies(self, cards: Mapping[str, int]) -> list[int]:
        """The copies of each card, in the order of `ids`."""
        return [cards.get(card, 0) for card in self.ids]

    def as_cards(self, copies: Iterable[int]) -> Cards:
        """The reverse of `as_copies`. Any numbers past the last card are padding."""
        return Cards(dict(zip(self.ids, copies, strict=False)))

    def read(self, cards: object, field: str) -> Cards:
        """Read a set of cards, into the display order."""
        if type(cards) in (tuple, list, Cards) and not cards:  # Most of a position's places.
            return Cards()
        if (
            isinstance(cards, Cards)
            and self._places.keys() >= {*cards}
            and cards.size <= MOST_CARDS
        ):
            return self.ordered(cards)
        if not isinstance(cards, Mapping):
            return self.ordered(Counter(self.sequence(cards, field)))
        _check_size(len(cards), field)
        copies: Counter[str] = Counter()
        for name, count in cards.items():
            card = self.card(name, field)
            copies[card] += _read_count(card, count, field)
        _check_size(copies.total(), field)
        return self.ordered(copies)

    def ordered(self, copies: Mapping[str, int]) -> Cards:
        """The same cards in display order, so that equal sets look the same."""
        return Cards({card: copies[card] for card in sorted(copies, key=self._places.__getitem__)})

    def sequence(self, cards: object, field: str) -> list[str]:
        """Read cards whose order matters: a list, or one string."""
        names, doubts = self._names(cards, field)
        read = [self.card(name, field) for name in names]
        if doubts:
            raise UnknownCard(field, doubts[0].detail)
        return read

    def spell(self, cards: object, field: str) -> Spelling:
        """As `sequence`, but it lists the readings of doubtful text, and keeps what is no card.

        >>> CardReader({"x2": [], "freeze": []}).spell("×2 frezee", "hand").cards
        ['x2', 'frezee']
        """
        return self.readings(cards, lambda given: self.first_reading(given, field))

    def readings(self, given: object, read: Callable[[object], FirstReading]) -> Spelling:
        """As `spell`, for a game that has its own way to `read` a text."""
        cards, doubts = read(given)
        readings = [cards] if doubts else []
        waiting, tried = _others_of(doubts), set[str]()
        while waiting and len(tried) < _MOST_READINGS - 1:
            if (text := waiting.pop()) in tried:
                continue
            tried.add(text)
            other, further = read(text)
            if other not in readings and {*other} <= {*self.ids, *cards}:
                readings.append(other)
            waiting += _others_of(further)  # Depth first: who counts one card counts them all.
        return Spelling(cards, [doubt.detail for doubt in doubts], readings)

    def first_reading(self, cards: object, field: str) -> FirstReading:
        names, doubts = self._names(cards, field)
        spelled = [
            self.find(name) or name if isinstance(name, str) else self.card(name, field)
            for name in names
        ]
        return spelled, doubts

    def card(self, name: object, field: str) -> str:
        """Read one card."""
        if isinstance(name, float) and name.is_integer():
            name = int(name)
        if isinstance(name, Integral) and not isinstance(name, bool):
            name = quoted(int(name))
        if not isinstance(name, str):
            raise UnknownCard(field, f"{quoted(name)} is not a card; give a name or a number")
        if card := self.find(name):
            return card
        raise UnknownCard(field, f"{quoted(name)} is not a card{self._hint(name)}")

    def find(self, name: str) -> str:
        """The id of the card with this name, or an empty string."""
        if name in self._places:
            return name
        if len(name) > _LONGEST_NAME or _TWO_NUMBERS.search(text := plain(name)):
            return ""
        if card := self._cards.get(_JOINERS.sub("", text)):
            return card
        parts = _NAME_IN_A_PHRASE.fullmatch(text)
        card = self._cards.get(_JOINERS.sub("", parts["name"]), "") if parts else ""
        # Neither "modifier 4" nor "1 card" need mean the number card.
        return "" if card[:1].isdigit() and _NOT_THE_NUMBER.search(text) else card

    def _hint(self, name: str) -> str:
        key = _key(name[:_LONGEST_NAME])
        if key in self._hints:
            return f"; {self._hints[key]}"
        if _SIGN_AS_SEPARATOR.search(key):
            return "; put commas or spaces between cards, and a card's sign next to its number"
        if _MEANT_AS_COUNT.search(key):
            named = filter(None, map(self.find, re.split(r"^[x*]\d+|[x*:=]|s$", key)))
            common = max(self.ids, key=lambda card: self._most_copies.get(card, 0))
            card = max(named, key=self._places.__getitem__, default=common)
            copies = f'for copies, repeat the card or give counts, as in {{"{card}": 2}}'
            return f"; put a space between cards; {copies}"
        # To add, change or keep only the digits would name another card, and mend no slip.
        digits = _DIGITS.findall(key)
        names = [
            name
            for name, card in self._cards.items()
            if _DIGITS.findall(name) == digits and not (card if digits else card[0]).isdigit()
        ]
        close = get_close_matches(key, names, n=1)
        return f"; did you mean {self._cards[close[0]]!r}?" if close else ""

    def _names(self, cards: object, field: str) -> tuple[list[object], list[Doubt]]:
        """What should each be one card, and the doubts about splitting a string into them."""
        if isinstance(cards, Mapping | bytes):
            raise OddsError(field, "give the cards in order, as a list or a string")
        if isinstance(cards, str):
            return self._names_of_text(cards, field)
        given = list(cards) if isinstance(cards, Iterable) else [cards]
        _check_size(len(given), field)
        names: list[object] = []
        for name in given:
            is_unknown = isinstance(name, str) and not self.find(name)
            names += (is_unknown and self._copies_in(str(name))) or [name]
        _check_size(len(names), field)
        return names, []

    def _names_of_text(self, text: str, field: str) -> tuple[list[object], list[Doubt]]:
        if len(text) > LONGEST_TEXT:
            raise TooLarge(field, f"at most {LONGEST_TEXT} characters")
        if field in _NEVER_BLANK:
            refuse_blank(text, field)
        names: list[object] = []
        phrases: list[list[Name]] = []
        for part in filter(str.strip, _SEPARATORS.split(plain(text).removesuffix("."))):
            phrase = [
                Name(name, self.find(name)) for name in islice(self._split(part), MOST_CARDS + 1)
            ]
            if not all(name.card for name in phrase) and (copies := self._copies_in(part)):
                names += copies
                phrase = [Name(part, copies[0])]
            else:
                for name, card in phrase:
                    names += [card] if card else self._copies_in(name) or [name]
            phrases.append(phrase)
            _check_size(len(names), field)
        has_counts = len(names) > sum(map(len, phrases))
        doubts = doubts_in(
            folded(text), phrases, self._could_be, one_each=self._one_each, has_counts=has_counts
        )
        return names, list(islice(doubts, _MOST_DOUBTS))

    def _could_be(self, count: int, card: str) -> bool:
        return bool(card) and 0 < count <= self._most_copies.get(card, _MOST_COUNTED)

    def _copies_in(self, name: str) -> list[str]:
        """The cards in `12x3` or `three 12s`. None unless it can be read in just one way."""
        text = " ".join(plain(name).split()) if len(name) <= _LONGEST_NAME else ""
        readings = set()
        for form in _COUNTED:
            if not (found := form.fullmatch(text)):
                continue
            mark, card = _key(found["mark"]), self.find(found["name"])
            if not found["count"].isdigit():
                count = NUMBER_WORDS.index(found["count"])
            elif mark in self._cards or mark in self._hints:  # As the x2 of 12x2 is.
                return []
            else:
                count = int(found["count"])
            if self._could_be(count, card):
                readings.add((card, count))
        return (
            [card for card, count in readings for _ in range(count)] if len(readings) == 1 else []
        )

    def names_in(self, text: str) -> Iterator[str]:
        """Split a string into what should each be one card."""
        for phrase in phrases_in(text):
            yield from self._split(phrase)

    def _split(self, phrase: str) -> Iterator[str]:
        words, start = phrase.split(), 0
        while start < len(words):
            length = self._name_length(words[start : start + _MOST_WORDS_IN_A_NAME])
            yield " ".join(words[start : start + length])
            start += length

    def _name_length(self, words: list[str]) -> int:
        """How many of `words` make the first name: `second chance` is one card, `1 2` is two."""
        if self._cards.keys() >= {*words}:
            return 1
        for length in range(len(words), 1, -1):
            if self.find(" ".join(words[:length])) and not all(map(self.find, words[:length])):
                return length
        return 1


def _read_count(card: str, count: object, field: str) -> int:
    if isinstance(count, float) and count.is_integer():
        count = int(count)
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 0:
        raise OddsError(field, f"the count of {card} must be 0 or more, not {quoted(count)}")
    if int(count) > MOST_CARDS:
        raise ImpossiblePosition(field, f"{quoted(int(count))} copies of {card}; no deck has that")
    return int(count)


def _check_size(size: int, field: str) -> None:
    if size > MOST_CARDS:
        raise TooLarge(field, f"at most {MOST_CARDS} cards")
