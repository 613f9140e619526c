"""A pass over part of a graph."""

import numpy as np
import pytest

from odds.vengeance import Position
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.solver.plan import START, best_plan, closest_model
from odds.vengeance.solver.round import Round


@pytest.mark.parametrize("plan_for", [best_plan, closest_model])
def test_the_states_that_lead_to_a_node_give_it_the_chance_of_a_whole_pass(plan_for):
    pile = "3 3 4 5 5 6 unlucky_7 -2 -4 discard flip_four"
    round_ = Round(plan_for(Position("3", draw_pile=pile, actions="self"), ONE_ANSWER))
    _, whole = next(round_.chances(round_.best_policy, START))
    reached = np.flatnonzero(whole[1:].any(axis=1)) + 1
    for nodes in np.random.default_rng(0).choice(reached, (20, 3), replace=False):
        part = round_.plan.main.chances_at(nodes, START, round_.best_policy[0])
        assert np.array_equal(part, whole[nodes])
