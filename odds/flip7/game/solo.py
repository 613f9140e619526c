"""The solo challenge: reach the target within a number of rounds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from odds.cards import CardsLike
from odds.errors import OddsError
from odds.flip7.analysis import analyze
from odds.flip7.answer import Advice
from odds.flip7.game.board import TARGET
from odds.flip7.game.solo_plans import chances_by_need, worth_of_scores
from odds.flip7.game.table import HIGHEST_TARGET, HIGHEST_TOTAL
from odds.flip7.objective import Objective, Reach
from odds.flip7.position import Position
from odds.inputs import set_fields, wants_fractions, whole_number
from odds.method import Method, Value

ROUNDS = 5
MOST_ROUNDS = 50
_LATER_ROUNDS = (
    "Each later round starts from one full deck, and follows the best of some 250 exactly solved "
    "plans. In play the pile carries over from round to round."
)


@dataclass(frozen=True, slots=True, init=False)
class Challenge:
    """A hand in round `round` of `rounds`, with `total` banked. The cards are as in `Position`."""

    total: int
    round: int
    rounds: int
    target: int
    position: Position

    def __init__(
        self,
        hand: CardsLike = (),
        *,
        total: int = 0,
        round: int = 1,
        rounds: int = ROUNDS,
        target: int = TARGET,
        table: CardsLike = (),
        discards: CardsLike = (),
        draw_pile: CardsLike | None = None,
        deck_count: int = 1,
        forced_draws: int = 0,
        freeze_pending: bool = False,
    ) -> None:
        rounds = whole_number(rounds, "rounds", 1, MOST_ROUNDS)
        if (round := whole_number(round, "round", 1, MOST_ROUNDS)) > rounds:
            raise OddsError("round", f"is {round}, but the challenge has {rounds} rounds")
        fields = {
            "total": whole_number(total, "total", 0, HIGHEST_TOTAL),
            "round": round,
            "rounds": rounds,
            "target": whole_number(target, "target", 1, HIGHEST_TARGET),
            "position": Position(
                hand,
                table=table,
                discards=discards,
                draw_pile=draw_pile,
                deck_count=deck_count,
                actions="self",
                forced_draws=forced_draws,
                freeze_pending=freeze_pending,
            ),
        }
        set_fields(self, **fields)

    @property
    def need(self) -> int:
        """The points still to bank."""
        return max(0, self.target - self.total)


@dataclass(frozen=True, slots=True)
class ChallengeAdvice:
    """`stay`, `hit` and `win`, the greater of them, are chances to make the target in time."""

    position: Challenge
    method: Method
    advice: Advice
    score: int
    bust_next_card: Fraction
    stay: Value | None
    hit: Value | None
    win: Value


def advise_challenge(
    challenge: Challenge, *, include: Iterable[str] = (), exact: bool = False
) -> ChallengeAdvice:
    """The chance to make it, and the move for that. The last round is exact.

    >>> advise_challenge(Challenge("12 11 9", total=150, round=5)).advice
    'hit'
    """
    later_rounds = challenge.rounds - challenge.round if challenge.need else 0
    fractions = wants_fractions(include) and not later_rounds
    position = _aiming_at(challenge.position, _objective(challenge.need, later_rounds))
    analysis = analyze(position, include=["fractions"] if fractions else [], exact=exact)
    method = analysis.method
    if later_rounds:
        method = replace(
            method,
            kind="estimate" if method.kind == "estimate" else "model",
            assumptions=(_LATER_ROUNDS, *method.assumptions),
        )
    return ChallengeAdvice(
        position=challenge,
        method=method,
        advice=analysis.advice,
        score=analysis.score,
        bust_next_card=analysis.bust_next_card,
        stay=analysis.stay,
        hit=analysis.hit,
        win=analysis.best,
    )


def _objective(need: int, later_rounds: int) -> Objective:
    if not later_rounds:
        return Reach(need)
    chances = chances_by_need(later_rounds, TARGET if need <= TARGET else HIGHEST_TARGET)
    return worth_of_scores(chances, need)


def _aiming_at(position: Position, objective: Objective) -> Position:
    fields: dict[str, Any] = {name: getattr(position, name) for name in Position.__slots__}
    fields["objective"] = objective
    return Position(**fields)
