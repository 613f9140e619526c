"""What happened in a game, read from the events that the referee logs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from odds.kernels.records import Records
from odds.table.referee.codes import BANKS, EVENT_KINDS, NONE, EventKind


@dataclass(frozen=True, slots=True)
class Event:
    """One line of a game's story. `target` is the other seat in it, and `points` are banked."""

    round: int
    seat: int
    kind: EventKind
    card: str | None = None
    target: int | None = None
    points: int | None = None


def read_events(logged: Records, card_ids: Sequence[str]) -> Iterator[Event]:
    for round_number, seat, kind, card, other in logged.tolist():
        if kind == BANKS:
            yield Event(round_number, seat, "banks", points=other)
        else:
            named, target = (
                None if card == NONE else card_ids[card],
                None if other == NONE else other,
            )
            yield Event(round_number, seat, EVENT_KINDS[kind], named, target)
