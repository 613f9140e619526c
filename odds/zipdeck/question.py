"""What the games' questions share: seats, the draw model, and the way from exact to estimated."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.errors import ImpossiblePosition, OddsError, OverBudget, TooLarge
from odds.method import Estimate, Method
from odds.reading.inputs import switch, whole_number
from odds.zipdeck.deck import LARGEST_DECK

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
MOST_TURNS = 100
SEED = 7
MOST_DIGITS = 4000  # Python refuses to print or read a whole number much longer.
_TOO_LONG = 10**MOST_DIGITS

Chance: TypeAlias = Fraction | Estimate
Integers: TypeAlias = NDArray[np.int64]
T = TypeVar("T")


def read_players(players: object) -> int:
    """How many are playing."""
    return whole_number(players, "players", FEWEST_PLAYERS, MOST_PLAYERS)


def check_seats(items: object, field: str, least: int, most: int, detail: str) -> None:
    """Refuse all but a list with an item for each seat. `detail` says what to give instead."""
    if isinstance(items, str) or not isinstance(items, Sequence) or len(items) < least:
        raise OddsError(field, detail)
    if len(items) > most:
        raise TooLarge(field, detail)


def dealt_sizes(cards: int, players: int) -> tuple[int, ...]:
    """How many cards each seat gets when all are dealt one at a time.

    >>> dealt_sizes(43, 4)
    (11, 11, 11, 10)
    """
    return tuple(len(range(seat, cards, players)) for seat in range(players))


def over_budget(cause: str) -> OverBudget:
    """The refusal for a question that has no exact answer within the budget."""
    detail = f"an exact answer would take too much work ({cause}); leave out exact for an estimate"
    return OverBudget("exact", detail)


def check_length(denominator: int) -> None:
    """Give up on fractions that have grown too long to be quick or to be of use."""
    if denominator >= _TOO_LONG:
        raise over_budget(f"its fractions pass {MOST_DIGITS:,} digits")


def solve_or_estimate(solve: Callable[[], T], estimate: Callable[[], T], *, exact: bool) -> T:
    """The exact answer; past the budget the estimate, unless only an `exact` one will do."""
    exact = switch(exact, "exact")
    try:
        return solve()
    except OverBudget:
        if exact:
            raise
    return estimate()


def sampled(trials: int, *assumptions: str) -> Method:
    """The label of an answer that was found by playing `trials` seeded games."""
    return Method("estimate", assumptions, seed=SEED, trials=trials)


def draw_kinds(left: Integers, random: np.random.Generator) -> Integers:
    """Take a card from each row of `left`, which counts cards by kind, and return the kinds."""
    bounds = left.cumsum(axis=1)
    kinds: Integers = (bounds <= random.integers(bounds[:, -1:])).sum(axis=1)
    left[np.arange(len(left)), kinds] -= 1
    return kinds


def draw_model(never_dealt: str) -> tuple[str, ...]:
    """What Rainbow Maker and Rainbow Rummy assume. The game's deal leaves out `never_dealt`."""
    return (
        "You draw only from the main pile, opponents do not move, and there is no reshuffle: "
        "if the pile runs out first, you have not finished.",
        "The hidden cards, in opponents' hands, are a uniformly random choice from the unseen "
        f"cards that could have been dealt: never {never_dealt}.",
    )


def check_hand_size(hand: Cards, size: int) -> None:
    if hand.size not in (size, size + 1):
        detail = f"a hand has {size} cards, or {size + 1} before the discard, not {hand.size}"
        raise ImpossiblePosition("hand", detail)


def read_turns(turns: object) -> int:
    """How many turns are still to come."""
    return whole_number(turns, "turns", 0, MOST_TURNS)


def read_hidden(hidden: object, dealable: int) -> int:
    """How many of the `dealable` unseen cards the opponents hold."""
    hidden = whole_number(hidden, "hidden", 0, LARGEST_DECK)
    if hidden > dealable:
        detail = f"{hidden} cards are hidden, but only {dealable} unseen ones could have been dealt"
        raise ImpossiblePosition("hidden", detail)
    return hidden
