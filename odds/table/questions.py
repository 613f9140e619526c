"""The functions of an edition's `game` package."""

from collections.abc import Iterable
from dataclasses import dataclass

from odds.play.game import RecordData
from odds.play.records import HasRecord
from odds.play.review import GameReview
from odds.table.edition import Edition
from odds.table.records.replay import Replay, replay_with
from odds.table.table import Table
from odds.table.winning.advice import advise_with
from odds.table.winning.answers import GameAdvice
from odds.table.winning.review import review_with


@dataclass(frozen=True)
class Questions:
    edition: Edition

    def advise(
        self,
        table: Table | RecordData | HasRecord,
        *,
        me: int | str | None = None,
        include: Iterable[str] = (),
        exact: bool = False,
    ) -> GameAdvice:
        """Each player's chance to win, mine after a hit and after a stay, and the uses of my card.

        A `Game`, a bot's `Turn` or a record may stand in for the table. `me` is then by default the
        seat that is awaited.

        `include` may have `round`, `rollout`, and for an exact answer `fractions`. `exact` searches
        harder for one, and refuses a last hand that is too large to solve, rather than model it.
        """
        return advise_with(self.edition, table, me, include, exact)

    def replay(self, record: RecordData | HasRecord) -> Replay:
        """The scores so far, the table, and the awaited move. An illegal move is an error."""
        return replay_with(self.edition, record)

    def review(self, record: RecordData | HasRecord, *, progress: bool = False) -> GameReview:
        """Each seat's luck and the cost of its choices, and the chances to win after every move."""
        return review_with(self.edition, record, progress=progress)
