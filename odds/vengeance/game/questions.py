"""What can be asked about a whole game of With a Vengeance."""

from collections.abc import Iterable

from odds.table.records.record import RecordData
from odds.table.records.replay import Replay, replay_with
from odds.table.winning.advice import advise_with
from odds.table.winning.answers import GameAdvice
from odds.table.winning.review import GameReview, review_with
from odds.vengeance.game.edition import EDITION
from odds.vengeance.game.table import Table


def advise(
    table: Table | RecordData,
    *,
    me: int | str | None = None,
    include: Iterable[str] = (),
    exact: bool = False,
) -> GameAdvice:
    """Each player's chance to win, mine after a hit and after a stay, and the uses of my card.

    A game record may stand in for the table. `me` is then by default the seat that is awaited.
    `include` may have `round`, `rollout`, and for an exact answer `fractions`. `exact` searches
    harder for one.

    >>> players = [{"total": 100, "hand": "5"}, {"total": 150, "hand": "12 9"}, {"hand": "3"}]
    >>> advise(Table(players, action_card="-10", table="-10")).targets[0].seat
    1
    """
    return advise_with(EDITION, table, me, include, exact)


def replay(record: RecordData) -> Replay:
    """The scores so far, the table, and the move that is awaited. An illegal move is an error.

    >>> replay({"players": 3, "moves": "5 12 steal @0"}).table.players[0].hand
    Cards({'5': 1, '12': 1})
    """
    return replay_with(EDITION, record)


def review(record: RecordData, *, progress: bool = False) -> GameReview:
    """Each seat's luck and the cost of its choices, and the chances to win after every move."""
    return review_with(EDITION, record, progress=progress)
