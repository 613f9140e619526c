"""/v1/flip7/cards and /spelling."""

from odds.flip7.rules.cards import CATALOGUE, READER
from odds.method import Method
from service.questions.fields import Choice, ListOf, Text, Whole
from service.questions.odds_fields import MethodField
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, RequestSchema
from service.questions.spelling import spelling_question


class CardSchema(AnswerSchema):
    """One kind of card."""

    id = Text("What answers call it.")
    name = Text("What players call it.")
    kind = Choice("Its family.", ("number", "modifier", "action"))
    copies = Whole("How many one deck has.")
    effect = Text("What it does.")
    aliases = ListOf("Other names that requests may use, in any case and spacing.", Text())


class CardsSchema(AnswerSchema):
    """The deck."""

    cards = ListOf("Every kind of card, in display order.", CardSchema)
    method = MethodField()


CARDS: Question[object, object] = Question(
    path="/v1/flip7/cards",
    summary="The 94 cards",
    description="Each card's id, other names, copies and effect.",
    request=RequestSchema,
    answer=CardsSchema,
    solve=lambda _: {"cards": CATALOGUE, "method": Method("exact")},
    example={},
    methods=("GET",),
)
SPELLING = spelling_question("flip7", READER.spell, READER.for_hands.spell, "3 Flip 3; ×2")
