"""The formulas for one position, and what their symbols stand for there."""

from dataclasses import dataclass
from fractions import Fraction

from odds.answer import Answer
from odds.cards import CardsLike
from odds.flip7.algebra.symbols import MOST_DRAWS, Symbol, symbols_of
from odds.flip7.bust import bust_within
from odds.flip7.position import Position
from odds.flip7.rules.cards import FLIP_THREE_DRAWS, SECOND_CHANCE, X2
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
    symbols = list(symbols_of(hand, pile, position.score))

    bust = derivation.bust_within(draws, len(numbers), protected)
    if 0 < draws < k and position.draw_pile:
        bust += derivation.RESHUFFLED
        meaning = "the chance to survive the whole pile and then bust on the reshuffled discards"
        later = bust_within(position, k) - bust_within(position, draws)
        symbols.append(Symbol("r", meaning, later))
    values = {symbol.name: symbol.value for symbol in symbols}
    gain = derivation.ZERO
    if draws:
        gain = derivation.one_card_gain(numbers, hand[X2], protected, position.rules.bonus)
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
