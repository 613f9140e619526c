"""A strategy's worth, beside best play."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import TypeGuard

from odds.cards import CardsLike
from odds.errors import OverBudget
from odds.method import noting
from odds.reading.inputs import as_position, switch, wants_fractions, whole_number
from odds.stopping.bots import Bot, bot_for
from odds.stopping.outcomes import Outcomes, verification_of
from odds.stopping.precision import solved_in_floats
from odds.stopping.reading import dead_rule_warnings
from odds.stopping.results import MISTAKES, MOST_MISTAKES, Verification
from odds.stopping.strategy import Optimal, Rules, Strategy
from odds.vengeance import budget
from odds.vengeance.assumptions import BEST_DISCARDS, method_for, reading_the_pile, standing_method
from odds.vengeance.position import Position
from odds.vengeance.rules.draws import is_flip7
from odds.vengeance.solver.graphs import Choices
from odds.vengeance.solver.plan import (
    START,
    Plan,
    best_plan,
    closest_model,
    exact_plan,
    seeing_plan,
)
from odds.vengeance.strategies.at_random import RandomRound
from odds.vengeance.strategies.mistakes import RandomRegret, RegretByHand
from odds.vengeance.strategies.named import read_data
from odds.vengeance.strategies.policy import StrategyRound
from odds.vengeance.strategies.state import VOCABULARY

_TOO_MANY_BLANKS = (
    "answers with chances, so each card that it hands on counts, and here that is past the work "
    "budget; start from a hand with more numbers, or from a smaller pile"
)


def verify(
    strategy: object,
    position: Position | CardsLike | None = None,
    *,
    include: Iterable[str] = (),
    most_mistakes: int = MISTAKES,
    exact: bool = False,
) -> Verification[Position]:
    """Value a strategy from `position`, by default no cards, and find its costliest mistakes.

    A strategy is data (rules, `{"stay_at": 25}`, a bitmap or `"optimal"`), a built-in bot's name,
    a `Program`, or a function that takes a `State` and returns `"hit"` or `"stay"`, or its chance
    to hit, from 0 to 1. `include` takes `fractions`. With `exact`, a pile that would have to be
    simplified is an `OddsError`.

    >>> report = verify(lambda state: state.points < 25, Position("3 7 10"))
    >>> round(report.value, 3), round(report.loss, 3)
    (24.094, 0.213)
    """
    position = as_position(position, Position)
    wanted, exact = wants_fractions(include), switch(exact, "exact")
    most_mistakes = whole_number(most_mistakes, "most_mistakes", 0, MOST_MISTAKES)
    player = bot_for(strategy, VOCABULARY) or read_data(strategy)
    if not position.can_hit:
        return verification_of(
            position, standing_method(position), finished_outcomes(position, wanted)
        )
    return solved_in_floats(_solved(position, player, most_mistakes, exact, wanted))


def _solved(
    position: Position, player: Strategy | Bot, most_mistakes: int, exact: bool, wanted: bool
) -> Verification[Position]:
    round_, policy = _played(position, player, exact)
    fractions = wanted and budget.fractions_fit(round_, passes=3, exact=exact)
    method = method_for(round_.plan, lacks_fractions=wanted and not fractions)
    if _sees_pile(player):
        method = reading_the_pile(method, round_.plan)
    if isinstance(player, Optimal):
        return verification_of(position, method, round_.outcomes(policy, START, fractions))
    regret = (
        RandomRegret(round_, policy)
        if isinstance(round_, RandomRound)
        else RegretByHand(round_, policy)
    )
    outcomes = round_.outcomes(policy, START, fractions, regret.forward())
    (optimal,) = round_.values([round_.plan.start_node], fractions)
    mistakes, other_loss = regret.costliest(most_mistakes)
    if round_.has_discards:
        method = noting(method, BEST_DISCARDS)
    # Most rules fire in the strategy's own play, which saves finding what any play can reach.
    batches = chain([(round_.decisions[0], regret.reached_in_main)], round_.reachable())
    return replace(
        verification_of(position, method, outcomes, optimal),
        mistakes=mistakes,
        other_mistakes_loss=other_loss,
        warnings=dead_rule_warnings(player, batches) if isinstance(player, Rules) else (),
    )


def _played(
    position: Position, player: Strategy | Bot, exact: bool
) -> tuple[StrategyRound, list[Choices]]:
    """The round in as much detail as `player` can see, and its policy."""
    plan = best_plan(position, budget.ONE_ANSWER, exact=exact)
    if plan.model is None:  # A small round keeps its blanks, so that each return is counted.
        plan = exact_plan(position, budget.SMALL, sees_pile=True) or plan

    def detail() -> tuple[bool, bool]:
        return plan.skips_blanks and _sees_pile(player), _is_random(player)

    while True:  # Only asking shows what a function reads, and whether it answers with chances.
        known = detail()
        played = _played_on(_shown(plan, player, exact), player)
        if detail() == known:
            return played
        del played  # It is large.


def _shown(plan: Plan, player: Strategy | Bot, exact: bool) -> Plan:
    """The plan with its blanks, if they matter to `player`."""
    if not (plan.skips_blanks and (_sees_pile(player) or _is_random(player))):
        return plan
    needs_one_graph = exact and (_sees_pile(player) or not plan.restarts)
    shown = seeing_plan(plan, budget.ONE_ANSWER, exact=needs_one_graph)
    if not _is_random(player):
        return shown
    if shown.skips_blanks and not (exact or plan.model):
        shown = seeing_plan(closest_model(plan.position, budget.ONE_ANSWER), budget.ONE_ANSWER)
    if shown.skips_blanks:
        raise OverBudget("strategy", _TOO_MANY_BLANKS)
    return shown


def _played_on(plan: Plan, player: Strategy | Bot) -> tuple[StrategyRound, list[Choices]]:
    round_ = RandomRound(plan, player) if _is_random(player) else StrategyRound(plan)
    if isinstance(player, Optimal):
        return round_, round_.best_policy
    return round_, round_.ask_bot(player) if isinstance(player, Bot) else round_.policy_of(player)


def _is_random(player: Strategy | Bot) -> TypeGuard[Bot]:
    return isinstance(player, Bot) and player.is_random


def _sees_pile(player: Strategy | Bot) -> bool:
    return not isinstance(player, Optimal) and VOCABULARY.sees_pile(player.features)


def finished_outcomes(position: Position, fractions: bool) -> Outcomes:
    """For a hand that cannot hit."""
    return Outcomes.of_banking(
        position.score, is_flip7=is_flip7(position.hand), fractions=fractions
    )
