"""The rules' worked examples of scoring."""

import pytest

from odds import OddsError
from odds.vengeance import Position, analyze, score


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("3 11 5 7 10 8 4 div_2 -4", 35),
        ("13 12 10 div_2 -4", 13),
        ("5 9 -10", 4),
        ("4 5 div_2 -6", 0),
        ("zero 12 11 9", 0),
        ("zero 1 2 3 4 5 6", 36),
        ("zero 1 2 3 4 5 6 div_2 -4 -10", 15),
        ("lucky_13 13", 26),
        ("lucky_13 13 1 2 3 4 5", 56),
        ("unlucky_7 5 -2", 10),
        ("lucky_13 13 12 11 10 9 8", 91),
        ("13 12 div_2 div_2", 6),
        ("lucky_13 lucky_13", 26),
    ],
)
def test_scores(hand, points):
    assert score(hand) == analyze(Position(hand, draw_pile=[], deck_count=2)).score == points


@pytest.mark.parametrize("hand", ["5 5", "unlucky_7 7", "13 13", "lucky_13 13 13", "zero zero"])
def test_a_duplicate_scores_nothing_and_is_no_position(hand):
    assert score(hand + " 4") == 0
    with pytest.raises(OddsError, match="a duplicate is a bust"):
        Position(hand, deck_count=2)


@pytest.mark.parametrize(
    ("hand", "points"),
    [("4 5 div_2 -6", -2), ("zero 3 -10", 0), ("zero 1 2 3 4 5 6 div_2 -4 -10", 11)],
)
def test_brutal_mode_has_no_floor(hand, points):
    assert score(hand, brutal=True) == points
