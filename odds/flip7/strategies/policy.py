"""A strategy made ready for the solver, and how the round ends under it."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from odds.flip7.budget import decision_count, fits
from odds.flip7.position import Position
from odds.flip7.rules.scoring import is_flip7, points
from odds.flip7.solver.hands import Scoring
from odds.flip7.solver.pile_pass import HitChances
from odds.flip7.solver.round import Chances, ForwardResult, Policy, Round, utility_of
from odds.flip7.strategies.decisions import Decisions, HandFeatures, decisions_of, packed, policy_of
from odds.flip7.strategies.named import read_data
from odds.flip7.strategies.state import VOCABULARY
from odds.stopping.bots import Bot, CountsCards, bot_for
from odds.stopping.features import Mask, Picked
from odds.stopping.objective import ExpectedScore
from odds.stopping.outcomes import Outcomes
from odds.stopping.strategy import Optimal, Rules, Strategy

Agent: TypeAlias = Strategy | Bot  # Whatever chooses between hit and stay: data, or code.

FLOAT_PASSES = 2  # Best play's backward pass, and the strategy's forward one.


@dataclass(frozen=True)
class Play:
    """The round from a position, and a strategy's choice at each of its decisions."""

    round: Round
    by_pile: list[Decisions]
    policy: Policy
    chances: Chances | None = None

    def forward(self, *, visits: bool = False) -> ForwardResult:
        return self.round.forward(self.policy, self.chances, visits=visits)


def read_agent(strategy: object) -> Agent:
    """Read a strategy that is data, a built-in bot's name, a function or an outside program."""
    if isinstance(strategy, Bot):
        return strategy
    return bot_for(strategy, VOCABULARY) or read_data(strategy)


def plays_best(agent: Agent, position: Position) -> bool:
    """Whether it is best play for the position's objective."""
    wants_score = isinstance(position.objective, ExpectedScore)
    return isinstance(agent, Optimal) and (wants_score or not agent.for_score)


def round_for(position: Position, agent: Agent, scoring: Scoring = points) -> Round:
    """The round in as much detail as `agent` can see."""
    sees_blanks = not isinstance(agent, Optimal) and VOCABULARY.sees_pile(agent.features)
    # Owed draws use up blanks unevenly, and then returns after a blank must be counted one by one.
    # A random bot chooses afresh at each of them.
    is_random = isinstance(agent, Bot) and agent.is_random
    visible_blanks = sees_blanks or position.forced_draws > 0 or is_random
    return Round(position, decide_first=True, visible_blanks=visible_blanks, scoring=scoring)


def predicted_rating_work(agent: Agent, position: Position) -> int:
    """About how many states it takes to set a strategy that is data beside best play."""
    round_ = round_for(position, agent)
    conditions = sum(len(r.conditions) for r in agent.rules) if isinstance(agent, Rules) else 0
    return FLOAT_PASSES * round_.work + decision_count(round_) * (16 + conditions) // 8


def play(position: Position, agent: Agent, scoring: Scoring = points) -> Play | None:
    """Find the agent's choices. None if its round is past the budget. May raise `CountsCards`."""
    if isinstance(agent, Bot) and agent.counts_cards:
        raise CountsCards
    round_ = round_for(position, agent, scoring)
    if not fits(round_, passes=FLOAT_PASSES, per_decision=isinstance(agent, Bot)):
        return None
    by_pile = decisions_of(round_)
    if isinstance(agent, Optimal):
        objective = ExpectedScore() if agent.for_score else position.objective
        return Play(round_, by_pile, round_.backward(utility_of(objective)).policy)
    if not isinstance(agent, Bot):
        return Play(round_, by_pile, policy_of(by_pile, agent))
    return ask_bot(agent, round_, by_pile) or play(position, agent, scoring)


def finished_outcomes(position: Position, *, fractions: bool) -> Outcomes:
    """The outcomes of a hand that can draw no more."""
    return Outcomes.of_banking(
        position.score, is_flip7=is_flip7(position.hand), fractions=fractions
    )


def ask_bot(bot: Bot, round_: Round, by_pile: list[Decisions]) -> Play | None:
    """Stay wherever the bot has not been asked, see where that leads, ask there, and repeat.

    Gives up, with None, at the moment that the bot first looks at the pile or answers with a
    chance: hands that were taken to be alike are then not.
    """
    features, detail = bot.features, _detail(bot)
    policy = [np.zeros(decisions.pile_pass.policy_shape, np.uint8) for decisions in by_pile]
    chances = [_no_chances(decisions, features) for decisions in by_pile if bot.is_random]
    asked: dict[tuple[int, int], Mask] = {}
    leads_further = True
    while leads_further:
        leads_further = False
        visits = round_.forward(policy, visits=True).visits
        for index, decisions in enumerate(by_pile):
            for table, (_, arrays) in enumerate(decisions.by_situation(features)):
                known = asked.setdefault((index, table), np.zeros(decisions.shape, np.bool_))
                for array in arrays:
                    new = decisions.choices(array, visits[index]) & ~known
                    if not (count := int(np.count_nonzero(new))):
                        continue
                    states = HandFeatures(decisions, decisions.situations[array])
                    answers = bot.chances(Picked(states, new.shape, np.nonzero(new)), count)
                    if _detail(bot) != detail:
                        return None
                    if chances:
                        np.moveaxis(chances[index].tables[table], -1, 0)[new] = answers
                    hits = np.zeros(decisions.shape, np.bool_)
                    hits[new] = answers  # Wherever it can.
                    known |= new
                    policy[index][arrays] |= packed(hits)
                    leads_further |= bool(hits.any())
        del visits  # Large, and the next pass makes another.
    return Play(round_, by_pile, policy, Chances(chances, bot.exact) if chances else None)


def _detail(bot: Bot) -> tuple[bool, bool]:
    return VOCABULARY.sees_pile(bot.features), bot.is_random


def _no_chances(decisions: Decisions, features: frozenset[str]) -> HitChances:
    """A table of zeros for each situation that a bot can tell from the others."""
    alike = [arrays for _, arrays in decisions.by_situation(features)]
    table_of = np.zeros(len(decisions.situations), np.int64)
    for table, arrays in enumerate(alike):
        table_of[arrays] = table
    return HitChances(np.zeros((len(alike), *decisions.hands.shape)), table_of)
