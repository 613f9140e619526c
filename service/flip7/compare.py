"""POST /v1/flip7/compare."""

from odds import flip7
from odds.flip7.strategies.checking.comparison import (
    HANDS,
    MOST_HANDS,
    MOST_STRATEGIES,
    read_strategies,
)
from odds.flip7.strategies.named import NAMED, read_data
from odds.flip7.strategies.state import VOCABULARY
from odds.stopping.strategy import CHOICES
from service.flip7.piles import PilesRequest
from service.flip7.schemas import POSITION_ECHO
from service.questions.fields import Choice, Custom, ListOf, Switch, Text, Whole
from service.questions.odds_fields import CardSet, MethodField, Probability, Warnings
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, calling
from service.questions.shapes import array, either
from service.stopping.fields import strategy_shape

_STRATEGY = strategy_shape(VOCABULARY, NAMED)
_BY_NAME = {
    "type": "object",
    "additionalProperties": _STRATEGY,
    "minProperties": 2,
    "maxProperties": MOST_STRATEGIES,
}


class CompareRequestSchema(PilesRequest):
    """Strategies, and the position or the real piles that they play from."""

    strategies = Custom(
        f"2 to {MOST_STRATEGIES}, as `/verify` takes them: a list, or an object by name.",
        either(array(_STRATEGY, least=2, most=MOST_STRATEGIES), _BY_NAME),
        read=lambda data: read_strategies(data, read_data),
    )
    most_hands = Whole("How many hands to list a pair.", low=0, high=MOST_HANDS, default=HANDS)


class RankedSchema(AnswerSchema):
    """One strategy's worth."""

    name = Text("As given, or else made from the strategy.")
    value = Probability("What it is worth, in the objective's unit.")
    loss = Probability("What best play is worth, less `value`.")
    expected_score = Probability("Its mean banked score.")
    bust = Probability("Its chance to bust.")
    flip7 = Probability("Its chance to make a Flip 7.")


class HandGapSchema(AnswerSchema):
    """One wrong choice with one hand, and what it costs each of two strategies in a mean round."""

    hand = CardSet("The cards held.")
    mistake = Choice("The wrong choice.", CHOICES)
    better_loses = Probability("What the better strategy loses by it.")
    worse_loses = Probability("What the worse one does.")


class PairSchema(AnswerSchema):
    """Two strategies, on the same piles."""

    better = Text("The name of the one that ranks higher.")
    worse = Text("The name of the other.")
    gap = Probability("The one's value less the other's. Its interval is paired, pile by pile.")
    is_clear = Switch("Whether the gap, and all of its interval, is above 0.")
    hands = ListOf("Where their losses differ most. All such add up to `gap`.", HandGapSchema)


class ComparisonSchema(AnswerSchema):
    """Strategies, ranked."""

    ranking = ListOf("The best first.", RankedSchema)
    optimal = Probability("What best play is worth.")
    pairs = ListOf("Every two strategies, in the order of `ranking`.", PairSchema)
    warnings = Warnings("Hands left out, and what weakens the intervals.")
    method = MethodField()
    position = POSITION_ECHO


COMPARE = Question(
    path="/v1/flip7/compare",
    summary="Compare strategies",
    description="Ranks strategies, and finds the hands with which each two differ most. With "
    "`piles`, `players` or `records`, all play the same real piles, and each gap has a paired "
    "interval. Otherwise they are solved from one position.",
    request=CompareRequestSchema,
    answer=ComparisonSchema,
    solve=calling(flip7.compare),
    example={"hand": [3, 7, 10], "strategies": ["tally", {"stay_at": 25}], "most_hands": 2},
)
