"""`/spelling` of each game: the service's card reader, for clients that want no second one."""

from collections.abc import Callable
from typing import Any

from odds.method import Method
from odds.reading.card_names import LONGEST_TEXT, MOST_CARDS, Spelling
from service.questions.fields import Custom, ListOf, Switch, Text
from service.questions.odds_fields import MethodField
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, RequestSchema
from service.questions.shapes import array, either, string

_Spell = Callable[[object, str], Spelling]
_NAME = {"type": ["string", "integer", "null"]}


class SpellingRequestSchema(RequestSchema):
    """Cards as somebody typed them."""

    cards = Custom(
        "One string, or a list.", either(string(LONGEST_TEXT), array(_NAME, most=MOST_CARDS))
    )
    is_hand = Switch(
        "They are one hand of Flip 7, which has no card twice: `2x 12` is then not two 12s.",
        default=False,
    )


class SpellingSchema(AnswerSchema):
    """The same cards, by their ids."""

    cards = ListOf(
        "In the order given. A name that is no card is given back. If there are `readings`, this "
        "is only the first of them.",
        Text(),
    )
    readings = ListOf(
        "Empty unless the text could mean several things, which the other routes refuse. Then ask "
        "its author which of these was meant.",
        ListOf("", Text()),
    )
    warnings = ListOf("For each doubtful part of the text, what it could mean.", Text())
    method = MethodField()


def spelling_question(
    game: str, spell: _Spell, spell_hand: _Spell, example: str
) -> Question[Any, Any]:
    def solve(given: dict[str, Any]) -> dict[str, Any]:
        spelling = (spell_hand if given["is_hand"] else spell)(given["cards"], "cards")
        return spelling._asdict() | {"method": Method("exact")}

    return Question(
        path=f"/v1/{game}/spelling",
        summary="Read typed cards",
        description="Turns any spelling that the other routes read into ids, and keeps the order.",
        request=SpellingRequestSchema,
        answer=SpellingSchema,
        solve=solve,
        example={"cards": example},
    )
