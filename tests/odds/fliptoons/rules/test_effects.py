import pytest

from odds.fliptoons.rules.effects import Bonus, Card, Count, Match


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ({"id": "ox"}, "3 to 20 small letters"),
        ({"rank": 99}, "0 to 98"),
        ({"fame": -8}, "from -7"),
        ({"fame": -1, "bonus": Bonus(Count.GRID_MATCHES)}, "0 with a positive bonus"),
        ({"bonus": Bonus(Count.GRID_MATCHES, -1)}, "positive bonus"),
        ({"fame": 600}, "at most 20"),
        ({"bonus": Bonus(Count.GRID_MATCHES, 200)}, "10 each"),
        ({"bonus": Bonus(Count.DISMISSED_CARDS, 3)}, "2 each"),
        ({"bonus": Bonus(Count.ADJACENT_NAMES, 1, Match(fish=True))}, "takes no match"),
        ({"bonus": Bonus(Count.NO_NAME_TWICE, 3, Match(fish=True))}, "takes no match"),
        ({"bonus": Bonus(Count.BEST_ADJACENT)}, "no fame of its own"),
        ({"bonus": Bonus(Count.LARGEST_HERD)}, "of the card itself"),
    ],
)
def test_a_row_that_would_give_wrong_answers_is_refused(row, words):
    with pytest.raises(ValueError, match=words):
        Card(**{"id": "yak", "season": 1, "rank": 12, "copies": 2, "fame": 4} | row)
