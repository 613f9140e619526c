"""The packed solver against the rules of `rules/draws.py`."""

from random import Random

import pytest

from odds.cards import Cards
from odds.vengeance import Position
from odds.vengeance.budget import SMALL
from odds.vengeance.rules.cards import NUMBER_VALUES, full_deck
from odds.vengeance.rules.draws import busts, duplicate_in, is_flip7, received
from odds.vengeance.rules.scoring import hand_score
from odds.vengeance.solver.graphs import FLIP7
from odds.vengeance.solver.packing import hand_of
from odds.vengeance.solver.plan import exact_plan

LOOKALIKES = ["7", "unlucky_7", "13", "lucky_13", "zero"]
OTHERS = ["1", "2", "3", "9", "12", "-4", "div_2"]


def random_hand(random):
    """Rich in the cards that share a value, and up to one number short of a Flip 7."""
    hand = Cards()
    for card in random.choices(LOOKALIKES + OTHERS, k=random.randint(0, 30)):
        after = hand + {card: 1}
        if after[card] <= 2 and duplicate_in(after) is None and not is_flip7(after):
            hand = after
    return hand


@pytest.mark.parametrize("seed", range(60))
def test_a_drawn_number_does_what_the_rules_say(seed):
    hand = random_hand(Random(seed))
    for card in NUMBER_VALUES.keys() & (full_deck(2) - hand):
        position = Position(hand, draw_pile=[card], deck_count=2, forced_draws=1)
        graph = exact_plan(position, SMALL, sees_pile=True).main
        first, last = graph.edges.first[graph.entries[0] :][:2]
        assert graph.edges.weights[first] == busts(hand, card)
        assert last - first == 2 - busts(hand, card)
        if busts(hand, card):
            continue
        after, node = received(hand, card), graph.edges.targets[first + 1]
        if is_flip7(after):
            assert graph.endings[graph.ends == node].item() == FLIP7 + hand_score(after, False)
        else:
            assert hand_of(int(graph.states[node, 2])) == after
