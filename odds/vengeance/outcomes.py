"""How a round ends, as an answer, and the chance to bust on forced cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, cast

from odds.distribution import Distribution
from odds.flip7.answer import Outcomes
from odds.method import Value, tidy
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.position import Position
from odds.vengeance.scoring import busts, is_flip7
from odds.vengeance.solver.passes import Floats
from odds.vengeance.solver.plan import exact_plan
from odds.vengeance.solver.round import HIT, Round
from odds.vengeance.solver.sheets import BUST, FLIP7, SCORES, Choices


def outcomes_of(
    round_: Round,
    play: Sequence[Choices],
    entry: int,
    fractions: bool,
    reached: Iterable[tuple[int, Floats]] | None = None,
) -> Outcomes:
    """Where `play` leads from an entry of the round. `reached` is that pass, if it is begun."""
    floats = round_.endings(reached or round_.chances(play, entry))
    if fractions:
        return _outcomes(round_.exact_endings(play, entry, floats), Fraction)
    return _outcomes({ending: p for ending, p in enumerate(floats.tolist()) if p}, tidy)


def _outcomes(endings: Mapping[int, Any], number: Any) -> Outcomes:
    scores: dict[int, Any] = {}
    for ending, chance in endings.items():
        score = SCORES[ending % len(SCORES)]
        scores[score] = scores.get(score, 0) + chance
    chances: dict[int, Value] = {score: number(chance) for score, chance in scores.items()}
    return Outcomes(
        expected_score=number(sum(score * chance for score, chance in scores.items())),
        bust=number(endings.get(BUST, 0)),
        flip7=number(sum(chance for ending, chance in endings.items() if FLIP7 <= ending < BUST)),
        distribution=Distribution(chances),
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
    plan = exact_plan(forced, ONE_ANSWER)
    assert plan is not None  # Four cards lead to a few thousand states.
    round_ = Round(plan)
    return cast(Fraction, outcomes_of(round_, round_.best_play, HIT, fractions=True).bust)
