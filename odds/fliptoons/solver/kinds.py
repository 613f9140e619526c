"""Each card's scoring rule as a row of numbers, with the context folded in."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from odds.errors import TooLarge
from odds.fliptoons.rules.cards import CARDS, HERDS, LOOKS_ELSEWHERE, LOOKS_FOR, READ_PILE, SUPPLY
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.effects import Bonus, Count
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.layout import Words

# The shift and width, in a cell's reading, of what a plain card counts.
_READINGS = {
    Count.IN_UPPER_ROW: (at.UPPER_SHIFT, 1),
    Count.IN_LOWER_ROW: (at.LOWER_SHIFT, 1),
    Count.IN_MIDDLE_COLUMN: (at.MIDDLE_SHIFT, 1),
    Count.CARDS_ABOVE: (at.ABOVE_SHIFT, 5),
    Count.CARDS_BELOW: (at.BELOW_SHIFT, 5),
    Count.FACE_UP_CARDS: (at.FACE_UP_SHIFT, 6),
    Count.ANY_FACE_DOWN: (at.ANY_DOWN_SHIFT, 1),
    Count.CROWDED_GRID: (at.CROWDED_SHIFT, 1),
    Count.CARDS_LEFT: (at.LEFT_SHIFT, 6),
    Count.ENOUGH_LEFT: (at.ENOUGH_SHIFT, 1),
    Count.DISMISSED_CARDS: (at.DISMISSALS_SHIFT, 5),
}
_COUNTERS = {
    Count.ADJACENT_NAMES: (at.NEAR, at.EVERY_NAME),
    Count.ADJACENT_MATCHES: (at.NEAR, at.EVERY_CARD),
    Count.ANY_ADJACENT_MATCH: (at.NEAR, at.ONCE),
    Count.NO_ADJACENT_MATCH: (at.NEAR, at.ONCE),
    Count.BEST_ADJACENT: (at.NEAR, at.BEST),
    Count.GRID_MATCHES: (at.GRID, at.EVERY_CARD),
    Count.MATCH_ANYWHERE: (at.GRID, at.ONCE),
    Count.NO_NAME_TWICE: (at.GRID, at.ONCE_IF_TWICE),
    Count.DISMISSED_MATCHES: (at.PILE, at.EVERY_CARD),
    Count.DISMISSED_PAIRS: (at.PILE, at.PAIRS),
}
# These begin with their bonus, and lose it.
_LOSERS = (Count.NO_ADJACENT_MATCH, Count.NO_NAME_TWICE)
_READ_NAMES = HERDS | {
    card.id
    for card in CARDS.values()
    if card.bonus and card.bonus.count in (Count.ADJACENT_NAMES, Count.NO_NAME_TWICE)
}
_ROWS = {card: row for row, card in enumerate(CARDS, at.NOBODY + 1)}


def _table_of_all_cards() -> Words:
    table = np.zeros((len(CARDS) + 1, at.NOTICES + len(CARDS) + 1), np.int64)
    for card in CARDS.values():
        row = table[_ROWS[card.id]]
        row[at.BASE] = card.fame
        if bonus := card.bonus:
            row[at.EACH] = bonus.each
            shift, width = _READINGS.get(bonus.count, (0, 0))
            row[at.SHIFT], row[at.MASK] = shift, (1 << width) - 1
            row[at.SCOPE], row[at.MODE] = _COUNTERS.get(bonus.count, (at.PLAIN, 0))
            row[[at.NOTICES + _ROWS[other] for other in LOOKS_FOR[card.id]]] = 1
            row[at.NOTICES + at.NOBODY] = bonus.count is Count.BEST_ADJACENT
            if bonus.count in _LOSERS:
                row[at.BASE], row[at.EACH] = card.fame + bonus.each, -bonus.each
    return table


def _tag_fields() -> dict[str, int]:
    """Cards that count for the same cards, as a hen and a rooster do, share a field."""
    fields: dict[str, int] = {}
    shared: dict[tuple[str, ...], int] = {}
    for name in CARDS:
        if counting := tuple(card for card, names in LOOKS_ELSEWHERE.items() if name in names):
            width, used = SUPPLY[name] if name in HERDS else 1, sum(shared.values()).bit_length()
            fields[name] = shared.setdefault(counting, ((1 << width) - 1) << used)
    return fields


_TABLE = _table_of_all_cards()
READINGS = {card: int(_TABLE[row, at.MASK] << _TABLE[row, at.SHIFT]) for card, row in _ROWS.items()}
# A tag says which cards a grid shows that count for other players. Each copy sets one more bit of
# its card's field, from the lowest, so that `|` gives the most that any one of several grids shows.
TAG_FIELDS = _tag_fields()


@lru_cache(maxsize=256)
def _table_of(cards: tuple[str, ...]) -> Words:
    rows = [at.NOBODY, *(_ROWS[card] for card in cards)]
    columns = [*range(at.NOTICES), *(at.NOTICES + row for row in rows)]
    return _TABLE.take(rows, axis=0).take(columns, axis=1)


def number_kinds(cards: Iterable[str]) -> dict[str, int]:
    """Only a question's own kinds get a number, so the game may have any number of cards."""
    return {card: kind for kind, card in enumerate(sorted(cards, key=_ROWS.__getitem__), 1)}


def kind_table(kinds: dict[str, int], context: Context, *, trades: bool, tagged: bool) -> Words:
    """The rules for a flip that can hold `kinds`, and in which cards are dismissed if `trades`."""
    table = _table_of(tuple(kinds)).copy()
    for card, kind in kinds.items():
        if bonus := CARDS[card].bonus:
            if earned := _earned(bonus, context):
                table[kind, at.BASE] += earned * bonus.each
            if bonus.count is Count.LARGEST_HERD:
                table[kind, at.HERD] = max(1, context.most_shown(bonus.match))
            satisfied = earned and bonus.count is Count.MATCH_ANYWHERE
            idle = card in READ_PILE and not trades
            if satisfied or idle or LOOKS_FOR[card].isdisjoint(kinds):
                table[kind, at.SCOPE] = at.PLAIN
        if trades and context.dismissed[card] % 2:
            table[kind, at.ODD_IN_PILE] = 1
        if tagged and card in TAG_FIELDS:
            if TAG_FIELDS[card] >> at.TAG_BITS:
                raise TooLarge("deck", "too many different cards count for other players")
            table[kind, at.TAG_FIELD] = TAG_FIELDS[card]
    if tagged or not _READ_NAMES.isdisjoint(kinds):
        table[:, at.BY_NAME] = 1
    return table


def _earned(bonus: Bonus, context: Context) -> int:
    """The part of a bonus's count that the context settles."""
    match bonus.count:
        case Count.MATCH_ELSEWHERE | Count.MATCH_ANYWHERE:
            return context.most_shown(bonus.match) > 0
        case Count.BUTTON_DOWN:
            return context.button_face_down
        case Count.DISMISSED_CARDS | Count.DISMISSED_MATCHES:
            pile = context.dismissed.items()
            return sum(copies for card, copies in pile if CARDS[card].matches(bonus.match))
        case Count.DISMISSED_PAIRS:
            return sum(copies // 2 for copies in context.dismissed.values())
    return 0
