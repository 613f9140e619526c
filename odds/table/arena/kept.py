"""The games that the loop has kept, as records."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from odds.play.game import sole_winner
from odds.play.records import ids_for
from odds.reading.card_names import CardReader
from odds.table.arena.loop import SAT_OUT
from odds.table.edition import Edition
from odds.table.records.moves import spellings
from odds.table.referee.codes import MOVE_CODES
from odds.table.referee.referee import seats_in
from odds.tournament import PlayedGame


def places_in(game: int, players: int) -> tuple[int, ...]:
    """Each seat's place in the lineup."""
    return tuple((game + seat) % players for seat in range(players))


_seats_in = lru_cache(maxsize=1024)(seats_in)


@cache
def spelling_table(reader: CardReader) -> NDArray[np.object_]:
    """Indexed by many moves, it spells them all at once."""
    return np.array([*map(spellings(reader).get, range(MOVE_CODES))], object)


class Batch(NamedTuple):
    """What a `loop.Kept` held. It is small, and quick to send from another process."""

    numbers: range
    winners: NDArray[np.int64]
    move_starts: NDArray[np.int64]
    score_starts: NDArray[np.int64]
    moves: NDArray[np.int16]
    scores: NDArray[np.int16]

    @classmethod
    def taken_from(cls, run: np.void) -> Self:
        """It leaves the run with room again."""
        kept, stop = run["kept"], int(run["number"])
        games = int(kept["games"])
        batch = cls(
            range(stop - games, stop),
            kept["winners"][:games].copy(),
            kept["move_starts"][: games + 1].copy(),
            kept["score_starts"][: games + 1].copy(),
            kept["moves"][: kept["move_starts"][games]].copy(),
            kept["scores"][: kept["score_count"]].copy(),
        )
        kept["games"] = kept["score_count"] = 0
        return batch


@dataclass(frozen=True)
class KeptGames:
    """Each becomes a record only as it is read. `head` is what the records share."""

    edition: Edition
    names: Sequence[str]
    head: dict[str, Any]
    batches: Sequence[Batch]

    def __iter__(self) -> Iterator[PlayedGame]:
        count, ids = len(self.names), ids_for(self.names)
        seatings = [
            (places, tuple(self.names[p] for p in places), [ids[p] for p in places])
            for places in (places_in(game, count) for game in range(count))
        ]
        for batch in self.batches:
            moves = spelling_table(self.edition.reader).take(batch.moves).tolist()
            rounds = batch.scores.reshape(-1, count)
            if (has_sat_out := rounds == SAT_OUT).any():
                rounds = np.where(has_sat_out, np.array(None), rounds)
            for number, winners, (start, stop), (first, last) in zip(
                batch.numbers,
                map(_seats_in, batch.winners.tolist()),
                pairwise(batch.move_starts.tolist()),
                pairwise((batch.score_starts // count).tolist()),
                strict=True,
            ):
                places, names, seated = seatings[number % count]
                record, winner = self.head.copy(), sole_winner(winners)
                record["players"], record["moves"] = seated.copy(), moves[start:stop]
                record["rounds"] = rounds[first:last].tolist()
                yield PlayedGame(number, names, places, winner, record, winners)
