"""/v1/fliptoons/cards and /spelling."""

from odds import fliptoons
from odds.fliptoons.rules.names import TRAITS, spell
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
    season = Whole("1 or 2.")
    rank = Whole("Its place in the market's order. Starter cards have 0.")
    copies = Whole("How many the toon deck has, or for a starter card, each player.")
    fame = Whole("Its fame before its effect.")
    dismiss_cost = Whole("The fame that dismissing it costs. Null if it cannot be.", nullable=True)
    traits = ListOf("What else it is.", Choice("", TRAITS))
    effect = Text("What it does.")
    aliases = ListOf("Other names that requests may use. Any case, and plurals, work too.", Text())


class CardsSchema(AnswerSchema):
    """The cards of both seasons."""

    cards = ListOf("By season and rank.", CardSchema)
    method = MethodField()


CARDS: Question[object, dict[str, object]] = Question(
    path="/v1/fliptoons/cards",
    summary="The cards of both seasons",
    description="Each card's rank, copies, fame and effect.",
    request=RequestSchema,
    answer=CardsSchema,
    solve=lambda _: {"cards": fliptoons.catalogue(), "method": Method("exact")},
    example={},
    methods=("GET",),
)
SPELLING = spelling_question("fliptoons", spell, spell, "2 axolotls, horse")
