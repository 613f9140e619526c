"""GET and POST /v1/flip7/formulas."""

from odds import flip7
from odds.flip7.algebra.formulas import Formulas
from odds.flip7.algebra.symbols import MOST_DRAWS
from odds.flip7.rules.cards import FLIP_THREE_DRAWS
from service.flip7.schemas import POSITION_ECHO, PositionRequest
from service.questions.fields import ListOf, Number, Object, Text, Whole
from service.questions.odds_fields import MethodField, Probability, Warnings
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, calling


class FormulasRequestSchema(PositionRequest):
    """A position, and how far to look."""

    k = Whole(
        "How many cards `bust_within` covers. A Flip Three is 3.",
        low=1,
        high=MOST_DRAWS,
        default=FLIP_THREE_DRAWS,
    )


class FormulaSchema(AnswerSchema):
    """An expression in the counts of the draw pile."""

    text = Text("As Python and sympy read it.")
    latex = Text("As LaTeX.")
    substituted = Text("`text`, with this position's number for each symbol.")
    substituted_latex = Text("`latex`, with this position's number for each symbol.")
    value = Probability("What it comes to.")


class SymbolSchema(AnswerSchema):
    """A name in a formula."""

    name = Text("As in `text`.")
    meaning = Text("What it stands for.")
    value = Number("Its value in this position.")


class FormulasSchema(AnswerSchema):
    """The odds of a position as formulas."""

    k = Whole("As in the request.")
    bust_within = Object("The chance to bust within `k` cards.", FormulaSchema)
    one_card_gain = Object("The mean score after one more card, less the score now.", FormulaSchema)
    break_even = Object(
        "The score at which `one_card_gain` is zero. Null if the next card cannot bust.",
        FormulaSchema,
        nullable=True,
    )
    symbols = ListOf("Those that the formulas use.", SymbolSchema)
    warnings = Warnings(optional=True)
    method = MethodField()
    position = POSITION_ECHO


FORMULAS: Question[Call[flip7.Position], Formulas] = Question(
    path="/v1/flip7/formulas",
    summary="The odds as formulas",
    description="The bust chance within k cards, the one-card gain and the break-even score, "
    "derived in the counts of the draw pile, as text and LaTeX, and then worked out.",
    request=FormulasRequestSchema,
    answer=FormulasSchema,
    solve=calling(flip7.formulas),
    example={"hand": [3, 7, 10], "k": 2},
    methods=("GET", "POST"),
)
