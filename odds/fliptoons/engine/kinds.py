"""Each card's scoring rule as a row of numbers, with the context folded in."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from odds.fliptoons.cards import CARDS
from odds.fliptoons.context import Context
from odds.fliptoons.effects import Bonus, Count, Match
from odds.fliptoons.engine import layout as at
from odds.fliptoons.engine.layout import Words

KINDS = {card: kind for kind, card in enumerate(CARDS)}

# A tag says which cards a grid shows that count for other players.
DOG_TAG, HEN_TAG, CAMEL_TAG = 1, 2, 4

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
_WATCHERS = {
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


def kind_bits(cards: Iterable[str]) -> int:
    return sum(1 << KINDS[card] for card in set(cards))


@cache
def _noticed(match: Match) -> int:
    return kind_bits(card.id for card in CARDS.values() if card.matches(match))


def _static_table() -> Words:
    table = np.zeros((at.NOBODY + 1, at.KIND_COLUMNS), np.int64)
    for row, card in zip(table, CARDS.values(), strict=False):
        row[at.BASE] = card.fame
        if bonus := card.bonus:
            row[at.EACH] = bonus.each
            shift, width = _READINGS.get(bonus.count, (0, 0))
            row[at.SHIFT], row[at.MASK] = shift, (1 << width) - 1
            row[at.SCOPE], row[at.MODE] = _WATCHERS.get(bonus.count, (at.PLAIN, 0))
            row[at.NOTICES] = _noticed(bonus.match)
            if bonus.count is Count.BEST_ADJACENT:
                row[at.NOTICES] |= 1 << at.NOBODY
            if bonus.count in _LOSERS:
                row[at.BASE], row[at.EACH] = card.fame + bonus.each, -bonus.each
    return table


def _tagged_table() -> Words:
    table = _static_table()
    marks = {
        Count.MATCH_ELSEWHERE: (at.TAG_ANY, DOG_TAG),
        Count.MATCH_ANYWHERE: (at.TAG_ANY, HEN_TAG),
        Count.LARGEST_HERD: (at.TAG_EACH, CAMEL_TAG),
    }
    for card in CARDS.values():
        if card.bonus and card.bonus.count in marks:
            column, tag = marks[card.bonus.count]
            table[[KINDS[name] for name in card.bonus.match.names], column] = tag
    return table


_TABLES = {False: _static_table(), True: _tagged_table()}
READINGS = {
    card: int(row[at.MASK] << row[at.SHIFT])
    for card, row in zip(CARDS, _TABLES[False], strict=False)
}
NEAR_WATCHERS = [
    card for card in CARDS.values() if _TABLES[False][KINDS[card.id], at.SCOPE] == at.NEAR
]


def kind_table(cards: Iterable[str], context: Context, *, trades: bool, tagged: bool) -> Words:
    """The rules for a flip that can hold `cards`, and in which cards are dismissed if `trades`."""
    table = _TABLES[tagged].copy()
    cards = set(cards)
    present = kind_bits(cards)
    for card in cards:
        if bonus := CARDS[card].bonus:
            row = table[KINDS[card]]
            earned = _earned(bonus, context)
            row[at.BASE] += earned * bonus.each
            if bonus.count is Count.LARGEST_HERD:
                row[at.HERD] = max(1, context.most_shown(bonus.match))
            satisfied = earned and bonus.count is Count.MATCH_ANYWHERE
            idle = row[at.SCOPE] == at.PILE and not trades
            if satisfied or idle or not row[at.NOTICES] & present:
                row[at.SCOPE] = at.PLAIN
    if trades:
        for card, copies in context.dismissed.items():
            table[KINDS[card], at.ODD_IN_PILE] = copies % 2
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
