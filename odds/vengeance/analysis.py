"""Hit or stay: the odds of a position, to the end of the round."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import cast

from odds.cards import CardsLike
from odds.reading.inputs import as_position, read_include, switch
from odds.stopping.outcomes import HandOdds, NextCard
from odds.stopping.position import INCLUDES, TOO_CLOSE
from odds.stopping.precision import unproved
from odds.vengeance import budget
from odds.vengeance.assumptions import is_simplified, method_for, standing_method
from odds.vengeance.position import Position
from odds.vengeance.rules.cards import FLIP_FOUR_DRAWS, READER
from odds.vengeance.rules.draws import busts, is_flip7
from odds.vengeance.solver.plan import HIT, best_plan, exact_plan
from odds.vengeance.solver.round import Round

# How far the simplified pile may put a hit's value out, as a share of its gain over a bust. These
# are three times or more the worst that benchmarks/vengeance_error.py finds.
MODEL_ERRORS = {"self": 0.02, "give_away": 0.005}


@dataclass(frozen=True, slots=True, kw_only=True)
class Analysis(HandOdds):
    """The odds of a With a Vengeance position.

    The three bust chances count duplicates only, not what an action may lead to, and are exact
    whatever `method` says.
    """

    position: Position
    bust_in_four: Fraction


def analyze(
    position: Position | CardsLike, *, include: Iterable[str] = (), exact: bool = False
) -> Analysis:
    """Value hit and stay under best play, and advise.

    `include` takes any of `fractions`, `outcomes` and `next_card`. Past the work budget the
    answer is a labelled model; with `exact` it is an `OddsError` instead.

    >>> analysis = analyze(Position(hand=[3, 7, 10]))
    >>> analysis.advice, analysis.bust_next_card, analysis.stay, round(analysis.hit, 3)
    ('hit', Fraction(16, 105), 20.0, 24.308)
    """
    position = as_position(position, Position)
    wanted, exact = read_include(include, INCLUDES), switch(exact, "exact")
    points = position.score
    worth = Fraction(position.objective.worth(points))
    stay = worth if "fractions" in wanted else float(worth)
    standing = Analysis(
        position=position,
        method=standing_method(position),
        advice="stay",
        score=points,
        bust_next_card=bust_within(position, 1),
        bust_in_three=bust_within(position, 3),
        bust_in_four=bust_within(position, FLIP_FOUR_DRAWS),
        stay=stay if position.can_stay else None,
        hit=None,
        best=stay,
    )
    return _with_hit(standing, wanted, exact) if position.can_hit else standing


def _with_hit(standing: Analysis, wanted: frozenset[str], exact: bool) -> Analysis:
    position = standing.position
    round_ = Round(best_plan(position, budget.ONE_ANSWER, exact=exact))
    passes = 1 + ("outcomes" in wanted)
    fractions = "fractions" in wanted and budget.fractions_fit(round_, passes=passes, exact=exact)
    pile = READER.ordered(position.next_pile)
    nodes = [round_.plan.hit_node, *map(round_.plan.node_after, pile)]
    hit, *after = round_.values(nodes, fractions)
    hits = not position.can_stay or round_.hits_at_start
    next_card = tuple(
        NextCard(card, Fraction(pile[card], pile.size), busts(position.hand, card), value)
        for card, value in zip(pile, after, strict=True)
    )
    method = method_for(round_.plan, lacks_fractions="fractions" in wanted and not fractions)
    gain = abs(float(hit) - float(position.objective.worth(0)))
    is_close = abs(float(hit) - float(standing.best)) < MODEL_ERRORS[position.actions] * gain
    return replace(
        standing,
        method=unproved(method, position.objective),
        advice="hit" if hits else "stay",
        hit=hit,
        best=hit if hits else standing.best,
        outcomes=round_.outcomes(round_.best_policy, HIT, fractions) if passes > 1 else None,
        next_card=next_card if "next_card" in wanted else None,
        warnings=(TOO_CLOSE,)
        if is_close and position.can_stay and is_simplified(round_.plan)
        else (),
    )


def bust_within(position: Position, draws: int) -> Fraction:
    """The chance of a duplicate within so many cards of one Flip Four. Always exact.

    >>> bust_within(Position("lucky_13 13"), 1)
    Fraction(11, 106)
    """
    hand, pile = position.hand, position.next_pile
    if is_flip7(hand) or not pile:
        return Fraction(0)
    if draws == 1:
        return Fraction(sum(pile[card] for card in pile if busts(hand, card)), pile.size)
    forced = replace(
        position,
        actions="give_away",
        forced_draws=draws,
        set_aside=(),
        stay_pending=True,
        objective="expected_score",  # type: ignore[arg-type]
    )
    plan = exact_plan(forced, budget.ONE_ANSWER)
    assert plan is not None  # Four cards lead to a few thousand states.
    round_ = Round(plan)
    return cast(Fraction, round_.outcomes(round_.best_policy, HIT, fractions=True).bust)
