"""The fields that the records of all games share."""

from typing import Any

from odds.play.claims import MOST_ROUNDS
from odds.play.game import RecordData
from odds.play.records import LONGEST_ID, read_id
from service.questions.fields import Custom, ListOf, Object, ReadByLibrary
from service.questions.shapes import array, either, integer

_NAME = {"type": ["string", "integer", "null"], "maxLength": LONGEST_ID}
_SCORE = {"type": ["integer", "null"]}


def id_field(description: str) -> Custom:
    shape = {"type": ["string", "integer"], "maxLength": LONGEST_ID}
    return Custom(description, shape, read=read_id, optional=True)


class RecordField(ReadByLibrary, Object):
    """Its schema only describes it."""

    def write(self, value: RecordData) -> RecordData:
        return value


def players_field(description: str, most: int, **kw: Any) -> Custom:
    return Custom(description, either(integer(1, most), array(_NAME, least=1, most=most)), **kw)


def claims_field(most_players: int) -> Custom:
    return Custom(
        "The scores that the record's maker claims, shaped as a replay answers them. If the moves "
        "lead to others, the record is refused with `wrong_score`. The clean form leaves them out.",
        array(array(_SCORE, most=most_players), most=MOST_ROUNDS),
        optional=True,
    )


def rounds_field(description: str) -> ListOf:
    return ListOf(description, Custom("", array(_SCORE), write=list))
