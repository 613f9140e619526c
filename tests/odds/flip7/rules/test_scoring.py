"""What a hand banks."""

import pytest

from odds.flip7 import Position, analyze
from odds.flip7.rules.scoring import top_score


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("11 5 12 +4", 32),
        ("3 11 12 10 x2 +10", 82),
        ("4 12 1 0 5 3 10 x2", 85),
        ("0 1 2 3 4 5 6", 36),
        ("x2", 0),
        ("6 7 8 9 10 11 12 x2 +2 +4 +6 +8 +10", 171),
    ],
)
def test_scoring(hand, points):
    assert analyze(Position(hand, draw_pile=[])).score == points


def test_r9_each_x2_doubles_and_equal_plus_cards_add():
    hand = "6 7 8 9 10 11 12 x2 x2" + " +2 +4 +6 +8 +10" * 2
    assert analyze(Position(hand, deck_count=2)).score == 63 * 4 + 60 + 15


def test_top_scores():
    assert (top_score(1), top_score(2)) == (171, 327)
