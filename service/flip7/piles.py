"""Real piles in requests, for `/verify` and `/compare`."""

from typing import Any

from odds.flip7.strategies.checking import piles as source
from odds.table.cards import MOST_PLAYERS_A_DECK
from odds.tournament import LARGEST_SEED
from service.flip7.replay import RecordRequestSchema
from service.flip7.schemas import PositionRequest
from service.questions.fields import ListOf, Whole
from service.questions.records import RecordField
from service.questions.schemas import Call

_MOST_WORK = 10_000_000_000  # In the solver's states.


class PilesRequest(PositionRequest):
    """A request that starts from a position, or from the piles that real rounds begin with."""

    piles = Whole(
        f"Average over so many piles that began a round. By default {source.PILES}, if `players` "
        "or `records` is given.",
        low=source.FEWEST_PILES,
        high=source.MOST_PILES,
        optional=True,
    )
    players = Whole(
        f"Take the piles from arena games at a table of so many. By default {source.PLAYERS}.",
        low=1,
        high=MOST_PLAYERS_A_DECK,
        optional=True,
    )
    records = ListOf(
        "Take the piles from these game records instead. In a command, a file of one or a list.",
        RecordField("", RecordRequestSchema),
        least=1,
        most=source.MOST_RECORDS,
        optional=True,
    )
    seed = Whole(
        "The same seed gives the same piles. By default 0.", low=0, high=LARGEST_SEED, optional=True
    )

    def build(self, **given: Any) -> Call[Any]:
        return super().build(**given, most_work=_MOST_WORK)
