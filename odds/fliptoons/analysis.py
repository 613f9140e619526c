"""The odds of a deck: its fame over all shuffles, and what each card adds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import hypot

from odds.cards import Cards
from odds.distribution import Distribution
from odds.errors import OddsError, OverBudget, TooLarge
from odds.fliptoons.cards import CARDS, WINNING_FAME
from odds.fliptoons.context import Context
from odds.fliptoons.effects import Place
from odds.fliptoons.fames import MOST_MOVES, SEED, Budget, exact_fames, sampled_fames
from odds.fliptoons.flip import Flip
from odds.fliptoons.position import Position
from odds.fliptoons.readers import any_trader
from odds.inputs import read_include, switch, whole_number
from odds.method import Estimate, Method, Value

INCLUDES = ("worth",)
MOST_TARGETS = 50
HIGHEST_TARGET = 500
TRIALS = 250_000  # Shared among the decks that a question has to sample.
LONGEST_MS = 1500.0

_MAY_RETURN_UNSEEN = (Place.RETURN_LOW_NEXT, Place.LEAVE_MIDDLE)


@dataclass(frozen=True, slots=True)
class CardWorth:
    """The mean with the whole deck, less the mean with one copy of `card` left out."""

    card: str
    copies: int
    worth: Value


@dataclass(frozen=True, slots=True)
class Analysis:
    """`at_least` has each market price, 30, and any other targets that were asked for."""

    mean: Value
    distribution: Distribution[Value]
    at_least: Mapping[int, Value]
    cards: tuple[CardWorth, ...] | None
    method: Method
    position: Position


@dataclass(frozen=True, slots=True)
class Fames:
    """Exact weights, or a sample's counts."""

    weights: dict[int, int]
    exact: bool

    def chance(self, weight: int) -> Value:
        total = sum(self.weights.values())
        return Fraction(weight, total) if self.exact else Estimate.of_chance(weight, total)

    def at_least(self, target: int) -> Value:
        return self.chance(sum(weight for fame, weight in self.weights.items() if fame >= target))

    def mean(self) -> Fraction | Estimate:
        total = sum(fame * weight for fame, weight in self.weights.items())
        if self.exact:
            return Fraction(total, sum(self.weights.values()))
        squares = sum(fame * fame * weight for fame, weight in self.weights.items())
        return Estimate.of_mean(total, squares, sum(self.weights.values()))


def analyze(
    position: Position,
    *,
    include: Iterable[str] = (),
    targets: Iterable[int] = (),
    exact: bool = False,
) -> Analysis:
    """The fame of `position.deck` over all shuffles, or all that agree with its `order` or `grid`.

    `include=["worth"]` adds each unrevealed card's worth. Past the work budget the answer is an
    estimate, or with `exact=True` an OverBudget error.

    >>> analyze(Position("starter")).mean
    Fraction(31, 6)
    """
    deck = position.deck
    if deck is None:
        raise OddsError("deck", "is required")
    with_worth = "worth" in read_include(include, INCLUDES)
    levels = sorted({*position.context.prices, WINNING_FAME, *_read_targets(targets)})
    flip = _begun_flip(position)
    context = _with_fixed_toons(deck, position.context, flip)
    undrawn = deck if flip is None else flip.undrawn(deck)
    decks = [deck, *(deck - {card: 1} for card in undrawn if with_worth)]
    (whole, *lesser), trials = _solve(decks, context, flip, exact=switch(exact, "exact"))
    worths = tuple(
        CardWorth(card, undrawn[card], difference(whole.mean(), fames.mean()))
        for card, fames in zip(undrawn, lesser, strict=False)
    )
    assumptions = position.context.assumptions(deck) + _grid_assumptions(position, deck)
    method = Method("exact", assumptions)
    if trials:
        sampled = "some cards' worths are" if whole.exact else "this answer is"
        note = f"Counting every shuffle would take too long, so {sampled} sampled."
        method = Method("estimate", (*assumptions, note), SEED, trials)
    return Analysis(
        mean=whole.mean(),
        distribution=Distribution({fame: whole.chance(n) for fame, n in whole.weights.items()}),
        at_least={level: whole.at_least(level) for level in levels},
        cards=worths if with_worth else None,
        method=method,
        position=position,
    )


def predicted_ms(deck: Cards, repeats: int = 1) -> float:
    """Roughly how long `repeats` decks like this take. Cards with a place effect decide it."""
    effects = {CARDS[card].place for card in deck}
    growth = 2.5 ** (len(effects) - 1) * (10 if any_trader(deck) else 1)
    return min(LONGEST_MS, repeats * 0.5 * growth)


def _read_targets(targets: Iterable[int]) -> list[int]:
    read = [whole_number(target, "targets", 0, HIGHEST_TARGET) for target in targets]
    if len(read) > MOST_TARGETS:
        raise TooLarge("targets", f"at most {MOST_TARGETS}")
    return read


def _begun_flip(position: Position) -> Flip | None:
    for key in ("dismissed_in_flip", "cards_left"):
        if getattr(position, key) is not None:
            raise OddsError(key, "is only for scoring a finished grid; give `order`")
    if position.grid:
        return position.flip_of_grid()
    if not (position.order or position.toon_order or position.bottom_order):
        return None
    flip = position.flip()
    missing = flip.run()
    if missing is None:
        return flip
    unused = sum(card is not None for card in flip.shuffled)
    if unused and flip.shuffled[0] is not None and missing != "order":
        raise OddsError(missing, "must name the card that was taken before `order` goes on")
    if unused:
        raise OddsError("bottom_order", "no mongoose in `order` has taken all of these")
    if any(flip.toons):
        raise OddsError("toon_order", "no snake or mongoose in `order` has drawn all of these")
    return flip


def _with_fixed_toons(deck: Cards, context: Context, flip: Flip | None) -> Context:
    """A card that is left out to find its worth must not turn up in the toon deck."""
    if not any_trader(deck):
        return context
    gained = flip.gained if flip else []
    toons = context.toon_cards_after(deck, gained) + {card: gained.count(card) for card in gained}
    return context.replace(toon_deck=toons)


def _solve(
    decks: list[Cards], context: Context, flip: Flip | None, *, exact: bool
) -> tuple[list[Fames], int]:
    """Each deck's fames, and the trials of each one that had to be sampled."""
    budget = Budget(MOST_MOVES)
    found: list[Fames] = []
    for deck in decks:
        weights = exact_fames(deck, context, budget, flip)
        if weights is None:
            break
        found.append(Fames(weights, exact=True))
    if len(found) == len(decks):
        return found, 0
    if exact:
        raise OverBudget("exact", "this deck has too many different flips to count them all")
    trials = TRIALS // (len(decks) - len(found))
    for index in range(len(found), len(decks)):
        counts = sampled_fames(decks[index], context, trials, SEED + index, flip)
        found.append(Fames(counts, exact=False))
    return found, trials


def difference(first: Fraction | Estimate, second: Fraction | Estimate) -> Value:
    """Samples are independent, so their margins add in quadrature."""
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        return first - second
    value = float(first) - float(second)
    margin = hypot(*(m.high - m.value for m in (first, second) if isinstance(m, Estimate)))
    return Estimate(value, value - margin, value + margin)


def _grid_assumptions(position: Position, deck: Cards) -> tuple[str, ...]:
    if position.grid and any(CARDS[card].place in _MAY_RETURN_UNSEEN for card in deck):
        return ("No card has gone under the deck in this flip. If one has, give `order`.",)
    return ()
