"""Hit or stay: the odds of a position, to the end of the round."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from odds.cards import CardsLike
from odds.errors import OverBudget
from odds.flip7 import budget
from odds.flip7.assumptions import SAMPLED, method_of
from odds.flip7.bust import bust_within
from odds.flip7.estimates import sampling
from odds.flip7.position import Position
from odds.flip7.rules.cards import FLIP_THREE_DRAWS, READER
from odds.flip7.rules.draws import BUST, effect_on
from odds.flip7.solver.backward import TIE_TOLERANCE
from odds.flip7.solver.exact import ExactResult, exact_outcomes, passes_for_fractions, solve_exactly
from odds.flip7.solver.round import BackwardResult, Round, utility_of
from odds.method import Estimate, Method, Value, noting, tidy
from odds.reading.inputs import as_position, read_include, switch
from odds.stopping.objective import ScaledUtility
from odds.stopping.outcomes import HandOdds, NextCard, Outcomes
from odds.stopping.position import INCLUDES, NO_FRACTIONS, TOO_CLOSE
from odds.stopping.precision import in_floats, is_extreme, unproved


@dataclass(frozen=True, slots=True)
class Analysis(HandOdds):
    """The odds of a Flip 7 position."""

    position: Position


@dataclass(frozen=True)
class _Hit:
    """What follows a hit."""

    method: Method
    value: Value
    beats_staying: bool
    after: Mapping[str, Value]
    outcomes: Outcomes | None


def analyze(
    position: Position | CardsLike, *, include: Iterable[str] = (), exact: bool = False
) -> Analysis:
    """Value hit and stay under best play, and advise.

    Cards alone are a hand, with the rest of one deck to draw from.

    `include` takes any of `fractions`, `outcomes` and `next_card`. Past the work budget the
    answer is a labelled estimate; with `exact` it is an `OddsError` instead.

    >>> analysis = analyze([3, 7, 10])
    >>> analysis.advice, analysis.bust_next_card, analysis.stay, round(analysis.hit, 3)
    ('hit', Fraction(17, 91), 20.0, 23.517)
    """
    position = as_position(position, Position)
    wanted = read_include(include, INCLUDES)
    switch(exact, "exact")
    if is_extreme(position.objective) and "fractions" not in wanted:
        # Such worths can cancel, and only fractions then tell the moves apart.
        return in_floats(_analysis(position, wanted | {"fractions"}, exact, needs_proof=False))
    return _analysis(position, wanted, exact, needs_proof=exact)


def _analysis(
    position: Position, wanted: frozenset[str], exact: bool, *, needs_proof: bool
) -> Analysis:
    points = position.score
    worth = Fraction(position.objective.worth(points))
    stay = worth if "fractions" in wanted else tidy(float(worth))
    finished = Analysis(
        position=position,
        method=Method("exact"),
        advice="stay",
        score=points,
        bust_next_card=bust_within(position, 1),
        bust_in_three=bust_within(position, FLIP_THREE_DRAWS),
        stay=stay if position.can_stay else None,
        hit=None,
        best=stay,
    )
    if not position.can_hit:
        return finished
    hit = _hit(position, wanted, exact, needs_proof)
    advises_hit = hit.beats_staying or not position.can_stay
    answer = replace(
        finished,
        method=hit.method,
        advice="hit" if advises_hit else "stay",
        hit=hit.value,
        best=hit.value if advises_hit else stay,
        outcomes=hit.outcomes,
        next_card=_next_cards(position, hit.after) if "next_card" in wanted else None,
    )
    if isinstance(hit.value, Estimate) and position.can_stay:
        low, high, banked = hit.value.low, hit.value.high, float(stay)
        if low < banked if advises_hit else banked < high:
            best = Estimate(max(banked, hit.value.value), banked, high)
            return replace(answer, best=best, warnings=(TOO_CLOSE,))
    return answer


def predicted_work(position: Position, *, include: Iterable[str] = ()) -> int:
    """About how many states `analyze` will compute. One takes about 3 ns."""
    if not position.can_hit:
        return 0
    wanted = read_include(include, INCLUDES)
    round_, passes = _round(position, "next_card" in wanted), _float_passes(wanted)
    if not budget.fits(round_, passes=passes):
        return budget.ESTIMATE_WORK
    if "fractions" in wanted or is_extreme(position.objective):
        passes *= passes_for_fractions(round_, utility_of(position.objective))
    return min(budget.MOST_WORK, round_.work * passes)


@lru_cache(maxsize=4)
def _round(position: Position, next_cards: bool) -> Round:
    """A review counts a solve's work just before it, and should not plan it twice."""
    return Round(position, next_cards=next_cards)


def _float_passes(wanted: frozenset[str]) -> int:
    return 2 if "outcomes" in wanted else 1


def _hit(position: Position, wanted: frozenset[str], exact: bool, needs_proof: bool) -> _Hit:
    round_ = _round(position, "next_card" in wanted)
    if not budget.fits(round_, passes=_float_passes(wanted)):
        if exact:
            raise OverBudget("exact", budget.excess(round_, _float_passes(wanted)))
        return _sampled_hit(position, round_, wanted)

    utility, points = utility_of(position.objective), position.score
    method = method_of(position, round_)
    needs_policy = "fractions" in wanted or "outcomes" in wanted
    best = round_.backward(utility, values_only=not needs_policy)
    margin = best.value - utility.floats[points]
    slack = TIE_TOLERANCE * (abs(utility.floats[points]) - utility.floats.min())
    could_gain = position.can_stay and utility.gains[points] < max(utility.gains)
    beats_staying = bool(margin > TIE_TOLERANCE * (abs(utility.floats[points]) + utility.floor))
    policy = best.policy
    if "fractions" in wanted or (abs(margin) <= slack and could_gain):
        best = best if needs_policy else round_.backward(utility)
        try:
            proved = _prove(round_, utility, best, _float_passes(wanted))
        except OverBudget:
            if needs_proof:
                raise
            method = noting(method, NO_FRACTIONS)
        else:
            beats_staying, policy = proved.value > position.objective.worth(points), proved.policy
            if "fractions" in wanted:
                outcomes = exact_outcomes(round_, policy) if "outcomes" in wanted else None
                return _Hit(method, proved.value, beats_staying, proved.after, outcomes)
    return _Hit(
        method=unproved(method, position.objective),
        value=tidy(utility.value(best.value)),
        beats_staying=beats_staying,
        after={card: tidy(utility.value(value)) for card, value in best.after.items()},
        outcomes=round_.forward(policy).outcomes if "outcomes" in wanted else None,
    )


def _prove(
    round_: Round, utility: ScaledUtility, best: BackwardResult, float_passes: int
) -> ExactResult:
    passes = float_passes * passes_for_fractions(round_, utility)
    if not budget.fits(round_, passes=passes):
        raise OverBudget("exact", f"in fractions, {budget.excess(round_, passes)}")
    return solve_exactly(round_, utility, best)


def _sampled_hit(position: Position, round_: Round, wanted: frozenset[str]) -> _Hit:
    outcome_trials = sampling.OUTCOME_TRIALS if "outcomes" in wanted else 0
    sample = sampling.sample_hit(position, outcome_trials=outcome_trials)
    counted = f"The outcomes are the guide's, in {outcome_trials:,} rounds of their own."
    notes = (*SAMPLED, counted) if outcome_trials else SAMPLED
    assumptions = method_of(position, round_, *notes).assumptions
    return _Hit(
        method=Method("estimate", assumptions, seed=sampling.SEED, trials=sample.trials),
        value=sample.value,
        beats_staying=sample.value.value > position.objective.worth(position.score),
        after=sample.after,
        outcomes=sample.outcomes,
    )


def _next_cards(position: Position, after: Mapping[str, Value]) -> tuple[NextCard, ...]:
    hand, pile = position.hand, READER.ordered(position.next_pile)
    return tuple(
        NextCard(card, Fraction(copies, pile.size), effect_on(hand, card) == BUST, after[card])
        for card, copies in pile.items()
    )
