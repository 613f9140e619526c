from itertools import permutations

import pytest

from odds.fliptoons.rules.flip import Flip
from tests.reference import fliptoons as reference


@pytest.mark.parametrize(
    "deck", ["crab crab salamander coyote zebra bee", "coyote coyote zebra zebra eagle crab"]
)
def test_returns_end_in_every_order(deck):
    for order in set(permutations(deck.split())):
        flip = Flip.of(order)
        assert flip.run() is None
        assert flip.cards_left == len(reference.Game(order, (), 0).deck)
