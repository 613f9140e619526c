"""Tables at which no Steal, Swap or Discard can be played."""

import pytest

from odds import OddsError
from odds.vengeance import Player, Table, targets


@pytest.mark.parametrize(
    ("players", "fields", "message"),
    [
        ([Player("1"), Player("1")], {}, "players.1.hand: 2 copies of 1"),
        ([Player("1")], {"me": 1}, "me: "),
        ([Player("1")], {"action_card": "flip_four"}, "action_card: "),
        ([Player(status="busted")], {}, "me: a busted player"),
        ([Player("1"), Player(status="left")], {}, "players.1.status: "),
        ([], {}, "players: "),
        ([Player()] * 19, {}, "players: at most 18"),
    ],
)
def test_impossible_tables(players, fields, message):
    with pytest.raises(OddsError, match=message):
        targets(Table(players, **{"action_card": "steal", **fields}))
