"""A Flip 7 position in requests and answers, for every route that takes one."""

from odds.flip7.position import Position
from odds.flip7.rules.cards import READER, most_forced_draws
from odds.stopping.position import ACTION_MODELS
from service.questions.fields import Choice, DependentWhole, Object, Switch
from service.questions.odds_fields import CardSet
from service.questions.schemas import AnswerSchema, CallSchema
from service.stopping.fields import DECK_COUNT, OF_A_WHOLE_GAME, ObjectiveField
from service.whole_games.house_rules import RulesField

# Fields that mean the same on several routes. Each schema takes its own copy.
DISCARDS = CardSet(
    "The discard pile, which becomes the draw pile when that runs out.", READER, default=[]
)
DRAW_PILE = CardSet(
    "The cards left to draw. By default, the deck less `hand`, `table` and `discards`.",
    READER,
    counts=True,
    optional=True,
)
FORCED_DRAWS = DependentWhole(
    "Cards that you still owe to a Flip Three.", low=0, high=most_forced_draws(), default=0
)


class PositionRequest(CallSchema):
    """A request that starts from a Flip 7 position."""

    position_type = Position
    elsewhere = dict.fromkeys(OF_A_WHOLE_GAME, "/v1/flip7/game")

    hand = CardSet("The cards in front of you.", READER.for_hands, default=[])
    table = CardSet(
        "Cards in front of the other players, which no reshuffle brings back this round.",
        READER,
        default=[],
    )
    discards = DISCARDS
    draw_pile = DRAW_PILE
    deck_count = DECK_COUNT
    actions = Choice(
        "`give_away`: others are still in, and you hand them each Freeze, Flip Three and spare "
        "Second Chance. `self`: you are the last one in, so they all land on you.",
        ACTION_MODELS,
        default="give_away",
    )
    forced_draws = FORCED_DRAWS
    freeze_pending = Switch("A Freeze on you waits behind the forced draws.", default=False)
    objective = ObjectiveField(
        "What to maximise: the expected score, the chance to bank at least `reach`, or the "
        "expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.",
        default="expected_score",
    )
    rules = RulesField()


class PositionSchema(PositionRequest, AnswerSchema):
    """A position as it was read. It can be sent back as a request."""


POSITION_ECHO = Object("The position as it was read.", PositionSchema)
