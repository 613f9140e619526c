"""Turning a bot's answers into a policy, asking only about the states that it reaches."""

import numpy as np

from odds.flip7.solver.round import Policy, Round
from odds.flip7.strategies.decisions import Decisions, View, packed
from odds.flip7.strategies.state import VOCABULARY
from odds.stopping.bots import Bot
from odds.stopping.features import Mask, Picked


def sees_pile(features: frozenset[str]) -> bool:
    """Whether a strategy that reads `features` can tell how many cards have been handed on."""
    return bool(features & VOCABULARY.pile_features)


def interview(bot: Bot, round_: Round, legs: list[Decisions]) -> Policy | None:
    """Stay wherever the bot has not been asked, see where that leads, ask there, and repeat.

    Gives up, with None, at the moment that the bot first looks at the pile: hands that were taken
    to be alike are then not.
    """
    features = bot.features
    policy = [np.zeros(decisions.leg.policy_shape, np.uint8) for decisions in legs]
    asked: dict[tuple[int, int], Mask] = {}
    leads_further = True
    while leads_further:
        leads_further = False
        visits = round_.forward(policy, visits=True).visits
        for index, decisions in enumerate(legs):
            for _, slabs in decisions.views(features):
                known = asked.setdefault((index, slabs[0]), np.zeros(decisions.shape, np.bool_))
                for slab in slabs:
                    new = decisions.choices(slab, visits[index]) & ~known
                    if not (count := int(np.count_nonzero(new))):
                        continue
                    hits = np.zeros(decisions.shape, np.bool_)
                    view = View(decisions, decisions.sights[slab])
                    hits[new] = bot.hits(Picked(view, new.shape, np.nonzero(new)), count)
                    if sees_pile(bot.features) != sees_pile(features):
                        return None
                    known |= new
                    policy[index][slabs] |= packed(hits)
                    leads_further |= bool(hits.any())
        del visits  # Large, and the next pass makes another.
    return policy
