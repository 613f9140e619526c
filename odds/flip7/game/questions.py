"""What can be asked about a whole game of Flip 7."""

from collections.abc import Iterable

from odds.flip7.game.edition import EDITION
from odds.flip7.game.table import Table
from odds.table.records.record import RecordData
from odds.table.records.replay import Replay, replay_with
from odds.table.winning.advice import advise_with
from odds.table.winning.answers import GameAdvice
from odds.table.winning.review import GameReview, review_with


def advise(
    table: Table | RecordData,
    *,
    me: int | str | None = None,
    include: Iterable[str] = (),
    exact: bool = False,
) -> GameAdvice:
    """Each player's chance to win, mine after a hit and after a stay, and the uses of my card.

    A game record may stand in for the table. `me` is then by default the seat that is awaited.
    `include` may have `round`, `rollout`, and for an exact answer `fractions`. A last hand that is
    past the work budget falls to the model; with `exact` it is an `OddsError` instead.

    >>> players = [{"total": 185, "hand": "12 11 5"}, {"total": 196, "hand": "12 10"}]
    >>> advise(Table(players)).advice  # For points alone, 28 is a stay.
    'hit'
    """
    return advise_with(EDITION, table, me, include, exact)


def replay(record: RecordData) -> Replay:
    """The scores so far, the table, and the move that is awaited. An illegal move is an error.

    >>> game = replay({"players": 3, "moves": "7 freeze @0 12 5 stay"})
    >>> game.next.seat, game.next.awaits, game.table.players[0].status
    (1, 'choice', 'frozen')
    """
    return replay_with(EDITION, record)


def review(record: RecordData, *, progress: bool = False) -> GameReview:
    """Each seat's luck and the cost of its choices, and the chances to win after every move."""
    return review_with(EDITION, record, progress=progress)
