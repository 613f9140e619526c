"""Positions that the rules cannot produce."""

import pytest

from odds import OddsError
from odds.vengeance import Position


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hand": "x2"}, "hand: .*base game"),
        ({"hand": "-3"}, "hand: .*minus cards"),
        ({"hand": "1 2 3 4 5 6 7 8"}, "hand: 8 numbers"),
        ({"hand": "7", "table": {"7": 6}}, "table: 7 copies of 7"),
        ({"hand": "just_one_more"}, "hand: .*stay_pending"),
        ({"forced_draws": 5}, "forced_draws"),
        ({"hand": "1 2 3 4 5 6 7", "forced_draws": 1}, "forced_draws"),
        ({"set_aside": "-2"}, "set_aside: .*only while"),
        ({"set_aside": "5", "forced_draws": 1}, "set_aside: 5 is a number"),
        ({"set_aside": "-2 -4", "forced_draws": 3}, "set_aside: .*more than four"),
        ({"set_aside": "-2", "hand": "-2", "forced_draws": 1}, "set_aside: 2 copies"),
        ({"brutal": "yes"}, "brutal"),
    ],
)
def test_impossible_positions_name_their_field(fields, message):
    with pytest.raises(OddsError, match=message):
        Position(**fields)
