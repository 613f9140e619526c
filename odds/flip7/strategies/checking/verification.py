"""A strategy's exact worth, beside best play: from one position, or over real piles."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from itertools import chain, islice

import numpy as np

from odds.cards import CardsLike
from odds.errors import OddsError, OverBudget
from odds.flip7 import budget
from odds.flip7.analysis import analyze
from odds.flip7.assumptions import method_of
from odds.flip7.estimates.sampled_rounds import SampledRounds, sampled_method
from odds.flip7.position import Position
from odds.flip7.solver.exact import exact_outcomes, passes_for_fractions, solve_exactly
from odds.flip7.solver.round import Round, utility_of
from odds.flip7.strategies.checking.piles import read_seed, read_source
from odds.flip7.strategies.checking.probe import probed
from odds.flip7.strategies.checking.rating import Rater, Rating
from odds.flip7.strategies.checking.trial import Trial
from odds.flip7.strategies.mistakes import (
    ROUGH_REACH,
    costliest_mistakes,
    first_visits,
    regret_by_hand,
)
from odds.flip7.strategies.policy import (
    FLOAT_PASSES,
    Agent,
    Play,
    finished_outcomes,
    play,
    plays_best,
    read_agent,
)
from odds.flip7.strategies.printed import chart_notes
from odds.kernels.compiled import Floats
from odds.kernels.modular import Recovery
from odds.method import Method, Value, noting, tidy
from odds.reading.inputs import as_position, switch, wants_fractions, whole_number
from odds.stopping.bots import Bot, CountsCards
from odds.stopping.features import Features, Mask
from odds.stopping.objective import ScaledUtility
from odds.stopping.outcomes import verification_of
from odds.stopping.position import NO_FRACTIONS
from odds.stopping.precision import solved_precisely
from odds.stopping.reading import dead_rule_warnings
from odds.stopping.results import MISTAKES, MOST_MISTAKES, Verification
from odds.stopping.strategy import Optimal, Rules

_FIRST_BATCHES = 2  # A hand without a Second Chance and with one: most rules fire there.
_UNLISTED = "Too many decisions can follow this position to list mistakes or rules that never fire."
_MEAN_MISTAKES = "The mistakes' figures are means over the same sample, and have no intervals."


def verify(
    strategy: object,
    position: Position | CardsLike | None = None,
    *,
    include: Iterable[str] = (),
    most_mistakes: int = MISTAKES,
    exact: bool = False,
    piles: int | None = None,
    players: int | None = None,
    records: Iterable[object] | None = None,
    seed: int | None = None,
    progress: bool = False,
    most_work: int | None = None,
) -> Verification[Position]:
    """Value a strategy from `position`, by default no cards, and find its costliest mistakes.

    A strategy is data (rules, `{"stay_at": 25}`, a bitmap or `"optimal"`), a built-in bot's name,
    a `Program`, or a function that takes a `State` and returns `"hit"` or `"stay"`, or its chance
    to hit, from 0 to 1. A function must depend on the state alone. `include` takes `fractions`.
    Past the work budget, which takes two decks or a bot that counts cards, the answer is a
    labelled estimate; with `exact` it is an `OddsError` instead.

    With `piles`, `players` or `records`, it is the mean over so many piles (200) that began rounds:
    in arena games at a table of `players` (4), or in game `records`. That is an estimate, by
    `seed`. Piles that would take over `most_work` solver states are refused.

    >>> report = verify(lambda state: state.second_chance or state.points < 25)
    >>> round(report.value, 4), round(report.loss, 4)
    (21.8156, 0.4348)
    """
    position = as_position(position, Position)
    fractions = wants_fractions(include)
    most_mistakes = whole_number(most_mistakes, "most_mistakes", 0, MOST_MISTAKES)
    agent, exact = read_agent(strategy), switch(exact, "exact")
    source = read_source(position, piles, players, records, seed)
    progress, seed = switch(progress, "progress"), read_seed(seed)
    if source:
        if exact or fractions:
            detail = "must be left out with real piles, whose mean is an estimate"
            raise OddsError("exact" if exact else "include", detail)
        trial = Trial([agent], position, source, seed, progress=progress, most_work=most_work)
        report = _with_mistakes(trial.rating(0), most_mistakes)
        return replace(report, piles=report.method.trials, warnings=trial.warnings)
    if not position.can_hit:
        return verification_of(
            position, Method("exact"), finished_outcomes(position, fractions=fractions)
        )
    agent, notes = probed(agent, [position])

    def solve(fractions: bool) -> Verification[Position]:
        with suppress(CountsCards):  # Within an `except`, it would join a bot's traceback.
            if played := play(position, agent):
                return _solved(position, agent, played, fractions, most_mistakes)
            if exact:
                raise budget.over_budget("exact")
            return _sampled(position, agent)
        assert isinstance(agent, Bot)
        return _counted(position, agent, fractions, most_mistakes, exact, seed)

    report = solved_precisely(solve, position.objective, fractions)
    return replace(report, method=noting(report.method, *notes, *chart_notes(agent, position)))


def _counted(
    position: Position, bot: Bot, fractions: bool, most_mistakes: int, exact: bool, seed: int
) -> Verification[Position]:
    rater = Rater(position)
    rating = rater.rate_counter(bot, seed, fractions=fractions)
    report = rating.report
    if exact and report.method.kind == "estimate":
        detail = "this bot counts cards, and can meet too many piles from here to follow them all"
        raise OverBudget("exact", detail)
    if isinstance(report.value, Fraction):
        optimal = solve_exactly(rater.round, rater.utility, rater.best).value
        report = replace(report, optimal=optimal, loss=optimal - report.value)
    elif fractions and report.method.kind != "estimate":
        report = replace(report, method=noting(report.method, NO_FRACTIONS))
    return _with_mistakes(replace(rating, report=report), most_mistakes)


def _with_mistakes(rating: Rating, most: int) -> Verification[Position]:
    report, method = rating.report, rating.report.method
    unit = float(utility_of(report.position.objective).unit)
    mistakes, _ = costliest_mistakes(rating.regret, unit, most)
    others = max(0.0, round(float(report.loss) - sum(each.loss for each in mistakes), 12))
    if mistakes and method.kind == "estimate":
        method = noting(method, _MEAN_MISTAKES)
    if any(each.chosen == "hit" for each in mistakes):
        method = noting(method, ROUGH_REACH)
    return replace(report, method=method, mistakes=mistakes, other_mistakes_loss=others)


def _solved(
    position: Position, agent: Agent, played: Play, fractions: bool, most_mistakes: int
) -> Verification[Position]:
    round_, utility = played.round, utility_of(position.objective)
    is_optimal = plays_best(agent, position)
    in_detail = not is_optimal and budget.has_room(round_)
    plain = Round(position, decide_first=True)
    best = plain.backward(utility, advantages=in_detail)
    reached = played.forward(visits=in_detail)

    method, outcomes = method_of(position, round_), reached.outcomes
    optimal: Value = tidy(utility.value(best.value))
    if fractions and _fractions_fit(played, utility):
        proved = solve_exactly(plain, utility, best)
        optimal = proved.value
        if is_optimal:
            outcomes = exact_outcomes(plain, proved.policy)
        else:
            outcomes = exact_outcomes(round_, played.policy, reached, played.chances)
    elif fractions:
        method = method_of(position, round_, NO_FRACTIONS)

    report = verification_of(position, method, outcomes, None if is_optimal else optimal)
    if not in_detail:
        unlisted = () if is_optimal else (_UNLISTED,)
        return replace(report, other_mistakes_loss=report.loss, warnings=unlisted)
    regret = regret_by_hand(played, best, reached.visits)
    first_batches = list(islice(_batches(played, agent, reached.visits, 1), _FIRST_BATCHES))
    del reached  # Its visits are large, and what follows may make others.
    reach = partial(first_visits, played, best)
    mistakes, others = costliest_mistakes(regret, float(utility.unit), most_mistakes, reach)
    warnings: tuple[str, ...] = ()
    if isinstance(agent, Rules):
        warnings = dead_rule_warnings(agent, chain(first_batches, _any_play(played, agent)))
    if report.loss == 0 and isinstance(report.loss, float):
        # A loss too small to show as a difference of floats still shows as a sum of costs.
        report = replace(report, loss=sum((each.loss for each in mistakes), others))
    return replace(report, mistakes=mistakes, other_mistakes_loss=others, warnings=warnings)


def _fractions_fit(played: Play, utility: ScaledUtility) -> bool:
    round_ = played.round
    if (denominator := round_.denominator_with(played.chances)) is None:
        return False
    for_chances = Recovery(denominator).prime_count - Recovery(round_.denominator).prime_count
    passes = FLOAT_PASSES * passes_for_fractions(round_, utility) + for_chances
    return budget.fits(round_, passes=passes)


def _sampled(position: Position, agent: Agent) -> Verification[Position]:
    if isinstance(agent, Optimal):
        if not plays_best(agent, position):
            raise budget.over_budget("deck_count")
        odds = analyze(position, include=["outcomes"])
        if odds.advice == "stay" or odds.outcomes is None:
            outcomes = finished_outcomes(position, fractions=False)
        else:
            outcomes = odds.outcomes
        report = verification_of(position, odds.method, outcomes, value=odds.best)
        return replace(report, warnings=odds.warnings)
    odds, rounds = analyze(position), SampledRounds(position)
    outcomes = rounds.play(agent)
    value = rounds.value(outcomes, position.objective)
    report = verification_of(position, sampled_method(odds), outcomes, odds.best, value)
    return replace(report, other_mistakes_loss=report.loss, warnings=(_UNLISTED,))


def _batches(
    played: Play, agent: Agent, visits: Sequence[Floats], most_arrays: int | None = None
) -> Iterator[tuple[Features, Mask]]:
    """States as rules see them, and which of them are visited."""
    if isinstance(agent, Rules):
        for decisions, seen in zip(played.by_pile, visits, strict=True):
            for states, arrays in decisions.by_situation(agent.features):
                reached = (decisions.choices(array, seen) for array in arrays[:most_arrays])
                yield states, reduce(np.logical_or, reached)


def _any_play(played: Play, agent: Agent) -> Iterator[tuple[Features, Mask]]:
    always_hit = [np.full_like(hits, 255) for hits in played.policy]
    yield from _batches(played, agent, played.round.forward(always_hit, visits=True).visits)
