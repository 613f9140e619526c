"""The network's inputs about the cards to come: what they are, and what a hand can hope of them.

An edition gives its `kinds` of card, as rows of weights by card. The first row marks the numbers
that can bust a hand, and the second has their faces. Each other is a kind of special card.
"""

from math import log
from typing import TypeAlias

from odds.kernels.compiled import Bytes, fast_helper, inlined
from odds.kernels.machine import bit_count, dot, row
from odds.kernels.records import Floats32
from odds.table.cards import FLIP7_NUMBERS
from odds.table.network import inputs as shared
from odds.table.network.inputs import GAP_UNIT
from odds.table.referee import codes, rounds
from odds.table.referee.codes import Game

_NUMBERS, _FACES, _FIRST_SPECIAL = range(3)
_MOST_SPECIALS = 9
_SHARE = 8  # The weight of a special card that has no points.

# What is said of a pile. A pair is two of its numbers that are the same.
_SHARE_OF_NUMBERS, _MEAN_FACE, _SPREAD_OF_FACES, _PAIRS, _FACES_OF_PAIRS, _SPECIALS = range(6)
_OF_A_PILE = _SPECIALS + _MOST_SPECIALS

# The table's row goes on with these.
(
    _CARDS_LEFT,
    _PER_CARD_LEFT,
    _LOG_CARDS_LEFT,
    _ROUNDS_OF_CARDS,
    _SHORTNESS,
    _NEARNESS_OF_RESHUFFLE,
    _NEARNESS_OF_LAST_CARD,
    _FEWNESS_OF_DISCARDS,
    _DIFFERENT_NUMBERS,
    _ROUND_SCORE,
    _PILE,
) = range(shared.TABLE_INPUTS, shared.TABLE_INPUTS + 11)
_DISCARDS = _PILE + _OF_A_PILE
_FRESH_SURVIVAL = _DISCARDS + _OF_A_PILE
_MISSING = _FRESH_SURVIVAL + FLIP7_NUMBERS  # One for each card.

# A seat's row goes on with these. `_SURVIVAL` is its chance to take one number, two, and so on.
(
    _GROWTH_OF_RISK,
    _MEAN_NEW_NUMBER,
    _DIFFERENT_NEW_NUMBERS,
    _RISK_IN_DISCARDS,
    _MEAN_IN_DISCARDS,
    _CHANCE_OF_7,
    _ROUNDS_TO_GO,
    _CHANCE_TO_CLOSE_GAP,
    _CHANCE_TO_CLOSE_SURE_GAP,
    _SURVIVAL,
) = range(shared.SEAT_INPUTS, shared.SEAT_INPUTS + 10)
SEAT_INPUTS = _SURVIVAL + FLIP7_NUMBERS

_CARDS_A_SEAT = 6  # In a long round.
_FACE_UNIT = 6
_NO_CARDS = row([])

# For one hand: a pile's numbers, the duplicates among them, how many more of those each new number
# makes, and a new number's mean face.
Outlook: TypeAlias = tuple[float, float, float, float]


def kind_of(*cards: int) -> Bytes:
    """A row of `kinds`, for these special cards."""
    return row([_SHARE * (card in cards) for card in range(codes.KINDS)])


@inlined
def _outlook(cards: Bytes, hand: Bytes, kinds: Bytes) -> Outlook:
    is_number, faces = kinds[_NUMBERS], kinds[_FACES]
    numbers, repeats = dot((cards, is_number)), dot((cards, is_number, hand))
    each = 1 / max(numbers - repeats, 1)
    squares = dot((cards, cards, is_number)) - dot((cards, cards, is_number, hand))
    mean = (dot((cards, faces)) - dot((cards, faces, hand))) * each
    return float(numbers), float(repeats), max(squares * each - 1, 0.0), mean


@inlined
def _risk(outlook: Outlook, drawn: int) -> float:
    """That a number is a duplicate, once so many new ones are drawn."""
    numbers, repeats, growth, _ = outlook
    return min(1.0, (repeats + drawn * growth) / max(numbers - drawn, 1.0))


@inlined
def _different_numbers(cards: Bytes, hand: Bytes, kinds: Bytes) -> int:
    count = 0
    for card in range(codes.KINDS):
        count += (cards[card] != 0) & (hand[card] == 0) & (kinds[_NUMBERS, card] != 0)
    return count


@fast_helper
def _describe_pile(inputs: Floats32, cards: Bytes, kinds: Bytes, weight: float) -> None:
    is_number, faces = kinds[_NUMBERS], kinds[_FACES]
    numbers, points = dot((cards, is_number)), dot((cards, faces))
    each, each_number = weight / max(dot((cards,)), 1), 1 / max(numbers, 1)
    mean, each_pair = points * each_number, each_number / max(numbers - 1, 1)
    inputs[_SHARE_OF_NUMBERS], inputs[_MEAN_FACE] = numbers * each, weight * mean / _FACE_UNIT
    inputs[_SPREAD_OF_FACES] = weight * (dot((cards, faces, faces)) * each_number - mean**2) / 16
    inputs[_PAIRS] = weight * 5 * (dot((cards, cards, is_number)) - numbers) * each_pair
    inputs[_FACES_OF_PAIRS] = weight * 0.5 * (dot((cards, cards, faces)) - points) * each_pair
    for kind in range(_FIRST_SPECIAL, len(kinds)):
        inputs[_SPECIALS + kind - _FIRST_SPECIAL] = dot((cards, kinds[kind])) * each


@fast_helper
def describe_piles(game: Game, table: Floats32, kinds: Bytes, copies: Bytes) -> None:
    """`copies` are those of one deck. The discards count the more, the sooner they come back."""
    pile, size = game.pile if game.pile_size else game.discards, rounds.cards_left(game)
    later = dot((game.discards,)) if game.pile_size and not game.reshuffled else 0
    a_round = _CARDS_A_SEAT * (bit_count(game.present) + 1)
    to_draw = _CARDS_A_SEAT * max(bit_count(game.active), 1)
    table[_CARDS_LEFT], table[_PER_CARD_LEFT] = size / 64, 4 / (4 + size)
    table[_LOG_CARDS_LEFT], table[_ROUNDS_OF_CARDS] = log(1 + size) / 2, min(size / a_round, 4) / 2
    table[_SHORTNESS] = shortness = max(0.0, 1 - size / (1.5 * a_round))
    table[_NEARNESS_OF_RESHUFFLE] = max(0.0, 1 - size / to_draw)
    table[_NEARNESS_OF_LAST_CARD] = max(0.0, 1 - (size + later) / to_draw)
    table[_FEWNESS_OF_DISCARDS] = shortness * 8 / (8 + later)
    table[_DIFFERENT_NUMBERS] = _different_numbers(pile, _NO_CARDS, kinds) / FLIP7_NUMBERS
    _describe_pile(table[_PILE:], pile, kinds, 1.0)
    if shortness and later:
        _describe_pile(table[_DISCARDS:], game.discards, kinds, shortness)
    fresh, prize = _outlook(pile, _NO_CARDS, kinds), float(game.flip7_bonus)
    survival = table[_FRESH_SURVIVAL:_MISSING]
    table[_ROUND_SCORE] = _draw_on(survival, fresh, fresh, 0.0, 0.0, 1.0, prize, 0.0) / GAP_UNIT
    if dot((game.missing,)):
        for card in range(codes.KINDS):
            if game.missing[card]:
                table[_MISSING + card] = game.missing[card] / (copies[card] * game.deck_count)


@fast_helper
def _draw_on(
    survival: Floats32,
    first: Outlook,
    later: Outlook,
    draws: float,
    score: float,
    factor: float,
    prize: float,
    protected: float,
) -> float:
    """Fill `survival` up to a Flip 7, and give the best mean score of a fixed number of draws.

    So many `draws` come from the `first` pile. `factor` multiplies each number's points.
    """
    best, exposed = score, 1 - protected
    for drawn in range(len(survival)):
        share = max(0.0, min(1.0, draws - drawn))
        risk = share * _risk(first, drawn) + (1 - share) * _risk(later, drawn)
        exposed, protected = (exposed + protected * risk) * (1 - risk), protected * (1 - risk)
        score += factor * (share * first[3] + (1 - share) * later[3])
        survival[drawn] = exposed + protected
        best = max(best, (exposed + protected) * (score + prize * (drawn == len(survival) - 1)))
    return best


@fast_helper
def describe_prospects(
    game: Game, seat: int, own: Floats32, kinds: Bytes, factor: float, prize: float, saves: float
) -> None:
    """Of an active seat. `prize` is what a Flip 7 adds, and `saves` its Second Chances."""
    me, pile = game.seats[seat], game.pile if game.pile_size else game.discards
    draws = rounds.cards_left(game) / bit_count(game.active)
    first = later = _outlook(pile, me.hand, kinds)
    if draws < FLIP7_NUMBERS and not game.reshuffled and dot((game.discards,)):
        later, nearness = _outlook(game.discards, me.hand, kinds), 1 - draws / FLIP7_NUMBERS
        own[_RISK_IN_DISCARDS] = 4 * nearness * _risk(later, 0)
        own[_MEAN_IN_DISCARDS] = nearness * later[3] / _FACE_UNIT
    own[_GROWTH_OF_RISK] = 8 * (_risk(first, 1) - _risk(first, 0))
    own[_MEAN_NEW_NUMBER] = factor * first[3] / _FACE_UNIT
    own[_DIFFERENT_NEW_NUMBERS] = _different_numbers(pile, me.hand, kinds) / FLIP7_NUMBERS
    survival, score = own[_SURVIVAL : SEAT_INPUTS - me.numbers], float(me.score)
    best = _draw_on(survival, first, later, draws, score, factor, prize, saves)
    own[shared.EXPECTED] = (best - score) / GAP_UNIT
    own[_CHANCE_OF_7] = 2 * own[SEAT_INPUTS - 1 - me.numbers]


@fast_helper
def describe_gaps(game: Game, inputs: Floats32) -> None:
    """After the standings: how long the target may take, and how likely a seat is to pass it."""
    a_round = 4 + GAP_UNIT * inputs[game.players, _ROUND_SCORE]
    for seat in range(game.players):
        me, own = game.seats[seat], inputs[seat]
        own[_ROUNDS_TO_GO] = min(max(own[shared.GAP] * GAP_UNIT / a_round, 0.0), 6.0) / 3
        if me.status == codes.ACTIVE:
            short, bonus = FLIP7_NUMBERS - me.numbers, game.flip7_bonus
            own[_CHANCE_TO_CLOSE_GAP] = _chance_to_add(own, own[shared.GAP], short, bonus)
            own[_CHANCE_TO_CLOSE_SURE_GAP] = _chance_to_add(own, own[shared.SURE_GAP], short, bonus)


@inlined
def _chance_to_add(own: Floats32, gap: float, short: int, bonus: int) -> float:
    """Roughly, for a seat that is `short` of a Flip 7 by so many numbers."""
    if gap <= 0:
        return 1.0
    each = 1 / max(own[_MEAN_NEW_NUMBER] * _FACE_UNIT, 0.5)
    draws = max(gap * GAP_UNIT * each + 0.5, 1.0)
    if draws > short:
        draws = max(float(short), draws - bonus * each)
    whole = int(draws)
    if whole > short:
        return 0.0
    more = own[_SURVIVAL + whole] if whole < short else 0.0
    return float(own[_SURVIVAL + whole - 1] * (1 + whole - draws) + more * (draws - whole))
