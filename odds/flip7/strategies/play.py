"""A strategy made ready for the solver, and how the round ends under it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, TypeAlias

from odds.errors import OverBudget
from odds.flip7 import budget
from odds.flip7.answer import Outcomes
from odds.flip7.assumptions import method_for
from odds.flip7.cards import FLIP7_NUMBERS
from odds.flip7.objective import ExpectedScore, Objective
from odds.flip7.position import Position
from odds.flip7.scoring import numbers_in, score
from odds.flip7.solver.round import Policy, Round
from odds.flip7.solver.worths import worths_of
from odds.flip7.strategies.decisions import Decisions, decisions_of, policy_of
from odds.flip7.strategies.interview import interview, sees_pile
from odds.flip7.strategies.state import VOCABULARY
from odds.method import Method, Value, tidy
from odds.stopping.bots import Bot, bot_for
from odds.stopping.reading import read_strategy
from odds.stopping.strategy import Optimal, Strategy

Player: TypeAlias = Strategy | Bot

# An array with a float for each decision is then at most 200 MB. One deck needs 191.
MOST_DECISIONS = 25_000_000
FLOAT_PASSES = 2  # Best play's backward pass, and the strategy's forward one.


@dataclass(frozen=True)
class Play:
    """The round from a position, and a strategy's choice at each of its decisions."""

    round: Round
    legs: list[Decisions]
    policy: Policy


def read_player(strategy: object) -> Player:
    """Read a strategy that is data, a Python function or an outside program."""
    return bot_for(strategy, VOCABULARY) or read_strategy(strategy, VOCABULARY)


def round_for(position: Position, player: Player) -> Round:
    """The round in as much detail as `player` can see."""
    sees_blanks = not isinstance(player, Optimal) and sees_pile(player.features)
    # Owed draws use up blanks unevenly, and then returns after a blank must be counted one by one.
    return Round(
        position, decide_first=True, visible_blanks=sees_blanks or position.forced_draws > 0
    )


def decision_count(round_: Round) -> int:
    """How many decision states the solver keeps."""
    return sum(leg.policy_shape[0] * leg.hands.size for leg in round_.legs)


def fits(round_: Round, *, passes: int, per_decision: bool = False) -> bool:
    """Whether this is within the budget. With one deck, a few passes always are."""
    has_room = not per_decision or decision_count(round_) <= MOST_DECISIONS
    return has_room and budget.fits(round_, passes=passes)


def over_budget(field: str) -> OverBudget:
    """The refusal of what does not fit."""
    advice = "start from a hand with more numbers, or from a smaller pile"
    return OverBudget(field, f"an exact answer for two decks is past the work budget; {advice}")


def play(position: Position, player: Player) -> Play | None:
    """Find the player's choices. None if its round is past the budget."""
    round_ = round_for(position, player)
    if not fits(round_, passes=FLOAT_PASSES, per_decision=isinstance(player, Bot)):
        return None
    legs = decisions_of(round_)
    if isinstance(player, Optimal):
        return Play(round_, legs, round_.backward(worths_of(position.objective)).policy)
    if not isinstance(player, Bot):
        return Play(round_, legs, policy_of(legs, player))
    policy = interview(player, round_, legs)
    return play(position, player) if policy is None else Play(round_, legs, policy)


def finished_outcomes(position: Position, *, fractions: bool) -> Outcomes:
    """The outcomes of a hand that can draw no more."""
    points, is_flip7 = score(position.hand), len(numbers_in(position.hand)) == FLIP7_NUMBERS
    return Outcomes.of_banking(points, is_flip7=is_flip7, fractions=fractions)


def value_of(outcomes: Outcomes, objective: Objective) -> Value:
    """What the outcomes are worth, in the objective's unit."""
    if isinstance(objective, ExpectedScore):
        return outcomes.expected_score
    chances: Mapping[int, Any] = outcomes.distribution
    value = sum(objective.worth(points) * chance for points, chance in chances.items())
    return value if isinstance(value, Fraction) else tidy(value)


def method_of(position: Position, round_: Round, *notes: str) -> Method:
    """The position's method, with further assumptions."""
    method = method_for(position, round_.can_run_dry)
    return replace(method, assumptions=(*method.assumptions, *notes))
