"""Several strategies, ranked on the same piles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from odds.answer import Answer
from odds.cards import Cards, CardsLike
from odds.checkpoints import checkpoint
from odds.errors import OddsError, quoted
from odds.flip7.position import Position
from odds.flip7.solver.round import utility_of
from odds.flip7.strategies.checking.piles import read_seed, read_source
from odds.flip7.strategies.checking.trial import Trial
from odds.flip7.strategies.checking.verification import verify
from odds.flip7.strategies.mistakes import RegretByHand
from odds.flip7.strategies.policy import Agent, read_agent
from odds.flip7.strategies.state import hand_of
from odds.method import Estimate, Method, Value, least_certain, tidy
from odds.reading.inputs import as_position, read_list, switch, whole_number
from odds.stopping.bots import is_code, name_of_code
from odds.stopping.precision import is_extreme
from odds.stopping.search import difference, is_better
from odds.stopping.strategy import Choice

MOST_STRATEGIES, LONGEST_NAME = 8, 200
HANDS, MOST_HANDS = 5, 100
_UNLISTED = "too many decisions can follow this position to list its pairs' hands"


@dataclass(frozen=True, slots=True)
class Standing:
    """One strategy's worth. `value` and `loss` are in the objective's unit."""

    name: str
    value: Value
    loss: Value
    expected_score: Value
    bust: Value
    flip7: Value


@dataclass(frozen=True, slots=True)
class HandGap:
    """What each of two strategies loses in a mean round by one wrong choice with one hand."""

    hand: Cards
    mistake: Choice
    better_loses: float
    worse_loses: float


@dataclass(frozen=True, slots=True)
class Pair:
    """`gap` is the one's value less the other's, pile by pile. If `is_clear`, it cannot be 0."""

    better: str
    worse: str
    gap: Value
    is_clear: bool
    hands: tuple[HandGap, ...]


@dataclass(frozen=True, slots=True)
class Comparison(Answer):
    """`ranking` has the best first, and `pairs` every two strategies, in that order."""

    position: Position
    method: Method
    optimal: Value
    ranking: tuple[Standing, ...]
    pairs: tuple[Pair, ...]
    warnings: tuple[str, ...]

    main_table = "ranking"


def compare(
    strategies: Iterable[object] | Mapping[str, object],
    position: Position | CardsLike | None = None,
    *,
    piles: int | None = None,
    players: int | None = None,
    records: Iterable[object] | None = None,
    seed: int | None = None,
    most_hands: int = HANDS,
    progress: bool = False,
    most_work: int | None = None,
) -> Comparison:
    """Rank strategies, and find the hands with which each two differ most.

    `strategies` are as `verify` takes them: a list, or a mapping from the names to report. The
    other arguments are as in `verify` too: without real piles, it is exact from `position`.

    >>> result = compare(["sum_at:20", "one_step"], Position("3 7 10"))
    >>> [each.name for each in result.ranking], round(result.pairs[0].gap, 3)
    (['one_step', 'sum_at:20'], 3.465)
    """
    position, entrants = as_position(position, Position), read_strategies(strategies, read_agent)
    most_hands = whole_number(most_hands, "most_hands", 0, MOST_HANDS)
    source = read_source(position, piles, players, records, seed)
    if not position.can_hit:
        raise OddsError("hand", "its round is over, so no strategy has a choice to compare")
    names, progress = list(entrants), switch(progress, "progress")
    trial = Trial(
        [*entrants.values()],
        position,
        source,
        read_seed(seed),
        progress=progress,
        most_work=most_work,
    )
    ratings = [trial.rating(place) for place in range(len(names))]
    reports = [each.report for each in ratings]
    if is_extreme(position.objective):  # A trial is in floating point, too coarse for this.
        reports = [verify(each, position, most_mistakes=0, seed=seed) for each in entrants.values()]
    method = least_certain(each.method for each in reports)
    optimal = max((each.optimal for each in reports), key=float)
    standings = [
        Standing(name, each.value, each.loss, each.expected_score, each.bust, each.flip7)
        for name, each in zip(names, reports, strict=True)
    ]
    order = sorted(range(len(names)), key=lambda place: float(standings[place].loss))
    unit, pairs = float(utility_of(position.objective).unit), []
    for better, worse in combinations(order, 2):
        checkpoint()
        losses = standings[worse].loss, standings[better].loss
        gap = trial.lead(better, worse) if source else difference(*losses)
        if not isinstance(gap, Estimate):  # Rounding alone is no lead.
            is_lead = is_better(standings[better].value, standings[worse].value)
            gap = tidy(float(gap)) if is_lead else 0.0
        is_clear = (gap.low if isinstance(gap, Estimate) else gap) > 0
        most = most_hands if ratings[better].knows_mistakes and ratings[worse].knows_mistakes else 0
        hands = _hand_gaps(ratings[better].regret, ratings[worse].regret, unit, most)
        pairs.append(Pair(names[better], names[worse], gap, is_clear, hands))
    ranking = tuple(standings[place] for place in order)
    unlisted = (name for name, each in zip(names, ratings, strict=True) if not each.knows_mistakes)
    warnings = (*(f"{name}: {_UNLISTED}" for name in unlisted), *trial.warnings)
    return Comparison(position, method, optimal, ranking, tuple(pairs), warnings)


def _hand_gaps(
    better: RegretByHand, worse: RegretByHand, unit: float, most: int
) -> tuple[HandGap, ...]:
    keys = np.union1d(better.keys, worse.keys)
    losses = np.zeros((2, len(keys)))
    for row, regret in zip(losses, (better, worse), strict=True):
        row[np.searchsorted(keys, regret.keys)] = unit * regret.losses
    gaps = abs(losses[1] - losses[0])
    gaps[gaps <= 1e-9 * losses[1]] = 0  # Rounding.
    return tuple(
        HandGap(
            hand_of(int(keys[at]) >> 1),
            "hit" if keys[at] & 1 else "stay",
            *map(tidy, losses[:, at]),
        )
        for at in np.argsort(-gaps, kind="stable")[:most]
        if gaps[at]
    )


def read_strategies(strategies: object, read: Callable[[object], Agent]) -> dict[str, Agent]:
    """Read a list of strategies, or a mapping from names to them."""
    named = strategies if isinstance(strategies, Mapping) else None
    listed = strategies if named is None else iter(named)
    items = read_list(listed, "strategies", "strategies", least=2, most=MOST_STRATEGIES)
    entrants: dict[str, Agent] = {}
    for place, item in enumerate(items):
        if named is not None and not (isinstance(item, str) and 0 < len(item) <= LONGEST_NAME):
            detail = f"a name is text of 1 to {LONGEST_NAME} characters, not {quoted(item)}"
            raise OddsError("strategies", detail)
        try:
            agent = read(item if named is None else named[item])
        except OddsError as error:
            field = f"strategies.{place if named is None else item}"
            raise type(error)(field + error.field.removeprefix("strategy"), error.detail) from None
        entrants[unused_name(_name(item), list(entrants))] = agent
    return entrants


def unused_name(name: str, taken: Sequence[str]) -> str:
    """The name; or if it is taken, with its place, counted from 1."""
    return name if name not in taken else unused_name(f"{name} #{len(taken) + 1}", taken)


def _name(strategy: object) -> str:
    if is_code(strategy):
        return name_of_code(strategy)
    if not isinstance(strategy, Mapping):
        return strategy[:LONGEST_NAME] if isinstance(strategy, str) else "rules"
    if "stay_at" in strategy:
        return f"stay at {float(strategy['stay_at']):g} points"
    return "bitmap" if "bitmap" in strategy else "rules"
