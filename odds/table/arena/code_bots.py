"""Asks a Python function or an outside program for its move, in either edition."""

import json
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from odds.errors import OddsError, quoted
from odds.stopping.bots import as_json, is_hit, plain_answer
from odds.stopping.crashes import note_crash
from odds.stopping.program import Program
from odds.table.arena.loop import NO_WISH
from odds.table.records.moves import read_move
from odds.table.records.refusals import awaited_move
from odds.table.referee.codes import CHOICE, FIRST_AIM, HIT, STAY
from odds.table.referee.referee import Referee


@dataclass(frozen=True)
class CodeBot:
    """A function of a turn, or a program that is sent one as a line of JSON.

    Asked to aim, it answers a seat, a move as a record spells it, or either as `{"target": ...}`.
    A bot that knows only hit and stay answers one of those, and the card is aimed for it.
    """

    turn_at: Callable[[Referee[Any], dict[str, Any] | None], Any]
    code: Callable[[Any], object] | Program

    def __call__(self, referee: Referee[Any], record: Callable[[], dict[str, Any]]) -> int:
        code = self.code
        if isinstance(code, Program):
            turn = turn_as_json(self.turn_at(referee, None))
            answer = code.ask(turn)  # It notes its own failures.
        else:
            turn = self.turn_at(referee, record())
        try:
            return _move(referee, answer if isinstance(code, Program) else code(turn))
        except (Exception, SystemExit) as error:
            note_crash(error, json.dumps(turn) if isinstance(code, Program) else turn)
            raise


def _move(referee: Referee[Any], answer: object) -> int:
    if referee.awaits == CHOICE:
        return HIT if is_hit(answer) else STAY
    choice = plain_answer(answer, "target")
    if _is_seat(choice) or (isinstance(choice, str) and choice.lstrip().startswith("@")):
        return aimed(referee, choice)
    try:
        is_hit(answer)
    except OddsError:
        raise OddsError("strategy", f"{awaited_move(referee)}, not {quoted(answer)}") from None
    return NO_WISH


def _is_seat(choice: object) -> bool:
    return isinstance(choice, int | np.integer) and not isinstance(choice, bool)


def aimed(referee: Referee[Any], choice: Any) -> int:
    """A bot's seat or `@` move, once it is seen to be legal."""
    try:
        move = FIRST_AIM + int(choice) if _is_seat(choice) else read_move(choice, referee.reader)
    except OddsError:
        move = NO_WISH
    if move not in referee.legal() or (_is_seat(choice) and choice >= len(referee.ids)):
        raise OddsError("players", f"{awaited_move(referee)}, not {quoted(choice)}")
    return move


def turn_as_json(turn: Any) -> dict[str, object]:
    """The line that a program is sent. It has all but the record."""
    names = (field.name for field in fields(turn) if field.name != "record")
    line = {name: as_json(getattr(turn, name)) for name in names}
    line["players"] = [
        {name: as_json(value) for name, value in seen._asdict().items()} for seen in turn.players
    ]
    return line
