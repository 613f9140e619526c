"""The odds of a deck: its fame over all shuffles, and what each card adds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from odds.answer import Answer
from odds.cards import Cards, CardsLike
from odds.distribution import Distribution
from odds.errors import OddsError, OverBudget
from odds.fliptoons.position import Position
from odds.fliptoons.rules.cards import CARDS, WINNING_FAME, any_trader
from odds.fliptoons.rules.context import HIGHEST_TARGET, Context
from odds.fliptoons.rules.effects import Place
from odds.fliptoons.rules.flip import Flip
from odds.fliptoons.solver.fame_counts import (
    MOST_MOVES,
    MOVES_A_COUNT,
    SEED,
    FameCounts,
    difference,
    exact_counts,
    sampled_counts,
)
from odds.fliptoons.solver.run import Budget
from odds.method import Method, Value
from odds.reading.inputs import as_position, read_include, read_list, switch, whole_number

INCLUDES = ("worth",)
MOST_TARGETS = 50
TRIALS = 250_000  # Shared among the decks that a question has to sample.

_MAY_RETURN_UNSEEN = (Place.RETURN_LOW_NEXT, Place.LEAVE_MIDDLE)


@dataclass(frozen=True, slots=True)
class CardWorth:
    """The mean with the whole deck, less the mean with one copy of `card` left out."""

    card: str
    copies: int
    worth: Value


@dataclass(frozen=True, slots=True)
class Analysis(Answer):
    """`at_least` has each market price, 30, and any other targets that were asked for."""

    mean: Value
    distribution: Distribution[Value]
    at_least: Mapping[int, Value]
    cards: tuple[CardWorth, ...] | None
    method: Method
    position: Position

    main_table = "distribution"


def analyze(
    position: Position | CardsLike,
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
    position = as_position(position, Position)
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
        CardWorth(card, undrawn[card], difference(whole.mean(), counts.mean()))
        for card, counts in zip(undrawn, lesser, strict=False)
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


def _read_targets(targets: Iterable[int]) -> list[int]:
    listed = read_list(targets, "targets", "targets", most=MOST_TARGETS)
    return [whole_number(target, "targets", 0, HIGHEST_TARGET) for target in listed]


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
) -> tuple[list[FameCounts], int]:
    """Each deck's fame counts, and the trials of each one that had to be sampled."""
    budget = Budget(MOST_MOVES)
    found: list[FameCounts] = []
    for deck in decks:
        counts = exact_counts(deck, context, budget, flip)
        if counts is None:
            break
        found.append(counts)
        budget.moves -= MOVES_A_COUNT
    if len(found) == len(decks):
        return found, 0
    if exact:
        raise OverBudget("exact", "this deck has too many different flips to count them all")
    trials = TRIALS // (len(decks) - len(found))
    for index in range(len(found), len(decks)):
        found.append(sampled_counts(decks[index], context, trials, SEED + index, flip))
    return found, trials


def _grid_assumptions(position: Position, deck: Cards) -> tuple[str, ...]:
    if position.grid and any(CARDS[card].place in _MAY_RETURN_UNSEEN for card in deck):
        return ("No card has gone under the deck in this flip. If one has, give `order`.",)
    return ()
