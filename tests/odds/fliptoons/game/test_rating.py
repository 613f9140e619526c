from itertools import islice

import numpy as np
import pytest

from benchmarks.fliptoons_intervals import outcomes, views


@pytest.mark.parametrize("players", [1, 3])
def test_intervals_are_narrow_and_hold_what_a_larger_sample_gives(players):
    found = outcomes(islice(views(players), 5))
    for name in ("win", "cost", "mean"):
        assert len(found[name]) > 12
        assert np.mean(found[name]) > 0.8
    assert np.mean(found["win: width"]) < 0.025
