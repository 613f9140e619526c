"""GET /v1/zip-deck/cards."""

from odds.zipdeck.deck import catalogue
from service.questions.fields import Choice, ListOf, Text, Whole
from service.questions.odds_fields import MethodField
from service.questions.question import Question
from service.questions.schemas import AnswerSchema
from service.zipdeck.schemas import DeckRequest


class CardSchema(AnswerSchema):
    """One kind of card."""

    id = Text("What answers call it.")
    name = Text("What players call it.")
    kind = Choice("Its family.", ("number", "gold", "activity"))
    number = Whole("A Number card's number; otherwise null.", nullable=True)
    colour = Text("The colour that goes with its number; otherwise null.", nullable=True)
    shape = Text("A Number card's shape; otherwise null.", nullable=True)
    copies = Whole("How many the deck has.")
    aliases = ListOf("Other names that requests may use, in any case and spacing.", Text())


class CardsSchema(AnswerSchema):
    """The deck."""

    cards = ListOf("Every kind of card, in display order.", CardSchema)
    method = MethodField()


CARDS = Question(
    path="/v1/zip-deck/cards",
    summary="The cards of a Zip Deck",
    description="Each card's id, other names and copies. The true make-up is not published, so "
    "the default deck of 52 is an assumption.",
    request=DeckRequest,
    answer=CardsSchema,
    solve=catalogue,
    example={},
    methods=("GET",),
)
