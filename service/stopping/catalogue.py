"""`/cards` of both editions."""

from collections.abc import Sequence

from odds.method import Method
from odds.table.cards import Card
from service.questions.fields import Choice, ListOf, Text, Whole
from service.questions.odds_fields import MethodField
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, RequestSchema


class Flip7CardSchema(AnswerSchema):
    """One kind of card."""

    id = Text("What answers call it.")
    name = Text("What players call it.")
    kind = Choice("Its family.", ("number", "modifier", "action"))
    copies = Whole("How many one deck has.")
    effect = Text("What it does.")
    aliases = ListOf("Other names that requests may use, in any case and spacing.", Text())


class Flip7CardsSchema(AnswerSchema):
    """The deck."""

    cards = ListOf("Every kind of card, in display order.", Flip7CardSchema)
    method = MethodField()


def cards_question(edition: str, catalogue: Sequence[Card]) -> Question[object, object]:
    return Question(
        path=f"/v1/{edition}/cards",
        summary=f"The {sum(card.copies for card in catalogue)} cards",
        description="Each card's id, other names, copies and effect.",
        request=RequestSchema,
        answer=Flip7CardsSchema,
        solve=lambda _: {"cards": catalogue, "method": Method("exact")},
        example={},
        methods=("GET",),
    )
