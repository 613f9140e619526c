"""The solo challenge: reach the target within a number of rounds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from odds.answer import Answer
from odds.cards import CardsLike
from odds.checkpoints import checkpoint
from odds.errors import OddsError
from odds.flip7.analysis import analyze
from odds.flip7.position import Position
from odds.flip7.rules.scoring import top_score
from odds.kernels.compiled import Floats
from odds.method import Method, Value
from odds.reading.inputs import set_fields, wants_fractions, whole_number
from odds.stopping.objective import Objective, Reach, Utility
from odds.stopping.strategy import Choice
from odds.table.cards import MOST_DECKS, TARGET
from odds.table.house_rules import HouseRules, RulesLike
from odds.table.player import HIGHEST_TOTAL
from odds.table.table import HIGHEST_TARGET

ROUNDS = 5
MOST_ROUNDS = 50
_LATER_ROUNDS = (
    "Each later round starts from one full deck, and follows the best of some 250 exactly solved "
    "plans."
)
_CARRIES_OVER = " In play the pile carries over from round to round."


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
        rules: RulesLike = None,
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
                rules=rules,
            ),
        }
        set_fields(self, **fields)

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.position.warnings

    @property
    def need(self) -> int:
        """The points still to bank."""
        return max(0, self.target - self.total)


@dataclass(frozen=True, slots=True)
class ChallengeAdvice(Answer):
    """`stay`, `hit` and `win`, the greater of them, are chances to make the target in time."""

    position: Challenge
    method: Method
    advice: Choice | None  # None if the target was reached in an earlier round.
    score: int
    bust_next_card: Fraction
    stay: Value | None
    hit: Value | None
    win: Value
    warnings: tuple[str, ...] = ()


def advise_challenge(
    challenge: Challenge, *, include: Iterable[str] = (), exact: bool = False
) -> ChallengeAdvice:
    """The chance to make it, and the move for that. The last round is exact.

    >>> advise_challenge(Challenge("12 11 9", total=150, round=5)).advice
    'hit'
    """
    later_rounds = challenge.rounds - challenge.round if challenge.need else 0
    rules = challenge.position.rules
    if later_rounds:
        _check_plans_hold(rules)
    fractions = wants_fractions(include) and not later_rounds
    position = replace(challenge.position, objective=_objective(challenge.need, later_rounds))
    analysis = analyze(position, include=["fractions"] if fractions else [], exact=exact)
    method = analysis.method
    if later_rounds:
        later = _LATER_ROUNDS + (_CARRIES_OVER if rules.shuffle == "when_empty" else "")
        method = replace(
            method,
            kind="estimate" if method.kind == "estimate" else "model",
            assumptions=(later, *method.assumptions),
        )
    advice = ChallengeAdvice(
        position=challenge,
        method=method,
        advice=analysis.advice,
        score=analysis.score,
        bust_next_card=analysis.bust_next_card,
        stay=analysis.stay,
        hit=analysis.hit,
        win=analysis.best,
        warnings=analysis.warnings,
    )
    is_dealt = position.hand or position.forced_draws or position.freeze_pending
    return advice if challenge.need or is_dealt else replace(advice, advice=None, hit=None)


def _check_plans_hold(rules: HouseRules) -> None:
    for rule in rules.in_one_round():
        detail = "the plans for later rounds were solved by the printed rules"
        raise OddsError(f"rules.{rule}", f"{detail}, so only the last round takes this one")


def _objective(need: int, later_rounds: int) -> Objective:
    if not later_rounds:
        return Reach(need)
    chances = chances_by_need(later_rounds, TARGET if need <= TARGET else HIGHEST_TARGET)
    return worth_of_scores(chances, need)


PLANS_FILE = Path(__file__).with_name("challenge_plans.npy")
_PLACES = 12


@cache
def plans() -> Floats:
    """[plan][score]: exact chances for a round from a full deck. `make_tables.py` makes them."""
    return np.asarray(np.load(PLANS_FILE), dtype=np.float64)


def best_chances(table: Floats, rounds: int, most: int) -> Floats:
    """The chance to score 0, 1, ... `most` points or more in `rounds`, choosing a plan for each."""
    needs = np.arange(most + 1)
    still_needed = np.maximum(needs - np.arange(table.shape[1])[:, None], 0)
    chances: Floats = (needs == 0).astype(np.float64)
    for _ in range(rounds):
        checkpoint()
        chances = np.minimum((table @ chances[still_needed]).max(axis=0), 1)
    return chances


@lru_cache(maxsize=128)
def chances_by_need(rounds: int, most: int) -> Floats:
    """`best_chances` for the plans that ship."""
    return best_chances(plans(), rounds, most)


def worth_of_scores(later: Floats, need: int) -> Utility:
    """What each score in this round is worth, given the later rounds' chances by need."""
    by_score = later[need::-1][: top_score(MOST_DECKS) + 1]
    return Utility(round(chance, _PLACES) for chance in by_score.tolist())
