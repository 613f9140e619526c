import pytest

from odds import OddsError
from odds.fliptoons import Position, score


@pytest.mark.parametrize("typed", ["(sheep)", "[sheep]", "{Sheep}", "( sheep )", "?", "[?]"])
def test_any_brackets_mark_a_face_down_card(typed):
    assert score(Position(grid=f"bee {typed} snail")).fame == 3


@pytest.mark.parametrize("grid", ["(bee, snail, dog)", "[bee snail]", "(ostrich+bee)", "bee?"])
def test_unclear_brackets_are_refused(grid):
    with pytest.raises(OddsError, match="face-down"):
        Position(grid=grid)
