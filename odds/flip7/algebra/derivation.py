"""The sympy derivations. sympy is slow to import, so import this module only when it is needed."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, factorial
from typing import Any, NamedTuple, TypeAlias

import sympy

from odds.checkpoints import checkpoint
from odds.flip7.algebra.symbols import MOST_DRAWS, count_name
from odds.flip7.rules.cards import NUMBERS, PLUS_POINTS, X2
from odds.flip7.rules.scoring import points
from odds.table.cards import FLIP7_NUMBERS

Expression: TypeAlias = Any

ZERO = sympy.Integer(0)
PILE, DUPLICATES, CHANCES, BLANKS, POINTS, TOTAL, RESHUFFLED = sympy.symbols("n d s b p t r")
_RING, _DUPLICATES, _CHANCES, _BLANKS, *_ALIKE = sympy.ring(
    [DUPLICATES, CHANCES, BLANKS, *sympy.symbols(f"f_1:{MOST_DRAWS + 1}")], sympy.ZZ
)


def count_of(card: str) -> Expression:
    """The symbol for the copies of `card` in the pile."""
    return sympy.Symbol(count_name(card))


class _Pattern(NamedTuple):
    """What some draws were, by kind. `repeats` has the copies drawn of each new number."""

    protected: bool
    duplicates: int = 0
    chances: int = 0
    blanks: int = 0
    repeats: tuple[int, ...] = ()

    def harmless_draws(self) -> Iterator["_Pattern"]:
        yield self._replace(blanks=self.blanks + 1)
        yield self._replace(chances=self.chances + 1, protected=True)
        yield self._replace(repeats=(1, *self.repeats))

    def duplicate_draws(self) -> Iterator["_Pattern"]:
        yield self._replace(duplicates=self.duplicates + 1, protected=False)
        for place, copies in enumerate(self.repeats):
            yield self._replace(repeats=_with(self.repeats, place, copies + 1), protected=False)

    def ways(self) -> Expression:
        """How many ordered draws fit one ordering of this pattern."""
        return (
            _falling(_DUPLICATES, self.duplicates)
            * _falling(_CHANCES, self.chances)
            * _falling(_BLANKS, self.blanks)
            * _new_number_ways(self.repeats)
        )


def _with(repeats: tuple[int, ...], place: int, copies: int) -> tuple[int, ...]:
    return tuple(sorted((*repeats[:place], copies, *repeats[place + 1 :])))


def _falling(count: Expression, draws: int) -> Expression:
    return _falling(count, draws - 1) * (count - (draws - 1)) if draws else 1


@cache
def _new_number_ways(repeats: tuple[int, ...]) -> Expression:
    """The ways to draw different new numbers so many times each, in terms of f_1, f_2, ...

    Let the last be any new number, then take away the cases in which it is one of the others.
    """
    if not repeats:
        return _RING.one
    others, last = repeats[:-1], repeats[-1]
    ways = _new_number_ways(others) * _ALIKE[last - 1]
    for place, copies in enumerate(others):
        for shared in range(min(copies, last) + 1):
            overlaps = comb(copies, shared) * comb(last, shared) * factorial(shared)
            ways -= overlaps * _new_number_ways(_with(others, place, copies + last - shared))
    return ways


@cache
def bust_within(draws: int, numbers_held: int, protected: bool) -> Expression:
    """The chance to bust within `draws` cards, with a term for each draw that can be fatal."""
    alive = Counter({_Pattern(protected): 1})
    terms = []
    for draw in range(1, draws + 1):
        survivors: Counter[_Pattern] = Counter()
        busts = _RING.zero
        for pattern, orderings in alive.items():
            if numbers_held + len(pattern.repeats) == FLIP7_NUMBERS:
                continue
            for after in pattern.harmless_draws():
                survivors[after] += orderings
            for after in pattern.duplicate_draws():
                if pattern.protected:
                    survivors[after] += orderings
                else:
                    busts += orderings * after.ways()
        terms.append(busts.as_expr() / _falling(PILE, draw))
        alive = survivors
    return sympy.Add(*terms)


@lru_cache(maxsize=256)
def one_card_gain(
    numbers: tuple[int, ...], doublings: int, protected: bool, bonus: int
) -> Expression:
    """The mean score after one more card, less the score `p` now."""
    plus, is_seventh = POINTS - points(TOTAL, doublings, 0), len(numbers) + 1 == FLIP7_NUMBERS
    scores = {
        count_of(card): points(TOTAL + number, doublings, plus, bonus * is_seventh)
        for number, card in enumerate(NUMBERS)
        if number not in numbers
    }
    for card, more in PLUS_POINTS.items():
        scores[count_of(card)] = points(TOTAL, doublings, plus + more)
    scores[count_of(X2)] = points(TOTAL, doublings + 1, plus)
    scores[DUPLICATES] = POINTS if protected else 0
    return sympy.Add(*(count * (after - POINTS) for count, after in scores.items())) / PILE


@lru_cache(maxsize=256)
def break_even(gain: Expression) -> Expression:
    """The score at which `gain`, which is linear in it, is zero."""
    checkpoint()
    return sympy.together(sympy.solve_linear(gain, 0, [POINTS])[1])


def value_of(expression: Expression, values: Mapping[str, int | Fraction]) -> Fraction:
    """Substitute a number for each symbol, by name."""
    numbers = {each: sympy.Rational(values[each.name]) for each in expression.free_symbols}
    value = expression.xreplace(numbers)
    return Fraction(int(value.p), int(value.q))


def written(
    expression: Expression, values: Mapping[str, int | Fraction]
) -> tuple[str, str, str, str]:
    """As text and LaTeX, and then both again with each symbol's value in its place."""
    shown = {name: f"({v})" if isinstance(v, Fraction) else str(v) for name, v in values.items()}
    in_place = {each: shown[each.name] for each in expression.free_symbols}
    text = sympy.sstr(expression)
    checkpoint()
    latex = sympy.latex(expression)
    checkpoint()
    return (
        text,
        latex,
        re.sub(r"[a-z]\w*", lambda name: shown[name[0]], text),
        sympy.latex(expression, symbol_names=in_place, mul_symbol="dot"),
    )
