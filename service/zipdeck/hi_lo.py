"""POST /v1/zip-deck/hi-lo."""

from typing import Any, ClassVar

from odds.zipdeck import HiLoCall, HiLoHand, HiLoMatch, HiLoRow
from odds.zipdeck.hilo.questions import (
    HANDS_TO_WIN,
    LONGEST_ROW,
    MOST_HANDS_TO_WIN,
    PLAYERS,
    ROW_LENGTH,
)
from service.questions.fields import Choice, DependentWhole, Field, ListOf, Object, Whole
from service.questions.odds_fields import CardList, CardSet, Probability, probability
from service.questions.schemas import AnswerSchema
from service.questions.shapes import JsonSchema
from service.zipdeck import schemas


class _Fields:
    row = CardList("For `hilo_call`: my turned cards, in order.", optional=True)
    seen = CardSet("For `hilo_call`: the other row's turned cards.", optional=True)
    row_length = Whole(
        f"The cards in a row; {ROW_LENGTH} by default.", low=1, high=LONGEST_ROW, optional=True
    )
    score = ListOf(
        "For `hilo_match`: hands won by the next starter, then by the other; none by default.",
        DependentWhole(low=0, high=MOST_HANDS_TO_WIN),
        least=PLAYERS,
        most=PLAYERS,
        optional=True,
    )
    hands_to_win = Whole(
        f"For `hilo_match`: the hands that win it; {HANDS_TO_WIN} by default.",
        low=1,
        high=MOST_HANDS_TO_WIN,
        optional=True,
    )


class HiLoRequestSchema(_Fields, schemas.GameRequest):
    """A Hi-Lo Zip question. Shapes play no part, so a card may be just its number."""

    questions: ClassVar = {
        "hilo_call": HiLoCall,
        "hilo_row": HiLoRow,
        "hilo_hand": HiLoHand,
        "hilo_match": HiLoMatch,
    }
    question = Choice("What to call, or who wins a fresh row, a hand or a match.", list(questions))


class HiLoPositionSchema(_Fields, schemas.Echo):
    """A Hi-Lo Zip question as it was read."""


class CallsSchema(AnswerSchema):
    """A chance for each call."""

    higher = Probability("If I call higher.")
    lower = Probability("If I call lower.")


class _WinRow(Field):
    def write(self, value: Any) -> Any:
        return CallsSchema().dump(value) if hasattr(value, "higher") else probability(value)

    def json_schema(self, convert: Any) -> JsonSchema:
        return {"oneOf": [each.json_schema(convert) for each in (_CALLS, Probability())]}


_CALLS = Object("", CallsSchema)


class HiLoSchema(schemas.GameAnswer):
    """The answer to a Hi-Lo Zip question. Only that question's fields are present."""

    next_card_safe = Object(
        "For `hilo_call`: the chance that the next card does not lose.", CallsSchema, optional=True
    )
    win_row = _WinRow(
        "The chance to win the row, by Gold or by finishing it: for `hilo_call`, one for each "
        "call; for `hilo_row`, one probability.",
        optional=True,
    )
    best_call = Choice(
        "For `hilo_call`: the call with the higher `win_row`; `higher` on a tie. Null while the "
        "row shows no Number, since there is no call.",
        ("higher", "lower"),
        optional=True,
        nullable=True,
    )
    starter = Probability("For `hilo_hand`: the starter wins.", optional=True)
    second = Probability("For `hilo_hand`: the other player wins.", optional=True)
    drawn = Probability("For `hilo_hand`: both rows are lost.", optional=True)
    next_starter_wins = Probability(
        "For `hilo_match`: whoever starts the next hand wins. Null if every hand is drawn.",
        optional=True,
        nullable=True,
    )
    position = Object("The question's fields as they were read.", HiLoPositionSchema)


HI_LO = schemas.game_route(
    path="/v1/zip-deck/hi-lo",
    summary="Hi-Lo Zip: the best call, and who wins",
    description="The best call is the one most likely to win the whole row, which is not always "
    "the safer for the next card. Hands and matches assume that both players call that way.",
    request=HiLoRequestSchema,
    answer=HiLoSchema,
    example={"question": "hilo_call", "row": ["6-star", "activity", "4-square"]},
)
