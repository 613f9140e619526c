"""POST /v1/flip7/review."""

from itertools import accumulate
from typing import Any

from odds import flip7
from odds.cards import Cards
from odds.flip7.rules.cards import READER
from odds.method import tidy
from odds.stopping.files.log import LONGEST_CSV, MOST_DECISIONS
from odds.stopping.position import ACTION_MODELS
from odds.stopping.results import Review
from odds.stopping.strategy import CHOICES
from odds.table.cards import MOST_DECKS
from service.flip7.schemas import POSITION_ECHO, PositionRequest
from service.formats.csv_tables import Table
from service.questions.fields import Choice, Field, ListOf, Text, Whole
from service.questions.odds_fields import CardSet, Include, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, RequestSchema
from service.questions.shapes import JsonSchema, array, either, string
from service.stopping.fields import ObjectiveField
from service.whole_games.house_rules import RulesField


class LoggedDecisionSchema(PositionRequest):
    """A position, and what was chosen in it.

    Where a row leaves out `actions`, `deck_count`, `objective` or `rules`, the request's holds.
    """

    hand = CardSet("The cards held when choosing.", READER.for_hands)
    seen = CardSet(
        "Other cards that were out of the draw pile. Added to `table`.", READER, default=[]
    )
    decision = Choice("What was chosen.", CHOICES)


class _LogField(Field):
    """The library reads the rows, so that JSON and CSV read alike. The schema describes them."""

    def json_schema(self, convert: Any) -> JsonSchema:
        row = convert.resolve_nested_schema(LoggedDecisionSchema())
        return either(array(row, least=1, most=MOST_DECISIONS), string(LONGEST_CSV))


class ReviewRequestSchema(RequestSchema):
    """A log of decisions, and what holds for each row that does not say otherwise."""

    decisions = _LogField(
        "The rows, or the text of a file of them: CSV with the same fields as its columns, or JSON "
        "Lines. A body sent as `text/csv`, `application/jsonl` or `application/x-ndjson` stands "
        "for this field."
    )
    actions = Choice("As in a position.", ACTION_MODELS, default="give_away")
    deck_count = Whole("As in a position.", low=1, high=MOST_DECKS, default=1)
    objective = ObjectiveField("As in a position.", default="expected_score")
    rules = RulesField()
    include = Include("Extras: `fractions` (every value exactly).", ("fractions",))


class ReviewedDecisionSchema(AnswerSchema):
    """One decision of the log."""

    line = Whole("Its line, if the log was CSV.", optional=True)
    hand = CardSet("The cards held.", attribute="position.hand")
    decision = Choice("What was chosen.", CHOICES)
    advice = Choice("The better move. A tie is `stay`.", CHOICES)
    cost = Probability("The better move's value less the chosen one's, in the objective's unit.")
    hit = Probability("The value of a hit. Null where that is illegal.", nullable=True)
    stay = Probability("The value of a stay. Null where that is illegal.", nullable=True)
    position = POSITION_ECHO


class ReviewSchema(AnswerSchema):
    """What each decision in a log cost, against best play."""

    total_cost = Probability("The sum of the costs.")
    mistakes = Whole("How many decisions cost something.")
    decisions = ListOf("In the log's order.", ReviewedDecisionSchema)
    warnings = ListOf("Columns that were not read, and calls too close.", Text())
    method = MethodField()


def _table(review: Review[flip7.Position]) -> Table:
    def cell(cards: Cards) -> str:
        return " ".join(cards.elements())

    totals = accumulate(float(row.cost) for row in review.decisions)
    return Table(
        ["line", "hand", "seen", "discards", "decision", "advice", "hit", "stay", "cost", "total"],
        [
            [
                row.line,
                *map(cell, (row.position.hand, row.position.table, row.position.discards)),
                *(row.decision, row.advice, row.hit, row.stay, row.cost, tidy(total)),
            ]
            for row, total in zip(review.decisions, totals, strict=True)
        ],
    )


REVIEW: Question[dict[str, Any], Review[flip7.Position]] = Question(
    path="/v1/flip7/review",
    summary="Review a log",
    description="What each hit or stay in a log cost against best play, and the total. The log is "
    "JSON, or CSV with the columns `hand`, `seen` and `decision`. As CSV: a row for each decision.",
    request=ReviewRequestSchema,
    answer=ReviewSchema,
    solve=lambda given: flip7.review(**given),
    example={
        "decisions": [
            {"hand": [3, 7, 10], "decision": "stay"},
            {"hand": [9, 11, 12], "seen": [12, 12, 5], "decision": "hit"},
        ]
    },
    csv=_table,
    rows_field="decisions",
)
