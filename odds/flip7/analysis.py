"""Hit or stay: the odds of a position, to the end of the round."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from odds.distribution import Distribution
from odds.errors import OverBudget
from odds.flip7 import budget, sampling
from odds.flip7.answer import Analysis, NextCard, Outcomes
from odds.flip7.assumptions import NO_FRACTIONS, SAMPLED, method_for
from odds.flip7.bust import bust_within
from odds.flip7.cards import FLIP_THREE_DRAWS, READER
from odds.flip7.position import Position
from odds.flip7.scoring import score
from odds.flip7.solver.backward import TIE_TOLERANCE
from odds.flip7.solver.exact import ExactSolution, exact_outcomes, recovery_for, solve_exactly
from odds.flip7.solver.round import Round, Solution, Spread, busts
from odds.flip7.solver.worths import Worths, worths_of
from odds.inputs import read_include, switch
from odds.method import Method, Value, tidy

INCLUDES = ("fractions", "outcomes", "next_card")


@dataclass(frozen=True)
class _Hit:
    """What follows a hit."""

    method: Method
    value: Value
    beats_staying: bool
    after: Mapping[str, Value]
    outcomes: Outcomes | None


def analyze(position: Position, *, include: Iterable[str] = (), exact: bool = False) -> Analysis:
    """Value hit and stay under best play, and advise.

    `include` takes any of `fractions`, `outcomes` and `next_card`. Past the work budget the
    answer is a labelled estimate; with `exact` it is an `OddsError` instead.

    >>> analysis = analyze(Position(hand=[3, 7, 10]))
    >>> analysis.advice, analysis.bust_next_card, analysis.stay, round(analysis.hit, 3)
    ('hit', Fraction(17, 91), 20.0, 23.517)
    """
    wanted = read_include(include, INCLUDES)
    switch(exact, "exact")
    points = score(position.hand)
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
    hit = _hit(position, wanted, exact)
    advises_hit = hit.beats_staying or not position.can_stay
    return replace(
        finished,
        method=hit.method,
        advice="hit" if advises_hit else "stay",
        hit=hit.value,
        best=hit.value if advises_hit else stay,
        outcomes=hit.outcomes,
        next_card=_next_cards(position, hit.after) if "next_card" in wanted else None,
    )


def predicted_work(position: Position, *, include: Iterable[str] = ()) -> int:
    """About how many states `analyze` will compute. One takes about 3 ns."""
    if not position.can_hit:
        return 0
    wanted, round_ = read_include(include, INCLUDES), Round(position)
    passes = _float_passes(wanted)
    if not budget.fits(round_, passes=passes):
        return budget.ESTIMATE_WORK
    if "fractions" in wanted:
        passes *= 1 + recovery_for(round_, worths_of(position.objective)).prime_count
    return min(budget.MOST_WORK, round_.work * passes)


def _float_passes(wanted: frozenset[str]) -> int:
    return 2 if "outcomes" in wanted else 1


def _hit(position: Position, wanted: frozenset[str], exact: bool) -> _Hit:
    round_ = Round(position, next_cards="next_card" in wanted)
    if not budget.fits(round_, passes=_float_passes(wanted)):
        if exact:
            raise OverBudget("exact", budget.excess(round_, _float_passes(wanted)))
        return _sampled_hit(position, round_, wanted)

    worths, points = worths_of(position.objective), score(position.hand)
    method = method_for(position, round_.can_run_dry)
    needs_policy = "fractions" in wanted or "outcomes" in wanted
    best = round_.backward(worths, values_only=not needs_policy)
    margin = best.value - worths.floats[points]
    slack = TIE_TOLERANCE * (abs(worths.floats[points]) - worths.floats.min())
    could_gain = position.can_stay and worths.gains[points] < max(worths.gains)
    beats_staying, policy = bool(margin > slack), best.policy
    if "fractions" in wanted or (abs(margin) <= slack and could_gain):
        best = best if needs_policy else round_.backward(worths)
        try:
            proved = _prove(round_, worths, best, _float_passes(wanted))
        except OverBudget:
            if exact:
                raise
            method = replace(method, assumptions=(*method.assumptions, NO_FRACTIONS))
        else:
            beats_staying, policy = proved.value > position.objective.worth(points), proved.policy
            if "fractions" in wanted:
                outcomes = exact_outcomes(round_, policy) if "outcomes" in wanted else None
                return _Hit(method, proved.value, beats_staying, proved.after, outcomes)
    return _Hit(
        method=method,
        value=tidy(worths.value(best.value)),
        beats_staying=beats_staying,
        after={card: tidy(worths.value(value)) for card, value in best.after.items()},
        outcomes=float_outcomes(round_.forward(policy)) if "outcomes" in wanted else None,
    )


def _prove(round_: Round, worths: Worths, best: Solution, float_passes: int) -> ExactSolution:
    passes = float_passes * (1 + recovery_for(round_, worths).prime_count)
    if not budget.fits(round_, passes=passes):
        raise OverBudget("exact", f"in fractions, {budget.excess(round_, passes)}")
    return solve_exactly(round_, worths, best)


def _sampled_hit(position: Position, round_: Round, wanted: frozenset[str]) -> _Hit:
    sample = sampling.sample_hit(position)
    assumptions = (*method_for(position, round_.can_run_dry).assumptions, *SAMPLED)
    return _Hit(
        method=Method("estimate", assumptions, seed=sampling.SEED, trials=sampling.TRIALS),
        value=sample.value,
        beats_staying=sample.value.value > position.objective.worth(score(position.hand)),
        after=sample.after,
        outcomes=sample.outcomes if "outcomes" in wanted else None,
    )


def float_outcomes(spread: Spread) -> Outcomes:
    """A floating-point forward pass as an answer."""
    return Outcomes(
        expected_score=tidy(sum(points * chance for points, chance in spread.scores.items())),
        bust=tidy(spread.bust),
        flip7=tidy(spread.flip7),
        distribution=Distribution({points: tidy(p) for points, p in spread.scores.items()}),
    )


def _next_cards(position: Position, after: Mapping[str, Value]) -> tuple[NextCard, ...]:
    pile = READER.ordered(position.next_pile)
    return tuple(
        NextCard(card, Fraction(copies, pile.size), busts(position.hand, card), after[card])
        for card, copies in pile.items()
    )
