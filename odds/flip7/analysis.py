"""Hit or stay: the odds of a position, to the end of the round."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from odds.distribution import Distribution
from odds.errors import OverBudget
from odds.flip7 import budget
from odds.flip7.answer import Analysis, NextCard, Outcomes
from odds.flip7.assumptions import NO_FRACTIONS, method_for
from odds.flip7.bust import bust_within
from odds.flip7.cards import FLIP_THREE_DRAWS, READER
from odds.flip7.position import Position
from odds.flip7.scoring import score
from odds.flip7.solver.exact import ExactSolution, exact_outcomes, recovery_for, solve_exactly
from odds.flip7.solver.kernel import TIE_TOLERANCE
from odds.flip7.solver.round import Round, Solution, Spread, busts
from odds.flip7.solver.worths import Worths, worths_of
from odds.inputs import one_of, switch
from odds.method import Method, Value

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
    wanted = _read_include(include)
    switch(exact, "exact")
    points = score(position.hand)
    worth = Fraction(position.objective.worth(points))
    stay = worth if "fractions" in wanted else float(worth)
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
    """About how many states `analyze` will compute. One takes 1 to 3 ns."""
    if not position.can_hit:
        return 0
    wanted, round_ = _read_include(include), Round(position)
    if not budget.fits(round_, passes=_passes(round_, None, wanted)):
        return budget.ESTIMATE_WORK
    worths = worths_of(position.objective) if "fractions" in wanted else None
    return min(budget.MOST_WORK, round_.work * _passes(round_, worths, wanted))


def _read_include(include: Iterable[str]) -> frozenset[str]:
    names = [include] if isinstance(include, str) else include
    return frozenset(one_of(name, "include", INCLUDES) for name in names)


def _passes(round_: Round, exact_worths: Worths | None, wanted: frozenset[str]) -> int:
    primes = recovery_for(round_, exact_worths).prime_count if exact_worths else 0
    return (1 + primes) * (2 if "outcomes" in wanted else 1)


def _hit(position: Position, wanted: frozenset[str], exact: bool) -> _Hit:
    round_, worths = (
        Round(position, next_cards="next_card" in wanted),
        worths_of(position.objective),
    )
    if not budget.fits(round_, passes=_passes(round_, None, wanted)):
        if exact:
            raise OverBudget("exact", budget.excess(round_, _passes(round_, None, wanted)))
        return _sampled_hit(position, wanted)
    exact_passes = _passes(round_, worths, wanted)
    fractions_fit = budget.fits(round_, passes=exact_passes)
    if exact and "fractions" in wanted and not fractions_fit:
        raise OverBudget("include", f"with fractions, {budget.excess(round_, exact_passes)}")

    best = round_.backward(worths)
    points = score(position.hand)
    beats_staying = best.value > worths.floats[points]
    proved = None
    if fractions_fit and ("fractions" in wanted or _is_close_call(position, worths, best)):
        with suppress(*([] if exact and "fractions" in wanted else [OverBudget])):
            proved = solve_exactly(round_, worths, best)
            beats_staying = proved.value > position.objective.worth(points)
    method = method_for(position, round_.can_run_dry)
    if proved and "fractions" in wanted:
        return _exact_hit(round_, proved, method, beats_staying, wanted)
    if "fractions" in wanted:
        method = replace(method, assumptions=(*method.assumptions, NO_FRACTIONS))
    if not proved and _is_near(worths, best.value, points):
        beats_staying = False
    policy = (proved or best).policy
    return _Hit(
        method=method,
        value=tidy(float(proved.value) if proved else worths.value(best.value)),
        beats_staying=bool(beats_staying),
        after={card: tidy(worths.value(value)) for card, value in best.after.items()},
        outcomes=float_outcomes(round_.forward(policy)) if "outcomes" in wanted else None,
    )


def _exact_hit(
    round_: Round, proved: ExactSolution, method: Method, beats: bool, wanted: frozenset[str]
) -> _Hit:
    outcomes = exact_outcomes(round_, proved.policy) if "outcomes" in wanted else None
    return _Hit(method, proved.value, beats, proved.after, outcomes)


def _sampled_hit(position: Position, wanted: frozenset[str]) -> _Hit:
    raise OverBudget("deck_count", "this position is past the work budget")


def _is_near(worths: Worths, hit: float, points: int) -> bool:
    stay = worths.floats[points]
    return bool(abs(hit - stay) <= TIE_TOLERANCE * (abs(stay) - worths.floats.min()))


def _is_close_call(position: Position, worths: Worths, best: Solution) -> bool:
    """Whether only exact arithmetic can tell if a hit beats staying."""
    points = score(position.hand)
    if not position.can_stay or not _is_near(worths, best.value, points):
        return False
    return worths.gains[points] < max(worths.gains)


def tidy(number: float) -> float:
    """Drop the last digits, which are rounding noise, so that 22 does not read 21.999999999999996."""
    return float(f"{number:.14g}")


def float_outcomes(spread: Spread) -> Outcomes:
    """A floating-point forward pass as an answer."""
    return Outcomes(
        expected_score=tidy(sum(points * chance for points, chance in spread.scores.items())),
        bust=tidy(spread.bust),
        flip7=tidy(spread.flip7),
        distribution=Distribution({points: tidy(p) for points, p in spread.scores.items()}),
    )


def _next_cards(position: Position, after: Mapping[str, Value]) -> tuple[NextCard, ...]:
    pile = READER.ordered(position.draw_pile or position.discards)
    return tuple(
        NextCard(card, Fraction(copies, pile.size), busts(position.hand, card), after[card])
        for card, copies in pile.items()
    )
