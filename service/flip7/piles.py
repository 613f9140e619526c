"""Real piles in requests, for `/verify` and `/compare`."""

from collections.abc import Sequence
from typing import Any

from odds.flip7 import Position
from odds.flip7.strategies.checking import piles as source
from odds.flip7.strategies.checking.trial import predicted_work
from odds.flip7.strategies.policy import Player
from odds.table.cards import MOST_PLAYERS_A_DECK
from odds.tournament import LARGEST_SEED
from service.flip7.odds import STATES_A_MS
from service.flip7.replay import RecordRequestSchema
from service.flip7.schemas import PositionRequest
from service.questions.fields import ListOf, Whole
from service.questions.schemas import Call
from service.whole_games.records import RecordField, move_count

MOST_MS = 20_000
_MS_A_PILE, _MS_A_SEAT, _MS_A_MOVE = 3, 1.2, 0.03  # Besides solving.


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
        return super().build(**given, most_work=MOST_MS * STATES_A_MS)


def piles_ms(players: Sequence[Player], request: Call[Position]) -> float:
    """The predicted time over real piles, or 0 if the request asks for none."""
    given = (request.options.get(name) for name in ("piles", "players", "records", "seed"))
    if not (piles := source.read_source(request.position, *given)):
        return 0
    solving = predicted_work(players, request.position, piles) / STATES_A_MS
    reading = _MS_A_MOVE * sum(map(move_count, piles.records))
    playing = 0 if piles.records else _MS_A_SEAT * piles.players
    return min(MOST_MS, solving) + reading + (_MS_A_PILE + playing) * piles.count
