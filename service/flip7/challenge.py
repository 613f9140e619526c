"""POST /v1/flip7/challenge."""

from typing import Any

from odds.flip7 import game
from odds.flip7.game.challenge import MOST_ROUNDS, ROUNDS
from odds.flip7.rules.cards import READER
from odds.table.cards import TARGET
from odds.table.player import HIGHEST_TOTAL
from odds.table.table import HIGHEST_TARGET
from service.flip7.schemas import DISCARDS, DRAW_PILE, FORCED_DRAWS
from service.questions.fields import Choice, Object, Switch, Whole
from service.questions.odds_fields import CardSet, Exact, Include, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, CallSchema, calling
from service.stopping.fields import DECK_COUNT
from service.stopping.odds import ADVICE_WARNINGS
from service.whole_games.house_rules import RulesField


class _ChallengeFields:
    total = Whole("Points banked in earlier rounds.", low=0, high=HIGHEST_TOTAL, default=0)
    round = Whole("The round being played, from 1.", low=1, high=MOST_ROUNDS, default=1)
    rounds = Whole("The rounds allowed.", low=1, high=MOST_ROUNDS, default=ROUNDS)
    target = Whole("The total to reach.", low=1, high=HIGHEST_TARGET, default=TARGET)
    hand = CardSet("The cards in front of you.", READER.for_hands, default=[])
    table = CardSet("Action cards played in this round.", READER, default=[])
    discards = DISCARDS
    draw_pile = DRAW_PILE
    deck_count = DECK_COUNT
    forced_draws = FORCED_DRAWS
    freeze_pending = Switch("A Freeze waits behind the forced draws.", default=False)
    rules = RulesField()


class ChallengeRequestSchema(_ChallengeFields, CallSchema):
    """A moment in the solo challenge."""

    position_type = game.Challenge
    include = Include(
        "`fractions` gives the last round's chances as fractions too.", ("fractions",)
    )
    exact = Exact()


class ChallengePositionSchema(_ChallengeFields, AnswerSchema):
    """A challenge as it was read. It can be sent back as a request."""

    def get_attribute(self, obj: game.Challenge, attr: str, default: Any) -> Any:
        return getattr(obj if hasattr(obj, attr) else obj.position, attr)


class ChallengeSchema(AnswerSchema):
    """The chance to reach the target in time."""

    advice = Choice(
        "The better move for that. A tie is `stay`. Null once the challenge is won.",
        ("hit", "stay"),
        nullable=True,
    )
    win = Probability("The chance with best play.")
    stay = Probability("The chance after staying. Null if illegal.", nullable=True)
    hit = Probability("The chance after hitting. Null if illegal.", nullable=True)
    score = Whole("The points that the hand would bank now.")
    bust_next_card = Probability("The chance that the next card busts the hand.")
    warnings = ADVICE_WARNINGS
    method = MethodField()
    position = Object("The challenge as it was read.", ChallengePositionSchema)


CHALLENGE = Question(
    path="/v1/flip7/challenge",
    summary="The solo challenge",
    description="The chance to reach 200 alone within five rounds, and the move for that, from any "
    "total and round. Every action card lands on you. The last round is exact.",
    request=ChallengeRequestSchema,
    answer=ChallengeSchema,
    solve=calling(game.advise_challenge, "challenge"),
    example={"total": 120, "round": 4, "hand": [12, 11, 9, 4]},
)
