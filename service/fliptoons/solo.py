"""POST /v1/fliptoons/solo."""

from dataclasses import dataclass
from typing import Any

from odds import fliptoons
from odds.fliptoons.analysis import predicted_ms
from odds.fliptoons.solo.advice import SoloAdvice, solo_view
from odds.fliptoons.solo.advisor import is_last_turn
from odds.fliptoons.solo.forecast import MOST_TOONS
from odds.fliptoons.solo.game import DIFFICULTIES
from service.fields import Choice, ListOf, Object, Switch, Whole
from service.fliptoons.schemas import ContextField
from service.fliptoons.turns import Echo, EchoSchema, PlaySchema, TurnFields, turns_expected
from service.odds_fields import Exact, MethodField, Probability
from service.question import Question
from service.schemas import AnswerSchema, RequestSchema


@dataclass(frozen=True, slots=True)
class SoloRequest:
    position: fliptoons.MarketPosition
    difficulty: str | None
    toons_left: int | None
    exact: bool


class _SoloFields(TurnFields):
    difficulty = Choice(
        "It sets how many toon cards the set-up discards, for when `context` does not list them. "
        "With no discards listed, the default is `normal`.",
        DIFFICULTIES,
        optional=True,
    )
    toons_left = Whole(
        "The cards in the toon deck now, for when `context` does not list every discard.",
        low=0,
        high=MOST_TOONS,
        optional=True,
    )


class SoloRequestSchema(_SoloFields, RequestSchema):
    """A solo game, at its Market."""

    context = ContextField(
        "`dismissed` is your pile. Give what the toon deck holds as `toon_deck`, or the face-up "
        "discards as `seen`. `solo` is taken as true."
    )
    exact = Exact()

    def build(self, **given: Any) -> SoloRequest:
        difficulty, left = given.pop("difficulty", None), given.pop("toons_left", None)
        exact, context = given.pop("exact"), given.pop("context").replace(solo=True)
        position = fliptoons.MarketPosition(**given, context=context)
        solo_view(position, difficulty, left)
        return SoloRequest(position, difficulty, left, exact)


class SoloPositionSchema(_SoloFields, EchoSchema):
    """A solo game as it was read."""


class SoloTurnSchema(PlaySchema):
    """One way to play the turn."""

    win = Probability("The chance to win the game. It is a forecast if it has no `fraction`.")
    win_next_flip = Probability("The chance that the very next flip makes 30.")
    mean = Probability("The next flip's mean fame.")
    toons_left = Whole("The toon cards left at the next flip. Below 0, the game is lost first.")


class SoloSchema(AnswerSchema):
    """The advisor's turn, and the chance to win."""

    best = Object("The turn to play.", SoloTurnSchema)
    win = Probability("The chance to win the game with it.")
    turns = ListOf(
        "The best few turns, best first. On the last turn, all that do not lose at once.",
        SoloTurnSchema,
    )
    last_turn = Switch("Whether the toon deck allows only one more flip at most.")
    method = MethodField()
    position = Echo(SoloPositionSchema)


def _solve(request: SoloRequest) -> SoloAdvice:
    return fliptoons.advise_solo(
        request.position,
        difficulty=request.difficulty,
        toons_left=request.toons_left,
        exact=request.exact,
    )


def _work_ms(request: SoloRequest) -> float:
    position = request.position
    view, _ = solo_view(position, request.difficulty, request.toons_left)
    turns = turns_expected(position.fame, position.actions_left)
    return predicted_ms(position.deck, turns) if is_last_turn(view) else 15 + turns / 2


SOLO = Question(
    path="/v1/fliptoons/solo",
    summary="The best turn of a solo game",
    description="Whom to hire and dismiss to make 30 fame before the toon deck runs out, and the "
    "chance to do so. Exact on the last turn, and a forecast before it.",
    request=SoloRequestSchema,
    answer=SoloSchema,
    solve=_solve,
    work_ms=_work_ms,
    example={
        "deck": "2 peacocks, horse, tiger, bear",
        "face_up": "2 peacocks, horse, tiger, bear",
        "fame": 10,
        "market": ["ostrich", "eagle", "goat", "lion", "cow"],
        "context": {"toon_deck": "goat, sheep, cat", "dismissed": "3 caterpillars, bee"},
    },
    methods=("POST",),
)

QUESTIONS = (SOLO,)
