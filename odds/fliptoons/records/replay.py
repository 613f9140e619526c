"""Follows a record, and says how the game stands."""

from dataclasses import dataclass, field
from typing import Any

from odds.answer import Answer
from odds.errors import within
from odds.fliptoons.records.record import follow_record
from odds.fliptoons.records.table import GameTable, table_of
from odds.fliptoons.rules.referee.choices import Option
from odds.fliptoons.rules.referee.events import Event
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.state import STEPS
from odds.method import Method
from odds.play.game import RecordData
from odds.play.records import HasRecord, Next


@dataclass(frozen=True, slots=True)
class NextStep(Next):
    """`step` says what the move is for. For a choice, `options` has `legal` in parts."""

    step: str
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class Replay(Answer):
    """A game so far. `rounds` has each seat's fame, or None where it is not known.

    The Final Flip is a round, with Critic's Choice in it, and so is each tie-break. `next` is None
    once the game is over. `record` is the record in its clean form. `events` has all
    that happened, the unwritten steps too.
    """

    rounds: tuple[tuple[int | None, ...], ...]
    winner: int | None
    table: GameTable
    next: NextStep | None
    record: dict[str, Any] = field(repr=False, hash=False)
    events: tuple[Event, ...] = field(repr=False, compare=False)
    method: Method = field(default=Method("exact"))

    main_table = "rounds"


def replay(record: RecordData | HasRecord) -> Replay:
    """Apply the rules to a record. An illegal move is refused by its number.

    >>> moves = "goat eagle bull rooster dog skip snail dragonfly bee" + " caterpillar" * 3
    >>> game = replay({"players": 1, "moves": moves})
    >>> game.rounds, game.next.legal[:2]
    (((6,),), ('hire eagle', 'hire dog'))
    """
    with within("record"):
        game = follow_record(record)
    referee = game.referee
    table = table_of(referee, game.ids)
    return Replay(
        referee.rounds,
        referee.winner,
        table,
        next_step(referee),
        game.record,
        tuple(referee.events),
    )


def next_step(referee: Referee) -> NextStep | None:
    if referee.due is None:
        return None
    step, seat, card = referee.due
    return NextStep(seat, STEPS[step], tuple(referee.legal()), card, step, tuple(referee.options()))
