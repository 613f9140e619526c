"""Which columns of a log give which fields."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice

from odds.errors import OddsError, quoted
from odds.reading.card_names import CardReader
from odds.stopping.files.tables import Row, heading_key

_CARD_FIELDS = ("hand", "seen", "table", "discards", "draw_pile")
_NEAR_MISS = 0.8
_MOST_COLUMNS_NAMED = 50
_OTHER_NAMES = {
    "decision": ("action", "choice", "move", "hit or stay", "hit/stay"),
    "seen": ("cards seen", "seen cards"),
    "discards": ("discard", "discard pile"),
    "deck_count": ("decks",),
}
# Beside a column named hand, these are the user's own.
_IN_PLACE_OF_HAND = ("cards", "mycards", "myhand", "cardsheld", "cardsinhand")
_NUMBERED = re.compile(r"card([0-9]{0,2})|(?:c|hand)([0-9]{1,2})")
_OF_THE_POSITION = re.compile(
    r"modifier|^mods?$|bonus|plus|multiplier|x2|(second|2nd)chance|^(has)?sc$"
    r"|seen|visible|faceup|ontable|tablecards|discard|pile|opponent|rival|^other"
)
_OF_A_NUMBER = re.compile(
    r"score|total|points|count|size|left|^num(?!bers$)|id$|(opponent|rival)s$"
)
_OF_WHAT_FOLLOWED = re.compile(r"note|comment|next|dr[ae]w|flip|result|outcome|after|final|gain")
_YES = ("yes", "y", "true", "x")


def _spellings(known: Sequence[str]) -> dict[str, str]:
    return {
        heading_key(each): name for name in known for each in (name, *_OTHER_NAMES.get(name, ()))
    }


_OF_THE_DECISION = _spellings(["decision"])


def named_columns(headings: Sequence[str], known: Sequence[str]) -> dict[str, int]:
    """The place of each field that a heading names."""
    spellings, keys = _spellings(known), [heading_key(heading) for heading in headings]
    columns: dict[str, int] = {}
    for place, key in enumerate(keys):
        name = spellings.get(key)
        if name and columns.setdefault(name, place) != place:
            both = f"{quoted(headings[columns[name]])} and {quoted(headings[place])}"
            raise OddsError("", f"{both} both give the {name}")
    for place, key in enumerate(keys):
        if key in _IN_PLACE_OF_HAND:
            columns.setdefault("hand", place)
    return columns


def names_decision(heading: str) -> bool:
    return heading_key(heading) in _OF_THE_DECISION


def is_header(headings: Sequence[str], known: Sequence[str]) -> bool:
    """Whether they give both the hand and the decision."""
    spellings, keys = _spellings(known), {heading_key(heading) for heading in headings}
    names = {spellings.get(key) for key in keys}
    has_hand = "hand" in names or not keys.isdisjoint(_IN_PLACE_OF_HAND)
    return "decision" in names and (has_hand or len(_numbered(headings)) > 1)


def _numbered(headings: Sequence[str]) -> dict[int, str]:
    """The columns that are named as `card2` is: each place, and its number if any have one."""
    found = (_NUMBERED.fullmatch(heading_key(heading)) for heading in headings)
    numbered = {place: each[1] or each[2] or "" for place, each in enumerate(found) if each}
    return {place: number for place, number in numbered.items() if number} or numbered


class Columns:
    """`places` has those of each field. The hand has several if its cards stand one to a cell."""

    def __init__(
        self, headings: Sequence[str], rows: Sequence[Row], known: Sequence[str], reader: CardReader
    ) -> None:
        self._headings, self._rows, self._reader = headings, rows, reader
        self.places = {name: [place] for name, place in named_columns(headings, known).items()}
        hand, numbered = self.places.setdefault("hand", []), _numbered(headings)
        self._absent = {k: name for k, name in _spellings(known).items() if name not in self.places}
        # Beside card1, or a lone card, the hand is not merely the first card.
        if not hand or {"", "0", "1"}.isdisjoint(numbered.values()):
            hand += [at for at in numbered if not hand or self._has_cards(self._cells(at))]
        if len(hand) > 1 and self._has_several(hand):
            advice = "put one card in each, or all the cards in one cell, under hand"
            raise OddsError("", f"a numbered column has a cell of several cards; {advice}")
        # A column named hand may number the hands, whose cards are then in another.
        others = [at for at, each in enumerate(headings) if heading_key(each) in _IN_PLACE_OF_HAND]
        others = [at for at in (*others, *numbered) if at not in hand]
        is_spread = any(sum(bool(cells[at]) for at in others) > 1 for _, cells in rows)
        if (is_spread or self._has_several(others)) and not self._has_several(hand):
            both = f"{quoted(headings[hand[0]])} and {quoted(headings[others[0]])}"
            raise OddsError("", f"{both} could both be the hand; rename the one that is not")

    def warnings(self) -> list[str]:
        """One for each column of the user's own. A column that could change the odds is refused."""
        fields = {place: name for name, places in self.places.items() for place in places}
        warnings, field = [], ""
        for place, heading in enumerate(self._headings):
            if heading:
                field = fields.get(place, "")
            if place in fields:
                continue
            cells, column = self._cells(place), f"column {place + 1} has no name"
            if heading:
                self._check_own(heading, cells)
                warnings.append(f"the column {quoted(heading)} was not read")
            elif field in _CARD_FIELDS and self._has_cards(cells):
                doubt = f"{column}, and may be more of {field} or other numbers"
                advice = "name it, as card2 or turn, or put the cards in one cell"
                raise OddsError("", f"{doubt}; {advice}")
            elif cells:
                warnings.append(f"{column} and was not read")
        return warnings[:_MOST_COLUMNS_NAMED]

    def _check_own(self, heading: str, cells: set[str]) -> None:
        key, name = heading_key(heading), quoted(heading)
        if near := get_close_matches(key, self._absent, n=1, cutoff=_NEAR_MISS):
            raise OddsError("", f"{name} is not a column; did you mean {self._absent[near[0]]!r}?")
        if _OF_THE_POSITION.search(key):
            gives_cards = self._has_cards(cells - {"0"}) or any(c.lower() in _YES for c in cells)
        else:
            gives_cards = not _OF_WHAT_FOLLOWED.search(key) and self._are_plainly_cards(cells)
        if gives_cards and not _OF_A_NUMBER.search(key):
            advice = "put them under hand, seen or discards, or name the column note"
            raise OddsError("", f"{name} seems to give cards of the position; {advice}")

    def _cells(self, *places: int) -> set[str]:
        return {cells[at] for at in places for _, cells in self._rows} - {""}

    def _are_plainly_cards(self, cells: Iterable[str]) -> bool:
        """Whether all hold only cards, and some more than a number that could mean anything."""
        names = {cell: list(self._reader.names_in(cell)) for cell in cells}
        are_cards = all(self._reader.find(name) for each in names.values() for name in each)
        return are_cards and any(names[cell] and not cell.isdigit() for cell in names)

    def _has_cards(self, cells: Iterable[str]) -> bool:
        """Whether any cell starts with a card."""
        return any(self._reader.find(next(self._reader.names_in(cell), "")) for cell in cells)

    def _has_several(self, places: Iterable[int]) -> bool:
        """Whether any one cell of these columns has several names."""
        names = map(self._reader.names_in, self._cells(*places))
        return any(len([*islice(each, 2)]) > 1 for each in names)
