"""The formulas for one position, and what their symbols stand for there."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from odds.answer import Answer
from odds.cards import Cards, CardsLike
from odds.flip7.algebra.symbols import MOST_DRAWS, Symbol, symbols_of
from odds.flip7.position import Position
from odds.flip7.rules.cards import FLIP_THREE_DRAWS, SECOND_CHANCE, X2
from odds.flip7.rules.draws import after_draw
from odds.flip7.rules.scoring import numbers_in
from odds.method import Method
from odds.reading.inputs import as_position, whole_number

_METHOD = Method(
    "exact",
    (
        "bust_within counts exactly k cards, drawn one after another: an action card is one of "
        "them and sets off no more, a Second Chance protects at once, and a Flip 7 ends the draws.",
        "one_card_gain and break_even look one card ahead, and then stay. Best play can hit a "
        "little longer, since it may hit again.",
    ),
)


@dataclass(frozen=True, slots=True)
class Formula:
    """An expression as text that Python and sympy read, and as LaTeX; then with its numbers in."""

    text: str
    latex: str
    substituted: str
    substituted_latex: str
    value: Fraction


@dataclass(frozen=True, slots=True)
class Formulas(Answer):
    """`break_even` is None if the next card cannot bust, since no score then makes a hit a loss."""

    position: Position
    method: Method
    k: int
    symbols: tuple[Symbol, ...]
    bust_within: Formula
    one_card_gain: Formula
    break_even: Formula | None

    main_table = "symbols"


def formulas(position: Position | CardsLike, *, k: int = FLIP_THREE_DRAWS) -> Formulas:
    """Derive the bust chance within `k` cards, the one-card gain and the break-even score.

    >>> bust = formulas(Position(hand=[3, 7, 10]), k=1).bust_within
    >>> bust.text, bust.substituted
    ('d/n', '17/91')
    """
    position = as_position(position, Position)
    from odds.flip7.algebra import derivation

    k = whole_number(k, "k", 1, MOST_DRAWS)
    hand, pile = position.hand, position.next_pile
    numbers, protected = tuple(numbers_in(hand)), SECOND_CHANCE in hand
    draws = min(k, pile.size) if position.can_hit else 0
    symbols = list(symbols_of(hand, pile))

    bust = derivation.bust_within(draws, len(numbers), protected)
    if 0 < draws < k and position.draw_pile:
        bust += derivation.RESHUFFLED
        meaning = "the chance to survive the whole pile and then bust on the reshuffled discards"
        symbols.append(Symbol("r", meaning, _bust_after_reshuffle(position, k - draws)))
    values = {symbol.name: symbol.value for symbol in symbols}
    gain = derivation.one_card_gain(numbers, hand[X2], protected) if draws else derivation.ZERO
    expressions = [bust, gain]
    if draws and values["d"] and not protected:
        expressions.append(derivation.break_even(gain))

    used = {each.name for expression in expressions for each in expression.free_symbols}
    bust, gain, *even = (
        Formula(*derivation.written(expression, values), derivation.value_of(expression, values))
        for expression in expressions
    )
    shown = tuple(symbol for symbol in symbols if symbol.name in used)
    return Formulas(position, _METHOD, k, shown, bust, gain, even[0] if even else None)


def _bust_after_reshuffle(position: Position, draws: int) -> Fraction:
    """The same formula on the discards, weighted over the ways to come through the pile."""
    from odds.flip7.algebra import derivation

    total = Fraction(0)
    for (hand, discards), chance in _survivors(position).items():
        formula = derivation.bust_within(
            min(draws, discards.size), len(numbers_in(hand)), SECOND_CHANCE in hand
        )
        values = {symbol.name: symbol.value for symbol in symbols_of(hand, discards)}
        total += chance * derivation.value_of(formula, values)
    return total


def _survivors(position: Position) -> dict[tuple[Cards, Cards], Fraction]:
    """The hands and discards with which one can still be drawing when the pile is empty."""
    layer = {(position.hand, position.discards, position.draw_pile): Fraction(1)}
    for size in range(position.draw_pile.size, 0, -1):
        following: dict[tuple[Cards, Cards, Cards], Fraction] = defaultdict(Fraction)
        for (hand, discards, pile), chance in layer.items():
            for card, copies in pile.items():
                if after := after_draw(hand, discards, card, is_alone=position.actions == "self"):
                    following[*after, pile - {card: 1}] += chance * copies / size
        layer = following
    return {(hand, discards): chance for (hand, discards, _), chance in layer.items()}
